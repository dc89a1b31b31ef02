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

// The built-in Kafka client. Any of its objects may be destroyed at any time, also from within one of its
// callbacks: that closes its connections and drops its other callbacks. No callback comes from within a call.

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

/// An offset to go on from. The epoch tells its next reader which leaders are too old to know it (KIP-320).
struct Position {
    Offset offset = noOffset;
    LeaderEpoch epoch = noEpoch;
};
using Positions = std::map<TopicPartition, Position>;

/// Who a consumer is to its group at one moment. The coordinator refuses offsets from a moment that is past.
struct GroupMetadata {
    std::string groupId;
    int32_t generation = -1;
    std::string memberId;
    std::optional<std::string> instanceId;
};

} // namespace vitrine::client
