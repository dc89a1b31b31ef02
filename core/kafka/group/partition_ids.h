#pragma once

#include "core/kafka/group/assignors.h"
#include "core/kafka/metadata/image.h"
#include "core/kafka/protocol/messages/consumer_group_describe.h"
#include "core/kafka/protocol/messages/topic_id_partitions.h"

// Sets of partitions, to and from the lists that messages and records have.

namespace vitrine::group {

/// Each of `topics` has a `topicId` and its `partitions`.
template <typename Topic>
PartitionIds toPartitionIds(const std::vector<Topic>& topics) {
    PartitionIds partitions;
    for (const Topic& topic : topics) {
        for (const int32_t index : topic.partitions) {
            partitions.insert({topic.topicId, index});
        }
    }
    return partitions;
}

std::vector<protocol::TopicIdPartitions> byTopic(const PartitionIds& partitions);

// These leave out the topics that have been deleted.

protocol::ConsumerGroupDescribeResponse::Assignment withTopicNames(const PartitionIds& partitions,
                                                                   const metadata::Image& image);
/// Sorted.
std::vector<TopicPartition> byName(const PartitionIds& partitions, const metadata::Image& image);
/// Those of these topics.
PartitionIds within(const std::set<std::string>& topics, PartitionIds partitions,
                    const metadata::Image& image);

} // namespace vitrine::group
