#pragma once

#include "core/kafka/log/producer_state_manager.h"

namespace vitrine::log {

/// Makes a log durable, and knows how much of it is. Its completions arrive in the order of their calls.
class Flusher {
public:
    Flusher(LocalLog& log, ProducerStateManager& producers) : log_(log), producers_(producers) {}

    /// All below it is durable.
    Offset recoveryPoint() const { return recoveryPoint_; }
    /// The records from here on must not be acknowledged yet: they await a sync that flush.messages asked
    /// for.
    Offset acknowledgeableEnd() const {
        return awaitingSync_.empty() ? log_.endOffset() : std::min(awaitingSync_.front(), log_.endOffset());
    }
    /// Follows each such sync.
    Task onSynced = [] {};
    /// Meanwhile the log must not roll: a power cut could put the old tail back in front of the new segment.
    bool isSyncingTruncation() const { return unsyncedTruncations_ > 0; }

    /// Syncs all appends and truncations so far.
    void flush(Task done);
    /// Syncs records and indexes, and only then writes a producer snapshot. So the next start can take the
    /// newest snapshot as its recovery point, and check only what follows.
    void checkpoint(Task done);
    /// Syncs everything, so that the next start may say `cleanShutdown`. Write nothing afterwards.
    void close(Task done);

    // What the log tells it.

    void onLoaded(Offset recoveryPoint) { flushedTo_ = recoveryPoint_ = recoveryPoint; }
    /// Applies flush.messages and flush.ms.
    void onAppended(Offset firstOffset);
    void onTruncated();
    void onConfigChanged();

private:
    LocalLog& log_;
    ProducerStateManager& producers_;
    Offset recoveryPoint_{};
    /// The log's end when the last flush began, and when the last checkpoint began.
    Offset flushedTo_{};
    Offset checkpointedTo_{};
    /// For each sync that flush.messages asked for, the first offset of the append that was due.
    std::vector<Offset> awaitingSync_;
    int32_t unsyncedTruncations_ = 0;
    Timer timer_{log_.env};
};

} // namespace vitrine::log
