#pragma once

#include "core/kafka/controller/metadata_writer.h"
#include "core/kafka/metadata/config.h"
#include "core/kafka/protocol/messages/create_partitions.h"
#include "core/kafka/protocol/messages/create_topics.h"
#include "core/kafka/protocol/messages/delete_topics.h"

namespace vitrine::controller {

/// Creates, grows and deletes topics.
class TopicControl {
public:
    /// As in Kafka, this bounds the batch that one request makes.
    static constexpr int32_t maxPartitionsPerRequest = 10'000;
    static constexpr int64_t maxPartitions = 1 << 20;

    TopicControl(MetadataWriter& writer, const metadata::Config& config, Random random)
        : writer_(writer), config_(config), random_(random) {}

    protocol::CreateTopicsResponse createTopics(const protocol::CreateTopicsRequest& request,
                                                const Cause& cause);
    protocol::CreatePartitionsResponse createPartitions(const protocol::CreatePartitionsRequest& request);
    protocol::DeleteTopicsResponse deleteTopics(const protocol::DeleteTopicsRequest& request);

private:
    using Assignment = std::vector<metadata::NodeIds>;
    using NewTopic = protocol::CreateTopicsRequest::CreatableTopic;

    Result<> checkName(const std::string& name) const;
    Result<Assignment> assign(const NewTopic& wanted);
    Result<protocol::CreateTopicsResponse::CreatableTopicResult>
    create(const NewTopic& wanted, bool validateOnly, const Cause& cause);
    Result<> grow(const protocol::CreatePartitionsRequest::Topic& wanted, bool validateOnly);
    void writePartitions(const metadata::Topic& topic, const Assignment& assignment);

    MetadataWriter& writer_;
    const metadata::Config& config_;
    Random random_;
};

} // namespace vitrine::controller
