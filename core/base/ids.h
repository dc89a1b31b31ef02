#pragma once

#include "core/base/fields.h"

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace vitrine {

// Enums are the cheapest distinct integer types, to compile and to run. Make one with `Offset{5}`.
enum class NodeId : int32_t {};
enum class Offset : int64_t {};
enum class LeaderEpoch : int32_t {};
enum class BrokerEpoch : int64_t {};
enum class ProducerId : int64_t {};

inline constexpr NodeId noNode{-1};
inline constexpr Offset noOffset{-1};
inline constexpr LeaderEpoch noEpoch{-1};
inline constexpr BrokerEpoch noBrokerEpoch{-1};
inline constexpr ProducerId noProducer{-1};

template <typename Id>
    requires std::is_enum_v<Id>
constexpr auto raw(Id id) {
    return std::to_underlying(id);
}

/// Lets fmt print every id as its number.
template <typename Id>
    requires std::is_enum_v<Id>
constexpr auto format_as(Id id) { // NOLINT(readability-identifier-naming)
    return raw(id);
}

constexpr Offset operator+(Offset offset, int64_t count) {
    return Offset{raw(offset) + count};
}
constexpr Offset operator-(Offset offset, int64_t count) {
    return Offset{raw(offset) - count};
}
constexpr int64_t operator-(Offset end, Offset start) {
    return raw(end) - raw(start);
}
constexpr LeaderEpoch next(LeaderEpoch epoch) {
    return LeaderEpoch{raw(epoch) + 1};
}

struct Uuid {
    uint64_t high = 0;
    uint64_t low = 0;
    VITRINE_FIELDS(Uuid, high, low)
    auto operator<=>(const Uuid&) const = default;

    bool isZero() const { return high == 0 && low == 0; }
    /// Kafka's spelling: 22 characters of URL-safe base64.
    std::string toString() const;
    static std::optional<Uuid> parse(std::string_view text);
};

struct TopicPartition {
    std::string topic;
    int32_t partition = 0;
    VITRINE_FIELDS(TopicPartition, topic, partition)
    auto operator<=>(const TopicPartition&) const = default;

    /// `orders-1`, which is also the name of its directory.
    std::string toString() const;
};

struct Endpoint {
    std::string host;
    uint16_t port = 0;
    VITRINE_FIELDS(Endpoint, host, port)
    auto operator<=>(const Endpoint&) const = default;

    std::string toString() const;
};

inline constexpr std::string_view offsetsTopic = "__consumer_offsets";
inline constexpr std::string_view transactionsTopic = "__transaction_state";
inline constexpr std::string_view shareStateTopic = "__share_group_state";
inline constexpr std::string_view metadataTopic = "__cluster_metadata";
inline constexpr Uuid metadataTopicId{0, 1};

constexpr bool isInternalTopic(std::string_view topic) {
    return topic == offsetsTopic || topic == transactionsTopic || topic == shareStateTopic;
}

} // namespace vitrine
