#pragma once

#include "core/kafka/client/fetcher.h"
#include "core/kafka/protocol/messages/topic_id_partitions.h"

namespace vitrine::protocol {
struct ConsumerGroupHeartbeatResponse;
struct JoinGroupResponse;
} // namespace vitrine::protocol

namespace vitrine::client {

/// A consumer's side of either group protocol: joins, heartbeats and commits, and tells the fetcher what
/// it owns. Without a subscription it only commits.
class Membership {
public:
    Membership(Env& env, const ConsumerConfig& config, MetadataCache& metadata, Admin& admin,
               Fetcher& fetcher);

    void subscribe(std::set<std::string> topics);
    void commit(Done<> done);
    /// One attempt. Partitions without an offset are left out.
    void fetchCommitted(const Partitions& partitions, Done<Positions> done);
    void setBusy(bool busy);
    void close(Task done);
    /// The group's leader starts a rebalance when a topic appears, grows or goes.
    void onMetadata();

    int32_t generation() const { return identity_.generation; }
    GroupMetadata metadata() const;

private:
    struct Identity {
        std::string memberId;
        int32_t generation = -1;
        bool operator==(const Identity&) const = default;
    };

    /// Abandons the step under way, and takes the next after `delay`.
    void proceed(Duration delay = 0s);
    void step();
    void findCoordinator();
    void recover(const Error& error);
    void leave(const Endpoint& coordinator, Task done);
    void missPoll();
    void forgetPartitions();
    bool isClassic() const { return config_.groupProtocol == GroupProtocol::Classic; }

    // The classic protocol.
    void heartbeat();
    void join();
    void onJoined(const protocol::JoinGroupResponse& response);
    void lead(Subscriptions members, bool skipAssignment);
    void sync(const Subscriptions& members, const Assignments& assignments);
    void onAssigned(const Partitions& assigned);

    // The consumer protocol.
    void consumerHeartbeat();
    void onConsumerHeartbeat(const protocol::ConsumerGroupHeartbeatResponse& response);
    bool reconcile();

    void autoCommit();
    void commitBeforeRevoking();
    void sendCommit(Done<> done);

    template <typename Request, typename Next>
    void ask(const Request& request, Next next, Duration wait = 0s);

    Env& env_;
    const ConsumerConfig& config_;
    MetadataCache& metadata_;
    Admin& admin_;
    Fetcher& fetcher_;

    Connections connections_;
    Retrier retrier_;
    std::set<std::string> topics_;
    std::optional<Endpoint> coordinator_;
    Identity identity_;
    /// What the last assignment was made from, if this member made it.
    PartitionCounts assignedCounts_;
    /// Under the consumer protocol: what the coordinator has given, and the part whose topics have names yet.
    std::vector<protocol::TopicIdPartitions> given_;
    std::vector<protocol::TopicIdPartitions> owned_;
    bool subscribed_ = false;
    /// `coordinator_` has shown that it knows our generation, and so every offset committed before it.
    bool confirmed_ = false;
    bool needsJoin_ = false;
    bool joining_ = false;
    bool ended_ = false;
    bool busy_ = false;
    /// It has been busy for too long, and does nothing until that ends.
    bool absent_ = false;
    /// What waits for it not to be busy.
    std::optional<Partitions> deferredAssignment_;
    bool commitIsDue_ = false;
    Timer pollDeadline_{env_};
    Timer next_;
    Timer autoCommit_;
    /// Renewed when a step is abandoned.
    Lifetime step_;
    Lifetime lifetime_;
};

} // namespace vitrine::client
