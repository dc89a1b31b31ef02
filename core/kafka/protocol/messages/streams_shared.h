#pragma once

#include "core/kafka/protocol/message.h"

// What the messages and the records of Streams groups (KIP-1071) have in common.

namespace vitrine::protocol {

struct StreamsKeyValue {
    std::string key;
    std::string value;
    VITRINE_IN_EVERY_VERSION(key, value)
    bool operator==(const StreamsKeyValue&) const = default;
};

struct StreamsEndpoint {
    std::string host;
    uint16_t port = 0;
    VITRINE_IN_EVERY_VERSION(host, port)
    bool operator==(const StreamsEndpoint&) const = default;
};

struct StreamsTaskIds {
    std::string subtopologyId;
    std::vector<int32_t> partitions;
    VITRINE_IN_EVERY_VERSION(subtopologyId, partitions)
};

struct StreamsTaskOffset {
    std::string subtopologyId;
    int32_t partition = 0;
    int64_t offset = 0;
    VITRINE_IN_EVERY_VERSION(subtopologyId, partition, offset)
};

struct StreamsAssignment {
    std::vector<StreamsTaskIds> activeTasks;
    std::vector<StreamsTaskIds> standbyTasks;
    std::vector<StreamsTaskIds> warmupTasks;
    VITRINE_IN_EVERY_VERSION(activeTasks, standbyTasks, warmupTasks)
};

/// A topic that the coordinator creates. It chooses the numbers that are 0.
struct StreamsTopicInfo {
    std::string name;
    int32_t partitions = 0;
    int16_t replicationFactor = 0;
    std::vector<StreamsKeyValue> topicConfigs;
    VITRINE_IN_EVERY_VERSION(name, partitions, replicationFactor, topicConfigs)
    bool operator==(const StreamsTopicInfo&) const = default;
};

/// Inputs that are joined, and so need the same number of partitions. These index the subtopology's lists.
struct StreamsCopartitionGroup {
    std::vector<int16_t> sourceTopics;
    std::vector<int16_t> sourceTopicRegex;
    std::vector<int16_t> repartitionSourceTopics;
    VITRINE_IN_EVERY_VERSION(sourceTopics, sourceTopicRegex, repartitionSourceTopics)
    bool operator==(const StreamsCopartitionGroup&) const = default;
};

struct StreamsSubtopology {
    std::string subtopologyId;
    std::vector<std::string> sourceTopics;
    std::vector<std::string> sourceTopicRegex;
    std::vector<StreamsTopicInfo> stateChangelogTopics;
    std::vector<std::string> repartitionSinkTopics;
    std::vector<StreamsTopicInfo> repartitionSourceTopics;
    std::vector<StreamsCopartitionGroup> copartitionGroups;
    VITRINE_IN_EVERY_VERSION(subtopologyId, sourceTopics, sourceTopicRegex, stateChangelogTopics,
                             repartitionSinkTopics, repartitionSourceTopics, copartitionGroups)
    bool operator==(const StreamsSubtopology&) const = default;
};

struct StreamsTopology {
    int32_t epoch = 0;
    std::vector<StreamsSubtopology> subtopologies;
    VITRINE_IN_EVERY_VERSION(epoch, subtopologies)
};

/// A topology down to its processors (KIP-1331). Only a broker with a plug-in stores one.
struct StreamsTopologyDescription {
    struct Node {
        std::string name;
        int8_t nodeType = 0;
        std::vector<std::string> sourceTopics;
        std::optional<std::string> sinkTopic;
        std::vector<std::string> stores;
        std::vector<std::string> successors;
        VITRINE_IN_EVERY_VERSION(name, nodeType, sourceTopics, sinkTopic, stores, successors)
    };

    struct Subtopology {
        std::string subtopologyId;
        std::vector<Node> nodes;
        VITRINE_IN_EVERY_VERSION(subtopologyId, nodes)
    };

    struct GlobalStore {
        Node source;
        Node processor;
        VITRINE_IN_EVERY_VERSION(source, processor)
    };

    std::vector<Subtopology> subtopologies;
    std::vector<GlobalStore> globalStores;
    VITRINE_IN_EVERY_VERSION(subtopologies, globalStores)
};

} // namespace vitrine::protocol
