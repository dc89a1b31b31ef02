#pragma once

#include "core/env/env.h"
#include "core/events/reports.h"
#include "core/kafka/group/host.h"

namespace vitrine::rpc {
class Router;
}

namespace vitrine::group {

class Shard;
struct Services;

/// Makes sure that a partition of `__consumer_offsets` is part of a producer's open transaction.
/// `addIfMissing` is KIP-890's implicit enrolment. `done(None)` comes from the event loop, at a moment when
/// an append made inside that very callback is safe.
using Enrol = std::function<void(const std::string& transactionalId, ProducerId producer, int16_t epoch,
                                 int32_t offsetsPartition, bool addIfMissing, Callback<ErrorCode> done)>;

/// One broker's group coordinator: a `Shard` for each partition of `__consumer_offsets` that the broker
/// leads. It may be destroyed at any moment.
class GroupCoordinator {
public:
    /// `onChanged` is called when `takeReports` has something new. It must not call back.
    GroupCoordinator(Env& env, Host& host, const GroupSettings& settings, Task onChanged);
    ~GroupCoordinator();

    void setSettings(const GroupSettings& settings);
    /// Registers every group API but FindCoordinator. The router must not dispatch once this is destroyed.
    void serve(rpc::Router& router);
    /// Registers TxnOffsetCommit.
    void serveTransactions(rpc::Router& router, Enrol enrol);

    /// Call it for each new leader epoch, once the log accepts writes. Loading starts in a later turn.
    /// If the partition is loaded already, only the epoch changes, so resign first if another broker led it.
    void onElection(int32_t partition, LeaderEpoch epoch);
    /// Does nothing for a partition that it does not have.
    void onResignation(int32_t partition);
    void onTopicDeleted(const std::string& topic);
    /// Call it in the turn in which a marker was appended to the partition's log.
    void onTransactionEnded(int32_t partition, ProducerId producer, bool committed);

    /// Removes all members and commits `offsets`, in one batch. `done` may be called from within this call.
    /// After `NotCoordinator`, `CoordinatorLoadInProgress` or `CoordinatorNotAvailable`, try again.
    void rewind(const std::string& group, const std::map<TopicPartition, Offset>& offsets,
                Callback<Result<>> done);

    /// The groups that changed since the last call. Nothing is reported of a partition after resigning it.
    std::vector<GroupReport> takeReports();

private:
    class Handlers;

    /// The loaded shard of a group, or why there is none.
    std::expected<Shard*, ErrorCode> shardOf(const std::string& group) const;
    void scheduleExpiry();

    std::unique_ptr<Services> services_;
    std::map<int32_t, std::unique_ptr<Shard>> shards_;
    Timer expiryTimer_;
    Lifetime lifetime_;
};

} // namespace vitrine::group
