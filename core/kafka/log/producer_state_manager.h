#pragma once

#include "core/kafka/log/local_log.h"
#include "core/kafka/log/producer_state.h"

namespace vitrine::log {

/// Keeps a log's `ProducerState` in step with its batches. A `.snapshot` file holds that state at one offset,
/// so that a restart or a truncation replays only the batches after it.
class ProducerStateManager {
public:
    explicit ProducerStateManager(LocalLog& log) : log_(log) {}

    ProducerState state;
    /// The offsets that have a snapshot file.
    std::set<Offset> snapshots;

    /// Call it for each batch that enters the log. An abort marker also enters the transaction index.
    void apply(protocol::BatchView batch);
    /// Rebuilds the state at the log's end.
    void restore();
    /// Goes back to the newest sound snapshot, or to no producers. Returns what it says of the indexes.
    IndexChecksums loadSnapshot();
    /// The contents of a snapshot at the log's end.
    Bytes encodeSnapshot() const;
    void removeSnapshotsIf(const std::function<bool(Offset)>& isObsolete);
    std::string pathOf(Offset snapshot) const {
        return log_.pathOf(offsetFileName(snapshot, snapshotSuffix));
    }

private:
    LocalLog& log_;
};

} // namespace vitrine::log
