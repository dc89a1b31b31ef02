#include "core/kafka/raft/controller_channel.h"

#include <algorithm>

namespace vitrine::raft {

void ControllerChannel::enqueue(Queued request) {
    queue_.push_back(std::move(request));
    expiry_.start(std::ranges::min_element(queue_, {}, &Queued::deadline)->deadline - env_.now(),
                  [this] { expire(); });
    onQuorumChanged();
}

void ControllerChannel::onQuorumChanged() {
    if (const NodeId leader = raft_.leader(); leader != target_ && leader != noNode) {
        target_ = leader;
        client_.emplace(env_, raft_.options().voters.at(leader), std::to_string(raw(raft_.options().self)));
        retry_.stop();
        failures_ = 0;
    }
    sendFirst();
}

void ControllerChannel::sendFirst() {
    if (client_ && client_->inFlight() == 0 && !retry_.isActive() && !queue_.empty()) {
        queue_.front().attempt(*client_);
    }
}

void ControllerChannel::takeFirst() {
    queue_.pop_front();
    failures_ = 0;
    sendFirst();
}

void ControllerChannel::retryLater() {
    retry_.start(std::min<Duration>(++failures_ * 2ms, 100ms), [this] { sendFirst(); });
}

void ControllerChannel::expire() {
    if (queue_.empty()) {
        return;
    }
    const auto first = std::ranges::min_element(queue_, {}, &Queued::deadline);
    expiry_.start(std::max<Duration>(first->deadline - env_.now(), 0ms), [this] { expire(); });
    if (first->deadline > env_.now()) {
        sendFirst();
        return;
    }
    if (first == queue_.begin() && client_) {
        client_->reset();
    }
    Task giveUp = std::move(first->giveUp);
    queue_.erase(first);
    giveUp();
}

} // namespace vitrine::raft
