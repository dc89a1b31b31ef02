#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct RegisterBrokerRecord {
    static constexpr int16_t recordType = 0;
    static constexpr Versions versions = between(0, 4);
    static constexpr Version flexibleSince = 0;

    using BrokerEndpoint = BrokerListener;
    using BrokerFeature = SupportedFeatureRange;

    NodeId brokerId{};
    bool isMigratingZkBroker = false;
    Uuid incarnationId;
    BrokerEpoch brokerEpoch{};
    std::vector<BrokerEndpoint> endPoints;
    std::vector<BrokerFeature> features;
    std::optional<std::string> rack;
    bool fenced = true;
    bool inControlledShutdown = false;
    std::vector<Uuid> logDirs;
    std::optional<std::vector<Uuid>> cordonedLogDirs;

    void describe(auto& f) {
        f("BrokerId", brokerId);
        f("IsMigratingZkBroker", isMigratingZkBroker, since(2));
        f("IncarnationId", incarnationId);
        f("BrokerEpoch", brokerEpoch);
        f("EndPoints", endPoints);
        f("Features", features);
        f("Rack", rack);
        f("Fenced", fenced);
        f("InControlledShutdown", inControlledShutdown, since(1));
        f.tagged(0, "LogDirs", logDirs, since(3));
        f.tagged(1, "CordonedLogDirs", cordonedLogDirs, since(4));
    }
};

struct UnregisterBrokerRecord {
    static constexpr int16_t recordType = 1;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    NodeId brokerId{};
    BrokerEpoch brokerEpoch{};
    VITRINE_IN_EVERY_VERSION(brokerId, brokerEpoch)
};

struct TopicRecord {
    static constexpr int16_t recordType = 2;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    std::string name;
    Uuid topicId;
    VITRINE_IN_EVERY_VERSION(name, topicId)
};

struct PartitionRecord {
    static constexpr int16_t recordType = 3;
    static constexpr Versions versions = between(0, 2);
    static constexpr Version flexibleSince = 0;

    int32_t partitionId = -1;
    Uuid topicId;
    std::vector<NodeId> replicas;
    std::vector<NodeId> isr;
    std::vector<NodeId> removingReplicas;
    std::vector<NodeId> addingReplicas;
    NodeId leader = noNode;
    int8_t leaderRecoveryState = 0;
    LeaderEpoch leaderEpoch = noEpoch;
    int32_t partitionEpoch = -1;
    std::vector<Uuid> directories;
    std::optional<std::vector<NodeId>> eligibleLeaderReplicas;
    std::optional<std::vector<NodeId>> lastKnownElr;

    void describe(auto& f) {
        f("PartitionId", partitionId);
        f("TopicId", topicId);
        f("Replicas", replicas);
        f("Isr", isr);
        f("RemovingReplicas", removingReplicas);
        f("AddingReplicas", addingReplicas);
        f("Leader", leader);
        f("LeaderEpoch", leaderEpoch);
        f("PartitionEpoch", partitionEpoch);
        f("Directories", directories, since(1));
        f.tagged(0, "LeaderRecoveryState", leaderRecoveryState, always);
        f.tagged(1, "EligibleLeaderReplicas", eligibleLeaderReplicas, since(2));
        f.tagged(2, "LastKnownElr", lastKnownElr, since(2));
    }
};

struct ConfigRecord {
    static constexpr int16_t recordType = 4;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    int8_t resourceType = 0;
    std::string resourceName;
    std::string name;
    std::optional<std::string> value;
    VITRINE_IN_EVERY_VERSION(resourceType, resourceName, name, value)
};

struct PartitionChangeRecord {
    static constexpr int16_t recordType = 5;
    static constexpr Versions versions = between(0, 2);
    static constexpr Version flexibleSince = 0;

    int32_t partitionId = -1;
    Uuid topicId;
    std::optional<std::vector<NodeId>> isr;
    NodeId leader{-2};
    std::optional<std::vector<NodeId>> replicas;
    std::optional<std::vector<NodeId>> removingReplicas;
    std::optional<std::vector<NodeId>> addingReplicas;
    int8_t leaderRecoveryState = -1;
    std::optional<std::vector<Uuid>> directories;
    std::optional<std::vector<NodeId>> eligibleLeaderReplicas;
    std::optional<std::vector<NodeId>> lastKnownElr;

    void describe(auto& f) {
        f("PartitionId", partitionId);
        f("TopicId", topicId);
        f.tagged(0, "Isr", isr, always);
        f.tagged(1, "Leader", leader, always, NodeId{-2});
        f.tagged(2, "Replicas", replicas, always);
        f.tagged(3, "RemovingReplicas", removingReplicas, always);
        f.tagged(4, "AddingReplicas", addingReplicas, always);
        f.tagged(5, "LeaderRecoveryState", leaderRecoveryState, always, int8_t{-1});
        f.tagged(6, "EligibleLeaderReplicas", eligibleLeaderReplicas, since(2));
        f.tagged(7, "LastKnownElr", lastKnownElr, since(2));
        f.tagged(8, "Directories", directories, since(1));
    }
};

struct RemoveTopicRecord {
    static constexpr int16_t recordType = 9;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    Uuid topicId;
    VITRINE_IN_EVERY_VERSION(topicId)
};

struct FeatureLevelRecord {
    static constexpr int16_t recordType = 12;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    std::string name;
    int16_t featureLevel = 0;
    VITRINE_IN_EVERY_VERSION(name, featureLevel)
};

struct ProducerIdsRecord {
    static constexpr int16_t recordType = 15;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    NodeId brokerId{};
    BrokerEpoch brokerEpoch = noBrokerEpoch;
    int64_t nextProducerId = 0;
    VITRINE_IN_EVERY_VERSION(brokerId, brokerEpoch, nextProducerId)
};

struct BrokerRegistrationChangeRecord {
    static constexpr int16_t recordType = 17;
    static constexpr Versions versions = between(0, 3);
    static constexpr Version flexibleSince = 0;

    NodeId brokerId{};
    BrokerEpoch brokerEpoch{};
    int8_t fenced = 0;
    int8_t inControlledShutdown = 0;
    std::vector<Uuid> logDirs;
    std::optional<std::vector<Uuid>> cordonedLogDirs;

    void describe(auto& f) {
        f("BrokerId", brokerId);
        f("BrokerEpoch", brokerEpoch);
        f.tagged(0, "Fenced", fenced, always);
        f.tagged(1, "InControlledShutdown", inControlledShutdown, since(1));
        f.tagged(2, "LogDirs", logDirs, since(2));
        f.tagged(3, "CordonedLogDirs", cordonedLogDirs, since(3));
    }
};

} // namespace vitrine::protocol
