#pragma once

#include "core/base/random.h"
#include "core/control/drill/audit.h"

namespace vitrine::drill {

/// Makes the inputs, feeds them, and enters them in the audit.
class Feeder {
public:
    /// The view has the input topics.
    Feeder(const Terms& terms, Stage& stage, Audit& audit, const cluster::ClusterView& view);

    /// Those that the records' keys lead to.
    std::vector<TopicPartition> partitions() const;
    size_t waveSize() const { return lanes_.size() * perLane_; }

    /// A few records for each partition, so that its arrival shows that the program has caught up on all.
    void wave(size_t round);
    void probe(const std::vector<TopicPartition>& partitions);

private:
    struct Lane {
        /// For the patterns that have none.
        std::vector<std::string> keys;
        std::vector<const record_files::Record*> patterns;
    };

    void addLanes(const cluster::TopicView& topic);
    void feed(const std::vector<TopicPartition>& partitions, size_t each, size_t round, bool areProbes);

    const Terms& terms_;
    Stage& stage_;
    Audit& audit_;
    Random random_;
    record_files::Records patterns_;
    std::map<TopicPartition, Lane> lanes_;
    std::map<std::string, int32_t> partitionCounts_;
    size_t perLane_ = 0;
    int64_t lastId_ = 0;
};

} // namespace vitrine::drill
