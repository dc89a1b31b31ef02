#pragma once

#include "core/kafka/group/commit_notes.h"
#include "core/kafka/group/group.h"
#include "core/kafka/protocol/messages/offset_commit.h"
#include "core/kafka/protocol/messages/offset_delete.h"
#include "core/kafka/protocol/messages/txn_offset_commit.h"

namespace vitrine::group {

template <typename Response = std::monostate>
using Decision = coordinator::Decision<GroupRecord, Response>;

/// Why the group cannot be moved to these offsets, whatever its kind.
Result<> validateRewind(const std::map<TopicPartition, Offset>& offsets, const metadata::Image& image);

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
    std::string newMemberId() { return services_.random.uuid().toString(); }
    ErrorCode apply(const Change& change) override;
    /// Applies the plan, and answers once it is committed. Returns whether it was written.
    template <typename Response>
    bool answerHeartbeat(Result<HeartbeatPlan<Response>> plan, rpc::Reply<Response> reply) {
        if (!plan) {
            reply({.errorCode = plan.error().code, .errorMessage = plan.error().message});
            return false;
        }
        return applyAndAnswer(plan->change, [response = std::move(plan->response),
                                             reply = std::move(reply)](ErrorCode error) mutable {
            reply(error == ErrorCode::None ? response : Response{.errorCode = error});
        });
    }
    Decision<> expireSessions(const std::string& id, const std::optional<std::string>& member);

    Decision<protocol::OffsetCommitResponse> commitOffsets(const protocol::OffsetCommitRequest& request,
                                                           const rpc::Context& context);
    /// The offsets stay pending until the transaction's marker.
    Decision<protocol::TxnOffsetCommitResponse> commitOffsets(const protocol::TxnOffsetCommitRequest& request,
                                                              const rpc::Context& context);
    Decision<protocol::OffsetDeleteResponse> deleteOffsets(const protocol::OffsetDeleteRequest& request);
    Decision<> deleteGroup(const std::string& id);
    /// Not for a share group. Its response says why it refuses, if it does.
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

    bool applyAndAnswer(const Change& change, Callback<ErrorCode> answer);
    Group& findOrCreate(const std::string& group);
    void replayOffset(const OffsetRecord& record, ProducerId producer);
    Offset positionOf(const std::string& group, const TopicPartition& partition) const;
    /// After a replay that may have changed that position.
    void notePosition(const std::string& group, const TopicPartition& partition, Offset before);
    template <typename Kind>
    void replayMembership(const GroupRecord& record);

    template <typename Request>
    Decision<typename Request::Response> decideCommit(const Request& request, const rpc::Context& context,
                                                      Timestamp expiry, protocol::ProducerStamp producer);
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
