#pragma once

#include "core/kafka/protocol/record_batch.h"

#include <limits>

namespace vitrine::log {

/// A topic's settings for its logs, named as in Kafka and with Kafka 4's defaults.
struct LogConfig {
    static constexpr int64_t never = std::numeric_limits<int64_t>::max();
    static constexpr int64_t dayMs = int64_t{24} * 60 * 60 * 1000;

    int64_t segmentBytes = int64_t{1} << 30;
    int64_t segmentMs = 7 * dayMs;
    int64_t segmentJitterMs = 0;
    int64_t segmentIndexBytes = int64_t{10} << 20;
    int64_t indexIntervalBytes = 4096;

    /// For these two, -1 is no limit.
    int64_t retentionMs = 7 * dayMs;
    int64_t retentionBytes = -1;
    /// cleanup.policy
    bool cleanupDelete = true;
    bool cleanupCompact = false;

    int64_t maxMessageBytes = 1'048'588;
    int64_t maxDecompressedMessageBytes = INT32_MAX - 8;
    protocol::TimestampType timestampType = protocol::TimestampType::CreateTime;
    int64_t timestampBeforeMaxMs = never;
    int64_t timestampAfterMaxMs = 3'600'000;
    /// compression.type; nothing is `producer`.
    std::optional<protocol::Compression> compression;
    /// Of that codec, for the batches that came in another.
    std::optional<int32_t> compressionLevel;

    int64_t flushMessages = never;
    int64_t flushMs = never;

    int64_t deleteRetentionMs = dayMs;
    double minCleanableDirtyRatio = 0.5;
    int64_t minCompactionLagMs = 0;
    int64_t maxCompactionLagMs = never;

    /// The broker's producer.id.expiration.ms.
    int64_t producerIdExpirationMs = dayMs;

    bool operator==(const LogConfig&) const = default;
};

} // namespace vitrine::log
