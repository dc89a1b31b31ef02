#pragma once

#include "core/kafka/metadata/config_table.h"

#include <array>

namespace vitrine::metadata::tables {

using enum ConfigType;

// Name, type, default, effective here, lowest, highest, choices, internal: as of Kafka 4.4. Sorted by name.
inline constexpr auto group = std::to_array<ConfigDef>({
    {"consumer.assignment.interval.ms", Int, "1000", true, 0},
    {"consumer.assignor.offload.enable", Boolean, "true", false, {}, {}, {}, true},
    {"consumer.heartbeat.interval.ms", Int, "5000", true, 1},
    {"consumer.session.timeout.ms", Int, "45000", true, 1},
    {"errors.deadletterqueue.copy.record.enable", Boolean, "false", true},
    {"errors.deadletterqueue.topic.name", String, "", true},
    {"share.assignment.interval.ms", Int, "1000", true, 0},
    {"share.assignor.offload.enable", Boolean, "true", false, {}, {}, {}, true},
    {"share.auto.offset.reset", String, "latest", true},
    {"share.delivery.count.limit", Int, "5", true, 2},
    {"share.heartbeat.interval.ms", Int, "5000", true, 1},
    {"share.isolation.level", String, "read_uncommitted", true, {}, {}, "read_committed,read_uncommitted"},
    {"share.partition.max.record.locks", Int, "2000", true, 100},
    {"share.record.lock.duration.ms", Int, "30000", true, 1000},
    {"share.renew.acknowledge.enable", Boolean, "true", true},
    {"share.session.timeout.ms", Int, "45000", true, 1},
    {"streams.acceptable.recovery.lag", Long, "10000", true, 0, {}, {}, true},
    {"streams.assignment.interval.ms", Int, "1000", true, 0},
    {"streams.assignor.name", String},
    {"streams.assignor.offload.enable", Boolean, "true", false, {}, {}, {}, true},
    {"streams.heartbeat.interval.ms", Int, "5000", true, 1},
    {"streams.initial.rebalance.delay.ms", Int, "3000", true, 0},
    {"streams.num.standby.replicas", Int, "0", true, 0},
    {"streams.num.warmup.replicas", Int, "2", false, 0, {}, {}, true},
    {"streams.rack.aware.assignment.tags", List, "", true},
    {"streams.session.timeout.ms", Int, "45000", true, 1},
    {"streams.task.offset.interval.ms", Int, "60000", true, 1, {}, {}, true},
});

} // namespace vitrine::metadata::tables
