#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct OffsetCommitKey {
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = neverFlexible;

    std::string group;
    std::string topic;
    int32_t partition = 0;
    VITRINE_IN_EVERY_VERSION(group, topic, partition)
};

struct OffsetCommitValue {
    static constexpr Versions versions = between(0, 4);
    static constexpr Version flexibleSince = 4;

    Offset offset{};
    LeaderEpoch leaderEpoch = noEpoch;
    std::string metadata;
    int64_t commitTimestamp = 0;
    int64_t expireTimestamp = -1;
    Uuid topicId;

    void describe(auto& f) {
        f("Offset", offset);
        f("LeaderEpoch", leaderEpoch, since(3));
        f("Metadata", metadata);
        f("CommitTimestamp", commitTimestamp);
        f("ExpireTimestamp", expireTimestamp, between(1, 1));
        f.tagged(0, "TopicId", topicId, since(4));
    }
};

struct GroupMetadataKey {
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = neverFlexible;

    std::string group;
    VITRINE_IN_EVERY_VERSION(group)
};

struct GroupMetadataValue {
    static constexpr Versions versions = between(0, 4);
    static constexpr Version flexibleSince = 4;

    struct MemberMetadata {
        std::string memberId;
        std::optional<std::string> groupInstanceId;
        std::string clientId;
        std::string clientHost;
        int32_t rebalanceTimeout = -1;
        int32_t sessionTimeout = 0;
        Blob subscription;
        Blob assignment;

        void describe(auto& f) {
            f("MemberId", memberId);
            f("GroupInstanceId", groupInstanceId, since(3));
            f("ClientId", clientId);
            f("ClientHost", clientHost);
            f("RebalanceTimeout", rebalanceTimeout, since(1));
            f("SessionTimeout", sessionTimeout);
            f("Subscription", subscription);
            f("Assignment", assignment);
        }
    };

    std::string protocolType;
    int32_t generation = 0;
    std::optional<std::string> protocol;
    std::optional<std::string> leader;
    int64_t currentStateTimestamp = -1;
    std::vector<MemberMetadata> members;

    void describe(auto& f) {
        f("ProtocolType", protocolType);
        f("Generation", generation);
        f("Protocol", protocol);
        f("Leader", leader);
        f("CurrentStateTimestamp", currentStateTimestamp, since(2));
        f("Members", members);
    }
};

} // namespace vitrine::protocol
