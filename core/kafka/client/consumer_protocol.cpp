#include "core/kafka/client/consumer_protocol.h"

#include "core/kafka/client/connections.h"
#include "core/kafka/protocol/messages/consumer_protocol.h"

namespace vitrine::client {
namespace {

/// An assignment's user data, which other clients' assignors ignore.
constexpr std::string_view rejoinNote = "vitrine.rejoin";

template <typename Message>
Bytes encodeWithVersion(const Message& message) {
    Bytes bytes;
    appendInteger(bytes, Message::versions.max);
    return bytes + protocol::encode(message, Message::versions.max);
}

// Later versions only add fields at the end.
template <typename Message>
Message decodeWithVersion(ByteView bytes) {
    try {
        ByteReader in(bytes);
        const auto version =
            std::clamp(in.integer<protocol::Version>(), Message::versions.min, Message::versions.max);
        return protocol::decode<Message>(in.rest(), version);
    } catch (const DecodeError&) {
        return {};
    }
}

template <typename Entry>
void listPartitions(std::vector<Entry>& entries, const Partitions& partitions) {
    for (const auto& [topic, index] : partitions) {
        entryFor(entries, &Entry::topic, topic).partitions.push_back(index);
    }
}

template <typename Entry>
Partitions listedPartitions(const std::vector<Entry>& entries) {
    Partitions partitions;
    for (const Entry& entry : entries) {
        for (const int32_t index : entry.partitions) {
            partitions.insert({entry.topic, index});
        }
    }
    return partitions;
}

} // namespace

Bytes encodeSubscription(const Subscription& subscription) {
    protocol::ConsumerProtocolSubscription message{
        .topics = {subscription.topics.begin(), subscription.topics.end()},
        .generationId = subscription.generation};
    listPartitions(message.ownedPartitions, subscription.owned);
    return encodeWithVersion(message);
}

Bytes encodeAssignment(const Partitions& partitions, bool askToRejoin) {
    protocol::ConsumerProtocolAssignment message;
    if (askToRejoin) {
        message.userData = protocol::Blob{Bytes(rejoinNote)};
    }
    listPartitions(message.assignedPartitions, partitions);
    return encodeWithVersion(message);
}

Subscription decodeSubscription(ByteView bytes) {
    const auto message = decodeWithVersion<protocol::ConsumerProtocolSubscription>(bytes);
    return {.topics = {message.topics.begin(), message.topics.end()},
            .owned = listedPartitions(message.ownedPartitions),
            .generation = message.generationId};
}

Partitions decodeAssignment(ByteView bytes) {
    return listedPartitions(
        decodeWithVersion<protocol::ConsumerProtocolAssignment>(bytes).assignedPartitions);
}

bool asksToRejoin(ByteView assignment) {
    const auto note = decodeWithVersion<protocol::ConsumerProtocolAssignment>(assignment).userData;
    return note && note->bytes == rejoinNote;
}

} // namespace vitrine::client
