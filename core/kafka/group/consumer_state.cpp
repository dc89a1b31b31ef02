#include "core/kafka/group/consumer_state.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::group {

using namespace protocol;

PartitionIds toPartitionIds(const std::vector<TopicIdPartitions>& topics) {
    PartitionIds partitions;
    for (const auto& [topic, indexes] : topics) {
        for (const int32_t index : indexes) {
            partitions.insert({topic, index});
        }
    }
    return partitions;
}

std::vector<TopicIdPartitions> byTopic(const PartitionIds& partitions) {
    std::vector<TopicIdPartitions> topics;
    for (const auto& [topic, index] : partitions) {
        if (topics.empty() || topics.back().topicId != topic) {
            topics.push_back({topic});
        }
        topics.back().partitions.push_back(index);
    }
    return topics;
}

ConsumerGroupCurrentMemberAssignmentValue CurrentAssignment::value() const {
    return {epoch, previousEpoch, raw(state), byTopic(assigned), byTopic(revoking)};
}

const ConsumerState::Entry* ConsumerState::findStatic(const std::string& instanceId) const {
    const auto found = std::ranges::find_if(
        members, [&](const Entry& entry) { return entry.second.metadata.instanceId == instanceId; });
    return found == members.end() ? nullptr : &*found;
}

Result<const ConsumerState::Entry*>
ConsumerState::identify(const std::string& memberId, const std::optional<std::string>& instanceId) const {
    const auto found = members.find(memberId);
    if (found != members.end() && (!instanceId || found->second.metadata.instanceId == instanceId)) {
        return &*found;
    }
    if (!instanceId) {
        return fail(ErrorCode::UnknownMemberId,
                    fmt::format("Member {} is not a member of group {}.", memberId, id));
    }
    if (const Entry* holder = findStatic(*instanceId)) {
        return fail(ErrorCode::FencedInstanceId,
                    fmt::format("Member {} has taken over instance id {} from member {}.", holder->first,
                                *instanceId, memberId));
    }
    return fail(ErrorCode::UnknownMemberId, fmt::format("Instance id {} is unknown.", *instanceId));
}

void ConsumerState::addTombstones(const std::string& memberId, GroupRecords& records) const {
    records.emplace_back(ConsumerRecord{id, memberId, tombstone<ConsumerGroupCurrentMemberAssignmentValue>});
    records.emplace_back(ConsumerRecord{id, memberId, tombstone<ConsumerGroupTargetAssignmentMemberValue>});
    records.emplace_back(ConsumerRecord{id, memberId, tombstone<ConsumerGroupMemberMetadataValue>});
}

GroupRecords ConsumerState::without(const std::set<std::string>& memberIds) const {
    GroupRecords records;
    for (const std::string& memberId : memberIds) {
        addTombstones(memberId, records);
    }
    records.emplace_back(ConsumerRecord{id, {}, ConsumerGroupMetadataValue{epoch + 1, topicsHash}});
    return records;
}

// After compaction, a member's records come in any order. Its other tombstones come with that of its
// metadata.
void ConsumerState::replay(const ConsumerRecord& record) {
    const Overloaded take{
        [&](const ConsumerGroupMetadataValue& value) {
            epoch = value.epoch;
            topicsHash = value.metadataHash;
        },
        [&](const ConsumerGroupTargetAssignmentMetadataValue& value) {
            assignmentEpoch = value.assignmentEpoch;
        },
        [&](const ConsumerGroupMemberMetadataValue& value) { members[record.member].metadata = value; },
        [&](const ConsumerGroupTargetAssignmentMemberValue& value) {
            members[record.member].target = toPartitionIds(value.topicPartitions);
        },
        [&](const ConsumerGroupCurrentMemberAssignmentValue& value) {
            members[record.member].current = {
                value.memberEpoch, value.previousMemberEpoch, MemberState{value.state},
                toPartitionIds(value.assignedPartitions), toPartitionIds(value.partitionsPendingRevocation)};
        }};
    if (!record.isTombstone()) {
        std::visit([&](const auto& value) { take(*value); }, record.value);
    } else if (record.holds<ConsumerGroupMemberMetadataValue>()) {
        members.erase(record.member);
    }
}

std::string preferredAssignor(const std::vector<const ConsumerMember*>& members) {
    std::map<std::string, int32_t> votes;
    for (const ConsumerMember* member : members) {
        if (const auto& name = member->metadata.serverAssignor; name && findAssignor(*name) != nullptr) {
            ++votes[*name];
        }
    }
    const auto winner = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
    return winner == votes.end() ? std::string(defaultAssignor) : winner->first;
}

} // namespace vitrine::group
