#include "core/events/sink.h"
#include "core/kafka/group/classic_group.h"

#include <algorithm>

namespace vitrine::group {

using namespace protocol;

Milliseconds ClassicGroup::rebalanceTimeout() const {
    int32_t longest = 0;
    for (const auto& [id, member] : members_) {
        longest = std::max(longest, member.rebalanceTimeoutMs);
    }
    return Milliseconds(longest);
}

void ClassicGroup::rebalance(Cause cause) {
    if (state_ == GroupState::PreparingRebalance) {
        if (is<causes::MemberTimeout>(cause)) {
            memberTimeout_ = std::move(cause);
        }
        completeJoinIfReady();
        return;
    }
    for (auto& [id, member] : members_) {
        if (state_ == GroupState::CompletingRebalance) {
            member.assignment = {};
        }
        member.mustSync = false;
        answerSync(member, ErrorCode::RebalanceInProgress);
    }
    delaying_ = state_ == GroupState::Empty;
    rebalanceStart_ = services_.env.now();
    memberTimeout_ = {};
    enter(GroupState::PreparingRebalance);
    services_.env.events().record(events::RebalanceStarted{id_, generation_ + 1}, std::move(cause));
    if (delaying_) {
        delayFirstRebalance(rebalanceTimeout());
    } else {
        deadline_.start(rebalanceTimeout(), [this] { completeJoin(); });
        completeJoinIfReady();
    }
}

// Members tend to start together, and each would cause a rebalance of its own. So an empty group waits for as
// long as more keep coming.
void ClassicGroup::delayFirstRebalance(Milliseconds remaining) {
    const Milliseconds delay =
        std::min(Milliseconds(services_.config["group.initial.rebalance.delay.ms"].number()), remaining);
    newcomer_ = false;
    deadline_.start(delay, [this, left = remaining - delay] {
        if (newcomer_ && left > 0ms) {
            delayFirstRebalance(left);
        } else {
            completeJoin();
        }
    });
}

void ClassicGroup::completeJoinIfReady() {
    if (state_ == GroupState::PreparingRebalance && !delaying_ && pending_.empty() &&
        std::ranges::all_of(members_, [](const auto& entry) { return bool(entry.second.awaitingJoin); })) {
        completeJoin();
    }
}

// The new generation fences each member that did not rejoin: its heartbeats and commits are
// refused from now on.
void ClassicGroup::completeJoin() {
    VITRINE_CHECK(state_ == GroupState::PreparingRebalance);
    const Milliseconds timeout = rebalanceTimeout();
    delaying_ = false;
    deadline_.stop();
    // A static member that is late keeps its place until its session ends (KIP-345).
    for (auto entry = members_.begin(); entry != members_.end();) {
        const Member& member = (entry++)->second;
        if (!member.awaitingJoin && !member.instanceId) {
            memberTimeout_ = missedDeadline(member.id, timeout);
            tellRemoved(services_.env, id_, {member.id, member.clientId}, memberTimeout_);
            remove(member.id);
        }
    }
    if (members_.empty()) {
        ++generation_;
        protocol_.reset();
        finishRebalance(GroupState::Empty);
        // If this is lost, the next coordinator waits out the sessions of members that have gone.
        owner_.write(currentRecord());
        return;
    }
    const auto joined =
        std::ranges::find_if(members_, [](const auto& entry) { return bool(entry.second.awaitingJoin); });
    if (joined == members_.end()) {
        deadline_.start(std::max<Duration>(timeout, 100ms), [this] { completeJoin(); });
        return;
    }
    if (!members_.contains(leader_) || !members_.at(leader_).awaitingJoin) {
        leader_ = joined->first;
    }
    ++generation_;
    joinEnd_ = services_.env.now();
    protocol_ = selectProtocol();
    enter(GroupState::CompletingRebalance);
    for (auto& [id, member] : members_) {
        member.formerAssignment = std::exchange(member.assignment, {});
        member.isNew = false;
        member.mustSync = true;
        renewSession(member);
        if (auto reply = std::exchange(member.awaitingJoin, std::nullopt)) {
            (*reply)(joinResponse(member));
        }
    }
    deadline_.start(rebalanceTimeout(), [this] { expireSync(); });
}

void ClassicGroup::expireSync() {
    const Milliseconds timeout = rebalanceTimeout();
    std::optional<Cause> cause;
    for (auto entry = members_.begin(); entry != members_.end();) {
        const Member& member = (entry++)->second;
        if (member.mustSync) {
            cause = missedDeadline(member.id, timeout);
            tellRemoved(services_.env, id_, {member.id, member.clientId}, *cause);
            remove(member.id);
        }
    }
    if (cause) {
        rebalance(std::move(*cause));
    }
}

void ClassicGroup::sync(const SyncGroupRequest& request, SyncReply reply) {
    const auto found = identify({request.memberId, request.groupInstanceId, request.generationId});
    if (!found) {
        reply({.errorCode = found.error()});
        return;
    }
    if (request.protocolType.value_or(protocolType_) != protocolType_ ||
        (request.protocolName && protocol_ && request.protocolName != protocol_)) {
        reply({.errorCode = ErrorCode::InconsistentGroupProtocol});
        return;
    }
    Member& member = **found;
    answerSync(member, ErrorCode::RebalanceInProgress);
    member.awaitingSync = std::move(reply);
    const bool first = std::exchange(member.mustSync, false);
    if (state_ != GroupState::CompletingRebalance) {
        answerSync(member, state_ == GroupState::Stable ? ErrorCode::None : ErrorCode::RebalanceInProgress);
    } else if (first && member.id == leader_) {
        storeAssignment(request);
    } else if (syncLinger_.isActive() && !isSyncMissing()) {
        completeSync(ErrorCode::None);
    }
}

// Members get the assignment only once it is committed. Otherwise the next coordinator could know nothing of
// a generation whose members are already reading.
void ClassicGroup::storeAssignment(const SyncGroupRequest& request) {
    for (const auto& [memberId, assignment] : request.assignments) {
        if (const auto found = members_.find(memberId); found != members_.end()) {
            found->second.assignment = assignment;
        }
    }
    owner_.commit(currentRecord(), lifetime_.guard([this, generation = generation_](ErrorCode error) {
        if (state_ != GroupState::CompletingRebalance || generation_ != generation) {
            return;
        }
        // Kafka's coordinator lingers this long before it writes. Without that, a leader that must revoke
        // would often begin the next round before a member that is only a moment later has had its
        // assignment.
        constexpr Duration linger = 5ms;
        if (error == ErrorCode::None && isSyncMissing()) {
            syncLinger_.start(linger, [this] { completeSync(ErrorCode::None); });
        } else {
            completeSync(error);
        }
    }));
}

bool ClassicGroup::isSyncMissing() const {
    return std::ranges::any_of(members_, [](const auto& entry) { return entry.second.mustSync; });
}

void ClassicGroup::completeSync(ErrorCode error) {
    VITRINE_CHECK(state_ == GroupState::CompletingRebalance);
    for (auto& [id, member] : members_) {
        answerSync(member, error);
    }
    if (error == ErrorCode::None) {
        finishRebalance(GroupState::Stable);
    } else {
        rebalance(causes::Failure{"the assignment could not be stored: " + errorName(error)});
    }
}

void ClassicGroup::answerSync(Member& member, ErrorCode error) {
    if (auto reply = std::exchange(member.awaitingSync, std::nullopt)) {
        renewSession(member);
        (*reply)(error == ErrorCode::None ? SyncGroupResponse{.protocolType = protocolType_,
                                                              .protocolName = protocol_,
                                                              .assignment = member.assignment}
                                          : SyncGroupResponse{.errorCode = error});
    }
}

void ClassicGroup::finishRebalance(GroupState state) {
    VITRINE_CHECK(members_.empty() == (state == GroupState::Empty));
    enter(state);
    services_.env.events().record(
        events::RebalanceCompleted{
            id_, generation_, static_cast<int32_t>(size()), protocol_.value_or(""),
            toMilliseconds(services_.env.now() - rebalanceStart_),
            state == GroupState::Stable ? toMilliseconds(services_.env.now() - joinEnd_) : 0},
        std::exchange(memberTimeout_, {}));
}

} // namespace vitrine::group
