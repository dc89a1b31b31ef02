#pragma once

#include "core/kafka/log/log.h"
#include "core/kafka/raft/log_end_checkpoint.h"
#include "core/kafka/raft/options.h"

namespace vitrine::raft {

/// `__cluster_metadata-0`: a log, and the newest snapshot, which may stand for the start of that log.
class MetadataLog {
public:
    using OnValue = std::function<void(ByteView)>;

    /// What is damaged is set aside, to be fetched again. The only voter has no source, and throws
    /// `StorageError`.
    MetadataLog(Env& env, const Options& options);

    log::Log& log() { return log_; }
    const log::Log& log() const { return log_; }
    LogEnd end() const;
    /// All below it is committed.
    Offset highWatermark() const { return highWatermark_; }
    /// Returns whether it moved. It never moves back.
    bool advanceHighWatermark(Offset offset);

    /// As `Flusher::flush`, and then raises the `LogEndCheckpoint` to what is synced.
    void flush(Task done);
    /// Calls `done` when the log may be cut at `offset`. Throws if this node has seen more than that
    /// committed.
    void prepareCut(Offset offset, Task done);
    /// For an observer that finds the controllers to have forgotten what they committed.
    [[noreturn]] void refuseForgetfulQuorum() const;

    /// A voter that may have lost records that it acknowledged. It must not vote, since it could help to
    /// elect one that lacks them. This outlasts a restart.
    bool isCatchingUp() const { return catchingUp_; }
    void beginCatchingUp();
    /// Ends that, if all below the leader's high watermark is synced.
    void noteLeadersHighWatermark(Offset offset);

    /// An observer, told when a read finds damage in what is already replayed. A new snapshot mends that.
    std::function<void()> onDamage = [] {};
    bool hasSoundSnapshot();

    /// Hands over the values of the committed records from `offset`, which is not below the log's start.
    void readCommitted(Offset offset, const OnValue& onValue);

    const std::optional<LogEnd>& snapshot() const { return snapshot_; }
    std::shared_ptr<File> snapshotFile();
    void readSnapshot(const OnValue& onValue);
    /// Stores `values` as the state at `end`, which is committed. Does nothing while another is being stored.
    void writeSnapshot(Offset end, const std::vector<Bytes>& values, Cause cause);
    /// Replaces the whole log with the leader's snapshot, unless it is damaged or no longer ahead.
    void installSnapshot(LogEnd id, ByteView bytes, Task done);

private:
    bool isOnlyVoter() const { return options_.isVoter() && options_.voters.size() == 1; }
    LogEnd endAt(Offset offset) const;
    void checkSnapshot();
    Result<> check();
    [[noreturn]] void refuseToStart(const std::string& why) const;
    std::string describeDamage() const {
        return log_.reader().describeDamage(log_.reader().damage().value());
    }
    void store(LogEnd id, ByteView bytes, Task done);
    /// Starts the log afresh at the snapshot, unless it continues it.
    void alignWithSnapshot();

    Env& env_;
    const Options& options_;
    LogEndCheckpoint mark_;
    log::Log log_;
    std::optional<LogEnd> snapshot_;
    Offset highWatermark_{};
    /// Counts the truncations that were begun. A sync from before one must not raise the mark.
    uint64_t cuts_ = 0;
    bool catchingUp_ = false;
    bool snapshotIsDamaged_ = false;
    bool storing_ = false;
    bool installing_ = false;
    Lifetime lifetime_;
};

} // namespace vitrine::raft
