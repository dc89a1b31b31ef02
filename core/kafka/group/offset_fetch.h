#pragma once

#include "core/kafka/protocol/messages/offset_fetch.h"

namespace vitrine::group {

struct Group;

/// What was asked for, or all that is committed. `group` is null if there is none.
std::vector<protocol::OffsetFetchResponse::TopicEntry>
fetchedOffsets(const Group* group, const protocol::OffsetFetchRequest::Group& asked, bool requireStable);

/// Before version 8, OffsetFetch names one group, in fields of its own.
protocol::OffsetFetchRequest::Group soleGroupOf(const protocol::OffsetFetchRequest& request);
protocol::OffsetFetchResponse asSoleGroup(const protocol::OffsetFetchResponse::Group& group);

} // namespace vitrine::group
