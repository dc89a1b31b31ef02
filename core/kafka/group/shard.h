#pragma once

#include "core/kafka/group/group.h"
#include "core/kafka/protocol/messages/offset_commit.h"
#include "core/kafka/protocol/messages/offset_delete.h"
#include "core/kafka/protocol/messages/txn_offset_commit.h"

#include <deque>

namespace vitrine::group {

/// What a group's client is told of a write that failed.
ErrorCode asCoordinatorError(ErrorCode error);

/// The groups of one partition of `__consumer_offsets`, while this broker leads it. Its state is that of the
/// log's end, so whatever is read from it or written to it is answered only once that is committed.
/// Callbacks may be called from within the call, or after the shard is gone.
class Shard final : Membership::Owner {
public:
    /// Starts loading.
    Shard(Services& services, int32_t partition, LeaderEpoch epoch);

    bool isLoaded() const { return loaded_; }
    void setEpoch(LeaderEpoch epoch);
    /// Tells waiting members to look elsewhere. Only the destructor may follow.
    void resign();

    const std::map<std::string, Group>& groups() const { return groups_; }
    Group* find(const std::string& group);
    void awaitCommit(Callback<ErrorCode> done);
    void takeReports(std::vector<GroupReport>& reports);

    void join(protocol::JoinGroupRequest request, const Caller& caller, ClassicGroup::JoinReply reply);
    /// The request has passed `validateHeartbeat`.
    void heartbeat(protocol::ConsumerGroupHeartbeatRequest request, const Caller& caller,
                   Callback<const protocol::ConsumerGroupHeartbeatResponse&> reply);

    void commitOffsets(const protocol::OffsetCommitRequest& request, protocol::Version version,
                       Callback<const protocol::OffsetCommitResponse&> reply);
    /// The offsets stay pending until `endTransaction`.
    void commitOffsets(const protocol::TxnOffsetCommitRequest& request,
                       Callback<const protocol::TxnOffsetCommitResponse&> reply);
    /// Replays a marker.
    void endTransaction(ProducerId producer, bool committed);
    void deleteOffsets(const protocol::OffsetDeleteRequest& request,
                       Callback<const protocol::OffsetDeleteResponse&> reply);
    void deleteGroup(const std::string& id, Callback<ErrorCode> done);
    void rewind(const std::string& id, const std::map<TopicPartition, Offset>& offsets,
                Callback<Result<>> done);
    void dropTopic(const std::string& topic);
    /// Removes offsets past their retention, and groups that have nothing left.
    void expire();

private:
    static constexpr size_t loadSliceBytes = size_t{256} * 1024;

    void store(const std::string& group, protocol::GroupMetadataValue value,
               Callback<ErrorCode> done) override;
    ErrorCode apply(const GroupRecords& records) override;
    void markChanged(const std::string& group) override;

    Group& findOrCreate(const std::string& group);
    /// The group goes too, unless it has offsets.
    void dropMembership(const std::string& id);
    Result<HeartbeatPlan> plan(const protocol::ConsumerGroupHeartbeatRequest& request, const Caller& caller);
    /// Unless there is a `refusal`, writes the offsets that can be.
    template <typename Request>
    void commit(const Request& request, ErrorCode refusal, Timestamp expiry, protocol::ProducerStamp producer,
                Callback<const typename Request::Response&> reply);

    void loadFrom(Offset offset);
    void finishLoading();
    ErrorCode append(const GroupRecords& records, protocol::ProducerStamp producer = {});
    /// Appends, replays and waits for the commit. If the log refuses the records, nothing changes.
    void write(const GroupRecords& records, Callback<ErrorCode> done, protocol::ProducerStamp producer = {});
    void replay(protocol::BatchView batch);
    /// Takes the records of one batch, and its producer if it is transactional.
    void replay(const GroupRecords& records, ProducerId producer = noProducer);
    void replay(const OffsetRecord& record, ProducerId producer);
    void replay(const MembershipRecord& record);
    void replay(const ConsumerRecord& record);
    void dropOffsetsIf(const std::function<bool(const TopicPartition&)>& isGone);
    ErrorCode payDebts();
    GroupRecords expiredRecords(const std::string& id, const Group& group) const;

    Services& services_;
    int32_t partition_;
    LeaderEpoch epoch_;
    bool loaded_ = false;
    std::map<std::string, Group> groups_;
    /// The groups in which each may have pending offsets.
    std::map<ProducerId, std::set<std::string>> transactions_;
    int64_t offsetsReplayed_ = 0;
    std::set<std::string> changed_;
    std::set<std::string> deletedWhileLoading_;
    /// Tombstones of deleted topics that the log has refused so far. Nothing is written ahead of them.
    std::deque<GroupRecords> debts_;
    Timer loader_;
};

} // namespace vitrine::group
