#pragma once

#include "core/events/events.h"
#include "core/kafka/client/producer_config.h"
#include "core/observe/view/workload_report.h"

#include <deque>

namespace vitrine::workload {

/// Counts from 0, in the order that all applications sent their records.
using RecordNumber = int64_t;
inline constexpr RecordNumber noRecord = -1;

/// Follows each record of the built-in applications, by what clients can see. It does no I/O.
/// A verdict that later turns out wrong, such as a skipped record that is processed after all, is taken back.
/// It remembers the newest `capacity` records, and ignores what it is told of others.
class Ledger {
public:
    static constexpr size_t defaultCapacity = 100'000;

    /// One copy of a record, as one group meets it.
    struct Reading {
        std::string group;
        TopicPartition partition;
        Offset offset{};
        RecordNumber record = noRecord;
        /// By a share group, whose members finish records in any order.
        bool isShared = false;
    };

    explicit Ledger(size_t capacity = defaultCapacity) : capacity_(capacity) {}

    // What producers tell.

    /// Order is promised only within one `life` of a producer. `before` is the last record of the same
    /// transaction. `origin` counts as processed once this record is stored.
    RecordNumber send(const std::string& producer, int64_t life, Timestamp now,
                      RecordNumber before = noRecord, std::optional<Reading> origin = {});
    /// The broker has given it an offset. Only after `acknowledge` can it count as lost.
    void place(RecordNumber record, const client::Delivery& delivery);
    /// These two hold for all of its transaction.
    void acknowledge(RecordNumber record, Timestamp now = noTimestamp);
    void abort(RecordNumber record);

    // What consumers tell.

    void deliver(const Reading& reading, bool readCommitted, Timestamp now);
    void process(const Reading& reading);
    /// Its offset is committed, and its consumer is gone.
    void abandon(const Reading& reading);
    /// A share consumer accepts it unprocessed. `process` or `abandon` will follow.
    void acceptAhead(const Reading& reading);
    void revoke(const std::string& group, int64_t partitions) { groups_[group].revoked += partitions; }

    // What a `read_committed` reader of every partition in `partitions` tells.

    std::vector<TopicPartition> partitions() const;
    /// For every record, in order. `record` is `noRecord` for somebody else's.
    void store(const TopicPartition& partition, Offset offset, RecordNumber record);
    /// It has read all before `position`. One that is lower than before means that the log was cut back.
    void reach(const TopicPartition& partition, Offset position);
    /// It could not read what lay before its next offset.
    void loseTrack(const TopicPartition& partition) { tracks_[partition].hasGap = true; }
    void setCompacted(const TopicPartition& partition, bool compacted) {
        tracks_[partition].compacted = compacted;
    }

    /// Call it a few times a second. Returns the findings that have stopped growing, or are old.
    std::vector<events::Body> review();
    /// Where acknowledged records have waited long for the reader, so that `confirmEnd` is worth asking.
    std::vector<TopicPartition> overdue() const;
    /// Counts the calls of `review`.
    int64_t round() const { return round_; }
    /// No replica had a record at or after `end`, when they were asked in `round`.
    void confirmEnd(const TopicPartition& partition, Offset end, int64_t round);

    /// The share groups that have long left a record unprocessed, so that `confirmFinished` is worth asking.
    std::set<std::string> stalledShareGroups() const;
    /// The share group is done with all before `end`.
    void confirmFinished(const std::string& group, const TopicPartition& partition, Offset end);

    LedgerReport report() const;

private:
    using Tallies = std::map<std::string, Tally>;

    /// What a group has done with one copy.
    struct Mark {
        Timestamp deliveredAt = noTimestamp;
        bool processed = false;
        bool skipped = false;
        bool archived = false;
        bool acceptedAhead = false;
    };
    struct Progress {
        std::map<std::pair<Offset, RecordNumber>, Mark> marks;
        Offset first{INT64_MAX};
        Offset highest = noOffset;
        /// `highest` at the last review. Members and partitions are not seen in step, so verdicts lag.
        Offset settled = noOffset;
        Offset reviewed = noOffset;
        /// The rest is of a share group: all before `finished` is accepted or archived.
        bool isShared = false;
        Offset finished{};
        /// For how many reviews the same record has been neither processed nor finished.
        int64_t stalledRounds = 0;
    };
    struct Track {
        std::deque<std::pair<Offset, RecordNumber>> stored;
        std::set<RecordNumber> awaited;
        /// The last record that each life has stored.
        std::map<int64_t, RecordNumber> newest;
        std::map<std::string, Progress> groups;
        Offset position{};
        Offset gapEnd{};
        bool hasGap = true;
        /// Not known at first.
        std::optional<bool> compacted;
    };
    using Tracks = std::map<TopicPartition, Track>;

    struct Entry {
        Tallies::value_type* producer = nullptr;
        int64_t life = 0;
        Timestamp sentAt = 0;
        /// Its neighbours in its transaction.
        RecordNumber before = noRecord;
        RecordNumber after = noRecord;
        std::unique_ptr<Reading> origin;
        Tracks::value_type* track = nullptr;
        Offset offset = noOffset;
        /// The round from which it is awaited, once it must be stored.
        std::optional<int64_t> promisedIn;
        int32_t copies = 0;
        bool aborted = false;
        bool readCommitted = false;
        bool lost = false;
        bool unverified = false;
        bool reordered = false;
    };

    enum class Fate : uint8_t { Lost, Duplicated, Reordered, Skipped, Reprocessed };
    struct Finding {
        /// Each with the time from which its cause is to be sought.
        std::multimap<RecordNumber, Timestamp> records;
        int64_t firstRound = 0;
        int64_t lastRound = 0;
    };

    Entry* find(RecordNumber record);
    void forEachInTransaction(RecordNumber record, const std::function<void(RecordNumber, Entry&)>& visit);
    void promise(RecordNumber record, Entry& entry);
    void noteRead(Entry& entry);
    void lose(RecordNumber record, Entry& entry);
    void skip(const Reading& reading, Mark& mark);
    void cutBack(Track& track, Offset end);
    void reviewAwaited(Track& track);
    void reviewGroups(const TopicPartition& partition, Track& track);
    void reviewShareGroup(const TopicPartition& partition, const Track& track, const std::string& group,
                          Progress& progress);
    void forgetOldest();
    void trim(Track& track) const;
    void note(Fate fate, const TopicPartition& partition, const std::string& by, RecordNumber record,
              Timestamp since);
    /// From a finding that has not been told yet.
    void takeBack(Fate fate, const TopicPartition& partition, const std::string& by, RecordNumber record);

    size_t capacity_;
    std::deque<Entry> entries_;
    RecordNumber firstRecord_ = 0;
    Tracks tracks_;
    Tallies producers_;
    Tallies groups_;
    std::map<std::tuple<Fate, TopicPartition, std::string>, Finding> findings_;

    int64_t round_ = 0;
};

} // namespace vitrine::workload
