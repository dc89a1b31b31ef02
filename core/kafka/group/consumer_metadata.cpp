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

std::optional<protocol::ConsumerProtocolAssignment> parseWholeAssignment(ByteView bytes) {
    return parseVersioned<protocol::ConsumerProtocolAssignment>(bytes);
}

protocol::Blob encodeAssignment(const protocol::ConsumerProtocolAssignment& assignment,
                                ByteView subscription) {
    constexpr auto versions = protocol::ConsumerProtocolAssignment::versions;
    const protocol::Version version =
        subscription.size() < sizeof(int16_t)
            ? versions.min
            : std::clamp(ByteReader(subscription).integer<int16_t>(), versions.min, versions.max);
    Bytes bytes;
    appendInteger(bytes, version);
    return {bytes + protocol::encode(assignment, version)};
}

std::vector<TopicPartition> parseAssignment(ByteView bytes) {
    std::vector<TopicPartition> partitions;
    if (const auto assignment = parseWholeAssignment(bytes)) {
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
