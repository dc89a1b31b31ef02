#pragma once

#include "core/kafka/protocol/message.h"

// The requests that change the set of controllers (KIP-853).

namespace vitrine::protocol {

struct VoterListener {
    std::string name;
    std::string host;
    uint16_t port = 0;
    VITRINE_IN_EVERY_VERSION(name, host, port)
};

struct QuorumChangeResponse {
    static constexpr Version flexibleSince = 0;

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode, errorMessage)
};

struct AddRaftVoterRequest {
    using Response = QuorumChangeResponse;
    static constexpr ApiKey apiKey = ApiKey::AddRaftVoter;
    static constexpr Versions versions = between(0, 1);
    static constexpr Version flexibleSince = 0;

    std::optional<std::string> clusterId;
    int32_t timeoutMs = 0;
    NodeId voterId{};
    Uuid voterDirectoryId;
    std::vector<VoterListener> listeners;
    bool ackWhenCommitted = true;

    void describe(auto& f) {
        f("ClusterId", clusterId);
        f("TimeoutMs", timeoutMs);
        f("VoterId", voterId);
        f("VoterDirectoryId", voterDirectoryId);
        f("Listeners", listeners);
        f("AckWhenCommitted", ackWhenCommitted, since(1));
    }
};

struct RemoveRaftVoterRequest {
    using Response = QuorumChangeResponse;
    static constexpr ApiKey apiKey = ApiKey::RemoveRaftVoter;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    std::optional<std::string> clusterId;
    NodeId voterId{};
    Uuid voterDirectoryId;
    VITRINE_IN_EVERY_VERSION(clusterId, voterId, voterDirectoryId)
};

struct UpdateRaftVoterResponse {
    static constexpr Version flexibleSince = 0;

    struct CurrentLeader {
        NodeId leaderId = noNode;
        LeaderEpoch leaderEpoch = noEpoch;
        std::string host;
        int32_t port = 0;
        VITRINE_IN_EVERY_VERSION(leaderId, leaderEpoch, host, port)
        bool operator==(const CurrentLeader&) const = default;
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    CurrentLeader currentLeader;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("ErrorCode", errorCode);
        f.tagged(0, "CurrentLeader", currentLeader, always);
    }
};

struct UpdateRaftVoterRequest {
    using Response = UpdateRaftVoterResponse;
    static constexpr ApiKey apiKey = ApiKey::UpdateRaftVoter;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    struct KRaftVersionFeature {
        int16_t minSupportedVersion = 0;
        int16_t maxSupportedVersion = 0;
        VITRINE_IN_EVERY_VERSION(minSupportedVersion, maxSupportedVersion)
    };

    std::optional<std::string> clusterId;
    LeaderEpoch currentLeaderEpoch{};
    NodeId voterId{};
    Uuid voterDirectoryId;
    std::vector<VoterListener> listeners;
    KRaftVersionFeature kRaftVersionFeature;
    VITRINE_IN_EVERY_VERSION(clusterId, currentLeaderEpoch, voterId, voterDirectoryId, listeners,
                             kRaftVersionFeature)
};

struct UnregisterControllerRequest {
    using Response = QuorumChangeResponse;
    static constexpr ApiKey apiKey = ApiKey::UnregisterController;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    NodeId controllerId{};
    VITRINE_IN_EVERY_VERSION(controllerId)
};

} // namespace vitrine::protocol
