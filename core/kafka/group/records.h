#pragma once

#include "core/kafka/coordinator/shard.h"
#include "core/kafka/protocol/messages/consumer_group_records.h"
#include "core/kafka/protocol/messages/group_records.h"

#include <variant>

// The records of __consumer_offsets. One without a value deletes what its key names.

namespace vitrine::group {

struct OffsetRecord {
    std::string group;
    TopicPartition partition;
    std::optional<protocol::OffsetCommitValue> value;
};

/// All of a classic group but its offsets.
struct ClassicRecord {
    std::string group;
    std::optional<protocol::GroupMetadataValue> value;

    bool isTombstone() const { return !value; }
    bool deletesGroup() const { return !value; }
};

/// One part of a group under the consumer protocol, or of one of its members.
struct ConsumerRecord {
    using Value = std::variant<std::optional<protocol::ConsumerGroupMetadataValue>,
                               std::optional<protocol::ConsumerGroupMemberMetadataValue>,
                               std::optional<protocol::ConsumerGroupTargetAssignmentMetadataValue>,
                               std::optional<protocol::ConsumerGroupTargetAssignmentMemberValue>,
                               std::optional<protocol::ConsumerGroupCurrentMemberAssignmentValue>>;

    std::string group;
    std::string member;
    Value value;

    template <typename Kind>
    bool holds() const {
        return std::holds_alternative<std::optional<Kind>>(value);
    }
    bool isTombstone() const {
        return std::visit([](const auto& held) { return !held; }, value);
    }
    bool deletesGroup() const { return isTombstone() && holds<protocol::ConsumerGroupMetadataValue>(); }
};

template <typename Kind>
inline constexpr std::optional<Kind> tombstone = std::nullopt;

using GroupRecord = std::variant<OffsetRecord, ClassicRecord, ConsumerRecord>;
using GroupRecords = std::vector<GroupRecord>;
using GroupBatch = coordinator::Batch<GroupRecord>;

coordinator::KeyValue encodeRecord(const GroupRecord& record);
/// Nothing for one that it does not understand.
std::optional<GroupRecord> decodeRecord(const protocol::Record& record);

} // namespace vitrine::group
