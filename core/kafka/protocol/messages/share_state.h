#pragma once

#include "core/kafka/protocol/messages/shared.h"

// What brokers ask of the share coordinator (KIP-932). All five requests have the same outline.

namespace vitrine::protocol {

struct ShareStateBatch {
    Offset firstOffset{};
    Offset lastOffset{};
    /// A `DeliveryState`.
    int8_t deliveryState = 0;
    int16_t deliveryCount = 0;
    VITRINE_IN_EVERY_VERSION(firstOffset, lastOffset, deliveryState, deliveryCount)
    bool operator==(const ShareStateBatch&) const = default;
};

template <typename Result>
struct ShareStateResponse {
    static constexpr Version flexibleSince = 0;
    using PartitionResult = Result;

    std::vector<PartitionsByTopicId<Result>> results;
    VITRINE_IN_EVERY_VERSION(results)
};

template <ApiKey Key, Version MaxVersion, typename Data, typename Result>
struct ShareStateRequest {
    using Response = ShareStateResponse<Result>;
    using PartitionData = Data;
    static constexpr ApiKey apiKey = Key;
    static constexpr Versions versions = between(0, MaxVersion);
    static constexpr Version flexibleSince = 0;

    std::string groupId;
    std::vector<PartitionsByTopicId<Data>> topics;
    VITRINE_IN_EVERY_VERSION(groupId, topics)
};

struct InitializeStateData {
    int32_t partition = 0;
    int32_t stateEpoch = 0;
    /// With `noOffset`, the first fetch applies share.auto.offset.reset.
    Offset startOffset{};
    VITRINE_IN_EVERY_VERSION(partition, stateEpoch, startOffset)
};

struct ReadStateData {
    int32_t partition = 0;
    LeaderEpoch leaderEpoch{};
    VITRINE_IN_EVERY_VERSION(partition, leaderEpoch)
};

struct WriteStateData {
    int32_t partition = 0;
    int32_t stateEpoch = 0;
    LeaderEpoch leaderEpoch{};
    Offset startOffset{};
    /// How many offsets from `startOffset` on are finished. Lag leaves them out (KIP-1226).
    int32_t deliveryCompleteCount = -1;
    std::vector<ShareStateBatch> stateBatches;

    void describe(auto& f) {
        f("Partition", partition);
        f("StateEpoch", stateEpoch);
        f("LeaderEpoch", leaderEpoch);
        f("StartOffset", startOffset);
        f("DeliveryCompleteCount", deliveryCompleteCount, since(1));
        f("StateBatches", stateBatches);
    }
};

struct DeleteStateData {
    int32_t partition = 0;
    VITRINE_IN_EVERY_VERSION(partition)
};

struct ShareStateResult {
    int32_t partition = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    VITRINE_IN_EVERY_VERSION(partition, errorCode, errorMessage)
};

struct ReadStateResult {
    int32_t partition = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    int32_t stateEpoch = 0;
    Offset startOffset{};
    std::vector<ShareStateBatch> stateBatches;
    VITRINE_IN_EVERY_VERSION(partition, errorCode, errorMessage, stateEpoch, startOffset, stateBatches)
};

struct ReadStateSummaryResult {
    int32_t partition = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    int32_t stateEpoch = 0;
    LeaderEpoch leaderEpoch{};
    /// `noOffset` if there is no state, or nobody has fetched yet.
    Offset startOffset{};
    int32_t deliveryCompleteCount = -1;

    void describe(auto& f) {
        f("Partition", partition);
        f("ErrorCode", errorCode);
        f("ErrorMessage", errorMessage);
        f("StateEpoch", stateEpoch);
        f("LeaderEpoch", leaderEpoch);
        f("StartOffset", startOffset);
        f("DeliveryCompleteCount", deliveryCompleteCount, since(1));
    }
};

using InitializeShareGroupStateRequest =
    ShareStateRequest<ApiKey::InitializeShareGroupState, 0, InitializeStateData, ShareStateResult>;
using ReadShareGroupStateRequest =
    ShareStateRequest<ApiKey::ReadShareGroupState, 0, ReadStateData, ReadStateResult>;
using WriteShareGroupStateRequest =
    ShareStateRequest<ApiKey::WriteShareGroupState, 1, WriteStateData, ShareStateResult>;
using DeleteShareGroupStateRequest =
    ShareStateRequest<ApiKey::DeleteShareGroupState, 0, DeleteStateData, ShareStateResult>;
using ReadShareGroupStateSummaryRequest =
    ShareStateRequest<ApiKey::ReadShareGroupStateSummary, 1, ReadStateData, ReadStateSummaryResult>;

using InitializeShareGroupStateResponse = InitializeShareGroupStateRequest::Response;
using ReadShareGroupStateResponse = ReadShareGroupStateRequest::Response;
using WriteShareGroupStateResponse = WriteShareGroupStateRequest::Response;
using DeleteShareGroupStateResponse = DeleteShareGroupStateRequest::Response;
using ReadShareGroupStateSummaryResponse = ReadShareGroupStateSummaryRequest::Response;

} // namespace vitrine::protocol
