#pragma once

#include "core/client/assignor.h"
#include "core/client/producer_config.h"

namespace vitrine::client {

/// Where to start without a committed offset, or from one that the log no longer has.
enum class OffsetReset : uint8_t { Earliest, Latest };

struct ConsumerConfig {
    ClientConfig client;
    /// May be empty for a consumer that only uses `assign`, and commits nothing.
    std::string groupId;
    /// Makes it a static member, which can restart within `sessionTimeout` without a rebalance.
    std::optional<std::string> instanceId;
    Assignor assignor = Assignor::Range;
    OffsetReset offsetReset = OffsetReset::Latest;
    Duration sessionTimeout = 45s;
    Duration heartbeatInterval = 3s;
    Duration rebalanceTimeout = 5min;
    /// With one, it also commits before it gives up partitions, and when it closes.
    std::optional<Duration> autoCommitInterval = 5s;
    Duration fetchMaxWait = 500ms;
    int32_t partitionFetchBytes = 1024 * 1024;
};

struct ConsumerRecord {
    TopicPartition partition;
    Offset offset{};
    Timestamp timestamp = noTimestamp;
    std::optional<Bytes> key;
    std::optional<Bytes> value;
    std::vector<Header> headers;
};

} // namespace vitrine::client
