#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

/// Part of an assignment, in KIP-848's heartbeats and records.
struct TopicIdPartitions {
    Uuid topicId;
    std::vector<int32_t> partitions;

    void describe(auto& f) {
        f("TopicId", topicId);
        f("Partitions", partitions);
    }
};

} // namespace vitrine::protocol
