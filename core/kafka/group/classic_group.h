#pragma once

#include "core/kafka/group/consumer_state.h"
#include "core/kafka/group/membership.h"
#include "core/kafka/protocol/messages/describe_groups.h"

namespace vitrine::group {

/// The members of one group under the classic protocol.
///
///     Empty, Stable, CompletingRebalance -> PreparingRebalance   a member comes, goes or changes
///     PreparingRebalance -> CompletingRebalance or Empty         all have joined, or time is up
///     CompletingRebalance -> Stable                              the leader's assignment is committed
///
/// A rebalance is a barrier: nobody gets an assignment until every member has rejoined or been removed. So
/// within one generation, no partition has two owners. As in Kafka, the log holds only the outcome of a
/// rebalance. If the coordinator fails during one, the members join again.
class ClassicGroup final : public Membership {
public:
    using Record = ClassicRecord;

    using Membership::Membership;

    GroupKind kind() const override { return Record::kind; }
    ClassicGroup* asClassic() override { return this; }
    GroupState state() const override { return state_; }
    size_t size() const override { return members_.size(); }
    bool isVacant() const override { return state_ == GroupState::Empty && pending_.empty(); }
    protocol::ListGroupsResponse::ListedGroup listing() const override;
    GroupReport report() const override;
    ErrorCode expireEarly(const std::optional<std::string>& name) override;
    std::optional<std::set<std::string>> subscribedTopics() const override;
    std::optional<Timestamp> retentionStart() const override;
    /// A member's commit also counts as a heartbeat.
    ErrorCode validateCommit(const CommitAttempt& commit) override;
    std::vector<protocol::LeaveGroupResponse::Member>
    leave(const std::vector<protocol::LeaveGroupRequest::MemberIdentity>& leavers) override;
    GroupRecords emptyingRecords() const override;
    GroupRecords tombstones() const override { return {ClassicRecord{id_}}; }
    void markRewound() override { rewoundAt_ = generation_; }
    void onLoaded() override;
    void onUnloaded(ErrorCode error) override { dismissAll(error); }
    /// The change has made it out of a consumer group.
    void onChange(const Change& change, bool written) override;
    void replay(const GroupRecord& replayed) override;
    void join(protocol::JoinGroupRequest&& request, const Caller& caller, JoinReply reply) override;
    void sync(const protocol::SyncGroupRequest& request, SyncReply reply) override;
    ErrorCode heartbeat(const Identity& who) override;

    protocol::DescribeGroupsResponse::DescribedGroup describe() const;
    /// The same members in a consumer group. Fails with `GroupIdNotFound` if the group may not migrate.
    Result<ConsumerState> upgraded() const;

private:
    using Protocols = std::vector<protocol::JoinGroupRequest::Protocol>;

    struct Member {
        explicit Member(Env& env) : session(env) {}

        /// Empty if it does not offer that protocol.
        protocol::Blob metadataFor(const std::string& protocolName) const;
        bool offers(const std::string& protocolName) const;

        std::string id;
        std::optional<std::string> instanceId;
        std::string clientId;
        std::string clientHost;
        int32_t sessionTimeoutMs = 0;
        int32_t rebalanceTimeoutMs = 0;
        Protocols protocols;
        protocol::Blob assignment;
        /// That of the generation before.
        protocol::Blob formerAssignment;
        std::optional<JoinReply> awaitingJoin;
        std::optional<SyncReply> awaitingSync;
        /// Has not yet been part of a generation.
        bool isNew = false;
        bool mustSync = false;
        Watchdog session;
    };

    // Members.
    Member* findStatic(const std::optional<std::string>& instanceId);
    std::expected<Member*, ErrorCode> identify(const std::string& memberId,
                                               const std::optional<std::string>& instanceId);
    /// Also checks the generation.
    std::expected<Member*, ErrorCode> identify(const Identity& who);
    ErrorCode removeLeaver(const protocol::LeaveGroupRequest::MemberIdentity& leaver, std::string& removedId);
    void renewSession(Member& member);
    void expireSession(const std::string& memberId);
    void dismiss(Member& member, ErrorCode error);
    /// Answers whoever waits with `error`, and forgets all members.
    void dismissAll(ErrorCode error);
    void remove(std::string memberId);
    void enter(GroupState state);
    GroupBatch currentRecord() const;

    /// The last that it was sent. It may still be reading that, or a part of it.
    const protocol::Blob& sentTo(const Member& member) const {
        return state_ == GroupState::CompletingRebalance ? member.formerAssignment : member.assignment;
    }
    Result<ConsumerMember> upgraded(const Member& member) const;

    // Joining.
    bool hasRoomFor(const std::string& memberId) const;
    bool isCommon(const std::string& protocolName) const;
    bool accepts(const protocol::JoinGroupRequest& request) const;
    std::string selectProtocol() const;
    void joinWithoutId(protocol::JoinGroupRequest request, const Caller& caller, JoinReply reply);
    void add(protocol::JoinGroupRequest request, const Caller& caller, JoinReply reply);
    void rejoin(Member& member, protocol::JoinGroupRequest request, JoinReply reply);
    void replaceStatic(Member& member, protocol::JoinGroupRequest request, const Caller& caller,
                       JoinReply reply);
    static void update(Member& member, protocol::JoinGroupRequest request, JoinReply reply);
    protocol::JoinGroupResponse joinResponse(const Member& member) const;

    // Rebalancing.
    Milliseconds rebalanceTimeout() const;
    /// Starts a rebalance, or sees whether the one under way has all that it waits for.
    void rebalance(Cause cause);
    void delayFirstRebalance(Milliseconds remaining);
    void completeJoinIfReady();
    void completeJoin();
    void expireSync();
    void storeAssignment(const protocol::SyncGroupRequest& request);
    bool isSyncMissing() const;
    void completeSync(ErrorCode error);
    void answerSync(Member& member, ErrorCode error);
    void finishRebalance(GroupState state);

    GroupState state_ = GroupState::Empty;
    Timestamp stateTimestamp_ = services_.env.wallClock();
    int32_t generation_ = 0;
    std::string protocolType_;
    std::optional<std::string> protocol_;
    std::string leader_;
    std::map<std::string, Member> members_;
    /// Ids handed out with `MEMBER_ID_REQUIRED`, until they are used or expire.
    std::map<std::string, Timer> pending_;

    /// The deadline for joining, and then for syncing.
    Timer deadline_{services_.env};
    /// Only while the assignment is stored, and the state has not changed since.
    Timer syncLinger_{services_.env};
    Instant rebalanceStart_;
    Instant joinEnd_;
    /// Within group.initial.rebalance.delay.ms, and whether a member has come since it was last extended.
    bool delaying_ = false;
    bool newcomer_ = false;
    Lifetime lifetime_;
};

} // namespace vitrine::group
