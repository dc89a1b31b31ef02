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
    progress.isShared = reading.isShared;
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
    tally.archived -= std::exchange(mark.archived, false) ? 1 : 0;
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

void Ledger::acceptAhead(const Reading& reading) {
    if (find(reading.record) != nullptr) {
        tracks_[reading.partition]
            .groups[reading.group]
            .marks[{reading.offset, reading.record}]
            .acceptedAhead = true;
    }
}

void Ledger::skip(const Reading& reading, Mark& mark) {
    if (!mark.processed && !std::exchange(mark.skipped, true)) {
        ++groups_[reading.group].skipped;
        groups_[reading.group].archived -= std::exchange(mark.archived, false) ? 1 : 0;
        note(Fate::Skipped, reading.partition, reading.group, reading.record,
             std::max(mark.deliveredAt, find(reading.record)->sentAt));
    }
}

void Ledger::reviewGroups(const TopicPartition& partition, Track& track) {
    for (auto& [group, progress] : track.groups) {
        if (progress.isShared) {
            reviewShareGroup(partition, track, group, progress);
            continue;
        }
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

// No member is told that a record was archived. It shows only in that the group is done with it.
void Ledger::reviewShareGroup(const TopicPartition& partition, const Track& track, const std::string& group,
                              Progress& progress) {
    for (auto copy = std::ranges::upper_bound(track.stored, progress.reviewed, {},
                                              &std::pair<Offset, RecordNumber>::first);
         copy != track.stored.end(); ++copy) {
        const auto found = progress.marks.find(*copy);
        Mark* mark = found != progress.marks.end() ? &found->second : nullptr;
        const bool isSettled = find(copy->second) == nullptr ||
                               (mark != nullptr && (mark->processed || mark->skipped || mark->acceptedAhead));
        if (!isSettled && copy->first >= progress.finished) {
            ++progress.stalledRounds;
            return;
        }
        progress.reviewed = copy->first;
        progress.stalledRounds = 0;
        if (isSettled) {
            continue;
        }
        if (mark != nullptr) {
            groups_[group].archived += std::exchange(mark->archived, true) ? 0 : 1;
        } else if (copy->first >= progress.first && !track.compacted.value_or(true)) {
            skip({group, partition, copy->first, copy->second}, progress.marks[*copy]);
        }
    }
}

std::set<std::string> Ledger::stalledShareGroups() const {
    constexpr int64_t roundsBetweenQuestions = 4;
    std::set<std::string> found;
    for (const auto& [partition, track] : tracks_) {
        for (const auto& [group, progress] : track.groups) {
            if (progress.stalledRounds % roundsBetweenQuestions == roundsBetweenQuestions / 2) {
                found.insert(group);
            }
        }
    }
    return found;
}

void Ledger::confirmFinished(const std::string& group, const TopicPartition& partition, Offset end) {
    if (const auto track = tracks_.find(partition);
        track != tracks_.end() && track->second.groups.contains(group)) {
        track->second.groups.at(group).finished = end;
    }
}

} // namespace vitrine::workload
