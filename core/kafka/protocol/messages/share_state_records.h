#pragma once

#include "core/kafka/protocol/messages/share_state.h"

// The records of `__share_group_state`. A key starts with its type, and a value with its version, as int16.

namespace vitrine::protocol {

enum class ShareRecordType : int16_t { Snapshot, Update };

/// Both Kafka's `ShareSnapshotKey` and its `ShareUpdateKey`.
struct ShareStateKey {
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = neverFlexible;

    std::string groupId;
    Uuid topicId;
    int32_t partition = 0;
    VITRINE_IN_EVERY_VERSION(groupId, topicId, partition)
    auto operator<=>(const ShareStateKey&) const = default;
};

struct ShareSnapshotValue {
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    int32_t snapshotEpoch = 0;
    int32_t stateEpoch = 0;
    LeaderEpoch leaderEpoch{};
    Offset startOffset{};
    int32_t deliveryCompleteCount = -1;
    int64_t createTimestamp = 0;
    int64_t writeTimestamp = 0;
    std::vector<ShareStateBatch> stateBatches;

    void describe(auto& f) {
        f("SnapshotEpoch", snapshotEpoch);
        f("StateEpoch", stateEpoch);
        f("LeaderEpoch", leaderEpoch);
        f("StartOffset", startOffset);
        f("CreateTimestamp", createTimestamp);
        f("WriteTimestamp", writeTimestamp);
        f("StateBatches", stateBatches);
        f.tagged(0, "DeliveryCompleteCount", deliveryCompleteCount, always, -1);
    }
};

struct ShareUpdateValue {
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    int32_t snapshotEpoch = 0;
    LeaderEpoch leaderEpoch{};
    Offset startOffset{};
    int32_t deliveryCompleteCount = -1;
    std::vector<ShareStateBatch> stateBatches;

    void describe(auto& f) {
        f("SnapshotEpoch", snapshotEpoch);
        f("LeaderEpoch", leaderEpoch);
        f("StartOffset", startOffset);
        f("StateBatches", stateBatches);
        f.tagged(0, "DeliveryCompleteCount", deliveryCompleteCount, always, -1);
    }
};

} // namespace vitrine::protocol
