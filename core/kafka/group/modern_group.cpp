#include "core/kafka/group/modern_group.h"

#include "core/events/sink.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::group {

std::string ModernGroup::stateName() const {
    static constexpr std::array names = {"Empty", "Assigning", "Reconciling", "Stable", "Dead"};
    return names.at(raw(state()));
}

protocol::ListGroupsResponse::ListedGroup ModernGroup::listing() const {
    return {id_, kindName(kind()), stateName(), kindName(kind())};
}

GroupReport ModernGroup::bareReport() const {
    return {.id = id_,
            .state = state(),
            .generation = epoch(),
            .protocolType = kindName(kind()),
            .protocol = isVacant() ? "" : assignor(),
            .kind = kind()};
}

Change ModernGroup::removal(const std::set<std::string>& ids, Cause cause) const {
    Change change{.group = id_, .records = without(ids), .cause = std::move(cause)};
    for (const std::string& id : ids) {
        change.departures.push_back({id, factsOf(id).value().clientId});
    }
    return change;
}

ErrorCode ModernGroup::expireEarly(const std::optional<std::string>& name) {
    std::set<std::string> ids = memberIds();
    std::erase_if(ids, [&](const std::string& id) {
        const MemberFacts member = factsOf(id).value();
        return !isNamed(name, id, member.instanceId, member.clientId);
    });
    if (ids.empty()) {
        return name ? ErrorCode::UnknownMemberId : ErrorCode::None;
    }
    return owner_.apply(removal(ids, causes::Requested{}));
}

void ModernGroup::markRewound() {
    rewoundAt_ = epoch();
    rebalanceStart_.reset();
}

void ModernGroup::afterReplay(const std::string& memberId, bool reassigned) {
    const auto found = timers_.find(memberId);
    if (found == timers_.end()) {
        return;
    }
    if (!factsOf(memberId)) {
        timers_.erase(found);
    } else if (reassigned) {
        found->second.deadline.stop();
    }
}

void ModernGroup::onChange(const Change& change, bool written) {
    // It is not the member's fault if the log refuses.
    renewSession(change.sender);
    if (!written) {
        return;
    }
    topicsCheckedAt_ = change.checkedTopics ? services_.image.endOffset : noOffset;
    watchRevocation(change.sender);
    if (!change.records.empty()) {
        announce(change.cause);
    }
}

void ModernGroup::onLoaded() {
    for (const std::string& id : memberIds()) {
        renewSession(id);
        watchRevocation(id);
    }
    if (!isVacant() && !isSettled()) {
        rebalanceStart_ = services_.env.now();
    }
}

ModernGroup::Timers& ModernGroup::timersOf(const std::string& memberId) {
    return timers_.try_emplace(memberId, services_.env).first->second;
}

void ModernGroup::renewSession(const std::string& memberId) {
    const auto member = factsOf(memberId);
    if (!member) {
        return;
    }
    const Milliseconds timeout =
        member->sessionTimeout.value_or(Milliseconds(services_.settingOf(id_, kind(), "session.timeout.ms")));
    Timers& timers = timersOf(memberId);
    timers.removal.stop();
    timers.session.feed(
        timeout, usualSilence, [this, memberId] { return Countdown{.group = id_, .member = memberId}; },
        [this, &timers, memberId, timeout, isOwn = member->sessionTimeout.has_value()] {
            const std::string prefix = isOwn ? "" : fmt::format("group.{}.", kindName(kind()));
            removeAfter(timers.removal, 0s,
                        causes::MemberTimeout{prefix + "session.timeout.ms", timeout.count(), memberId});
        });
}

// Others wait for what a member must give up, so it is removed if it takes too long.
void ModernGroup::watchRevocation(const std::string& memberId) {
    if (const auto member = factsOf(memberId); member && member->revokesWithin) {
        setDeadline(memberId, *member->revokesWithin);
    }
}

void ModernGroup::setDeadline(const std::string& memberId, Milliseconds timeout) {
    if (Timer& timer = timersOf(memberId).deadline; !timer.isActive()) {
        const Milliseconds delay = std::max(timeout, Milliseconds(0));
        removeAfter(timer, delay, missedDeadline(memberId, delay));
    }
}

void ModernGroup::removeAfter(Timer& timer, Duration delay, causes::MemberTimeout cause) {
    timer.start(delay, [this, &timer, cause = std::move(cause)] {
        if (owner_.apply(removal({cause.member}, cause)) != ErrorCode::None) {
            removeAfter(timer, 500ms, cause);
        }
    });
}

void ModernGroup::announce(const Cause& cause) {
    Env& env = services_.env;
    if (!rebalanceStart_ && !is<causes::None>(cause)) {
        rebalanceStart_ = env.now();
        memberTimeout_ = {};
        env.events().record(events::RebalanceStarted{id_, epoch()}, cause);
    } else if (is<causes::MemberTimeout>(cause)) {
        memberTimeout_ = cause;
    }
    if (rebalanceStart_ && (isVacant() || isSettled())) {
        env.events().record(events::RebalanceCompleted{id_, epoch(), static_cast<int32_t>(size()),
                                                       isVacant() ? "" : assignor(),
                                                       toMilliseconds(env.now() - *rebalanceStart_)},
                            memberTimeout_);
        rebalanceStart_.reset();
    }
}

} // namespace vitrine::group
