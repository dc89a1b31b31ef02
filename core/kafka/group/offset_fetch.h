#pragma once

#include "core/kafka/metadata/image.h"
#include "core/kafka/protocol/messages/offset_fetch.h"

namespace vitrine::group {

struct Group;

/// What was asked for, or all that is committed. `group` is null if there is none.
std::vector<protocol::OffsetFetchResponse::TopicEntry>
fetchedOffsets(const Group* group, const protocol::OffsetFetchRequest::Group& asked, bool requireStable);

/// The same from version 10 on, where topics go by their ids.
std::vector<protocol::OffsetFetchResponse::TopicEntry>
fetchedOffsetsById(const Group* group, protocol::OffsetFetchRequest::Group asked, bool requireStable,
                   const metadata::Image& image);

/// Before version 8, OffsetFetch names one group, in fields of its own.
protocol::OffsetFetchRequest::Group soleGroupOf(const protocol::OffsetFetchRequest& request);
protocol::OffsetFetchResponse asSoleGroup(const protocol::OffsetFetchResponse::Group& group);

} // namespace vitrine::group
