#pragma once

#include "core/kafka/group/membership.h"

namespace vitrine::group {

/// What consumer, share and Streams groups have in common, beside their records: the members' sessions and
/// deadlines, their removal, and the events of a rebalance. The coordinator assigns, and members only send
/// heartbeats. Kafka's states Assigning and Reconciling are reported as PreparingRebalance and
/// CompletingRebalance.
class ModernGroup : public Membership {
public:
    using Membership::Membership;

    bool isVacant() const final { return size() == 0; }
    protocol::ListGroupsResponse::ListedGroup listing() const final;
    ErrorCode expireEarly(const std::optional<std::string>& name) final;
    GroupRecords emptyingRecords() const final { return without(memberIds()); }
    void markRewound() final;
    void onLoaded() override;
    void onChange(const Change& change, bool written) override;
    std::optional<Timestamp> retentionStart() const override { return noTimestamp; }

protected:
    struct MemberFacts {
        std::string clientId;
        std::optional<std::string> instanceId;
        /// Its rebalance timeout, while it has something to give up.
        std::optional<Milliseconds> revokesWithin;
        /// Only a classic member has its own.
        std::optional<Milliseconds> sessionTimeout;
    };

    virtual std::set<std::string> memberIds() const = 0;
    /// Nothing for one that is not a member.
    virtual std::optional<MemberFacts> factsOf(const std::string& memberId) const = 0;
    virtual int32_t epoch() const = 0;
    virtual std::string assignor() const = 0;
    /// The records of a next epoch without these members.
    virtual GroupRecords without(const std::set<std::string>& ids) const = 0;
    /// Kafka's name for `state`.
    virtual std::string stateName() const;
    /// Whether the rebalance is over.
    virtual bool isSettled() const { return state() == GroupState::Stable; }
    /// These members leave, or are removed.
    virtual Change removal(const std::set<std::string>& ids, Cause cause) const;

    /// Call it after each replayed record. `reassigned` is for one of the member's current assignment.
    void afterReplay(const std::string& memberId, bool reassigned);
    /// All but the members.
    GroupReport bareReport() const;
    /// Whether topics may have changed since the last `Change` that `checkedTopics`.
    bool topicsMayDiffer() const { return topicsCheckedAt_ != services_.image.endOffset; }
    /// A member that a rewind removed hears of it at its next heartbeat. An error from OffsetFetch would stop
    /// Java's consumer before that.
    bool fetchesAsOutsider(const std::optional<std::string>& memberId, int32_t memberEpoch) const {
        return (!memberId && memberEpoch < 0) || (rewoundAt_ && memberEpoch < *rewoundAt_);
    }

    /// Does nothing for one that is not a member.
    void renewSession(const std::string& memberId);
    /// Removes the member after `timeout`. A deadline that is running stays as it is.
    void setDeadline(const std::string& memberId, Milliseconds timeout);
    void clearDeadline(const std::string& memberId) { timersOf(memberId).deadline.stop(); }

private:
    struct Timers {
        explicit Timers(Env& env) : session(env), deadline(env), removal(env) {}

        Watchdog session;
        Timer deadline;
        Timer removal;
    };

    Timers& timersOf(const std::string& memberId);
    void watchRevocation(const std::string& memberId);
    /// Removes the member that `cause` names after `delay`, or as soon after that as the log allows.
    void removeAfter(Timer& timer, Duration delay, causes::MemberTimeout cause);
    /// Records the events that a change led to. `cause` is set if it raised the group's epoch.
    void announce(const Cause& cause);

    std::map<std::string, Timers> timers_;
    Offset topicsCheckedAt_ = noOffset;
    std::optional<Instant> rebalanceStart_;
};

} // namespace vitrine::group
