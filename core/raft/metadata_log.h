#pragma once

#include "core/log/log.h"
#include "core/raft/options.h"

namespace vitrine::raft {

/// The end of a log, or of a snapshot: the epoch of its last record, and the offset after it.
/// The greater one is the more up to date.
struct LogEnd {
    LeaderEpoch epoch{};
    Offset offset{};
    auto operator<=>(const LogEnd&) const = default;
};

/// `__cluster_metadata-0`: a log, and the newest snapshot, which may stand for the start of that log.
class MetadataLog {
public:
    using OnValue = std::function<void(ByteView)>;

    /// If it is damaged, an observer starts with nothing, and a voter throws `StorageError`.
    MetadataLog(Env& env, const Options& options);

    log::Log& log() { return log_; }
    const log::Log& log() const { return log_; }
    LogEnd end() const;
    /// All below it is committed.
    Offset highWatermark() const { return highWatermark_; }
    /// Returns whether it moved. It never moves back.
    bool advanceHighWatermark(Offset offset);

    /// Hands over the values of the committed records from `offset`, which is not below the log's start.
    void readCommitted(Offset offset, const OnValue& onValue) const;

    const std::optional<LogEnd>& snapshot() const { return snapshot_; }
    std::shared_ptr<File> snapshotFile() const;
    void readSnapshot(const OnValue& onValue) const;
    /// Stores `values` as the state at `end`, which is committed. Does nothing while another is being stored.
    void writeSnapshot(Offset end, const std::vector<Bytes>& values, Cause cause);
    /// Replaces the whole log with the leader's snapshot, unless it is damaged or no longer ahead.
    void installSnapshot(LogEnd id, ByteView bytes, Task done);
    /// Syncs it, and notes what the next life must find.
    void close(Task done);

private:
    Offset committedAtLastStop() const;
    Result<> check() const;
    void discard(std::string why);
    void store(LogEnd id, ByteView bytes, Task done);
    /// Starts the log afresh at the snapshot, unless it continues it.
    void alignWithSnapshot();

    Env& env_;
    const Options& options_;
    log::Log log_;
    std::optional<LogEnd> snapshot_;
    Offset highWatermark_{};
    bool storing_ = false;
};

} // namespace vitrine::raft
