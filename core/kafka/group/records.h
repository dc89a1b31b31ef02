#pragma once

#include "core/kafka/protocol/messages/consumer_group_records.h"
#include "core/kafka/protocol/messages/group_records.h"
#include "core/kafka/protocol/record_batch.h"

#include <variant>

// The records of __consumer_offsets. One without a value deletes what its key names.

namespace vitrine::group {

struct OffsetRecord {
    std::string group;
    TopicPartition partition;
    std::optional<protocol::OffsetCommitValue> value;
};

/// All of a classic group but its offsets.
struct MembershipRecord {
    std::string group;
    std::optional<protocol::GroupMetadataValue> value;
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
};

template <typename Kind>
inline constexpr std::optional<Kind> tombstone = std::nullopt;

using GroupRecord = std::variant<OffsetRecord, MembershipRecord, ConsumerRecord>;
using GroupRecords = std::vector<GroupRecord>;

/// One batch, so that all of them are committed or none. With a producer, it is part of its transaction.
SharedBytes encodeRecords(const GroupRecords& records, Timestamp now, protocol::ProducerStamp producer = {});
/// Leaves out the records that it does not understand.
GroupRecords decodeRecords(protocol::BatchView batch);

} // namespace vitrine::group
