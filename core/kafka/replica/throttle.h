#pragma once

#include "core/base/ids.h"
#include "core/base/time.h"

#include <set>

namespace vitrine::replica {

/// One broker's limit on the bytes that its throttled replicas send as leaders, or copy as followers
/// (KIP-73). Each transfer is paid for afterwards, with the time that it would have taken at the rate.
class Throttle {
public:
    static constexpr int64_t unlimited = INT64_MAX;

    /// No transfer costs more than `window`, since Kafka's measure of the rate forgets it by then.
    void configure(int64_t bytesPerSecond, Duration window, Instant now);
    void record(size_t bytes, Instant now);

    bool isLimited() const { return rate_ != unlimited; }
    /// Until then the rate is exceeded, and replicas that are out of sync must wait.
    Instant paidUntil() const { return paidUntil_; }
    /// How much one fetch should carry, so that a move advances evenly and not in leaps.
    size_t slice() const;

private:
    Instant after(Instant start, double bytes, Instant now) const;

    int64_t rate_ = unlimited;
    Duration window_{};
    Instant paidUntil_;
};

/// The partitions that a topic's `leader.` or `follower.replication.throttled.replicas` names for one broker.
class ThrottledPartitions {
public:
    ThrottledPartitions(std::string_view list, NodeId broker);

    bool contains(int32_t partition) const { return all_ || named_.contains(partition); }

private:
    bool all_ = false;
    std::set<int64_t> named_;
};

} // namespace vitrine::replica
