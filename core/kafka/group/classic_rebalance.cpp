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
            straggler_ = std::move(cause);
        }
        completeJoinIfReady();
        return;
    }
    for (auto& [id, member] : members_) {
        if (state_ == GroupState::CompletingRebalance) {
            member.assignment = {};
        }
        member.owesSync = false;
        answerSync(member, ErrorCode::RebalanceInProgress);
    }
    delaying_ = state_ == GroupState::Empty;
    rebalanceStart_ = services_.env.now();
    straggler_ = {};
    enter(GroupState::PreparingRebalance);
    services_.env.events().record(events::RebalanceStarted{id_, generation_ + 1}, std::move(cause));
    if (delaying_) {
        delayFirstRebalance(rebalanceTimeout());
    } else {
        deadline_.start(rebalanceTimeout(), [this] { completeJoin(); });
        completeJoinIfReady();
    }
}

void ClassicGroup::delayFirstRebalance(Milliseconds remaining) {
    const Milliseconds delay = std::min(Milliseconds(services_.settings.initialRebalanceDelayMs), remaining);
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

void ClassicGroup::completeJoin() {
    const Milliseconds timeout = rebalanceTimeout();
    delaying_ = false;
    deadline_.stop();
    // A static member that is late keeps its place until its session ends.
    for (auto entry = members_.begin(); entry != members_.end();) {
        const Member& member = (entry++)->second;
        if (!member.awaitingJoin && !member.instanceId) {
            straggler_ = missedDeadline(member.id, timeout);
            remove(member.id);
        }
    }
    if (members_.empty()) {
        ++generation_;
        protocol_.reset();
        finishRebalance(GroupState::Empty);
        // If this is lost, the next coordinator waits out the sessions of members that have gone.
        owner_.store(id_, record(), [](ErrorCode) {});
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
        member.assignment = {};
        member.isNew = false;
        member.owesSync = true;
        renewSession(member);
        if (auto reply = std::exchange(member.awaitingJoin, nullptr)) {
            reply(joinResponse(member));
        }
    }
    deadline_.start(rebalanceTimeout(), [this] { expireSync(); });
}

void ClassicGroup::expireSync() {
    const Milliseconds timeout = rebalanceTimeout();
    std::optional<Cause> cause;
    for (auto entry = members_.begin(); entry != members_.end();) {
        const Member& member = (entry++)->second;
        if (member.owesSync) {
            cause = missedDeadline(member.id, timeout);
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
    const bool first = std::exchange(member.owesSync, false);
    if (state_ != GroupState::CompletingRebalance) {
        answerSync(member, state_ == GroupState::Stable ? ErrorCode::None : ErrorCode::RebalanceInProgress);
    } else if (first && member.id == leader_) {
        storeAssignment(request);
    } else if (syncLinger_.isActive() && !isSyncOwed()) {
        completeSync(ErrorCode::None);
    }
}

void ClassicGroup::storeAssignment(const SyncGroupRequest& request) {
    for (const auto& [memberId, assignment] : request.assignments) {
        if (const auto found = members_.find(memberId); found != members_.end()) {
            found->second.assignment = assignment;
        }
    }
    owner_.store(id_, record(), lifetime_.guard([this, generation = generation_](ErrorCode error) {
        if (state_ != GroupState::CompletingRebalance || generation_ != generation) {
            return;
        }
        // Kafka's coordinator lingers this long before it writes. Without that, a leader that must revoke
        // would often begin the next round before a member that is only a moment later has had its
        // assignment.
        constexpr Duration linger = 5ms;
        if (error == ErrorCode::None && isSyncOwed()) {
            syncLinger_.start(linger, [this] { completeSync(ErrorCode::None); });
        } else {
            completeSync(error);
        }
    }));
}

bool ClassicGroup::isSyncOwed() const {
    return std::ranges::any_of(members_, [](const auto& entry) { return entry.second.owesSync; });
}

void ClassicGroup::completeSync(ErrorCode error) {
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
    if (auto reply = std::exchange(member.awaitingSync, nullptr)) {
        renewSession(member);
        reply(error == ErrorCode::None ? SyncGroupResponse{.protocolType = protocolType_,
                                                           .protocolName = protocol_,
                                                           .assignment = member.assignment}
                                       : SyncGroupResponse{.errorCode = error});
    }
}

void ClassicGroup::finishRebalance(GroupState state) {
    enter(state);
    services_.env.events().record(
        events::RebalanceCompleted{
            id_, generation_, static_cast<int32_t>(size()), protocol_.value_or(""),
            toMilliseconds(services_.env.now() - rebalanceStart_),
            state == GroupState::Stable ? toMilliseconds(services_.env.now() - joinEnd_) : 0},
        std::exchange(straggler_, {}));
}

} // namespace vitrine::group
