#pragma once

#include "core/client/fetcher.h"

namespace vitrine::protocol {
struct JoinGroupResponse;
}

namespace vitrine::client {

/// A consumer's side of the classic group protocol: joins, heartbeats and commits, and tells the fetcher what
/// it owns. Without a subscription it only commits.
class Membership {
public:
    /// `onError` gets the reason why it has given up for good. It may not call back, or destroy anything.
    Membership(Env& env, const ConsumerConfig& config, MetadataCache& metadata, Admin& admin,
               Fetcher& fetcher, Callback<Error> onError);

    void subscribe(std::set<std::string> topics);
    void commit(Done<> done);
    void close(Task done);
    /// The group's leader starts a rebalance when a topic appears, grows or goes.
    void onMetadata();

    int32_t generation() const { return identity_.generation; }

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
    void heartbeat();
    void join();
    void onJoined(const protocol::JoinGroupResponse& response);
    void lead(Subscriptions members, bool skipAssignment);
    void sync(const Assignments& assignments);
    void onAssigned(const Partitions& assigned);
    void recover(const Error& error);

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
    Callback<Error> onError_;
    Connections connections_;
    Retrier retrier_;
    std::set<std::string> topics_;
    std::optional<Endpoint> coordinator_;
    Identity identity_;
    /// What the last assignment was made from, if this member made it.
    PartitionCounts assignedCounts_;
    bool needsJoin_ = false;
    bool joining_ = false;
    bool ended_ = false;
    Timer next_;
    Timer autoCommit_;
    Lifetime step_;
};

} // namespace vitrine::client
