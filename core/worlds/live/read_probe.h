#pragma once

#include "core/control/scenario/probe.h"

#include <filesystem>

namespace vitrine::live {

/// Measures how a cluster on this machine serves reads.
class ReadProbe : public scenario::Probe {
public:
    int64_t cachedBytes(const TopicPartition& partition) override;
    void dropFromCache(const TopicPartition& partition) override;
    Reading read(const TopicPartition& partition, Way way, int passes) override;

protected:
    virtual std::shared_ptr<const cluster::ClusterView> view() = 0;
    virtual std::filesystem::path directory() const = 0;

private:
    std::vector<std::filesystem::path> segmentsOf(const TopicPartition& partition);
};

} // namespace vitrine::live
