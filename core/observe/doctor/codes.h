#pragma once

#include <array>
#include <string_view>

namespace vitrine::doctor {

/// Of every finding. Scripts and scenario files rely on them.
inline constexpr auto codes = std::to_array<std::string_view>(
    {"records_lost",           "records_duplicated",     "records_skipped",
     "acks_not_all",           "no_idempotence",         "weak_topic",
     "blocked_by_transaction", "poll_interval_exceeded", "rebalance_loop",
     "stuck_on_record",        "never_commits",          "lag_growing",
     "idle_members",           "unowned_partitions",     "mixed_subscriptions",
     "request_refused",        "unknown_topic",          "producer_fenced",
     "partitioner_mismatch",   "hot_partition",          "client_per_record",
     "tiny_batches",           "wrong_protocol",         "schema_mismatch",
     "records_archived",       "locks_expired",          "window_full",
     "started_at_latest",      "streams_not_ready",      "throttle_left_on"});

} // namespace vitrine::doctor
