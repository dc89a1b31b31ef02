#pragma once

#include "core/events/range_notes.h"
#include "core/observe/trace/lineage.h"
#include "core/observe/trace/names.h"
#include "core/observe/trace/verdicts.h"

namespace vitrine::trace {

using Kind = notes::RangeKind;

/// A note of a range, a commit or a delivery, or several like ones that were merged.
struct Span {
    Interval range;
    /// How many offsets of `range` it is about. Merging leaves others' records between them, if it must.
    int64_t count = 0;
    Timestamp first = 0;
    Timestamp last = 0;
    ProducerId producer = noProducer;
    LeaderEpoch epoch = noEpoch;
    NodeId node = noNode;
    /// The low bits of its id.
    uint32_t connection = 0;
    cluster::ClientKey client = cluster::noClient;
    Name clientId = noName;
    Name group = noName;
    Name member = noName;
    int32_t generation = -1;
    int32_t batches = 1;
    ErrorCode error = ErrorCode::None;
    int16_t acks = 0;
    int16_t deliveryCount = 0;
    /// `Fetched` for any delivery.
    Kind kind = Kind::Written;
    notes::Commit::Kind commit = notes::Commit::Kind::ByMember;
    notes::Delivery::Kind delivery = notes::Delivery::Kind::Acquired;
    bool transactional : 1 = false;
    bool readCommitted : 1 = false;
    /// Of a commit: the group had no position before.
    bool isFirst : 1 = false;
    /// Of an acknowledgement: it has become a `Casualty`.
    bool isCasualty : 1 = false;
    /// Of records that a share group gave up on: it had a dead-letter topic then.
    bool isDeadLetter : 1 = false;
    /// How often its group has lost its offset or its share state since, each time to begin as a new one.
    uint8_t livesAgo = 0;

    bool isDense() const { return count == range.size(); }
    /// As if its notes had come evenly.
    Timestamp timeAt(Offset offset) const;
    /// The order of writing.
    std::pair<LeaderEpoch, Offset> place() const { return {epoch, range.from}; }
    /// The offsets in `part`. Where it is not dense, `count` is as many as are sure to be among them.
    Span only(Interval part) const;
};

/// Acknowledged records that some leader lacked.
struct Casualty {
    /// Found once, since the events that tell it are soon forgotten.
    struct Cause {
        LossCause kind = LossCause::Unknown;
        NodeId newLeader = noNode;
        int32_t minInsyncReplicas = 1;
        Timestamp time = 0;
        cluster::Phrase why;
    };

    Span acknowledged;
    std::optional<Cause> cause;
};

/// A batch whose reply has not arrived, or may not have. Its client's next writes are searched for it.
struct Suspect {
    Span batch;
    /// Of its records. Read once the client has written again.
    std::vector<uint64_t> fingerprints;
    size_t found = 0;
    /// The search goes on from here.
    std::pair<LeaderEpoch, Offset> next;
    /// The bytes that it may still read.
    int64_t allowance = int64_t{32} << 20;
    /// Its client gives a retry new timestamps, so the fingerprints leave those out.
    bool isRestamped = false;
    bool hasLookedBack = false;
    /// Where its client went on to new records. Clients send their retries first, so one is unlikely later.
    std::optional<std::pair<LeaderEpoch, Offset>> passedAt;
    /// Only of a batch whose reply was among its broker's last. That one has most likely arrived, so a retry
    /// must begin within so many of its client's next records.
    std::optional<int64_t> patience;
    /// Only of such a batch, if no broker has it any more: when it was written.
    std::optional<Timestamp> goneWrittenAt;

    bool isLoaded() const { return !fingerprints.empty() || goneWrittenAt; }
    bool isOver() const {
        return allowance <= 0 || (found == 0 ? patience == 0 : found == fingerprints.size());
    }
};

/// Records of a `Suspect`, and where their client wrote them again.
struct Resend {
    Span original;
    LeaderEpoch epoch = noEpoch;
    Interval copy;
    Timestamp time = 0;
    /// If the copy is an attempt that its retry overtook: the broker that carried it out late.
    NodeId lateAt = noNode;

    int64_t shift() const { return copy.from - original.range.from; }
};

/// A client or a group.
struct Reader {
    OffsetSet fetched;
    /// The end of its latest fetch, or where it has been moved back to since.
    Offset position{};
    Timestamp last = 0;
    /// Of a client: the group of some fetch was unknown.
    bool isAnonymous = false;
};

/// A share group.
struct Queue {
    /// Known once a leader has loaded the group's state.
    std::optional<int32_t> stateEpoch;
    /// Where its window started when the trace first saw it.
    Offset startedAt{};
    /// Nothing from here on was ever delivered.
    Offset end{};
    Timestamp last = 0;
};

/// All that the trace knows of one partition.
struct History {
    Lineage lineage;
    /// The epoch of the leader that the controller has chosen last, if there is one.
    LeaderEpoch elected = noEpoch;
    Timestamp lastUsed = 0;

    /// In the order of `Span::place`.
    std::vector<Span> writes;
    /// By epoch and by the marker's offset.
    std::vector<Span> markers;
    // The others are in the order that they were told.
    /// What producers were told, and their retries.
    std::vector<Span> replies;
    /// The acknowledgements that may not have arrived.
    std::vector<Span> doubts;
    /// What each replica did.
    std::vector<Span> replicas;
    std::vector<Span> fetches;
    /// One that passed nothing has an empty range, at the group's new position.
    std::vector<Span> commits;
    std::vector<Span> deliveries;

    /// Notes were dropped of offsets below this, and up to this time.
    Offset forgottenEnd{};
    Timestamp forgottenUntil = 0;
    /// Offsets of which it may have missed a fetch or a retry.
    OffsetSet unsure;
    /// Compaction has gone over these, so they may hold no record.
    OffsetSet cleaned;
    /// A broker dropped notes until then. The next offsets that become visible show how many are `unsure`.
    std::optional<Timestamp> blindUntil;

    OffsetSet retried;
    /// The acknowledgements of open transactions, summed.
    std::map<std::pair<ProducerId, LeaderEpoch>, Span> uncommitted;
    std::map<cluster::ClientKey, Reader> clients;
    std::map<Name, Reader> groups;
    std::map<Name, Queue> queues;

    std::vector<Suspect> suspects;
    std::vector<Resend> resends;
    /// Records that may have another copy, and could not be compared. By the epoch of their writing.
    std::map<LeaderEpoch, OffsetSet> unsearched;
    std::vector<Casualty> casualties;
    /// Whether `replies` may hold new casualties.
    bool mayHaveLost = false;
    // The verdicts that can still change.
    std::vector<Loss> losses;
    std::vector<Duplication> duplicates;
    std::vector<Skip> skips;

    void doubt(Interval range);
    bool isUnsearched(LeaderEpoch epoch, Offset offset) const;
    /// The marker that ends the transaction with that record. Null while there is none.
    const Span* markerAfter(ProducerId producer, LeaderEpoch epoch, Offset offset) const;
    /// The trace did not see what was written before this.
    Offset knownFrom() const;

    size_t bytes() const;
    size_t spanCount() const;
    /// Frees a good part of its spans: by merging neighbours, the more the older they are, or else by
    /// dropping the oldest. Its lists keep their room until `shrink`.
    void thin(Timestamp now);
    void shrink();
};

} // namespace vitrine::trace
