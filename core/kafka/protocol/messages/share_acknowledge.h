#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

/// `Gap` says that the log has no record at that offset. `Renew` extends the lock, from v2 on (KIP-1222).
enum class AcknowledgeType : int8_t { Gap, Accept, Release, Reject, Renew };

/// A share session starts with this epoch, and each later request has the next.
inline constexpr int32_t openShareSession = 0;
inline constexpr int32_t closeShareSession = -1;

struct AcknowledgementBatch {
    Offset firstOffset{};
    Offset lastOffset{};
    /// One for all the offsets, or one for each.
    std::vector<AcknowledgeType> acknowledgeTypes;
    VITRINE_IN_EVERY_VERSION(firstOffset, lastOffset, acknowledgeTypes)
};

struct AcknowledgedPartition {
    int32_t partitionIndex = 0;
    std::vector<AcknowledgementBatch> acknowledgementBatches;
    VITRINE_IN_EVERY_VERSION(partitionIndex, acknowledgementBatches)
};

/// It says something only beside `NotLeaderOrFollower` or `FencedLeaderEpoch`.
struct ShareLeader {
    NodeId leaderId{};
    LeaderEpoch leaderEpoch{};
    VITRINE_IN_EVERY_VERSION(leaderId, leaderEpoch)
};

struct ShareNodeEndpoint {
    NodeId nodeId{};
    std::string host;
    int32_t port = 0;
    std::optional<std::string> rack;
    VITRINE_IN_EVERY_VERSION(nodeId, host, port, rack)
};

struct ShareAcknowledgeResponse {
    static constexpr Version flexibleSince = 0;

    struct PartitionData {
        int32_t partitionIndex = 0;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        ShareLeader currentLeader;
        VITRINE_IN_EVERY_VERSION(partitionIndex, errorCode, errorMessage, currentLeader)
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    int32_t acquisitionLockTimeoutMs = 0;
    std::vector<PartitionsByTopicId<PartitionData>> responses;
    std::vector<ShareNodeEndpoint> nodeEndpoints;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("ErrorCode", errorCode);
        f("ErrorMessage", errorMessage);
        f("AcquisitionLockTimeoutMs", acquisitionLockTimeoutMs, since(2));
        f("Responses", responses);
        f("NodeEndpoints", nodeEndpoints);
    }
};

struct ShareAcknowledgeRequest {
    using Response = ShareAcknowledgeResponse;
    static constexpr ApiKey apiKey = ApiKey::ShareAcknowledge;
    static constexpr Versions versions = between(1, 2);
    static constexpr Version flexibleSince = 0;

    std::optional<std::string> groupId;
    std::optional<std::string> memberId = "";
    int32_t shareSessionEpoch = 0;
    bool isRenewAck = false;
    std::vector<PartitionsByTopicId<AcknowledgedPartition>> topics;

    void describe(auto& f) {
        f("GroupId", groupId);
        f("MemberId", memberId);
        f("ShareSessionEpoch", shareSessionEpoch);
        f("IsRenewAck", isRenewAck, since(2));
        f("Topics", topics);
    }
};

} // namespace vitrine::protocol
