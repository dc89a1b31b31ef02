#pragma once

#include "core/kafka/coordinator/shard.h"
#include "core/kafka/group/part_record.h"
#include "core/kafka/group/streams/records.h"
#include "core/kafka/protocol/messages/consumer_group_records.h"
#include "core/kafka/protocol/messages/group_records.h"
#include "core/kafka/protocol/messages/share_group_records.h"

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
    static constexpr GroupKind kind = GroupKind::Classic;

    std::string group;
    std::optional<protocol::GroupMetadataValue> value;

    bool isTombstone() const { return !value; }
    bool deletesGroup() const { return !value; }
};

using ConsumerRecord = PartRecord<
    GroupKind::Consumer, protocol::ConsumerGroupMetadataValue, protocol::ConsumerGroupMemberMetadataValue,
    protocol::ConsumerGroupTargetAssignmentMetadataValue, protocol::ConsumerGroupTargetAssignmentMemberValue,
    protocol::ConsumerGroupCurrentMemberAssignmentValue>;

using ShareRecord = PartRecord<
    GroupKind::Share, protocol::ShareGroupMetadataValue, protocol::ShareGroupMemberMetadataValue,
    protocol::ShareGroupTargetAssignmentMetadataValue, protocol::ShareGroupTargetAssignmentMemberValue,
    protocol::ShareGroupCurrentMemberAssignmentValue, protocol::ShareGroupStatePartitionMetadataValue>;

using GroupRecord = std::variant<OffsetRecord, ClassicRecord, ConsumerRecord, ShareRecord, StreamsRecord>;
using GroupRecords = std::vector<GroupRecord>;
using GroupBatch = coordinator::Batch<GroupRecord>;

inline void extend(GroupRecords& records, const GroupRecords& more) {
    records.insert(records.end(), more.begin(), more.end());
}

coordinator::KeyValue encodeRecord(const GroupRecord& record);
/// Nothing for one that it does not understand.
std::optional<GroupRecord> decodeRecord(const protocol::Record& record);

} // namespace vitrine::group
