#pragma once

#include "core/kafka/metadata/config_table.h"

#include <array>

namespace vitrine::metadata::tables {

using enum ConfigType;

// Name, type, default, effective here, lowest, highest, choices, internal: as of Kafka 4.4. Sorted by name.
inline constexpr auto topic = std::to_array<ConfigDef>({
    {"cleanup.policy", List, "delete", true, {}, {}, "compact,delete"},
    {"compression.gzip.level", Int, "-1", true, -1, 9},
    {"compression.lz4.level", Int, "9", true, 1, 17},
    {"compression.type", String, "producer", true, {}, {}, "uncompressed,zstd,lz4,snappy,gzip,producer"},
    {"compression.zstd.level", Int, "3", true, -131072, 22},
    {"delete.retention.ms", Long, "86400000", true, 0},
    {"errors.deadletterqueue.group.enable", Boolean, "false", true},
    {"file.delete.delay.ms", Long, "60000", false, 0},
    {"flush.messages", Long, "9223372036854775807", true, 1},
    {"flush.ms", Long, "9223372036854775807", true, 0},
    {"follower.replication.throttled.replicas", List, "", true},
    {"index.interval.bytes", Int, "4096", true, 0},
    {"internal.segment.bytes", Int, {}, true, {}, {}, {}, true},
    {"leader.replication.throttled.replicas", List, "", true},
    {"local.retention.bytes", Long, "-2", false, -2},
    {"local.retention.ms", Long, "-2", false, -2},
    {"max.compaction.lag.ms", Long, "9223372036854775807", true, 1},
    {"max.decompressed.message.bytes", Int, "2147483639", true, 1, 2147483639},
    {"max.message.bytes", Int, "1048588", true, 0},
    {"message.timestamp.after.max.ms", Long, "3600000", true, 0},
    {"message.timestamp.before.max.ms", Long, "9223372036854775807", true, 0},
    {"message.timestamp.type", String, "CreateTime", true, {}, {}, "CreateTime,LogAppendTime"},
    {"min.cleanable.dirty.ratio", Double, "0.5", true, 0, 1},
    {"min.compaction.lag.ms", Long, "0", true, 0},
    {"min.insync.replicas", Int, "1", true, 1},
    {"preallocate", Boolean, "false"},
    {"remote.copy.lag.bytes", Long, "-1", false, -1},
    {"remote.copy.lag.ms", Long, "0", false, -1},
    {"remote.log.copy.disable", Boolean, "false"},
    {"remote.log.delete.on.disable", Boolean, "false"},
    {"remote.storage.enable", Boolean, "false"},
    {"retention.bytes", Long, "-1", true},
    {"retention.ms", Long, "604800000", true, -1},
    {"segment.bytes", Int, "1073741824", true, 1048576},
    {"segment.index.bytes", Int, "10485760", true, 4},
    {"segment.jitter.ms", Long, "0", true, 0},
    {"segment.ms", Long, "604800000", true, 1},
    {"unclean.leader.election.enable", Boolean, "false", true},
});

} // namespace vitrine::metadata::tables
