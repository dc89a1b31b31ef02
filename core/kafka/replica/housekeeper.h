#pragma once

#include "core/kafka/log/cleaner.h"
#include "core/kafka/replica/partition.h"

namespace vitrine::replica {

using Partitions = std::map<TopicPartition, std::shared_ptr<Partition>>;

/// How long a segment is kept after its last write, however old its records claim to be.
Duration retentionGrace(const metadata::Config& config);

/// The periodic work on a broker's replicas: ISR reviews, retention, compaction and checkpoints.
class Housekeeper {
public:
    Housekeeper(BrokerContext& broker, const metadata::Config& config, const Partitions& partitions);

    /// The next checkpoint has something new to write.
    void noteChange() { checkpointIsStale_ = true; }
    void writeCheckpoints();
    /// Applies retention and starts compaction, without waiting for their turns.
    void sweep();
    void sweepSoon();
    /// Also syncs the checkpoints. Nothing else is done afterwards.
    void finish(Task done);

private:
    /// Does `chore` once in each of `setting`'s periods, or `times` times.
    void repeat(Timer& timer, metadata::BrokerKey setting, void (Housekeeper::*chore)(), int times = 1);
    void reviewIsrs();
    void enforceRetention();
    void compactNext();
    void checkpointIfStale();

    BrokerContext& broker_;
    const metadata::Config& config_;
    const Partitions& partitions_;
    Timer isrTimer_{broker_.env};
    Timer retentionTimer_{broker_.env};
    Timer cleanerTimer_{broker_.env};
    Timer checkpointTimer_{broker_.env};
    Timer sweepTimer_{broker_.env};
    /// Partitions take turns, after this one.
    TopicPartition lastCompacted_;
    std::optional<log::Cleaner> cleaner_;
    bool checkpointIsStale_ = false;
};

} // namespace vitrine::replica
