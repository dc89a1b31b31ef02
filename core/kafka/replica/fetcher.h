#pragma once

#include "core/kafka/replica/partition.h"
#include "core/kafka/rpc/client.h"

namespace vitrine::replica {

struct FetcherOptions {
    NodeId self{};
    BrokerEpoch epoch{};
    Duration maxWait{};
    Duration backoff{};
    Duration timeout{};
    int32_t partitionMaxBytes = 0;
    int32_t responseMaxBytes = 0;
};

/// Copies all the partitions that one other broker leads, in one fetch session.
class Fetcher {
public:
    Fetcher(Env& env, const FetcherOptions& options, Endpoint leader);

    const Endpoint& leader() const { return client_.endpoint(); }
    /// The leader may park the fetch that is in flight, which lacks this partition, so that fetch is broken
    /// off: at once if its answer could be stale, and else after a short delay.
    void add(Partition& partition);
    void remove(const Partition& partition);
    bool empty() const { return partitions_.empty(); }

private:
    using Key = TopicIdPartition;

    void restart(Duration delay);
    void fetch();
    void onResponse(const rpc::Outcome<protocol::FetchResponse>& response);
    /// Leaves a partition out of the fetches while its throttle is exceeded. Returns until when, if it does.
    std::optional<Instant> holdBack(Partition& partition,
                                    const protocol::FetchResponse::PartitionData& fetched);
    int32_t maxBytesFor(const Partition& partition) const;
    Duration nextBackoff();

    Env& env_;
    const FetcherOptions& options_;
    rpc::Client client_;
    std::map<Key, Partition*> partitions_;
    /// What the next request must tell the leader's session.
    std::set<Key> moved_;
    std::set<Key> forgotten_;
    /// Out of the session after an error or for a throttle, until `delayEnds_`.
    std::set<Key> delayed_;
    Instant delayEnds_;
    int32_t sessionId_ = 0;
    int32_t sessionEpoch_ = 0;
    int64_t failures_ = 0;
    Timer next_;
    Timer breakOff_{env_};
    /// Of the wait for a sync.
    Lifetime waiting_;
};

} // namespace vitrine::replica
