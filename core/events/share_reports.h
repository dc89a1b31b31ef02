#pragma once

#include "core/base/ids.h"
#include "core/base/time.h"

#include <vector>

namespace vitrine {

/// Of a record in a share group (KIP-932). Numbered as in `__share_group_state`.
/// One that is `Archiving` waits to be written to the group's dead-letter topic.
enum class DeliveryState : int8_t { Available, Acquired, Acknowledged, Archiving, Archived };

/// Neighbouring records that are alike in all of this. `to` is not one of them.
struct DeliveryRun {
    Offset from{};
    Offset to{};
    DeliveryState state = DeliveryState::Available;
    int16_t deliveryCount = 0;
    /// Who holds them, or held them last. Empty if nobody has under this leader.
    std::string member;
    /// While they are acquired.
    Timestamp lockedUntil = noTimestamp;
    VITRINE_FIELDS(DeliveryRun, from, to, state, deliveryCount, member, lockedUntil)
};

/// Counts of records, since the leader loaded the share-partition.
struct DeliveryCounts {
    int64_t acquired = 0;
    int64_t accepted = 0;
    int64_t released = 0;
    int64_t rejected = 0;
    int64_t expired = 0;
    /// Archived because they reached the limit of deliveries.
    int64_t exhausted = 0;
    VITRINE_FIELDS(DeliveryCounts, acquired, accepted, released, rejected, expired, exhausted)
};

/// One share group's state in one partition. Its leader reports all of it. The share coordinator reports what
/// is stored, which has no holders, limits or counts, and is all that is known while nobody fetches.
struct SharePartitionReport {
    static constexpr size_t maxRuns = 256;
    static constexpr size_t maxPassed = 32;

    std::string group;
    TopicPartition partition;
    Uuid topicId;
    /// The reporter's leader epoch: in the partition, or for the coordinator in `__share_group_state`.
    LeaderEpoch epoch{};
    /// Rises whenever the group's start offset is set from outside.
    int32_t stateEpoch = 0;
    /// The leader has dropped it, or the coordinator has deleted it.
    bool removed = false;
    /// The window: all before `start` is finished, and nothing from `end` on was ever delivered.
    /// Both are `noOffset` until the first fetch has applied share.auto.offset.reset.
    Offset start = noOffset;
    Offset end = noOffset;
    /// The offsets in the window that are acknowledged or archived.
    int64_t completed = 0;
    /// The first `maxRuns` in the window.
    std::vector<DeliveryRun> runs;
    /// The last `maxPassed` that `start` has passed, oldest first.
    std::vector<DeliveryRun> passed;
    DeliveryCounts counts;
    /// The group's settings in effect.
    int32_t lockMs = 0;
    int16_t deliveryLimit = 0;
    int32_t maxLocks = 0;
    VITRINE_FIELDS(SharePartitionReport, group, partition, topicId, epoch, stateEpoch, removed, start, end,
                   completed, runs, passed, counts, lockMs, deliveryLimit, maxLocks)
};

} // namespace vitrine
