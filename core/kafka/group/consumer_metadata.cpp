#include "core/kafka/group/consumer_metadata.h"

#include "core/kafka/protocol/codec.h"

#include <algorithm>

namespace vitrine::group {
namespace {

template <typename Message>
std::optional<Message> parseVersioned(ByteView bytes) try {
    ByteReader in(bytes);
    const auto version = std::clamp(in.integer<int16_t>(), Message::versions.min, Message::versions.max);
    return protocol::decode<Message>(in.rest(), version);
} catch (const DecodeError&) {
    return std::nullopt;
}

} // namespace

std::optional<protocol::ConsumerProtocolSubscription> parseSubscription(ByteView bytes) {
    return parseVersioned<protocol::ConsumerProtocolSubscription>(bytes);
}

std::vector<std::string> parseTopics(ByteView bytes) {
    auto topics = parseSubscription(bytes).value_or(protocol::ConsumerProtocolSubscription()).topics;
    std::ranges::sort(topics);
    topics.erase(std::unique(topics.begin(), topics.end()), topics.end());
    return topics;
}

std::vector<TopicPartition> parseAssignment(ByteView bytes) {
    std::vector<TopicPartition> partitions;
    if (const auto assignment = parseVersioned<protocol::ConsumerProtocolAssignment>(bytes)) {
        for (const auto& topic : assignment->assignedPartitions) {
            for (const int32_t partition : topic.partitions) {
                partitions.push_back({topic.topic, partition});
            }
        }
    }
    std::ranges::sort(partitions);
    return partitions;
}

} // namespace vitrine::group
