#include "core/kafka/replica/log_config.h"

namespace vitrine::replica {

log::LogConfig logConfigOf(const metadata::Config& config, const Settings& overrides) {
    const auto setting = [&](metadata::TopicKey name) { return config.ofTopic(overrides, name); };
    const auto number = [&](metadata::TopicKey name) { return setting(name).number(); };
    const std::string policy = setting("cleanup.policy").text();
    const auto codec = protocol::parseCompression(setting("compression.type").text());
    const auto* level = metadata::findConfig(metadata::topicConfigs,
                                             "compression." + setting("compression.type").text() + ".level");
    return {.segmentBytes = setting("internal.segment.bytes").value ? number("internal.segment.bytes")
                                                                    : number("segment.bytes"),
            .segmentMs = number("segment.ms"),
            .segmentJitterMs = number("segment.jitter.ms"),
            .segmentIndexBytes = number("segment.index.bytes"),
            .indexIntervalBytes = number("index.interval.bytes"),
            .retentionMs = number("retention.ms"),
            .retentionBytes = number("retention.bytes"),
            .cleanupDelete = policy.contains("delete"),
            .cleanupCompact = policy.contains("compact"),
            .maxMessageBytes = number("max.message.bytes"),
            .maxDecompressedMessageBytes = number("max.decompressed.message.bytes"),
            .timestampType = setting("message.timestamp.type").text() == "LogAppendTime"
                                 ? protocol::TimestampType::LogAppendTime
                                 : protocol::TimestampType::CreateTime,
            .timestampBeforeMaxMs = number("message.timestamp.before.max.ms"),
            .timestampAfterMaxMs = number("message.timestamp.after.max.ms"),
            .compression = codec,
            .compressionLevel =
                level != nullptr ? std::optional(static_cast<int32_t>(number(*level))) : std::nullopt,
            .flushMessages = number("flush.messages"),
            .flushMs = number("flush.ms"),
            .deleteRetentionMs = number("delete.retention.ms"),
            .minCleanableDirtyRatio = setting("min.cleanable.dirty.ratio").fraction(),
            .minCompactionLagMs = number("min.compaction.lag.ms"),
            .maxCompactionLagMs = number("max.compaction.lag.ms"),
            .producerIdExpirationMs = config["producer.id.expiration.ms"].number()};
}

} // namespace vitrine::replica
