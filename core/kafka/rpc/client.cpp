#include "core/kafka/rpc/client.h"

#include <algorithm>

namespace vitrine::rpc {

Client::Client(Env& env, Endpoint endpoint, std::string clientId)
    : env_(env), endpoint_(std::move(endpoint)), clientId_(std::move(clientId)), timer_(env) {}

void Client::reset() {
    channel_.reset();
    pending_.clear();
    timer_.stop();
    lifetime_.renew();
}

protocol::RequestHeader Client::nextHeader(protocol::ApiKey key, protocol::Version version) {
    correlationId_ = correlationId_ == INT32_MAX ? 0 : correlationId_ + 1;
    return {key, version, correlationId_, clientId_};
}

void Client::transmit(Payload frame) {
    if (!channel_) {
        // Room for a follower's whole fetch, which then is never copied.
        constexpr size_t trustedBytes = 12 << 20;
        channel_ = std::make_unique<Channel>(env_.network().connect(endpoint_), static_cast<Handler&>(*this),
                                             INT32_MAX, trustedBytes);
    }
    tap_.onRequest(frame);
    channel_->send(std::move(frame));
}

void Client::await(Duration timeout, bool flexibleHeader, Callback<Outcome<SharedBytes>> done) {
    pending_.push_back({correlationId_, flexibleHeader, env_.now() + timeout, std::move(done)});
    watchDeadline(pending_.back().deadline);
}

// One timer outlives many requests, which is cheaper than one for each.
void Client::watchDeadline(Instant deadline) {
    if (timer_.isActive() && timerDeadline_ <= deadline) {
        return;
    }
    timerDeadline_ = deadline;
    timer_.start(deadline - env_.now(), [this] {
        if (pending_.empty()) {
            return;
        }
        const Instant earliest = std::ranges::min_element(pending_, {}, &Pending::deadline)->deadline;
        if (earliest <= env_.now()) {
            failAll(Failure::TimedOut);
        } else {
            watchDeadline(earliest);
        }
    });
}

std::optional<SharedBytes> Client::nextBody() {
    const auto frame = channel_->nextFrame();
    if (!frame) {
        return std::nullopt;
    }
    if (pending_.empty() || ByteReader(frame->view()).integer<int32_t>() != pending_.front().correlationId) {
        throw DecodeError("a response matches no request");
    }
    tap_.onResponse(frame->view());
    protocol::Reader header(frame->view().substr(sizeof(int32_t)), 0, pending_.front().flexibleHeader);
    header.skipTags();
    return frame->slice(frame->size() - header.rest().size());
}

void Client::onProgress() {
    for (const auto alive = lifetime_.watch(); !alive.expired();) {
        std::optional<SharedBytes> body;
        try {
            body = nextBody();
        } catch (const DecodeError&) {
            failAll(Failure::Closed);
        }
        if (!body) {
            return;
        }
        auto done = std::move(pending_.front().done);
        pending_.pop_front();
        done(std::move(*body));
    }
}

void Client::onClosed(CloseReason reason) {
    failAll(reason == CloseReason::Refused ? Failure::Refused : Failure::Closed);
}

void Client::failAll(Failure failure) {
    auto failed = std::exchange(pending_, {});
    reset();
    const auto alive = lifetime_.watch();
    for (Pending& request : failed) {
        if (!alive.expired()) {
            request.done(std::unexpected(failure));
        }
    }
}

} // namespace vitrine::rpc
