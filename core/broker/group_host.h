#pragma once

#include "core/broker/services.h"
#include "core/group/host.h"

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
    Offset metadataOffset() const override { return services_.image.endOffset; }
    const log::Log* offsetsLog(int32_t partition) const override;
    ErrorCode append(int32_t partition, SharedBytes batch) override;
    void awaitCommit(int32_t partition, Callback<ErrorCode> done) override;

private:
    /// Null unless this broker leads it.
    replica::Partition* leading(int32_t partition) const;

    const Services& services_;
    Duration commitTimeout_;
};

} // namespace vitrine::broker
