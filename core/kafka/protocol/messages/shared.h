#pragma once

#include "core/kafka/protocol/message.h"

// Structs that several messages have in common. Kafka has four ways to name a topic above its partitions.

namespace vitrine::protocol {

template <typename Partition>
struct PartitionsByName {
    std::string name;
    std::vector<Partition> partitions;

    void describe(auto& f) {
        f("Name", name);
        f("Partitions", partitions);
    }
};

template <typename Partition>
struct PartitionsByTopicName {
    std::string topicName;
    std::vector<Partition> partitions;

    void describe(auto& f) {
        f("TopicName", topicName);
        f("Partitions", partitions);
    }
};

template <typename Partition>
struct PartitionsByTopic {
    std::string topic;
    std::vector<Partition> partitions;

    void describe(auto& f) {
        f("Topic", topic);
        f("Partitions", partitions);
    }
};

template <typename Partition>
struct PartitionsByTopicId {
    Uuid topicId;
    std::vector<Partition> partitions;

    void describe(auto& f) {
        f("TopicId", topicId);
        f("Partitions", partitions);
    }
};

struct VoterEndpoint {
    NodeId nodeId{};
    std::string host;
    uint16_t port = 0;

    void describe(auto& f) {
        f("NodeId", nodeId, since(1));
        f("Host", host, since(1));
        f("Port", port, since(1));
    }
    bool operator==(const VoterEndpoint&) const = default;
};

struct QuorumLeaderEndpoint {
    std::string name;
    std::string host;
    uint16_t port = 0;

    void describe(auto& f) {
        f("Name", name, since(1));
        f("Host", host, since(1));
        f("Port", port, since(1));
    }
};

struct PartitionError {
    int32_t partitionIndex = 0;
    ErrorCode errorCode = ErrorCode::None;

    void describe(auto& f) {
        f("PartitionIndex", partitionIndex);
        f("ErrorCode", errorCode);
    }
};

struct IndexesByName {
    std::string name;
    std::vector<int32_t> partitionIndexes;

    void describe(auto& f) {
        f("Name", name);
        f("PartitionIndexes", partitionIndexes);
    }
};

struct BrokerListener {
    std::string name;
    std::string host;
    uint16_t port = 0;
    int16_t securityProtocol = 0;

    void describe(auto& f) {
        f("Name", name);
        f("Host", host);
        f("Port", port);
        f("SecurityProtocol", securityProtocol);
    }
};

struct SupportedFeatureRange {
    std::string name;
    int16_t minSupportedVersion = 0;
    int16_t maxSupportedVersion = 0;

    void describe(auto& f) {
        f("Name", name);
        f("MinSupportedVersion", minSupportedVersion);
        f("MaxSupportedVersion", maxSupportedVersion);
    }
};

struct QuorumEpochAnswer {
    int32_t partitionIndex = 0;
    ErrorCode errorCode = ErrorCode::None;
    NodeId leaderId{};
    LeaderEpoch leaderEpoch{};

    void describe(auto& f) {
        f("PartitionIndex", partitionIndex);
        f("ErrorCode", errorCode);
        f("LeaderId", leaderId);
        f("LeaderEpoch", leaderEpoch);
    }
};

struct AlteredResource {
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    int8_t resourceType = 0;
    std::string resourceName;

    void describe(auto& f) {
        f("ErrorCode", errorCode);
        f("ErrorMessage", errorMessage);
        f("ResourceType", resourceType);
        f("ResourceName", resourceName);
    }
};

struct NamedValue {
    std::string name;
    std::optional<std::string> value;

    void describe(auto& f) {
        f("Name", name);
        f("Value", value);
    }
};

struct SnapshotEnd {
    Offset endOffset{};
    LeaderEpoch epoch{};

    void describe(auto& f) {
        f("EndOffset", endOffset);
        f("Epoch", epoch);
    }
};

} // namespace vitrine::protocol
