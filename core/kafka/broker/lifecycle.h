#pragma once

#include "core/kafka/metadata/image.h"
#include "core/kafka/protocol/messages/broker_heartbeat.h"
#include "core/kafka/raft/controller_channel.h"

namespace vitrine::broker {

/// A broker's registration with the controller, its heartbeats and its controlled shutdown (KIP-631). The
/// controller fences a broker whose heartbeats stop: that broker then leads nothing, and is in no ISR.
class Lifecycle {
public:
    /// Takes the marker of the last clean shutdown off the disk, and registers.
    /// `onRegistered` is called once `epoch` is known.
    Lifecycle(Env& env, const raft::RaftNode& raft, const metadata::Config& config,
              const metadata::Image& image, metadata::Endpoints listeners, Task onRegistered);

    /// `noBrokerEpoch` until it is registered, and once it has left.
    BrokerEpoch epoch() const { return state_ == State::Stopped ? noBrokerEpoch : epoch_; }
    /// Whether the previous run synced everything.
    bool hadCleanShutdown() const { return previousEpoch_.has_value(); }

    /// Whether a registration that an earlier run had sent has arrived late, and replaced this one's.
    bool isSuperseded() const;
    bool hasLeft() const { return state_ == State::Stopped; }

    /// The logs are open, so the controller may unfence this broker.
    void onReady();
    void onMetadata(const metadata::Delta& delta);
    /// Asks the controller to take this broker's work away, but gives up if there is no controller to ask.
    void leave(bool handOver, Task done);
    /// Call it once every log is durable.
    void markCleanShutdown(Task done);

private:
    void sendRegistration();
    void heartbeatNow();
    void onHeartbeat(const protocol::BrokerHeartbeatResponse& response);
    void finishLeaving();

    Env& env_;
    const raft::Options& quorum_;
    const metadata::Config& config_;
    const metadata::Image& image_;
    metadata::Endpoints listeners_;
    Task onRegistered_;
    raft::ControllerChannel controller_;
    Uuid incarnation_;
    std::optional<BrokerEpoch> previousEpoch_;
    BrokerEpoch epoch_ = noBrokerEpoch;
    Timer timer_;
    Timer leaveTimeout_;

    /// The last three come after `leave`: with a handover of leaderships, without one, and when it is over.
    enum class State : uint8_t { Starting, Running, PendingControlledShutdown, PendingFence, Stopped };
    State state_ = State::Starting;
    bool ready_ = false;
    bool inFlight_ = false;
    /// Something changed while a heartbeat was in flight.
    bool again_ = false;
    Task onLeft_;
};

} // namespace vitrine::broker
