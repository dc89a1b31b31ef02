#include "core/kafka/group/share_roster.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::group {

using namespace protocol;

ShareRecord SharePartitions::record(const std::string& group, const metadata::Image& image) const {
    const auto named = [&](const PartitionIds& some) {
        std::vector<ShareGroupStatePartitionMetadataValue::TopicPartitionsInfo> topics;
        for (const auto& topic : withTopicNames(some, image).topicPartitions) {
            topics.push_back({topic.topicId, topic.topicName, topic.partitions});
        }
        return topics;
    };
    ShareGroupStatePartitionMetadataValue value{named(initializing), named(initialized)};
    for (const Uuid id : deleting) {
        if (const metadata::Topic* topic = image.topic(id)) {
            value.deletingTopics.push_back({id, topic->name});
        }
    }
    return {group, {}, std::move(value)};
}

std::set<std::string> ShareRoster::topicNames(const std::set<std::string>& except) const {
    std::set<std::string> names;
    for (const auto& [memberId, member] : members) {
        if (!except.contains(memberId)) {
            names.insert(member.metadata.subscribedTopicNames.begin(),
                         member.metadata.subscribedTopicNames.end());
        }
    }
    return names;
}

// A topic that is new to the group starts where share.auto.offset.reset says. A partition that is added to it
// later starts at 0, or its first records would be skipped.
std::map<PartitionId, Offset> ShareRoster::missingStarts(const metadata::Image& image) const {
    const PartitionIds none;
    const PartitionIds& ready = partitions ? partitions->initialized : none;
    std::map<PartitionId, Offset> starts;
    for (const std::string& name : topicNames()) {
        const metadata::Topic* topic = image.topic(name);
        for (int32_t index = 0; topic != nullptr && index < std::ssize(topic->partitions); ++index) {
            if (!ready.contains({topic->id, index})) {
                const auto first = ready.lower_bound({topic->id, 0});
                const bool isKnown = first != ready.end() && first->topic == topic->id;
                starts[{topic->id, index}] = isKnown ? Offset{0} : noOffset;
            }
        }
    }
    return starts;
}

GroupRecords ShareRoster::withoutDeletedTopics(const metadata::Image& image) const {
    const auto isGone = [&](Uuid topic) { return image.topic(topic) == nullptr; };
    if (partitions && (std::ranges::any_of(partitions->initializing, isGone, &PartitionId::topic) ||
                       std::ranges::any_of(partitions->initialized, isGone, &PartitionId::topic) ||
                       std::ranges::any_of(partitions->deleting, isGone))) {
        return {partitions->record(id, image)};
    }
    return {};
}

void ShareRoster::replay(const ShareRecord& record) {
    const Overloaded take{
        [&](const ShareGroupMetadataValue& value) {
            epoch = value.epoch;
            topicsHash = value.metadataHash;
        },
        [&](const ShareGroupTargetAssignmentMetadataValue& value) {
            assignmentEpoch = value.assignmentEpoch;
            assignedAt = value.assignmentTimestamp;
        },
        [&](const ShareGroupMemberMetadataValue& value) { members[record.member].metadata = value; },
        [&](const ShareGroupTargetAssignmentMemberValue& value) {
            members[record.member].target = toPartitionIds(value.topicPartitions);
        },
        [&](const ShareGroupCurrentMemberAssignmentValue& value) {
            ShareMember& member = members[record.member];
            member.epoch = value.memberEpoch;
            member.previousEpoch = value.previousMemberEpoch;
            member.assigned = toPartitionIds(value.assignedPartitions);
        },
        [&](const ShareGroupStatePartitionMetadataValue& value) {
            partitions = SharePartitions{toPartitionIds(value.initializingTopics),
                                         toPartitionIds(value.initializedTopics)};
            for (const auto& topic : value.deletingTopics) {
                partitions->deleting.insert(topic.topicId);
            }
        }};
    if (!record.isTombstone()) {
        std::visit([&](const auto& value) { take(*value); }, record.value);
    } else if (record.holds<ShareGroupMemberMetadataValue>()) {
        members.erase(record.member);
    } else if (record.holds<ShareGroupStatePartitionMetadataValue>()) {
        partitions.reset();
    }
}

int64_t shareTopicsHash(const std::set<std::string>& names, const metadata::Image& image) {
    uint64_t hash = 0;
    for (const std::string& name : names) {
        if (const metadata::Topic* topic = image.topic(name)) {
            hash += stableHash(fmt::format("{} {}", topic->id.toString(), topic->partitions.size()));
        }
    }
    return static_cast<int64_t>(hash);
}

} // namespace vitrine::group
