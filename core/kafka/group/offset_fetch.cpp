#include "core/kafka/group/offset_fetch.h"

#include "core/kafka/group/group.h"

namespace vitrine::group {

using namespace protocol;

namespace {

OffsetFetchResponse::PartitionEntry fetchedOffset(const Group* group, const TopicPartition& partition,
                                                  bool requireStable) {
    // A new owner that started from the last committed offset would process again what an open transaction is
    // about to commit. So it is told to ask again (KIP-447).
    if (group != nullptr && requireStable && group->isPending(partition)) {
        return {partition.partition, noOffset, noEpoch, "", ErrorCode::UnstableOffsetCommit};
    }
    if (const StoredOffset* commit = group != nullptr ? group->committed(partition) : nullptr) {
        return {partition.partition, commit->offset, commit->leaderEpoch, commit->metadata};
    }
    return {partition.partition, noOffset, noEpoch, ""};
}

} // namespace

std::vector<OffsetFetchResponse::TopicEntry>
fetchedOffsets(const Group* group, const OffsetFetchRequest::Group& asked, bool requireStable) {
    std::vector<OffsetFetchResponse::TopicEntry> topics;
    if (asked.topics) {
        for (const auto& topic : *asked.topics) {
            topics.push_back({topic.name});
            for (const int32_t index : topic.partitionIndexes) {
                topics.back().partitions.push_back(fetchedOffset(group, {topic.name, index}, requireStable));
            }
        }
    } else if (group != nullptr) {
        for (const auto& [partition, commit] : group->offsets) {
            if (group->stale.contains(partition)) {
                continue;
            }
            if (topics.empty() || topics.back().name != partition.topic) {
                topics.push_back({partition.topic});
            }
            topics.back().partitions.push_back(fetchedOffset(group, partition, requireStable));
        }
    }
    return topics;
}

std::vector<OffsetFetchResponse::TopicEntry> fetchedOffsetsById(const Group* group,
                                                                OffsetFetchRequest::Group asked,
                                                                bool requireStable,
                                                                const metadata::Image& image) {
    std::vector<OffsetFetchResponse::TopicEntry> unknown;
    if (asked.topics) {
        for (auto& topic : std::exchange(*asked.topics, {})) {
            if (const metadata::Topic* found = image.topic(topic.topicId)) {
                asked.topics->push_back({found->name, std::move(topic.partitionIndexes)});
                continue;
            }
            unknown.push_back({.topicId = topic.topicId});
            for (const int32_t index : topic.partitionIndexes) {
                unknown.back().partitions.push_back(
                    {index, noOffset, noEpoch, "", ErrorCode::UnknownTopicId});
            }
        }
    }
    std::vector<OffsetFetchResponse::TopicEntry> topics;
    for (auto& topic : fetchedOffsets(group, asked, requireStable)) {
        if (const metadata::Topic* found = image.topic(topic.name)) {
            topics.push_back({{}, std::move(topic.partitions), found->id});
        }
    }
    topics.insert(topics.end(), unknown.begin(), unknown.end());
    return topics;
}

OffsetFetchRequest::Group soleGroupOf(const OffsetFetchRequest& request) {
    OffsetFetchRequest::Group group{request.groupId};
    if (request.topics) {
        group.topics.emplace();
        for (const auto& topic : *request.topics) {
            group.topics->push_back({topic.name, topic.partitionIndexes});
        }
    }
    return group;
}

OffsetFetchResponse asSoleGroup(const OffsetFetchResponse::Group& group) {
    OffsetFetchResponse response{.errorCode = group.errorCode};
    for (const auto& topic : group.topics) {
        response.topics.push_back({topic.name});
        for (const auto& entry : topic.partitions) {
            response.topics.back().partitions.push_back(
                {entry.partitionIndex, entry.committedOffset, entry.committedLeaderEpoch, entry.metadata,
                 group.errorCode == ErrorCode::None ? entry.errorCode : group.errorCode});
        }
    }
    return response;
}

} // namespace vitrine::group
