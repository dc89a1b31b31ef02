#pragma once

#include "core/observe/trace/store.h"

namespace vitrine::trace {

struct Fingerprint {
    /// Of all that a retry keeps.
    uint64_t whole = 0;
    /// Without the timestamp.
    uint64_t content = 0;
    Timestamp stamped = 0;
};

/// Reads the records of one partition from the brokers' logs, and takes what that costs off `allowance`.
class FingerprintReader {
public:
    using Visit = std::function<void(Offset, Fingerprint)>;

    FingerprintReader(const Store& store, const PartitionKey& key, History& history, int64_t& allowance)
        : store_(store), history_(history), name_(store.nameOf(key)), allowance_(allowance) {}

    /// Visits the batches of `epoch` that overlap `range`, while `visit` returns true. They are read from the
    /// broker that wrote them or, if that has them no more, from today's leader, or from one that copied
    /// them.
    void scan(NodeId writer, LeaderEpoch epoch, Interval range,
              const std::function<bool(inspect::Logs::Batch&)>& visit);
    /// Visits each record, to be compared with `suspect`. False for a batch that is too large, which becomes
    /// a gap.
    bool read(inspect::Logs::Batch& batch, const Suspect& suspect, const Visit& visit);

private:
    const Store& store_;
    History& history_;
    const TopicPartition name_;
    int64_t& allowance_;
};

} // namespace vitrine::trace
