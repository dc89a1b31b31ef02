// A group that fetches the same record again and again.

#include "core/observe/doctor/diagnosis.h"

namespace vitrine::doctor {

namespace {

using cluster::GroupPartitionView;

constexpr int32_t manyLives = 3;
constexpr int32_t manyDeaths = 5;
/// Spring's error handler tries a record ten times, and then goes on.
constexpr int32_t manySeeks = 15;
constexpr Timestamp longSeekingMs = 10'000;
/// A group that has had no member for so long is no longer trying.
constexpr Timestamp abandonedMs = 300'000;

/// An offset that a group fetches again and again.
struct Rut {
    Offset offset{};
    Offset end{};
    int32_t times = 0;
    bool bySeeking = false;
    Timestamp since = 0;
    Timestamp last = 0;
};

std::optional<Rut> rutBySeeking(const Diagnosis& diagnosis, const GroupView& group,
                                const GroupPartitionView& partition, ClientKey client,
                                const Reading& reading) {
    const int32_t seeks = reading.times - reading.connections;
    const Timestamp lasted =
        reading.restartedAt - std::max(reading.startedAt, diagnosis.history.troubledAt());
    if (seeks + 1 < manySeeks || lasted < longSeekingMs || partition.committed >= reading.position ||
        diagnosis.view.time - reading.restartedAt > std::max<Timestamp>(3 * lasted / seeks, 3000)) {
        return std::nullopt;
    }
    // At each pause, librdkafka drops what it has fetched ahead of the partitions that wait their turn.
    const bool getsOnElsewhere = std::ranges::any_of(group.partitions, [&](const GroupPartitionView& each) {
        const Place place{diagnosis.view.topic(each.partition.topic)->id, each.partition.partition, client};
        return diagnosis.traffic.readings().find(place) != nullptr &&
               diagnosis.view.time - diagnosis.history.commit(group.id, each.partition).last < longSeekingMs;
    });
    if (getsOnElsewhere) {
        return std::nullopt;
    }
    return Rut{reading.start, reading.position, reading.times, true, reading.startedAt, reading.restartedAt};
}

/// Over how many connections the group began at that offset since then.
int32_t startsAt(const Readings& readings, Offset offset, Timestamp since) {
    int64_t starts = 0;
    for (const auto& [client, reading] : readings) {
        if (reading->start == offset) {
            starts +=
                reading->startedAt >= since
                    ? reading->connections
                    : std::ranges::count_if(reading->lives, [&](Timestamp time) { return time > since; });
        }
    }
    return static_cast<int32_t>(starts);
}

std::optional<Rut> rutByEnding(const Diagnosis& diagnosis, const GroupView& group, const GroupPast& past,
                               const GroupPartitionView& partition, const Readings& readings) {
    const auto& [client, latest] =
        *std::ranges::max_element(readings, {}, [](const auto& each) { return each.second->restartedAt; });
    Rut rut{.offset = latest->start,
            .end = latest->position,
            .since = latest->startedAt,
            .last = latest->restartedAt};
    const CommitPast commit = diagnosis.history.commit(group.id, partition.partition);
    const Timestamp since = std::max(commit.last, diagnosis.history.requestFaultedAt());
    if (partition.committed > rut.offset || rut.last < since) {
        return std::nullopt;
    }
    // Of those who fetched it before the last commit, only one can have stopped at it. After a rewind, none
    // did.
    const bool hasForerunner = !commit.wentBack && std::ranges::any_of(readings, [&](const auto& each) {
        return each.second->covers(rut.offset) &&
               (each.second->start != rut.offset || each.second->startedAt < since);
    });
    const Client* last = diagnosis.clients.find(client);
    const int32_t others = (hasForerunner ? 1 : 0) -
                           (last != nullptr && last->connections > 0 && !group.members.empty() ? 1 : 0);
    rut.times = startsAt(readings, rut.offset, since) + others;

    // Clients fetch all their partitions, and may work through one. So while the group gets on elsewhere, it
    // takes deaths: a few if the work here stopped in mid-batch, and more if it never began.
    using enum MemberPast::End;
    const int32_t needed = hasForerunner && commit.last > 0 ? manyLives : manyDeaths;
    if (rut.times >= needed && countGone(past, since, {Unknown, Silent}) >= needed - 1) {
        return rut;
    }
    // A program that never commits and ends cleanly has another problem.
    const Timestamp movedAt = std::max(since, past.progress.empty() ? 0 : past.progress.back());
    const int64_t ended = hasCommitted(group) ? countGone(past, movedAt, {Unknown, Silent, Left, Suspect})
                                              : countGone(past, movedAt, {Unknown, Silent});
    const bool isStuck =
        startsAt(readings, rut.offset, movedAt) + others >= manyLives && ended >= manyLives - 1;
    return isStuck ? std::optional(rut) : std::nullopt;
}

struct Stuck {
    Rut rut;
    TopicPartition partition;
    Glimpse record;
};

/// The likeliest comes first.
void reportRuts(Diagnosis& diagnosis, const GroupView& group, const std::vector<Stuck>& all) {
    const auto& [rut, partition, record] = all.front();
    Finding& finding = diagnosis.add("stuck_on_record", Severity::Error, rut.since, group);
    std::vector<std::string> others;
    for (const Stuck& each : all) {
        addRecords(finding, {each.partition, each.record.offset, each.record.offset + 1});
        if (each.partition != partition) {
            others.push_back(each.partition.toString());
        }
    }
    finding.topic = partition.topic;
    if (group.members.empty() && diagnosis.view.time - rut.last > abandonedMs) {
        finding.last = rut.last;
    }
    finding.what = phrase("Events", "Group %1 does not get past offset %3 of %2")
                       .with(group.id, partition, record.offset);
    const Phrase why =
        rut.bySeeking
            ? phrase("Events",
                     "A member went back and fetched it %1 times. The program probably fails on that "
                     "record, or on one soon after. The record is: %2")
        : others.empty()
            ? phrase("Events", "%1 members in turn fetched it, and ended without committing it. The program "
                               "probably fails on that record, or on one soon after. The record is: %2")
            : phrase("Events", "%1 members in turn fetched it, and ended without committing it. The program "
                               "probably fails on that record, on one soon after, or in %3, where it gets no "
                               "further either. The record is: %2");
    finding.why = why.with(rut.times, record.key.empty() ? record.value : record.key + " → " + record.value,
                           listText(others));
    finding.cure =
        phrase("Events", "Catch the failure, write the record to a dead-letter topic, and commit past it.");
    if (dialectOf(diagnosis.clientOf(finding)) == Dialect::BuiltIn) {
        finding.cureSettings = fmt::format("dead.letter.topic={}.dead", partition.topic);
    }
    finding.lesson = "poison-pill";
}

} // namespace

bool checkRuts(Diagnosis& diagnosis, const GroupView& group, const GroupPast& past) {
    std::vector<Stuck> found;
    for (const GroupPartitionView& partition : group.partitions) {
        const Readings readings = diagnosis.readingsOf(group, partition.partition);
        auto rut = readings.empty() ? std::nullopt : rutByEnding(diagnosis, group, past, partition, readings);
        for (const auto& [client, reading] : readings) {
            rut = rut ? rut : rutBySeeking(diagnosis, group, partition, client, *reading);
        }
        if (!rut || (rut->bySeeking && diagnosis.isDown(group))) {
            continue;
        }
        // Some clients never commit past a marker, and so fetch it again at each start.
        if (const auto record =
                diagnosis.sampler.firstRecord(diagnosis.view, partition.partition, rut->offset, rut->end)) {
            found.push_back({*rut, partition.partition, *record});
        }
    }
    if (found.empty()) {
        return false;
    }
    // The other partitions of a member that dies get no further either. It probably died on the one where it
    // last got on.
    std::ranges::stable_sort(found, std::greater(), [&](const Stuck& each) {
        return std::pair(each.rut.times, diagnosis.history.commit(group.id, each.partition).last);
    });
    reportRuts(diagnosis, group, found);
    return true;
}

} // namespace vitrine::doctor
