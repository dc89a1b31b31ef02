#include "core/kafka/group/classic_group.h"

#include "core/kafka/group/consumer_metadata.h"

#include <algorithm>

// Members and their sessions. Joining is in classic_join.cpp, and the phases in classic_rebalance.cpp.

namespace vitrine::group {

using namespace protocol;

namespace {

std::string_view stateName(GroupState state) {
    static constexpr std::array<std::string_view, 5> names = {"Empty", "PreparingRebalance",
                                                              "CompletingRebalance", "Stable", "Dead"};
    return names.at(raw(state));
}

} // namespace

Blob ClassicGroup::Member::metadataFor(const std::string& protocolName) const {
    const auto found = std::ranges::find(protocols, protocolName, &JoinGroupRequest::Protocol::name);
    return found == protocols.end() ? Blob{} : found->metadata;
}

bool ClassicGroup::Member::offers(const std::string& protocolName) const {
    return std::ranges::find(protocols, protocolName, &JoinGroupRequest::Protocol::name) != protocols.end();
}

void ClassicGroup::enter(GroupState state) {
    syncLinger_.stop();
    state_ = state;
    stateTimestamp_ = services_.env.wallClock();
    owner_.markChanged(id_);
}

ClassicGroup::Member* ClassicGroup::findStatic(const std::optional<std::string>& instanceId) {
    for (auto& [id, member] : members_) {
        if (instanceId && member.instanceId == instanceId) {
            return &member;
        }
    }
    return nullptr;
}

// An instance id belongs to the member that joined with it last. One that comes with an older member id is a
// second copy of the application, and is fenced so that the two do not read the same partitions (KIP-345).
std::expected<ClassicGroup::Member*, ErrorCode>
ClassicGroup::identify(const std::string& memberId, const std::optional<std::string>& instanceId) {
    const auto found = members_.find(memberId);
    if (found != members_.end() && (!instanceId || found->second.instanceId == instanceId)) {
        return &found->second;
    }
    return std::unexpected(findStatic(instanceId) != nullptr ? ErrorCode::FencedInstanceId
                                                             : ErrorCode::UnknownMemberId);
}

std::expected<ClassicGroup::Member*, ErrorCode> ClassicGroup::identify(const Identity& who) {
    const auto member = identify(who.memberId, who.instanceId);
    if (!member && rewoundAt_ && who.generation < *rewoundAt_) {
        // A late request of a static member that has since rejoined. Fencing it would stop the application.
        return std::unexpected(ErrorCode::UnknownMemberId);
    }
    if (member && who.generation != generation_) {
        return std::unexpected(ErrorCode::IllegalGeneration);
    }
    return member;
}

ErrorCode ClassicGroup::heartbeat(const Identity& who) {
    const auto member = identify(who);
    if (!member) {
        return member.error();
    }
    renewSession(**member);
    return state_ == GroupState::PreparingRebalance ? ErrorCode::RebalanceInProgress : ErrorCode::None;
}

ErrorCode ClassicGroup::validateCommit(const CommitAttempt& commit) {
    const auto member = identify(commit.who);
    if (!member || commit.transactional) {
        return member ? ErrorCode::None : member.error();
    }
    // While a rebalance is prepared, members commit what they are about to give up. While it is completed,
    // they have the new generation but not yet its assignment, so nobody knows whose the partition is.
    if (state_ == GroupState::CompletingRebalance) {
        return ErrorCode::RebalanceInProgress;
    }
    renewSession(**member);
    return ErrorCode::None;
}

std::vector<LeaveGroupResponse::Member>
ClassicGroup::leave(const std::vector<LeaveGroupRequest::MemberIdentity>& leavers) {
    std::vector<LeaveGroupResponse::Member> results;
    results.reserve(leavers.size());
    std::string removedId;
    for (const auto& leaver : leavers) {
        results.push_back({leaver.memberId, leaver.groupInstanceId, removeLeaver(leaver, removedId)});
    }
    if (removedId.empty()) {
        completeJoinIfReady();
    } else {
        rebalance(causes::MemberLeft{removedId});
    }
    return results;
}

ErrorCode ClassicGroup::removeLeaver(const LeaveGroupRequest::MemberIdentity& leaver,
                                     std::string& removedId) {
    if (pending_.erase(leaver.memberId) > 0) {
        return ErrorCode::None;
    }
    // An administrator names a static member by its instance id alone.
    const Member* named = leaver.memberId.empty() ? findStatic(leaver.groupInstanceId) : nullptr;
    const auto member = identify(named != nullptr ? named->id : leaver.memberId, leaver.groupInstanceId);
    if (!member) {
        return member.error();
    }
    removedId = (*member)->id;
    tellRemoved(services_.env, id_, {removedId, (*member)->clientId, leaver.reason},
                causes::MemberLeft{removedId});
    remove(removedId);
    return ErrorCode::None;
}

void ClassicGroup::renewSession(Member& member) {
    // A newcomer cannot send heartbeats yet, and its client may have given up unnoticed.
    constexpr Milliseconds newcomerTimeout = 5min;
    const auto subject = [this, &member]() -> std::optional<Countdown> {
        return member.awaitingJoin || member.awaitingSync
                   ? std::nullopt
                   : std::optional(Countdown{.group = id_, .member = member.id});
    };
    member.session.feed(member.isNew ? newcomerTimeout : Milliseconds(member.sessionTimeoutMs), usualSilence,
                        subject, [this, id = member.id] { expireSession(id); });
}

void ClassicGroup::expireSession(const std::string& memberId) {
    const Member& member = members_.at(memberId);
    if (member.isNew || (!member.awaitingJoin && !member.awaitingSync)) {
        Cause cause = causes::MemberTimeout{"session.timeout.ms", member.sessionTimeoutMs, memberId};
        tellRemoved(services_.env, id_, {memberId, member.clientId}, cause);
        remove(memberId);
        rebalance(std::move(cause));
    }
}

ErrorCode ClassicGroup::expireEarly(const std::optional<std::string>& name) {
    const bool wasPending =
        std::erase_if(pending_, [&](const auto& entry) { return !name || entry.first == name; }) > 0;
    const size_t before = members_.size();
    for (auto entry = members_.begin(); entry != members_.end();) {
        const Member& member = (entry++)->second;
        if (isNamed(name, member.id, member.instanceId, member.clientId)) {
            tellRemoved(services_.env, id_, {member.id, member.clientId}, causes::Requested{});
            remove(member.id);
        }
    }
    if (members_.size() < before) {
        rebalance(causes::Requested{});
    } else if (wasPending) {
        completeJoinIfReady();
    } else if (name) {
        return ErrorCode::UnknownMemberId;
    }
    // The rebalance that empties a group does not insist on its record, but whoever asked must know.
    return state_ == GroupState::Empty && generation_ > 0 ? owner_.write(currentRecord()) : ErrorCode::None;
}

void ClassicGroup::dismiss(Member& member, ErrorCode error) {
    if (auto reply = std::exchange(member.awaitingJoin, std::nullopt)) {
        (*reply)({.errorCode = error, .memberId = error == ErrorCode::RebalanceInProgress ? member.id : ""});
    }
    answerSync(member, error);
}

void ClassicGroup::dismissAll(ErrorCode error) {
    for (auto& [id, member] : members_) {
        dismiss(member, error);
    }
    members_.clear();
    pending_.clear();
    deadline_.stop();
    delaying_ = false;
    lifetime_.renew();
}

void ClassicGroup::remove(std::string memberId) { // NOLINT(*-unnecessary-value-param): outlives the member
    dismiss(members_.at(memberId), ErrorCode::UnknownMemberId);
    members_.erase(memberId);
    if (leader_ == memberId) {
        leader_ = members_.empty() ? "" : members_.begin()->first;
    }
    owner_.markChanged(id_);
}

GroupBatch ClassicGroup::currentRecord() const {
    GroupMetadataValue value{.protocolType = protocolType_,
                             .generation = generation_,
                             .protocol = protocol_,
                             .leader = leader_.empty() ? std::nullopt : std::optional(leader_),
                             .currentStateTimestamp = stateTimestamp_};
    for (const auto& [id, member] : members_) {
        value.members.push_back({id, member.instanceId, member.clientId, member.clientHost,
                                 member.rebalanceTimeoutMs, member.sessionTimeoutMs,
                                 member.metadataFor(protocol_.value_or("")), member.assignment});
    }
    return {{ClassicRecord{id_, std::move(value)}}};
}

GroupRecords ClassicGroup::emptyingRecords() const {
    return {ClassicRecord{id_, GroupMetadataValue{.protocolType = protocolType_,
                                                  .generation = generation_ + 1,
                                                  .currentStateTimestamp = services_.env.wallClock()}}};
}

void ClassicGroup::replay(const GroupRecord& replayed) {
    const GroupMetadataValue& value = std::get<ClassicRecord>(replayed).value.value();
    // A running group writes down the generation that it is in. It already has all that such a record says,
    // and must keep the requests that wait for the record's commit.
    if (owner_.isLoaded() && value.generation == generation_) {
        return;
    }
    dismissAll(ErrorCode::UnknownMemberId);
    protocolType_ = value.protocolType;
    generation_ = value.generation;
    protocol_ = value.protocol;
    leader_ = value.leader.value_or("");
    for (const auto& saved : value.members) {
        Member& member = members_.try_emplace(saved.memberId, services_.env).first->second;
        member.id = saved.memberId;
        member.instanceId = saved.groupInstanceId;
        member.clientId = saved.clientId;
        member.clientHost = saved.clientHost;
        member.sessionTimeoutMs = saved.sessionTimeout;
        member.rebalanceTimeoutMs =
            saved.rebalanceTimeout < 0 ? saved.sessionTimeout : saved.rebalanceTimeout;
        member.protocols = {{protocol_.value_or(""), saved.subscription}};
        member.assignment = saved.assignment;
    }
    enter(members_.empty() ? GroupState::Empty : GroupState::Stable);
    if (value.currentStateTimestamp != noTimestamp) {
        stateTimestamp_ = value.currentStateTimestamp;
    }
}

void ClassicGroup::onLoaded() {
    for (auto& [id, member] : members_) {
        renewSession(member);
    }
}

void ClassicGroup::onChange(const Change& change, bool written) {
    if (written && !is<causes::None>(change.cause)) {
        rebalance(change.cause);
    }
}

std::optional<std::set<std::string>> ClassicGroup::subscribedTopics() const {
    std::set<std::string> topics;
    for (const auto& [id, member] : members_) {
        const auto subscription = parseSubscription(member.metadataFor(protocol_.value_or("")).bytes);
        if (protocolType_ != consumerProtocolType || !subscription) {
            return std::nullopt;
        }
        topics.insert(subscription->topics.begin(), subscription->topics.end());
    }
    return topics;
}

std::optional<Timestamp> ClassicGroup::retentionStart() const {
    if (isVacant()) {
        return protocolType_.empty() ? noTimestamp : stateTimestamp_;
    }
    return state_ == GroupState::Stable ? std::optional(noTimestamp) : std::nullopt;
}

ListGroupsResponse::ListedGroup ClassicGroup::listing() const {
    return {id_, protocolType_, std::string(stateName(state_)), "classic"};
}

DescribeGroupsResponse::DescribedGroup ClassicGroup::describe() const {
    const bool stable = state_ == GroupState::Stable;
    DescribeGroupsResponse::DescribedGroup group{.groupId = id_,
                                                 .groupState = std::string(stateName(state_)),
                                                 .protocolType = protocolType_,
                                                 .protocolData = stable ? protocol_.value_or("") : ""};
    for (const auto& [id, member] : members_) {
        group.members.push_back({id, member.instanceId, member.clientId, member.clientHost,
                                 stable ? member.metadataFor(group.protocolData) : Blob{}, sentTo(member)});
    }
    return group;
}

GroupReport ClassicGroup::report() const {
    GroupReport report{.id = id_,
                       .state = state_,
                       .generation = generation_,
                       .protocolType = protocolType_,
                       .protocol = protocol_.value_or("")};
    for (const auto& [id, member] : members_) {
        report.members.push_back(
            {id, member.instanceId, member.clientId, plainHost(member.clientHost), id == leader_});
        if (protocolType_ == consumerProtocolType) {
            report.members.back().assignment = parseAssignment(member.assignment.bytes);
            // Before its first generation, the group has no protocol yet. Each that it offers has the same
            // topics.
            if (!member.protocols.empty()) {
                report.members.back().subscription = parseTopics(member.protocols.front().metadata.bytes);
            }
        }
    }
    return report;
}

} // namespace vitrine::group
