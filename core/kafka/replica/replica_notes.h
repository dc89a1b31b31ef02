#pragma once

#include "core/events/range_notes.h"
#include "core/kafka/log/log.h"

namespace vitrine::notes {
class Notebook;
}

namespace vitrine::replica {

/// The client that sends a batch.
struct Author {
    uint64_t connection = 0;
    int16_t acks = 0;
};

/// Notes for the trace what becomes of one replica's records. It only looks.
class ReplicaNotes {
public:
    /// For a log that has just been opened.
    ReplicaNotes(const log::Log& log, Offset highWatermark);

    /// After any change: it notes how the log's ends and the high watermark have moved.
    void update(Offset highWatermark, LeaderEpoch epoch, bool isLeader);
    /// Call `update` first.
    void onLeading();
    void onCompacted();

    /// Around a leader's append of a client's batch, or of a marker.
    void beforeAppend(ByteView batch, log::Origin origin, Author author);
    void afterAppend(const Result<log::AppendInfo>& appended);
    /// The note of the last append that succeeded.
    const notes::Range& lastAppend() const { return append_; }

    notes::Range rangeOf(notes::RangeKind kind, Offset from, Offset to) const;
    bool isNoted() const { return notebook_ != nullptr; }

private:
    /// Of a new leader's epochs, so many are noted.
    static constexpr size_t epochsNoted = 8;

    const log::Log& log_;
    /// Null for an internal topic.
    notes::Notebook* notebook_;
    LeaderEpoch epoch_;
    /// As they were last noted.
    Offset start_;
    Offset end_;
    Offset highWatermark_;
    notes::Range append_;
};

} // namespace vitrine::replica
