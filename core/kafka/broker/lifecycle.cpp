#include "core/kafka/broker/lifecycle.h"

#include "core/base/check.h"
#include "core/base/text.h"
#include "core/kafka/broker/log_dir.h"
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
      incarnation_(env.random("incarnation").uuid()), timer_(env), leaveTimeout_(env) {
    FileSystem& files = env_.files();
    if (!files.exists(cleanShutdownFile)) {
        sendRegistration();
        return;
    }
    if (const auto epoch = numberInJson(files.open(cleanShutdownFile)->readAll(), "brokerEpoch")) {
        previousEpoch_ = BrokerEpoch{*epoch};
    }
    // The marker must be gone for good before any log is written, or the next crash would pass for a clean
    // stop.
    files.remove(cleanShutdownFile);
    files.syncDirectory("", [this] { sendRegistration(); });
}

// The previous epoch says that the last stop was clean. Without it the controller assumes that unsynced
// records are lost, and takes this broker out of every ISR and ELR (KIP-966).
void Lifecycle::sendRegistration() {
    if (state_ == State::Stopped) {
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
        if (state_ == State::Stopped) {
            return;
        }
        if (response.errorCode != ErrorCode::None) {
            // Most often, the session of this broker's previous run has yet to run out.
            timer_.start(200ms, [this] { sendRegistration(); });
        } else {
            epoch_ = response.brokerEpoch;
            onRegistered_();
        }
    });
}

bool Lifecycle::isSuperseded() const {
    const metadata::BrokerRegistration* latest = image_.broker(quorum_.self);
    return epoch_ != noBrokerEpoch && latest != nullptr && latest->epoch > epoch_ &&
           (state_ == State::Starting || state_ == State::Running);
}

void Lifecycle::onReady() {
    VITRINE_CHECK(epoch() != noBrokerEpoch);
    ready_ = true;
    state_ = State::Running;
    heartbeatNow();
}

void Lifecycle::onMetadata(const metadata::Delta& delta) {
    controller_.onQuorumChanged();
    // Another broker's controlled shutdown waits for heartbeats that show that all have seen its handover.
    // A change of settings may have cordoned this broker.
    if ((delta.brokers || delta.brokerConfigs) && state_ == State::Running) {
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
                                         .wantFence = state_ == State::PendingFence,
                                         .wantShutDown = state_ == State::PendingControlledShutdown,
                                         .cordonedLogDirs = metadata::cordonedLogDirs(isCordoned(config_))};
    controller_.send(request, config_["broker.session.timeout.ms"].duration() / 2,
                     [this](const BrokerHeartbeatResponse& response) { onHeartbeat(response); });
}

void Lifecycle::onHeartbeat(const BrokerHeartbeatResponse& response) {
    inFlight_ = false;
    const bool answered = response.errorCode == ErrorCode::None;
    if (state_ == State::Stopped) {
        return;
    }
    if (state_ != State::Running && answered && response.isFenced) {
        finishLeaving();
    } else if (again_) {
        heartbeatNow();
    } else {
        const bool settled = state_ == State::Running && response.errorCode != ErrorCode::RequestTimedOut;
        const Duration interval = config_["broker.heartbeat.interval.ms"].duration();
        timer_.start(settled ? std::max<Duration>(interval, 10ms) : 10ms, [this] { heartbeatNow(); });
    }
}

void Lifecycle::leave(bool handOver, Task done) {
    onLeft_ = std::move(done);
    if (state_ != State::Running || !config_["controlled.shutdown.enable"].flag()) {
        finishLeaving();
        return;
    }
    // Being fenced spares the next run the wait for this one's session to run out.
    state_ = handOver ? State::PendingControlledShutdown : State::PendingFence;
    leaveTimeout_.start(handOver ? config_["broker.session.timeout.ms"].duration() + 1s : 500ms,
                        [this] { finishLeaving(); });
    heartbeatNow();
}

void Lifecycle::finishLeaving() {
    state_ = State::Stopped;
    timer_.stop();
    leaveTimeout_.start(0ms, std::exchange(onLeft_, nullptr));
}

void Lifecycle::markCleanShutdown(Task done) {
    VITRINE_CHECK(state_ == State::Stopped);
    // Logs that this run never loaded are only as sound as the previous one left them.
    if (!ready_ && !previousEpoch_) {
        timer_.start(0ms, std::move(done));
        return;
    }
    const BrokerEpoch epoch = std::max(epoch_, previousEpoch_.value_or(noBrokerEpoch));
    env_.files().replaceDurably(cleanShutdownFile, fmt::format(R"({{"version":0,"brokerEpoch":{}}})", epoch),
                                std::move(done));
}

} // namespace vitrine::broker
