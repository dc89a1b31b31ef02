#pragma once

#include "core/kafka/protocol/messages/consumer_protocol.h"

// A coordinator passes members' bytes on unread. For consumers, it may look at what they mean.

namespace vitrine::group {

inline constexpr std::string_view consumerProtocolType = "consumer";

/// Nothing if the bytes are not a subscription.
std::optional<protocol::ConsumerProtocolSubscription> parseSubscription(ByteView bytes);
/// Sorted. None if the bytes are not a subscription.
std::vector<std::string> parseTopics(ByteView bytes);
/// Nothing if the bytes are not an assignment.
std::optional<protocol::ConsumerProtocolAssignment> parseWholeAssignment(ByteView bytes);
/// In the version of the member's own `subscription`.
protocol::Blob encodeAssignment(const protocol::ConsumerProtocolAssignment& assignment,
                                ByteView subscription);
/// None if the bytes are not an assignment.
std::vector<TopicPartition> parseAssignment(ByteView bytes);

} // namespace vitrine::group
