// The part of `Ledger` that follows which records are stored. ledger_groups.cpp follows their consumers.

#include "core/control/workload/ledger.h"

#include <algorithm>
#include <ranges>

namespace vitrine::workload {
namespace {

/// A record is called lost only after this many reviews, so that the reader can learn of a truncation first.
constexpr int64_t roundsOfGrace = 2;
constexpr int64_t roundsUntilOverdue = 6;
/// One fault shows up record by record, and should still be one event. So a finding is reported only once it
/// has stopped growing, or has grown for long.
constexpr int64_t roundsOfQuiet = 4;
constexpr int64_t roundsOfGathering = 40;
constexpr size_t maxListedRecords = 100;

template <typename Body>
events::Body as(const TopicPartition& partition, const std::string& by,
                const std::multimap<RecordNumber, Timestamp>& records) {
    Body body{partition, by, std::ssize(records), {}, std::ranges::min(std::views::values(records))};
    std::ranges::copy(std::views::keys(records) | std::views::take(maxListedRecords),
                      std::back_inserter(body.records));
    return body;
}

} // namespace

Ledger::Entry* Ledger::find(RecordNumber record) {
    return record >= firstRecord_ && record - firstRecord_ < std::ssize(entries_)
               ? &entries_[record - firstRecord_]
               : nullptr;
}

RecordNumber Ledger::send(const std::string& producer, int64_t life, Timestamp now, RecordNumber before,
                          std::optional<Reading> origin) {
    const RecordNumber record = firstRecord_ + std::ssize(entries_);
    if (Entry* neighbour = find(before)) {
        neighbour->after = record;
    }
    entries_.push_back({.producer = &*producers_.try_emplace(producer).first,
                        .life = life,
                        .sentAt = now,
                        .before = before,
                        .origin = origin ? std::make_unique<Reading>(std::move(*origin)) : nullptr});
    ++entries_.back().producer->second.sent;
    if (entries_.size() > capacity_) {
        forgetOldest();
    }
    return record;
}

void Ledger::forgetOldest() {
    const Entry& oldest = entries_.front();
    if (oldest.track != nullptr && oldest.track->second.awaited.erase(firstRecord_) > 0) {
        ++oldest.producer->second.unverified;
    }
    entries_.pop_front();
    ++firstRecord_;
}

void Ledger::place(RecordNumber record, const client::Delivery& delivery) {
    if (Entry* entry = find(record)) {
        entry->track = &*tracks_.try_emplace(delivery.partition).first;
        entry->offset = delivery.offset;
    }
}

void Ledger::forEachInTransaction(RecordNumber record,
                                  const std::function<void(RecordNumber, Entry&)>& visit) {
    while (find(record) != nullptr && find(find(record)->before) != nullptr) {
        record = find(record)->before;
    }
    for (; Entry* entry = find(record); record = entry->after) {
        visit(record, *entry);
    }
}

void Ledger::promise(RecordNumber record, Entry& entry) {
    if (std::exchange(entry.promisedIn, entry.promisedIn.value_or(round_)) || entry.copies > 0) {
        return;
    }
    if (entry.track != nullptr) {
        entry.track->second.awaited.insert(record);
    } else {
        lose(record, entry);
    }
}

void Ledger::acknowledge(RecordNumber record, Timestamp now) {
    forEachInTransaction(record, [this, now](RecordNumber each, Entry& entry) {
        entry.producer->second.waitedMs += std::max<int64_t>(now - entry.sentAt, 0);
        ++entry.producer->second.acknowledged;
        promise(each, entry);
    });
}

void Ledger::abort(RecordNumber record) {
    forEachInTransaction(record, [](RecordNumber /*each*/, Entry& entry) {
        entry.aborted = true;
        ++entry.producer->second.aborted;
        entry.producer->second.abortedButRead += entry.readCommitted ? 1 : 0;
    });
}

void Ledger::noteRead(Entry& entry) {
    if (!std::exchange(entry.readCommitted, true) && entry.aborted) {
        ++entry.producer->second.abortedButRead;
    }
}

void Ledger::lose(RecordNumber record, Entry& entry) {
    entry.lost = true;
    ++entry.producer->second.lost;
    note(Fate::Lost, entry.track != nullptr ? entry.track->first : TopicPartition(), entry.producer->first,
         record, entry.sentAt);
}

void Ledger::store(const TopicPartition& partition, Offset offset, RecordNumber record) {
    reach(partition, offset);
    auto& place = *tracks_.find(partition);
    Track& track = place.second;
    track.position = offset + 1;
    Entry* entry = find(record);
    if (entry == nullptr) {
        return;
    }
    entry->track = &place;
    track.stored.emplace_back(offset, record);
    auto& [producer, tally] = *entry->producer;
    noteRead(*entry);
    if (++entry->copies > 1) {
        ++tally.duplicated;
        note(Fate::Duplicated, partition, producer, record, entry->sentAt);
        return;
    }
    ++tally.stored;
    if (std::exchange(entry->lost, false)) {
        --tally.lost;
        takeBack(Fate::Lost, partition, producer, record);
    }
    tally.unverified -= std::exchange(entry->unverified, false) ? 1 : 0;
    track.awaited.erase(record);
    RecordNumber& newest = track.newest[entry->life];
    if (record < newest && !std::exchange(entry->reordered, true)) {
        ++tally.reordered;
        note(Fate::Reordered, partition, producer, record, entry->sentAt);
    }
    newest = std::max(newest, record);
    if (const auto origin = std::move(entry->origin)) {
        process(*origin);
    }
    // If one record of a transaction is visible, it committed. So all the others must be stored too, whatever
    // its producer was told.
    if (!entry->promisedIn && (entry->before != noRecord || entry->after != noRecord)) {
        forEachInTransaction(record, [this](RecordNumber each, Entry& other) { promise(each, other); });
    }
}

void Ledger::reach(const TopicPartition& partition, Offset position) {
    Track& track = tracks_[partition];
    if (position < track.position) {
        cutBack(track, position);
    }
    track.position = position;
    if (std::exchange(track.hasGap, false)) {
        track.gapEnd = position;
    }
}

void Ledger::cutBack(Track& track, Offset end) {
    for (; !track.stored.empty() && track.stored.back().first >= end; track.stored.pop_back()) {
        const RecordNumber record = track.stored.back().second;
        Entry* entry = find(record);
        if (entry == nullptr) {
            continue;
        }
        Tally& tally = entry->producer->second;
        --(--entry->copies > 0 ? tally.duplicated : tally.stored);
        if (entry->copies == 0 && entry->promisedIn) {
            entry->promisedIn = round_;
            track.awaited.insert(record);
        }
    }
    track.newest.clear();
    for (auto& [name, progress] : track.groups) {
        progress.highest = progress.settled = progress.reviewed = std::min(progress.reviewed, end - 1);
        progress.finished = std::min(progress.finished, end);
    }
}

void Ledger::reviewAwaited(Track& track) {
    std::erase_if(track.awaited, [&](RecordNumber record) {
        Entry& entry = *find(record);
        const auto newest = track.newest.find(entry.life);
        const bool isPassed = entry.offset != noOffset
                                  ? entry.offset < track.position
                                  : newest != track.newest.end() && newest->second > record;
        if (!isPassed || !track.compacted || entry.promisedIn.value() + roundsOfGrace > round_) {
            return false;
        }
        const bool isTaken = std::ranges::binary_search(track.stored, entry.offset, {},
                                                        &std::pair<Offset, RecordNumber>::first);
        const bool mayBeDeleted = *track.compacted || std::max(entry.offset, Offset{0}) < track.gapEnd;
        if (mayBeDeleted && !isTaken) {
            entry.unverified = true;
            ++entry.producer->second.unverified;
        } else {
            lose(record, entry);
        }
        return true;
    });
}

std::vector<TopicPartition> Ledger::overdue() const {
    std::vector<TopicPartition> found;
    for (const auto& [partition, track] : tracks_) {
        if (!track.awaited.empty() &&
            entries_[*track.awaited.begin() - firstRecord_].promisedIn.value() + roundsUntilOverdue <=
                round_) {
            found.push_back(partition);
        }
    }
    return found;
}

void Ledger::confirmEnd(const TopicPartition& partition, Offset end, int64_t round) {
    Track& track = tracks_.at(partition);
    std::erase_if(track.awaited, [&](RecordNumber record) {
        Entry& entry = *find(record);
        // With acks=0 a record has no offset, and may be on its way for a while.
        const bool isBeyond =
            entry.offset != noOffset
                ? entry.offset >= end && entry.promisedIn < round
                : track.position >= end && entry.promisedIn.value() + roundsUntilOverdue <= round;
        if (isBeyond) {
            lose(record, entry);
        }
        return isBeyond;
    });
}

void Ledger::trim(Track& track) const {
    while (!track.stored.empty() && track.stored.front().second < firstRecord_) {
        track.stored.pop_front();
    }
    std::erase_if(track.newest, [this](const auto& each) { return each.second < firstRecord_; });
    for (auto& [name, progress] : track.groups) {
        while (!progress.marks.empty() && progress.marks.begin()->first.second < firstRecord_) {
            progress.marks.erase(progress.marks.begin());
        }
    }
}

void Ledger::note(Fate fate, const TopicPartition& partition, const std::string& by, RecordNumber record,
                  Timestamp since) {
    Finding& finding =
        findings_.try_emplace({fate, partition, by}, Finding{.firstRound = round_}).first->second;
    finding.lastRound = round_;
    finding.records.emplace(record, since);
}

void Ledger::takeBack(Fate fate, const TopicPartition& partition, const std::string& by,
                      RecordNumber record) {
    const auto found = findings_.find({fate, partition, by});
    if (found != findings_.end() && found->second.records.erase(record) > 0 &&
        found->second.records.empty()) {
        findings_.erase(found);
    }
}

std::vector<events::Body> Ledger::review() {
    using namespace events;
    ++round_;
    for (auto& [partition, track] : tracks_) {
        trim(track);
        reviewAwaited(track);
        reviewGroups(partition, track);
    }
    constexpr std::array byFate{as<RecordsLost>, as<RecordsDuplicated>, as<RecordsReordered>,
                                as<RecordsSkipped>, as<RecordsReprocessed>};
    std::vector<Body> found;
    std::erase_if(findings_, [&](const auto& each) {
        const auto& [key, finding] = each;
        const bool isRipe =
            finding.lastRound + roundsOfQuiet <= round_ || finding.firstRound + roundsOfGathering <= round_;
        if (isRipe) {
            const auto& [fate, partition, by] = key;
            found.push_back(byFate.at(raw(fate))(partition, by, finding.records));
        }
        return isRipe;
    });
    return found;
}

std::vector<TopicPartition> Ledger::partitions() const {
    std::vector<TopicPartition> all;
    std::ranges::transform(tracks_, std::back_inserter(all), &Tracks::value_type::first);
    return all;
}

LedgerReport Ledger::report() const {
    LedgerReport report{.producers = producers_, .groups = groups_};
    for (const Tallies* tallies : {&producers_, &groups_}) {
        for (const auto& [name, tally] : *tallies) {
            report.total.add(tally);
        }
    }
    for (const auto& [partition, track] : tracks_) {
        report.awaited += std::ssize(track.awaited);
    }
    return report;
}

} // namespace vitrine::workload
