#pragma once

#include "core/kafka/protocol/messages/share_group_describe.h"
#include "core/kafka/protocol/messages/streams_group_describe.h"
#include "core/worlds/attach/survey.h"

// What a coordinator's description of a group says of its assignor, its members and its topology.

namespace vitrine::attach {

void readGroup(const protocol::ConsumerGroupDescribeResponse::DescribedGroup& given, GroupReport& group);
void readGroup(const protocol::ShareGroupDescribeResponse::DescribedGroup& given, GroupReport& group);
/// The survey's topics tell how many tasks each subtopology has.
void readGroup(const protocol::StreamsGroupDescribeResponse::DescribedGroup& given, const Survey& survey,
               GroupReport& group);

/// Sorts them, so that two looks at the same members are equal.
void setMembers(GroupReport& group, std::vector<MemberReport> members);

} // namespace vitrine::attach
