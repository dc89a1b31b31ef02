#pragma once

#include "core/kafka/protocol/message.h"

// Structs that several messages have in common. Kafka has four ways to name a topic above its partitions.

namespace vitrine::protocol {

template <typename Partition>
struct PartitionsByName {
    std::string name;
    std::vector<Partition> partitions;
    VITRINE_IN_EVERY_VERSION(name, partitions)
};

template <typename Partition>
struct PartitionsByTopicName {
    std::string topicName;
    std::vector<Partition> partitions;
    VITRINE_IN_EVERY_VERSION(topicName, partitions)
};

template <typename Partition>
struct PartitionsByTopic {
    std::string topic;
    std::vector<Partition> partitions;
    VITRINE_IN_EVERY_VERSION(topic, partitions)
};

template <typename Partition>
struct PartitionsByTopicId {
    Uuid topicId;
    std::vector<Partition> partitions;
    VITRINE_IN_EVERY_VERSION(topicId, partitions)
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
    VITRINE_IN_EVERY_VERSION(partitionIndex, errorCode)
};

struct IndexesByName {
    std::string name;
    std::vector<int32_t> partitionIndexes;
    VITRINE_IN_EVERY_VERSION(name, partitionIndexes)
};

struct BrokerListener {
    std::string name;
    std::string host;
    uint16_t port = 0;
    int16_t securityProtocol = 0;
    VITRINE_IN_EVERY_VERSION(name, host, port, securityProtocol)
};

struct SupportedFeatureRange {
    std::string name;
    int16_t minSupportedVersion = 0;
    int16_t maxSupportedVersion = 0;
    VITRINE_IN_EVERY_VERSION(name, minSupportedVersion, maxSupportedVersion)
};

struct QuorumEpochAnswer {
    int32_t partitionIndex = 0;
    ErrorCode errorCode = ErrorCode::None;
    NodeId leaderId{};
    LeaderEpoch leaderEpoch{};
    VITRINE_IN_EVERY_VERSION(partitionIndex, errorCode, leaderId, leaderEpoch)
};

struct AlteredResource {
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    int8_t resourceType = 0;
    std::string resourceName;
    VITRINE_IN_EVERY_VERSION(errorCode, errorMessage, resourceType, resourceName)
};

struct NamedValue {
    std::string name;
    std::optional<std::string> value;
    VITRINE_IN_EVERY_VERSION(name, value)
};

struct SnapshotEnd {
    Offset endOffset{};
    LeaderEpoch epoch{};
    VITRINE_IN_EVERY_VERSION(endOffset, epoch)
};

} // namespace vitrine::protocol
