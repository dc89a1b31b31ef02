#pragma once

#include "core/kafka/protocol/messages/share_acknowledge.h"

namespace vitrine::protocol {

/// Whether a fetch may pass `MaxRecords` to finish a record batch (KIP-1206).
enum class ShareAcquireMode : int8_t { BatchOptimized, RecordLimit };

struct ShareFetchResponse {
    static constexpr Version flexibleSince = 0;

    struct AcquiredRecords {
        Offset firstOffset{};
        Offset lastOffset{};
        int16_t deliveryCount = 0;
        VITRINE_IN_EVERY_VERSION(firstOffset, lastOffset, deliveryCount)
        bool operator==(const AcquiredRecords&) const = default;
    };

    struct PartitionData {
        int32_t partitionIndex = 0;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        ErrorCode acknowledgeErrorCode = ErrorCode::None;
        std::optional<std::string> acknowledgeErrorMessage;
        ShareLeader currentLeader;
        /// Whole batches. Only the offsets in `acquiredRecords` are this member's.
        Records records;
        std::vector<AcquiredRecords> acquiredRecords;
        VITRINE_IN_EVERY_VERSION(partitionIndex, errorCode, errorMessage, acknowledgeErrorCode,
                                 acknowledgeErrorMessage, currentLeader, records, acquiredRecords)
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    int32_t acquisitionLockTimeoutMs = 0;
    std::vector<PartitionsByTopicId<PartitionData>> responses;
    std::vector<ShareNodeEndpoint> nodeEndpoints;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode, errorMessage, acquisitionLockTimeoutMs, responses,
                             nodeEndpoints)
};

struct ShareFetchRequest {
    using Response = ShareFetchResponse;
    static constexpr ApiKey apiKey = ApiKey::ShareFetch;
    static constexpr Versions versions = between(1, 2);
    static constexpr Version flexibleSince = 0;

    std::optional<std::string> groupId;
    std::optional<std::string> memberId = "";
    int32_t shareSessionEpoch = 0;
    int32_t maxWaitMs = 0;
    int32_t minBytes = 0;
    int32_t maxBytes = INT32_MAX;
    int32_t maxRecords = 0;
    int32_t batchSize = 0;
    ShareAcquireMode shareAcquireMode = ShareAcquireMode::BatchOptimized;
    /// It only acknowledges and renews. Its four limits must then be 0.
    bool isRenewAck = false;
    /// They join the session, with or without acknowledgements.
    std::vector<PartitionsByTopicId<AcknowledgedPartition>> topics;
    std::vector<PartitionsByTopicId<int32_t>> forgottenTopicsData;

    void describe(auto& f) {
        f("GroupId", groupId);
        f("MemberId", memberId);
        f("ShareSessionEpoch", shareSessionEpoch);
        f("MaxWaitMs", maxWaitMs);
        f("MinBytes", minBytes);
        f("MaxBytes", maxBytes);
        f("MaxRecords", maxRecords);
        f("BatchSize", batchSize);
        f("ShareAcquireMode", shareAcquireMode, since(2));
        f("IsRenewAck", isRenewAck, since(2));
        f("Topics", topics);
        f("ForgottenTopicsData", forgottenTopicsData);
    }
};

} // namespace vitrine::protocol
