#pragma once

#include "core/kafka/replica/partition.h"
#include "core/kafka/share/dead_letters.h"
#include "core/kafka/share/persister.h"
#include "core/kafka/share/reports.h"

namespace vitrine::share {

/// What all share-partitions that one broker leads have in common.
struct Leader {
    const Services& services;
    Persister& persister;
    /// For dead letters.
    coordinator::Peers& peers;
};

struct Acquired {
    std::vector<Lock> locks;
    FileRange records;
};

/// One share group's `Window` on a partition that this broker leads, joined to the log, the clock and the
/// share coordinator. It has one write under way at a time, and the next takes all that has changed
/// meanwhile.
class SharePartition final : replica::Partition::Watcher,
                             public std::enable_shared_from_this<SharePartition> {
public:
    /// `onProgress` is called when it may have records to give, has become idle, or has closed.
    SharePartition(Leader leader, std::string group, GroupSettings settings,
                   std::shared_ptr<replica::Partition> partition, std::function<void()> onProgress);
    ~SharePartition() override;

    /// Reads the stored state. If that fails, it closes.
    void load();
    void setSettings(GroupSettings settings);
    /// The partition has a new leader epoch, or is gone.
    void onLeadershipChanged();
    /// The group's start offset was set anew.
    void onStateEpoch(int32_t stateEpoch);
    /// Drops the locks for good. A write that is under way is still finished.
    void close(ErrorCode reason);

    bool isLoaded() const { return window_.has_value(); }
    /// Why it has closed.
    std::optional<ErrorCode> closure() const { return closure_; }
    /// Whether nothing waits to be stored.
    bool isIdle() const;
    bool canAcquire() const { return window_ && !closure_ && window_->canAcquire(); }
    /// How many bytes a fetch could get, up to `enough`.
    size_t bytesAvailable(size_t enough);

    /// Needs `canAcquire`.
    Result<Acquired> acquire(const Demand& demand, size_t maxBytes, bool minOneBatch);
    /// `done` is called once they are stored.
    void acknowledge(const Holder& holder, std::span<const protocol::AcknowledgementBatch> batches,
                     Callback<Result<>> done);
    void releaseAll(const Holder& holder);

    /// Nothing if nothing has changed since the last call.
    std::optional<SharePartitionReport> takeReport();

private:
    using Waiters = std::vector<Callback<Result<>>>;

    void onPartitionChanged() override;
    bool hasRecords() const;
    void onRead(const protocol::ReadStateResult& result);
    void expireLocks();
    void watchLock(Instant deadline);
    void changed();
    void write();
    void onWritten(const std::vector<Change>& changes, Waiters waiters, ErrorCode error);
    void sendToDeadLetters(Change change);

    Leader leader_;
    Env& env_;
    std::string group_;
    GroupSettings settings_;
    std::shared_ptr<replica::Partition> partition_;
    std::function<void()> onProgress_;
    /// In which it read the state, and the partition's latest.
    LeaderEpoch epoch_;
    LeaderEpoch latestEpoch_ = epoch_;
    int32_t stateEpoch_ = 0;
    std::optional<Window> window_;
    std::optional<ErrorCode> closure_;
    Witness witness_;
    std::optional<DeadLetters> deadLetters_;
    /// For the next write.
    Waiters waiters_;
    bool isWriting_ = false;
    bool isUnreported_ = false;
    Timer writer_{env_};
    Timer lockTimer_{env_};
    Instant lockDeadline_;
};

} // namespace vitrine::share
