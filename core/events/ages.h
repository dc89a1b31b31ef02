#pragma once

#include "core/base/ids.h"
#include "core/base/time.h"

#include <vector>

// What the nodes and `vitrinectl age` tell each other. No clock is set forward: each partition has marks, and
// what lies before a mark counts as that much older.

namespace vitrine {

/// Where one partition stood when the cluster was made older.
struct AgeMark {
    /// It covers the records below `offset`, but for those that a leader after `epoch` wrote there.
    LeaderEpoch epoch{};
    Offset offset{};
    /// By the leader's clock. A coordinator compares its own timestamps with it.
    Timestamp time = 0;
    int64_t ms = 0;
    VITRINE_FIELDS(AgeMark, epoch, offset, time, ms)
};

/// Oldest first.
using AgeMarks = std::vector<AgeMark>;

/// Something that outlives its time by `actions::Age`.
struct Expiry {
    /// `Compaction` is of records that the cleaner may now take, or of tombstones that it may drop.
    enum class Kind : uint8_t { Records, Compaction, GroupOffsets, ProducerIds, TransactionalId };

    Kind kind = Kind::Records;
    /// A partition, a group or a transactional id.
    std::string name;
    /// How many offsets, partitions or ids. For `Compaction`, the offsets that the cleaner goes through.
    int64_t count = 0;
    /// The setting that decides it.
    std::string setting;
    VITRINE_FIELDS(Expiry, kind, name, count, setting)
};

/// What a leader says of its partition, were it made older now.
struct AgedPartition {
    TopicPartition partition;
    Uuid topicId;
    LeaderEpoch epoch{};
    /// All of them, with the new one.
    AgeMarks marks;
    /// For a coordinator's partition, these are of its groups or transactional ids.
    std::vector<Expiry> expiries;
    VITRINE_FIELDS(AgedPartition, partition, topicId, epoch, marks, expiries)
};

struct AgeSurvey {
    /// The id of the last age that the marks include, or 0.
    int64_t lastAge = 0;
    std::vector<AgedPartition> partitions;
    VITRINE_FIELDS(AgeSurvey, lastAge, partitions)
};

/// What a broker does to the partitions that it leads before it surveys them.
enum class AgeStep : uint8_t {
    /// Nothing.
    Look,
    /// Starts new segments, so that what is written next lies apart.
    Roll,
    /// Removes what has expired, without waiting for the next check.
    Sweep
};

} // namespace vitrine
