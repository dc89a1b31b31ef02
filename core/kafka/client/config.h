#pragma once

#include "core/base/callback.h"
#include "core/base/error.h"
#include "core/base/ids.h"
#include "core/base/time.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

// The built-in Kafka client. Destroying one of its objects closes its connections without a word, as a crash
// does.

namespace vitrine::client {

/// What producers, consumers and admins have in common. Here and in their configs, defaults are Java's.
struct ClientConfig {
    /// At least one.
    std::vector<Endpoint> bootstrap;
    std::string clientId;
    Duration requestTimeout = 30s;
    /// How long a call keeps retrying: `default.api.timeout.ms`.
    Duration callTimeout = 60s;
    Duration retryBackoff = 100ms;
    Duration metadataMaxAge = 5min;
    bool allowAutoCreateTopics = true;
};

template <typename T = void>
using Done = Callback<Result<T>>;

using Offsets = std::map<TopicPartition, Offset>;
using Partitions = std::set<TopicPartition>;

/// `ReadCommitted` sees nothing of aborted transactions, and nothing from the oldest open one on.
enum class Isolation : int8_t { ReadUncommitted, ReadCommitted };

/// The next offset to read, and the leader epoch of the record before it. A leader of an earlier epoch may
/// not have that offset yet, so it is not asked (KIP-320).
struct Position {
    Offset offset = noOffset;
    LeaderEpoch epoch = noEpoch;
};
using Positions = std::map<TopicPartition, Position>;

/// A consumer's place in its group. It goes with a transaction's offsets, so that the coordinator can refuse
/// them if the group has rebalanced since (KIP-447).
struct GroupMetadata {
    std::string groupId;
    int32_t generation = -1;
    std::string memberId;
    std::optional<std::string> instanceId;
};

} // namespace vitrine::client
