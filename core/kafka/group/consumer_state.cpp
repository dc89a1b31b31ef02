#include "core/kafka/group/consumer_state.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::group {

using namespace protocol;

CurrentAssignment CurrentAssignment::from(const ConsumerGroupCurrentMemberAssignmentValue& value) {
    CurrentAssignment current{value.memberEpoch, value.previousMemberEpoch, MemberState{value.state},
                              toPartitionIds(value.assignedPartitions),
                              toPartitionIds(value.partitionsPendingRevocation)};
    for (const auto* topics : {&value.assignedPartitions, &value.partitionsPendingRevocation}) {
        for (const auto& [topic, partitions, epochs] : *topics) {
            for (size_t at = 0; epochs && epochs->size() == partitions.size() && at < epochs->size(); ++at) {
                current.heldSince[{topic, partitions[at]}] = (*epochs)[at];
            }
        }
    }
    current.date(std::max(current.epoch, joinEpoch));
    return current;
}

PartitionIds CurrentAssignment::held() const {
    PartitionIds all = assigned;
    all.insert(revoking.begin(), revoking.end());
    return all;
}

void CurrentAssignment::date(int32_t since) {
    const PartitionIds all = held();
    std::erase_if(heldSince, [&](const auto& entry) { return !all.contains(entry.first); });
    for (const PartitionId& partition : all) {
        heldSince.try_emplace(partition, since);
    }
}

ConsumerGroupCurrentMemberAssignmentValue CurrentAssignment::value() const {
    const auto withEpochs = [&](const PartitionIds& partitions) {
        std::vector<ConsumerGroupCurrentMemberAssignmentValue::TopicPartitions> topics;
        for (const auto& [topic, indexes] : byTopic(partitions)) {
            std::vector<int32_t> epochs;
            epochs.reserve(indexes.size());
            for (const int32_t index : indexes) {
                epochs.push_back(heldSince.at({topic, index}));
            }
            topics.push_back({topic, indexes, std::move(epochs)});
        }
        return topics;
    };
    return {epoch, previousEpoch, raw(state), withEpochs(assigned), withEpochs(revoking)};
}

std::string ConsumerState::assignor() const {
    std::vector<const ConsumerMember*> voters;
    for (const Entry& entry : members) {
        voters.push_back(&entry.second);
    }
    return preferredAssignor(voters);
}

bool ConsumerState::isHeld(const PartitionId& partition, const Entry* except) const {
    return std::ranges::any_of(members, [&](const Entry& entry) {
        return &entry != except && entry.second.current.holds(partition);
    });
}

GroupRecords ConsumerState::records() const {
    GroupRecords all;
    for (const auto& [memberId, member] : members) {
        all.emplace_back(ConsumerRecord{id, memberId, member.metadata});
    }
    all.emplace_back(ConsumerRecord{id, {}, ConsumerGroupMetadataValue{epoch, topicsHash}});
    for (const auto& [memberId, member] : members) {
        all.emplace_back(
            ConsumerRecord{id, memberId, ConsumerGroupTargetAssignmentMemberValue{byTopic(member.target)}});
    }
    all.emplace_back(
        ConsumerRecord{id, {}, ConsumerGroupTargetAssignmentMetadataValue{assignmentEpoch, assignedAt}});
    for (const auto& [memberId, member] : members) {
        all.emplace_back(ConsumerRecord{id, memberId, member.current.value()});
    }
    return all;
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
            assignedAt = value.assignmentTimestamp;
        },
        [&](const ConsumerGroupMemberMetadataValue& value) { members[record.member].metadata = value; },
        [&](const ConsumerGroupTargetAssignmentMemberValue& value) {
            members[record.member].target = toPartitionIds(value.topicPartitions);
        },
        [&](const ConsumerGroupCurrentMemberAssignmentValue& value) {
            members[record.member].current = CurrentAssignment::from(value);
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

int64_t consumerTopicsHash(const std::vector<SubscribedTopic>& topics) {
    uint64_t hash = 0;
    for (const auto& [shape, subscribers] : topics) {
        hash +=
            stableHash(fmt::format("{} {} {}", shape.id.toString(), shape.partitions, subscribers.size()));
    }
    return static_cast<int64_t>(hash);
}

} // namespace vitrine::group
