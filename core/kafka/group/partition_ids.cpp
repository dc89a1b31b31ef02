#include "core/kafka/group/partition_ids.h"

#include <algorithm>

namespace vitrine::group {

std::vector<protocol::TopicIdPartitions> byTopic(const PartitionIds& partitions) {
    std::vector<protocol::TopicIdPartitions> topics;
    for (const auto& [topic, index] : partitions) {
        if (topics.empty() || topics.back().topicId != topic) {
            topics.push_back({topic});
        }
        topics.back().partitions.push_back(index);
    }
    return topics;
}

protocol::ConsumerGroupDescribeResponse::Assignment withTopicNames(const PartitionIds& partitions,
                                                                   const metadata::Image& image) {
    protocol::ConsumerGroupDescribeResponse::Assignment assignment;
    for (auto& [topic, indexes] : byTopic(partitions)) {
        if (const metadata::Topic* found = image.topic(topic)) {
            assignment.topicPartitions.push_back({topic, found->name, std::move(indexes)});
        }
    }
    return assignment;
}

std::vector<TopicPartition> byName(const PartitionIds& partitions, const metadata::Image& image) {
    std::vector<TopicPartition> named;
    for (const auto& [topic, index] : partitions) {
        if (const metadata::Topic* found = image.topic(topic)) {
            named.push_back({found->name, index});
        }
    }
    std::ranges::sort(named);
    return named;
}

PartitionIds within(const std::set<std::string>& topics, PartitionIds partitions,
                    const metadata::Image& image) {
    std::erase_if(partitions, [&](const PartitionId& partition) {
        const metadata::Topic* topic = image.topic(partition.topic);
        return topic == nullptr || !topics.contains(topic->name);
    });
    return partitions;
}

} // namespace vitrine::group
