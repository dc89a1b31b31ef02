#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct ConsumerProtocolSubscription {
    static constexpr Versions versions = between(0, 3);
    static constexpr Version flexibleSince = neverFlexible;

    struct TopicPartitionEntry {
        std::string topic;
        std::vector<int32_t> partitions;

        void describe(auto& f) {
            f("Topic", topic, since(1));
            f("Partitions", partitions, since(1));
        }
    };

    std::vector<std::string> topics;
    std::optional<Blob> userData;
    std::vector<TopicPartitionEntry> ownedPartitions;
    int32_t generationId = -1;
    std::optional<std::string> rackId;

    void describe(auto& f) {
        f("Topics", topics);
        f("UserData", userData);
        f("OwnedPartitions", ownedPartitions, since(1));
        f("GenerationId", generationId, since(2));
        f("RackId", rackId, since(3));
    }
};

struct ConsumerProtocolAssignment {
    static constexpr Versions versions = between(0, 3);
    static constexpr Version flexibleSince = neverFlexible;

    using TopicPartitionEntry = PartitionsByTopic<int32_t>;

    std::vector<TopicPartitionEntry> assignedPartitions;
    std::optional<Blob> userData;
    VITRINE_IN_EVERY_VERSION(assignedPartitions, userData)
};

} // namespace vitrine::protocol
