#pragma once

#include "core/protocol/messages/group_records.h"
#include "core/protocol/record_batch.h"

#include <variant>

// The records of __consumer_offsets. One without a value deletes what its key names.

namespace vitrine::group {

struct OffsetRecord {
    std::string group;
    TopicPartition partition;
    std::optional<protocol::OffsetCommitValue> value;
};

struct MembershipRecord {
    std::string group;
    std::optional<protocol::GroupMetadataValue> value;
};

using GroupRecord = std::variant<OffsetRecord, MembershipRecord>;
using GroupRecords = std::vector<GroupRecord>;

/// One batch, so that all of them are committed or none.
SharedBytes encodeRecords(const GroupRecords& records, Timestamp now);
/// Leaves out the records that it does not understand.
GroupRecords decodeRecords(protocol::BatchView batch);

} // namespace vitrine::group
