#pragma once

#include "core/kafka/coordinator/runtime.h"
#include "core/kafka/group/shard.h"

namespace vitrine::group {

/// Makes sure that a partition of `__consumer_offsets` is part of a producer's open transaction, and with
/// `addIfMissing` adds it (KIP-890). It is safe to append within `done`, but not later.
using AddOrVerify =
    std::function<void(const std::string& transactionalId, ProducerId producer, int16_t epoch,
                       int32_t offsetsPartition, bool addIfMissing, Callback<ErrorCode> done)>;

class ShareLag;
class ShareStates;

/// One broker's group coordinator, over the partitions of `__consumer_offsets` that it leads.
class GroupCoordinator : public coordinator::Runtime<Shard, Services> {
public:
    explicit GroupCoordinator(Services services);
    ~GroupCoordinator();

    /// Registers every group API but FindCoordinator. The router must not dispatch once this is destroyed.
    void serve(rpc::Router& router, AddOrVerify addOrVerify);
    void onTopicDeleted(const std::string& topic);

    /// Only a group that merely keeps offsets may have an empty id.
    Found shardOfNamed(const std::string& id) {
        return id.empty() ? std::unexpected(ErrorCode::InvalidGroupId) : shardOf(id);
    }

    /// Removes all members and commits `offsets`, in one batch. A share group keeps its members, and gets new
    /// start offsets.
    /// After `NotCoordinator`, `CoordinatorLoadInProgress` or `CoordinatorNotAvailable`, try again.
    void rewind(const std::string& group, const std::map<TopicPartition, Offset>& offsets,
                Callback<Result<>> done);
    /// Ends the session of one member, or of all, as if it had timed out. It is retried as `rewind` is.
    void expireSessions(const std::string& group, const std::optional<std::string>& member,
                        Callback<Result<>> done);

    /// The groups that changed since the last call. Nothing is reported of a partition after resigning it.
    std::vector<GroupReport> takeReports();

private:
    class Handlers;

    /// The requests on offsets have an error of their own for a batch that is too large.
    static ErrorCode asOffsetsError(ErrorCode error) {
        return error == ErrorCode::UnknownServerError ? ErrorCode::InvalidCommitOffsetSize : error;
    }
    void scheduleExpiry();
    bool isShareGroup(const std::string& id);

    std::unique_ptr<ShareStates> shareStates_;
    std::unique_ptr<ShareLag> shareLag_;
    Timer expiry_{services_.env};
    Lifetime lifetime_;
};

} // namespace vitrine::group
