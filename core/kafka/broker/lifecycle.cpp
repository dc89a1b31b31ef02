#include "core/kafka/broker/lifecycle.h"

#include "core/base/text.h"
#include "core/kafka/protocol/messages/broker_registration.h"

#include <fmt/format.h>

namespace vitrine::broker {

using namespace protocol;

namespace {

constexpr auto cleanShutdownFile = ".kafka_cleanshutdown";

} // namespace

Lifecycle::Lifecycle(Env& env, const raft::RaftNode& raft, const metadata::Config& config,
                     const metadata::Image& image, metadata::Endpoints listeners, Task onRegistered)
    : env_(env), quorum_(raft.options()), config_(config), image_(image), listeners_(std::move(listeners)),
      onRegistered_(std::move(onRegistered)), controller_(env, raft),
      incarnation_(env.random("incarnation").uuid()), timer_(env), patience_(env) {
    FileSystem& files = env_.files();
    if (!files.exists(cleanShutdownFile)) {
        sendRegistration();
        return;
    }
    if (const auto epoch = numberInJson(files.open(cleanShutdownFile)->readAll(), "brokerEpoch")) {
        previousEpoch_ = BrokerEpoch{*epoch};
    }
    // The marker must be gone for good before any log is written.
    files.remove(cleanShutdownFile);
    files.syncDirectory("", [this] { sendRegistration(); });
}

void Lifecycle::sendRegistration() {
    if (wish_ == Wish::Nothing) {
        return;
    }
    const BrokerRegistrationRequest request{
        .brokerId = quorum_.self,
        .clusterId = quorum_.clusterId,
        .incarnationId = incarnation_,
        .listeners = metadata::listOf<BrokerRegistrationRequest::Listener>(listeners_),
        .rack = config_["broker.rack"].value,
        .previousBrokerEpoch = previousEpoch_.value_or(noBrokerEpoch)};
    controller_.send(request, 60s, [this](const BrokerRegistrationResponse& response) {
        if (response.errorCode != ErrorCode::None) {
            // Most often, the session of this broker's last life has yet to run out.
            timer_.start(200ms, [this] { sendRegistration(); });
        } else if (wish_ != Wish::Nothing) {
            epoch_ = response.brokerEpoch;
            onRegistered_();
        }
    });
}

bool Lifecycle::isSuperseded() const {
    const metadata::BrokerRegistration* latest = image_.broker(quorum_.self);
    return epoch_ != noBrokerEpoch && latest != nullptr && latest->epoch > epoch_ &&
           (wish_ == Wish::StayFenced || wish_ == Wish::Serve);
}

void Lifecycle::onReady() {
    ready_ = true;
    wish_ = Wish::Serve;
    heartbeatNow();
}

void Lifecycle::onMetadata(const metadata::Delta& delta) {
    controller_.onQuorumChanged();
    // A broker that is shutting down waits until the others say that they know.
    if (delta.brokers && wish_ == Wish::Serve) {
        heartbeatNow();
    }
}

void Lifecycle::heartbeatNow() {
    again_ = inFlight_;
    if (std::exchange(inFlight_, true)) {
        return;
    }
    timer_.stop();
    const BrokerHeartbeatRequest request{.brokerId = quorum_.self,
                                         .brokerEpoch = epoch_,
                                         .currentMetadataOffset = image_.endOffset - 1,
                                         .wantFence = wish_ == Wish::Fence,
                                         .wantShutDown = wish_ == Wish::ShutDown};
    controller_.send(request, config_["broker.session.timeout.ms"].duration() / 2,
                     [this](const BrokerHeartbeatResponse& response) { onHeartbeat(response); });
}

void Lifecycle::onHeartbeat(const BrokerHeartbeatResponse& response) {
    inFlight_ = false;
    const bool answered = response.errorCode == ErrorCode::None;
    if (wish_ == Wish::Nothing) {
        return;
    }
    if (wish_ != Wish::Serve && answered && response.isFenced) {
        finishLeaving();
    } else if (again_) {
        heartbeatNow();
    } else {
        const bool settled = wish_ == Wish::Serve && response.errorCode != ErrorCode::RequestTimedOut;
        const Duration interval = config_["broker.heartbeat.interval.ms"].duration();
        timer_.start(settled ? std::max<Duration>(interval, 10ms) : 10ms, [this] { heartbeatNow(); });
    }
}

void Lifecycle::leave(bool handOver, Task done) {
    onLeft_ = std::move(done);
    if (wish_ != Wish::Serve || !config_["controlled.shutdown.enable"].flag()) {
        finishLeaving();
        return;
    }
    // Being fenced spares the next life the wait for this one's session to run out.
    wish_ = handOver ? Wish::ShutDown : Wish::Fence;
    patience_.start(handOver ? config_["broker.session.timeout.ms"].duration() + 1s : 500ms,
                    [this] { finishLeaving(); });
    heartbeatNow();
}

void Lifecycle::finishLeaving() {
    wish_ = Wish::Nothing;
    timer_.stop();
    patience_.stop();
    std::exchange(onLeft_, nullptr)();
}

void Lifecycle::markCleanShutdown(Task done) {
    // Logs that this life never opened are only as sound as the last one left them.
    if (!ready_ && !previousEpoch_) {
        done();
        return;
    }
    const BrokerEpoch epoch = std::max(epoch_, previousEpoch_.value_or(noBrokerEpoch));
    env_.files().replaceDurably(cleanShutdownFile, fmt::format(R"({{"version":0,"brokerEpoch":{}}})", epoch),
                                std::move(done));
}

} // namespace vitrine::broker
