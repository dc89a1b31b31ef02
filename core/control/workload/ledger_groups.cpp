// The part of `Ledger` that follows what groups are given, and what they process.

#include "core/control/workload/ledger.h"

#include <algorithm>

namespace vitrine::workload {

void Ledger::deliver(const Reading& reading, bool readCommitted, Timestamp now) {
    Entry* entry = find(reading.record);
    if (entry == nullptr) {
        return;
    }
    if (readCommitted) {
        noteRead(*entry);
    }
    Progress& progress = tracks_[reading.partition].groups[reading.group];
    progress.first = std::min(progress.first, reading.offset);
    Mark& mark = progress.marks[{reading.offset, reading.record}];

    if (!mark.processed) {
        mark.deliveredAt = now;
    }
    ++groups_[reading.group].delivered;
}

void Ledger::process(const Reading& reading) {
    if (find(reading.record) == nullptr) {
        return;
    }
    Progress& progress = tracks_[reading.partition].groups[reading.group];
    progress.highest = std::max(progress.highest, reading.offset);
    Mark& mark = progress.marks[{reading.offset, reading.record}];
    Tally& tally = groups_[reading.group];
    if (std::exchange(mark.skipped, false)) {
        --tally.skipped;
        takeBack(Fate::Skipped, reading.partition, reading.group, reading.record);
    }
    if (std::exchange(mark.processed, true)) {
        ++tally.reprocessed;
        note(Fate::Reprocessed, reading.partition, reading.group, reading.record, mark.deliveredAt);
    } else {
        ++tally.processed;
    }
}

void Ledger::abandon(const Reading& reading) {
    if (find(reading.record) != nullptr) {
        skip(reading,
             tracks_[reading.partition].groups[reading.group].marks[{reading.offset, reading.record}]);
    }
}

void Ledger::skip(const Reading& reading, Mark& mark) {
    if (!mark.processed && !std::exchange(mark.skipped, true)) {
        ++groups_[reading.group].skipped;
        note(Fate::Skipped, reading.partition, reading.group, reading.record,
             std::max(mark.deliveredAt, find(reading.record)->sentAt));
    }
}

void Ledger::reviewGroups(const TopicPartition& partition, Track& track) {
    for (auto& [group, progress] : track.groups) {
        const Offset end = std::exchange(progress.settled, progress.highest);
        for (auto copy = std::ranges::upper_bound(track.stored, progress.reviewed, {},
                                                  &std::pair<Offset, RecordNumber>::first);
             copy != track.stored.end() && copy->first < end; ++copy) {
            progress.reviewed = copy->first;
            // Compaction may have taken it before the group came by, as it is meant to.
            const bool wasOnOffer = progress.marks.contains(*copy) ||
                                    (copy->first >= progress.first && !track.compacted.value_or(true));
            if (wasOnOffer && find(copy->second) != nullptr) {
                skip({group, partition, copy->first, copy->second}, progress.marks[*copy]);
            }
        }
    }
}

} // namespace vitrine::workload
