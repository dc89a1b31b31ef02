#pragma once

#include "core/kafka/group/consumer_heartbeat.h"
#include "core/kafka/protocol/messages/consumer_group_describe.h"

namespace vitrine::group {

/// The members of one group under the consumer protocol (KIP-848): its replayed state, and its clocks.
/// Kafka's states Assigning and Reconciling are reported as PreparingRebalance and CompletingRebalance.
class ConsumerGroup final : public Membership {
public:
    ConsumerGroup(std::string id, Services& services, Owner& owner);

    GroupState state() const override;
    size_t size() const override { return state_.members.size(); }
    bool isVacant() const override { return state_.members.empty(); }
    protocol::ListGroupsResponse::ListedGroup listing() const override;
    GroupReport report() const override;
    std::optional<std::set<std::string>> subscribedTopics() const override;
    std::optional<Timestamp> retentionStart() const override { return noTimestamp; }
    ErrorCode admitCommit(const Identity& who, protocol::Version version) override;
    ErrorCode admitTransactionalCommit(const Identity& who) override;
    std::vector<protocol::LeaveGroupResponse::Member>
    leave(const std::vector<protocol::LeaveGroupRequest::MemberIdentity>& leavers) override;
    GroupRecords emptyingRecords() const override;
    GroupRecords tombstones() const override;
    void markRewound() override;
    void startSessions() override;

    protocol::ConsumerGroupDescribeResponse::DescribedGroup describe() const;
    ErrorCode admitFetch(const std::optional<std::string>& memberId, int32_t epoch) const;

    Result<HeartbeatPlan> plan(const protocol::ConsumerGroupHeartbeatRequest& request,
                               const Caller& caller) const;
    /// Call it once the plan's records are replayed.
    void onPlanApplied(const HeartbeatPlan& plan);
    /// Does nothing for one that is not a member.
    void renewSession(const std::string& memberId);
    void replay(const ConsumerRecord& record);

private:
    struct Clocks {
        explicit Clocks(Env& env) : session(env), revocation(env), removal(env) {}

        Watchdog session;
        Timer revocation;
        Timer removal;
    };

    Clocks& clocksOf(const std::string& memberId);
    void watchRevocation(const std::string& memberId);
    /// Removes the member that `cause` names after `delay`, or as soon after that as the log allows.
    void removeAfter(Timer& timer, Duration delay, causes::MemberTimeout cause);
    /// Records the events that a change led to. `cause` is set if it raised the group's epoch.
    void announce(const Cause& cause);
    ErrorCode checkMemberEpoch(const std::string& memberId, int32_t epoch) const;
    bool isOutsider(const Identity& who) const;
    std::string assignor() const;

    Services& services_;
    Owner& owner_;
    ConsumerState state_;
    std::map<std::string, Clocks> clocks_;
    /// The metadata against which the topics' hash was last found right.
    Offset topicsCheckedAt_ = noOffset;
    std::optional<int32_t> rewoundAt_;
    std::optional<Instant> rebalanceStart_;
    /// Set if the rebalance had to go on without a member.
    Cause straggler_;
};

} // namespace vitrine::group
