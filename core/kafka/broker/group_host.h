#pragma once

#include "core/kafka/broker/services.h"
#include "core/kafka/group/host.h"
#include "core/kafka/replica/internal_topic.h"

namespace vitrine::broker {

/// Gives the group coordinator the partitions of `__consumer_offsets` that this broker leads.
class GroupHost final : public group::Host {
public:
    explicit GroupHost(const Services& services);

    group::GroupSettings settings() const;

    int32_t offsetsPartitionCount() const override;
    bool partitionExists(const TopicPartition& partition) const override;
    std::optional<group::TopicShape> topic(const std::string& name) const override;
    std::optional<std::string> topicName(Uuid id) const override;
    std::vector<std::string> topicNames() const override;
    std::optional<int32_t> ownSetting(const std::string& group, std::string_view name) const override;
    Offset metadataOffset() const override { return services_.image.endOffset; }
    log::Log* offsetsLog(int32_t partition) const override { return offsets_.log(partition); }
    ErrorCode append(int32_t partition, SharedBytes batch) override {
        return offsets_.append(partition, std::move(batch));
    }
    void awaitCommit(int32_t partition, Callback<ErrorCode> done) override {
        offsets_.awaitCommit(partition, std::move(done));
    }

private:
    const Services& services_;
    replica::InternalTopic offsets_;
};

} // namespace vitrine::broker
