#pragma once

#include "core/kafka/client/assignor.h"
#include "core/kafka/client/producer_config.h"

namespace vitrine::client {

/// Where to start without a committed offset, or from one that the log no longer has.
enum class OffsetReset : uint8_t { Earliest, Latest };

/// `Consumer` is KIP-848's: the coordinator assigns, and only partitions that move stop. It sets the
/// session's timeout and the heartbeats' interval too.
enum class GroupProtocol : uint8_t { Classic, Consumer };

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
    Isolation isolation = Isolation::ReadUncommitted;
    GroupProtocol groupProtocol = GroupProtocol::Classic;
    /// In place of `assignor` under `GroupProtocol::Consumer`: `uniform` or `range`, or the coordinator's
    /// choice.
    std::optional<std::string> remoteAssignor;
    /// Hands over the markers that end transactions too.
    bool showsMarkers = false;
    /// client.rack. With it, the leader may send the consumer to a follower in the same rack.
    std::string rack;
};

struct ConsumerListener {
    /// New records wait for `poll`. No more are fetched for their partition until they are all taken.
    Task onRecords = [] {};
    /// The assignment may have changed.
    Task onAssignment = [] {};
    /// A fetch failed in a way that a retry is unlikely to cure, or the consumer has left its group for good.
    Callback<const Error&> onError = [](const Error&) {};
    /// The log no longer has the consumer's position, so it starts from `offsetReset`.
    Callback<const TopicPartition&> onOutOfRange = [](const TopicPartition&) {};
};

struct ConsumerRecord {
    enum class Marker : uint8_t { None, Commit, Abort };

    TopicPartition partition;
    Offset offset{};
    Timestamp timestamp = noTimestamp;
    std::optional<Bytes> key;
    std::optional<Bytes> value;
    std::vector<Header> headers;
    /// The producer, if it is part of a transaction.
    std::optional<ProducerId> transactor;
    Marker marker = Marker::None;
};

} // namespace vitrine::client
