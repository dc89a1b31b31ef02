#pragma once

#include "core/kafka/metadata/image.h"

namespace vitrine::group {

/// The response to an OffsetCommit or a TxnOffsetCommit, with an error for each partition that does not
/// exist. It has both the name and the id of every topic that does.
template <typename Request>
Request::Response screenCommit(const Request& request, protocol::Version version,
                               const metadata::Image& image) {
    const bool byId = version >= Request::Response::topicIdSince;
    typename Request::Response response;
    for (const auto& asked : request.topics) {
        const metadata::Topic* topic = byId ? image.topic(asked.topicId) : image.topic(asked.name);
        auto& entry = response.topics.emplace_back();
        entry.name = topic != nullptr ? topic->name : asked.name;
        entry.topicId = topic != nullptr ? topic->id : asked.topicId;
        for (const auto& partition : asked.partitions) {
            const bool exists = topic != nullptr && topic->partition(partition.partitionIndex) != nullptr;
            const ErrorCode missing =
                byId && topic == nullptr ? ErrorCode::UnknownTopicId : ErrorCode::UnknownTopicOrPartition;
            entry.partitions.push_back({partition.partitionIndex, exists ? ErrorCode::None : missing});
        }
    }
    return response;
}

} // namespace vitrine::group
