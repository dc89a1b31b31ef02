#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

/// Part of an assignment, in KIP-848's heartbeats and records.
struct TopicIdPartitions {
    Uuid topicId;
    std::vector<int32_t> partitions;
    VITRINE_IN_EVERY_VERSION(topicId, partitions)
};

} // namespace vitrine::protocol
