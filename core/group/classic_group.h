#pragma once

#include "core/events/cause.h"
#include "core/events/reports.h"
#include "core/group/services.h"
#include "core/protocol/messages/describe_groups.h"
#include "core/protocol/messages/group_records.h"
#include "core/protocol/messages/join_group.h"
#include "core/protocol/messages/leave_group.h"
#include "core/protocol/messages/sync_group.h"

#include <set>

namespace vitrine::group {

/// Kafka's spelling, such as `PreparingRebalance`.
std::string_view stateName(GroupState state);

/// Who a request says that it is from.
struct Identity {
    std::string memberId;
    std::optional<std::string> instanceId;
    int32_t generation = -1;
};

struct Caller {
    protocol::Version version = 0;
    std::string clientId;
    std::string host;
};

/// The members of one group under the classic protocol.
///
///     Empty, Stable, CompletingRebalance -> PreparingRebalance   a member comes, goes or changes
///     PreparingRebalance -> CompletingRebalance or Empty         all have joined, or time is up
///     CompletingRebalance -> Stable                              the leader's assignment is committed
class ClassicGroup {
public:
    using JoinReply = Callback<const protocol::JoinGroupResponse&>;
    using SyncReply = Callback<const protocol::SyncGroupResponse&>;

    class Owner {
    public:
        virtual ~Owner() = default;
        /// Writes the group's record. `done` may be called from within the call.
        virtual void store(const std::string& group, protocol::GroupMetadataValue value,
                           Callback<ErrorCode> done) = 0;
        virtual void markChanged(const std::string& group) = 0;
    };

    ClassicGroup(std::string id, Services& services, Owner& owner);

    GroupState state() const { return state_; }
    const std::string& protocolType() const { return protocolType_; }
    size_t size() const { return members_.size(); }
    /// Empty, and with nobody about to join.
    bool isVacant() const { return state_ == GroupState::Empty && pending_.empty(); }
    Timestamp stateTimestamp() const { return stateTimestamp_; }
    /// Nothing when that cannot be known.
    std::optional<std::set<std::string>> subscribedTopics() const;
    protocol::DescribeGroupsResponse::DescribedGroup describe() const;
    /// All but the offsets and the coordinator's epoch.
    GroupReport report() const;

    void join(protocol::JoinGroupRequest request, const Caller& caller, JoinReply reply);
    void sync(const protocol::SyncGroupRequest& request, SyncReply reply);
    ErrorCode heartbeat(const Identity& who);
    std::vector<protocol::LeaveGroupResponse::Member>
    leave(const std::vector<protocol::LeaveGroupRequest::MemberIdentity>& leavers);
    /// Whether `who` may commit offsets now. A member's commit also counts as a heartbeat.
    ErrorCode admitCommit(const Identity& who);

    /// Takes the state that a record describes. Whoever waits is told `UNKNOWN_MEMBER_ID`.
    void restore(const protocol::GroupMetadataValue& value);
    /// After loading: each member has a whole session in which to find its new coordinator.
    void startSessions();
    /// The record of a next generation without members.
    protocol::GroupMetadataValue emptyRecord() const;
    /// Notes that a rewind made the current generation.
    void markRewound() { rewoundAt_ = generation_; }
    /// Answers whoever waits with `error`, and forgets all members.
    void dismissAll(ErrorCode error);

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
        JoinReply awaitingJoin;
        SyncReply awaitingSync;
        /// Has not yet been part of a generation.
        bool isNew = false;
        bool owesSync = false;
        Timer session;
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
    void remove(std::string memberId);
    void enter(GroupState state);
    protocol::GroupMetadataValue record() const;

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
    void answerSync(Member& member, ErrorCode error);
    void finishRebalance(GroupState state);

    std::string id_;
    Services& services_;
    Owner& owner_;
    GroupState state_ = GroupState::Empty;
    Timestamp stateTimestamp_;
    int32_t generation_ = 0;
    std::string protocolType_;
    std::optional<std::string> protocol_;
    std::string leader_;
    std::map<std::string, Member> members_;
    /// Ids handed out with `MEMBER_ID_REQUIRED`, until they are used or expire.
    std::map<std::string, Timer> pending_;
    std::optional<int32_t> rewoundAt_;

    /// The deadline for joining, and then for syncing.
    Timer deadline_;
    Instant rebalanceStart_;
    /// Within group.initial.rebalance.delay.ms, and whether a member has come since it was last extended.
    bool delaying_ = false;
    bool newcomer_ = false;
    /// Set if the rebalance had to go on without a member.
    Cause straggler_;
    Lifetime lifetime_;
};

} // namespace vitrine::group
