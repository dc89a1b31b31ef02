#pragma once

#include "core/kafka/group/part_record.h"
#include "core/kafka/protocol/messages/streams_group_records.h"

namespace vitrine::group {

using StreamsRecord =
    PartRecord<GroupKind::Streams, protocol::StreamsGroupMetadataValue,
               protocol::StreamsGroupMemberMetadataValue, protocol::StreamsGroupTargetAssignmentMetadataValue,
               protocol::StreamsGroupTargetAssignmentMemberValue,
               protocol::StreamsGroupCurrentMemberAssignmentValue, protocol::StreamsGroupTopologyValue>;

} // namespace vitrine::group
