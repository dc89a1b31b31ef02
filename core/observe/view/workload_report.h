#pragma once

#include "core/spec/app_spec.h"

#include <algorithm>
#include <set>

namespace vitrine::workload {

/// The ledger's counts, of one producer, of one group, or of all.
struct Tally {
    int64_t sent = 0;
    /// In a transaction, once it is committed. With acks=0, once it has left.
    int64_t acknowledged = 0;
    /// Seen in the log by a `read_committed` reader.
    int64_t stored = 0;
    /// Acknowledged, or part of a transaction that is visible, but not stored.
    int64_t lost = 0;
    /// The copies beyond the first.
    int64_t duplicated = 0;
    /// Stored behind a record that its producer sent later.
    int64_t reordered = 0;
    int64_t aborted = 0;
    /// Aborted, yet seen by a `read_committed` reader. No configuration allows that.
    int64_t abortedButRead = 0;
    /// Acknowledged, but gone by retention or compaction, or from the ledger's memory, before it was seen.
    int64_t unverified = 0;

    int64_t delivered = 0;
    int64_t processed = 0;
    /// Not processed by a group that has moved past it.
    int64_t skipped = 0;
    /// The times beyond the first that a group processed a record at one offset.
    int64_t reprocessed = 0;
    /// From sending to the acknowledgement, of all records together.
    int64_t waitedMs = 0;
    /// The partitions that a group's members gave up while they ran.
    int64_t revoked = 0;
    /// Never processed, because a share group gave up on them: rejected, or delivered too often.
    int64_t archived = 0;
    VITRINE_FIELDS(Tally, sent, acknowledged, stored, lost, duplicated, reordered, aborted, abortedButRead,
                   unverified, delivered, processed, skipped, reprocessed, waitedMs, revoked, archived)

    void add(const Tally& other, int64_t times = 1) {
        withFields([&](auto&... totals) {
            other.withFields([&](const auto&... counts) { ((totals += counts * times), ...); });
        });
    }
};

struct LedgerReport {
    Tally total;
    std::map<std::string, Tally> producers;
    std::map<std::string, Tally> groups;
    /// Acknowledged records that are not yet known to be stored or lost.
    int64_t awaited = 0;
    VITRINE_FIELDS(LedgerReport, total, producers, groups, awaited)
};

enum class AppState : uint8_t { Running, Hung, Stopping, Stopped, Crashed };

struct AppReport {
    AppSpec spec;
    AppState state = AppState::Running;
    int64_t slowdownMs = 0;
    /// Why it crashed, unless it was told to.
    std::string failure;
    VITRINE_FIELDS(AppReport, spec, state, slowdownMs, failure)
};

struct Report {
    /// By name.
    std::vector<AppReport> apps;
    LedgerReport ledger;
    VITRINE_FIELDS(Report, apps, ledger)

    const AppReport* app(std::string_view name) const {
        const auto found = std::ranges::find(
            apps, name, [](const AppReport& each) { return std::string_view(each.spec.name); });
        return found != apps.end() ? &*found : nullptr;
    }
};

/// What a consumer was given, as it sees that itself.
struct Assignment {
    std::string app;
    std::string group;
    int32_t generation = 0;
    std::set<TopicPartition> partitions;
};

} // namespace vitrine::workload
