#pragma once

#include "core/kafka/group/consumer_heartbeat.h"

namespace vitrine::group {

/// The members of one group under the consumer protocol (KIP-848): its replayed state, and its timers.
/// Kafka's states Assigning and Reconciling are reported as PreparingRebalance and CompletingRebalance.
class ConsumerGroup final : public Membership {
public:
    using Record = ConsumerRecord;
    static constexpr GroupKind ownKind = GroupKind::Consumer;

    using Membership::Membership;

    GroupKind kind() const override { return ownKind; }
    GroupState state() const override;
    size_t size() const override { return state_.members.size(); }
    bool isVacant() const override { return state_.members.empty(); }
    protocol::ListGroupsResponse::ListedGroup listing() const override;
    GroupReport report() const override;
    ErrorCode expireEarly(const std::optional<std::string>& name) override;
    std::optional<std::set<std::string>> subscribedTopics() const override;
    std::optional<Timestamp> retentionStart() const override { return noTimestamp; }
    ErrorCode validateCommit(const Identity& who, protocol::Version version) override;
    ErrorCode validateTransactionalCommit(const Identity& who) override;
    std::vector<protocol::LeaveGroupResponse::Member>
    leave(const std::vector<protocol::LeaveGroupRequest::MemberIdentity>& leavers) override;
    GroupRecords emptyingRecords() const override;
    GroupRecords tombstones() const override;
    void markRewound() override;
    void onLoaded() override;
    void replay(const GroupRecord& replayed) override;
    ErrorCode validateFetch(const std::optional<std::string>& memberId, int32_t epoch) const override;
    Result<HeartbeatPlan> plan(const protocol::ConsumerGroupHeartbeatRequest& request,
                               const Caller& caller) const override;
    void onHeartbeat(const HeartbeatPlan& plan, bool written) override;
    std::optional<protocol::ConsumerGroupDescribeResponse::DescribedGroup> describeConsumer() const override;

private:
    struct Timers {
        explicit Timers(Env& env) : session(env), revocation(env), removal(env) {}

        Watchdog session;
        Timer revocation;
        Timer removal;
    };

    Timers& timersOf(const std::string& memberId);
    /// Does nothing for one that is not a member.
    void renewSession(const std::string& memberId);
    void watchRevocation(const std::string& memberId);
    /// Removes the member that `cause` names after `delay`, or as soon after that as the log allows.
    void removeAfter(Timer& timer, Duration delay, causes::MemberTimeout cause);
    /// Records the events that a change led to. `cause` is set if it raised the group's epoch.
    void announce(const Cause& cause);
    ErrorCode checkMemberEpoch(const std::string& memberId, int32_t epoch) const;
    std::string assignor() const;

    ConsumerState state_{id_};
    std::map<std::string, Timers> timers_;
    /// The metadata against which the topics' hash was last found right.
    Offset topicsCheckedAt_ = noOffset;
    std::optional<Instant> rebalanceStart_;
};

} // namespace vitrine::group
