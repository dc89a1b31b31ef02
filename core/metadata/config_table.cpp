#include "core/metadata/config_table.h"

#include <algorithm>
#include <array>

namespace vitrine::metadata {

const ConfigDef* findConfig(std::span<const ConfigDef> table, std::string_view name) {
    const auto found = std::ranges::lower_bound(table, name, {}, &ConfigDef::name);
    return found != table.end() && found->name == name ? &*found : nullptr;
}

std::span<const ConfigSynonym> configSynonyms() {
    static constexpr auto table = std::to_array<ConfigSynonym>({
        {"segment.bytes", "log.segment.bytes"},
        {"segment.ms", "log.roll.ms"},
        {"segment.ms", "log.roll.hours", 3'600'000},
        {"segment.jitter.ms", "log.roll.jitter.ms"},
        {"segment.jitter.ms", "log.roll.jitter.hours", 3'600'000},
        {"segment.index.bytes", "log.index.size.max.bytes"},
        {"flush.messages", "log.flush.interval.messages"},
        {"flush.ms", "log.flush.interval.ms"},
        {"flush.ms", "log.flush.scheduler.interval.ms"},
        {"retention.bytes", "log.retention.bytes"},
        {"retention.ms", "log.retention.ms"},
        {"retention.ms", "log.retention.minutes", 60'000},
        {"retention.ms", "log.retention.hours", 3'600'000},
        {"max.message.bytes", "message.max.bytes"},
        {"index.interval.bytes", "log.index.interval.bytes"},
        {"delete.retention.ms", "log.cleaner.delete.retention.ms"},
        {"min.compaction.lag.ms", "log.cleaner.min.compaction.lag.ms"},
        {"max.compaction.lag.ms", "log.cleaner.max.compaction.lag.ms"},
        {"file.delete.delay.ms", "log.segment.delete.delay.ms"},
        {"min.cleanable.dirty.ratio", "log.cleaner.min.cleanable.ratio"},
        {"cleanup.policy", "log.cleanup.policy"},
        {"unclean.leader.election.enable", "unclean.leader.election.enable"},
        {"min.insync.replicas", "min.insync.replicas"},
        {"compression.type", "compression.type"},
        {"compression.gzip.level", "compression.gzip.level"},
        {"compression.lz4.level", "compression.lz4.level"},
        {"compression.zstd.level", "compression.zstd.level"},
        {"preallocate", "log.preallocate"},
        {"message.timestamp.type", "log.message.timestamp.type"},
        {"message.timestamp.before.max.ms", "log.message.timestamp.before.max.ms"},
        {"message.timestamp.after.max.ms", "log.message.timestamp.after.max.ms"},
        {"local.retention.ms", "log.local.retention.ms"},
        {"local.retention.bytes", "log.local.retention.bytes"},
    });
    return table;
}

std::optional<std::string_view> fastDefault(std::string_view name) {
    static constexpr auto table = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"broker.heartbeat.interval.ms", "500"},
        {"broker.session.timeout.ms", "4000"},
        {"group.initial.rebalance.delay.ms", "0"},
        {"leader.imbalance.check.interval.seconds", "5"},
        {"log.cleaner.backoff.ms", "1000"},
        {"log.retention.check.interval.ms", "2000"},
        {"offsets.topic.segment.bytes", "4194304"},
        {"replica.fetch.backoff.ms", "5"},
        {"replica.lag.time.max.ms", "6000"},
    });
    const auto* found = std::ranges::find_if(table, [&](const auto& entry) { return entry.first == name; });
    return found != table.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace vitrine::metadata
