#pragma once

#include "core/kafka/group/commit_notes.h"
#include "core/kafka/group/group.h"
#include "core/kafka/protocol/messages/offset_commit.h"
#include "core/kafka/protocol/messages/offset_delete.h"
#include "core/kafka/protocol/messages/txn_offset_commit.h"

namespace vitrine::group {

template <typename Response = std::monostate>
using Decision = coordinator::Decision<GroupRecord, Response>;

/// The groups of one partition of `__consumer_offsets`. Replay is in shard.cpp, the decisions on members are
/// in shard_members.cpp, and those on offsets in shard_offsets.cpp.
class Shard final : public Membership::Owner {
public:
    Shard(Services& services, std::unique_ptr<coordinator::PartitionWriter> partition);

    const std::map<std::string, Group>& groups() const { return groups_; }
    Group* find(const std::string& group);
    void takeReports(std::vector<GroupReport>& reports);
    void unload() override;
    void onHighWatermark() override;
    void replayMarker(ProducerId producer, bool committed) override;

    void join(protocol::JoinGroupRequest request, const Caller& caller, JoinReply reply);
    /// The request has passed `validateHeartbeat`.
    void heartbeat(protocol::ConsumerGroupHeartbeatRequest request, const Caller& caller,
                   rpc::Reply<protocol::ConsumerGroupHeartbeatResponse> reply);
    Decision<> expireSessions(const std::string& id, const std::optional<std::string>& member);

    Decision<protocol::OffsetCommitResponse> commitOffsets(const protocol::OffsetCommitRequest& request,
                                                           const rpc::Context& context);
    /// The offsets stay pending until the transaction's marker.
    Decision<protocol::TxnOffsetCommitResponse> commitOffsets(const protocol::TxnOffsetCommitRequest& request,
                                                              const rpc::Context& context);
    Decision<protocol::OffsetDeleteResponse> deleteOffsets(const protocol::OffsetDeleteRequest& request);
    Decision<> deleteGroup(const std::string& id);
    /// Its response says why it refuses, if it does.
    Decision<std::string> rewind(const std::string& id, const std::map<TopicPartition, Offset>& offsets);
    void onTopicDeleted(const std::string& topic);
    /// Removes offsets past their retention, and groups that have nothing left.
    void expire();
    /// The offsets that `expire` would remove if the partition had these marks.
    std::vector<Expiry> expiries(const AgeMarks& marks) const;

private:
    coordinator::KeyValue encode(const GroupRecord& record) const override { return encodeRecord(record); }
    std::optional<GroupRecord> decode(const protocol::Record& record) const override {
        return decodeRecord(record);
    }
    ErrorCode append(const GroupBatch& batch) override;
    void replay(const GroupBatch& batch) override;
    void onLoaded() override;
    void markChanged(const std::string& group) override;

    Group& findOrCreate(const std::string& group);
    void replayOffset(const OffsetRecord& record, ProducerId producer);
    Offset positionOf(const std::string& group, const TopicPartition& partition) const;
    /// After a replay that may have changed that position.
    void notePosition(const std::string& group, const TopicPartition& partition, Offset before);
    template <typename Kind>
    void replayMembership(const GroupRecord& record);

    /// Unless there is a `refusal`, it commits each offset that is valid.
    template <typename Request>
    Decision<typename Request::Response> decideCommit(const Request& request, ErrorCode refusal,
                                                      Timestamp expiry,
                                                      protocol::ProducerStamp producer) const;
    void deleteStaleOffsets();
    ErrorCode writeTombstones();
    GroupRecords expiredRecords(const std::string& id, const Group& group, const AgeMarks& marks) const;

    Services& services_;
    CommitNotes commitNotes_{services_.env};
    std::map<std::string, Group> groups_;
    /// The groups in which each may have pending offsets.
    std::map<ProducerId, std::set<std::string>> transactions_;
    int64_t offsetsReplayed_ = 0;
    std::set<std::string> changed_;
    /// Those whose offsets it has yet to look for.
    std::set<std::string> deletedTopics_;
    /// For stale offsets, until the log takes them.
    std::vector<OffsetRecord> unwrittenTombstones_;
};

} // namespace vitrine::group
