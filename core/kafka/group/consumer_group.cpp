#include "core/kafka/group/consumer_group.h"

#include "core/events/sink.h"
#include "core/kafka/group/consumer_metadata.h"
#include "core/kafka/group/subscriptions.h"

#include <algorithm>

namespace vitrine::group {

using namespace protocol;

namespace {

std::string consumerStateName(GroupState state) {
    static constexpr std::array names = {"Empty", "Assigning", "Reconciling", "Stable", "Dead"};
    return names.at(raw(state));
}

/// Leaves out topics that have been deleted.
ConsumerGroupDescribeResponse::Assignment withTopicNames(const PartitionIds& partitions,
                                                         const metadata::Image& image) {
    ConsumerGroupDescribeResponse::Assignment assignment;
    for (auto& [topic, indexes] : byTopic(partitions)) {
        if (const metadata::Topic* found = image.topic(topic)) {
            assignment.topicPartitions.push_back({topic, found->name, std::move(indexes)});
        }
    }
    return assignment;
}

} // namespace

GroupState ConsumerGroup::state() const {
    if (isVacant()) {
        return GroupState::Empty;
    }
    if (state_.epoch > state_.assignmentEpoch) {
        return GroupState::PreparingRebalance;
    }
    const bool reconciled = std::ranges::all_of(state_.members, [&](const ConsumerState::Entry& entry) {
        return entry.second.current.isReconciledTo(state_.assignmentEpoch);
    });
    return reconciled ? GroupState::Stable : GroupState::CompletingRebalance;
}

std::string ConsumerGroup::assignor() const {
    std::vector<const ConsumerMember*> voters;
    for (const auto& [id, member] : state_.members) {
        voters.push_back(&member);
    }
    return preferredAssignor(voters);
}

ListGroupsResponse::ListedGroup ConsumerGroup::listing() const {
    return {id_, std::string(consumerProtocolType), consumerStateName(state()), "consumer"};
}

std::optional<ConsumerGroupDescribeResponse::DescribedGroup> ConsumerGroup::describeConsumer() const {
    constexpr int8_t consumerMemberType = 1;
    ConsumerGroupDescribeResponse::DescribedGroup group{.groupId = id_,
                                                        .groupState = consumerStateName(state()),
                                                        .groupEpoch = state_.epoch,
                                                        .assignmentEpoch = state_.assignmentEpoch,
                                                        .assignorName = assignor()};
    for (const auto& [id, member] : state_.members) {
        const auto& metadata = member.metadata;
        group.members.push_back({id, metadata.instanceId, metadata.rackId, member.current.epoch,
                                 metadata.clientId, metadata.clientHost, metadata.subscribedTopicNames,
                                 metadata.subscribedTopicRegex,
                                 withTopicNames(member.current.assigned, services_.image),
                                 withTopicNames(member.target, services_.image), consumerMemberType});
    }
    return group;
}

GroupReport ConsumerGroup::report() const {
    GroupReport report{.id = id_,
                       .state = state(),
                       .generation = state_.epoch,
                       .protocolType = std::string(consumerProtocolType),
                       .protocol = isVacant() ? "" : assignor(),
                       .consumerProtocol = true};
    Subscriptions subscriptions(services_.image);
    for (const auto& [id, member] : state_.members) {
        MemberReport& shown = report.members.emplace_back(MemberReport{
            id, member.metadata.instanceId, member.metadata.clientId, plainHost(member.metadata.clientHost)});
        PartitionIds held = member.current.assigned;
        held.insert(member.current.revoking.begin(), member.current.revoking.end());
        for (const auto& topic : withTopicNames(held, services_.image).topicPartitions) {
            for (const int32_t index : topic.partitions) {
                shown.assignment.push_back({topic.topicName, index});
            }
        }
        std::ranges::sort(shown.assignment);
        const std::set<std::string> topics = subscriptions.of(member.metadata);
        shown.subscription.assign(topics.begin(), topics.end());
    }
    return report;
}

std::optional<std::set<std::string>> ConsumerGroup::subscribedTopics() const {
    Subscriptions subscriptions(services_.image);
    std::set<std::string> topics;
    for (const auto& [id, member] : state_.members) {
        topics.merge(subscriptions.of(member.metadata));
    }
    return topics;
}

// Each member has an epoch of its own, which rises only once it has given up the partitions that it must. So
// it can still commit for those, while one that missed a change cannot (KIP-848).
ErrorCode ConsumerGroup::checkMemberEpoch(const std::string& memberId, int32_t epoch) const {
    const auto found = state_.members.find(memberId);
    if (found == state_.members.end()) {
        return ErrorCode::UnknownMemberId;
    }
    return found->second.current.epoch == epoch ? ErrorCode::None : ErrorCode::StaleMemberEpoch;
}

ErrorCode ConsumerGroup::validateCommit(const Identity& who, Version version) {
    constexpr Version memberEpochSince = 9;
    if (version < memberEpochSince && state_.members.contains(who.memberId)) {
        return ErrorCode::UnsupportedVersion;
    }
    return checkMemberEpoch(who.memberId, who.generation);
}

ErrorCode ConsumerGroup::validateTransactionalCommit(const Identity& who) {
    const ErrorCode error = checkMemberEpoch(who.memberId, who.generation);
    return error == ErrorCode::StaleMemberEpoch ? ErrorCode::IllegalGeneration : error;
}

ErrorCode ConsumerGroup::validateFetch(const std::optional<std::string>& memberId, int32_t epoch) const {
    // A member that a rewind removed hears of it at its next heartbeat. An error here would stop Java's
    // consumer.
    if ((!memberId && epoch < 0) || (rewoundAt_ && epoch < *rewoundAt_)) {
        return ErrorCode::None;
    }
    return checkMemberEpoch(memberId.value_or(""), epoch);
}

std::vector<LeaveGroupResponse::Member>
ConsumerGroup::leave(const std::vector<LeaveGroupRequest::MemberIdentity>& leavers) {
    std::vector<LeaveGroupResponse::Member> results;
    for (const auto& leaver : leavers) {
        // An administrator names a static member by its instance id alone.
        const auto* named = leaver.memberId.empty() && leaver.groupInstanceId
                                ? state_.findStatic(*leaver.groupInstanceId)
                                : nullptr;
        const std::string id = named != nullptr ? named->first : leaver.memberId;
        const auto found = state_.identify(id, leaver.groupInstanceId);
        const std::string clientId = found ? (*found)->second.metadata.clientId : "";
        const ErrorCode error = found ? owner_.write({state_.without({id})}) : found.error().code;
        if (error == ErrorCode::None) {
            tellRemoved(id, clientId, causes::MemberLeft{id}, leaver.reason);
            announce(causes::MemberLeft{id});
        }
        results.push_back({leaver.memberId, leaver.groupInstanceId, error});
    }
    return results;
}

ErrorCode ConsumerGroup::expireEarly(const std::optional<std::string>& name) {
    std::set<std::string> memberIds;
    std::map<std::string, std::string> clientIds;
    for (const auto& [id, member] : state_.members) {
        if (isNamed(name, id, member.metadata.instanceId, member.metadata.clientId)) {
            memberIds.insert(id);
            clientIds[id] = member.metadata.clientId;
        }
    }
    if (memberIds.empty()) {
        return name ? ErrorCode::UnknownMemberId : ErrorCode::None;
    }
    const ErrorCode error = owner_.write({state_.without(memberIds)});
    if (error == ErrorCode::None) {
        for (const auto& [id, clientId] : clientIds) {
            tellRemoved(id, clientId, causes::Requested{});
        }
        announce(causes::Requested{});
    }
    return error;
}

GroupRecords ConsumerGroup::emptyingRecords() const {
    std::set<std::string> everyone;
    for (const auto& [id, member] : state_.members) {
        everyone.insert(id);
    }
    return state_.without(everyone);
}

GroupRecords ConsumerGroup::tombstones() const {
    return {ConsumerRecord{id_, {}, tombstone<ConsumerGroupTargetAssignmentMetadataValue>},
            ConsumerRecord{id_, {}, tombstone<ConsumerGroupMetadataValue>}};
}

void ConsumerGroup::markRewound() {
    rewoundAt_ = state_.epoch;
    rebalanceStart_.reset();
}

void ConsumerGroup::replay(const GroupRecord& replayed) {
    const auto& record = std::get<ConsumerRecord>(replayed);
    state_.replay(record);
    if (!state_.members.contains(record.member)) {
        timers_.erase(record.member);
    } else if (record.holds<ConsumerGroupCurrentMemberAssignmentValue>()) {
        timersOf(record.member).revocation.stop();
    }
}

Result<HeartbeatPlan> ConsumerGroup::plan(const ConsumerGroupHeartbeatRequest& request,
                                          const Caller& caller) const {
    return planHeartbeat(state_, request, caller, services_, topicsCheckedAt_ != services_.image.endOffset);
}

void ConsumerGroup::onHeartbeat(const HeartbeatPlan& plan, bool written) {
    // It is not the member's fault if the log refuses.
    renewSession(plan.response.memberId.value());
    if (!written) {
        return;
    }
    if (plan.response.memberEpoch >= joinEpoch) {
        topicsCheckedAt_ = plan.regexIsPending ? noOffset : services_.image.endOffset;
        watchRevocation(plan.response.memberId.value());
    }
    if (plan.leaver) {
        tellRemoved(plan.response.memberId.value(), *plan.leaver, plan.cause);
    }
    if (!plan.records.empty()) {
        announce(plan.cause);
    }
}

void ConsumerGroup::onLoaded() {
    for (const auto& [id, member] : state_.members) {
        renewSession(id);
        watchRevocation(id);
    }
    if (!isVacant() && state() != GroupState::Stable) {
        rebalanceStart_ = services_.env.now();
    }
}

ConsumerGroup::Timers& ConsumerGroup::timersOf(const std::string& memberId) {
    return timers_.try_emplace(memberId, services_.env).first->second;
}

void ConsumerGroup::renewSession(const std::string& memberId) {
    if (state_.members.contains(memberId)) {
        const Milliseconds timeout(services_.settingOf(id_, "consumer.session.timeout.ms"));
        Timers& timers = timersOf(memberId);
        timers.removal.stop();
        timers.session.feed(
            timeout, usualSilence, [this, memberId] { return Countdown{.group = id_, .member = memberId}; },
            [this, &timers, memberId, timeout] {
                removeAfter(
                    timers.removal, 0s,
                    causes::MemberTimeout{"group.consumer.session.timeout.ms", timeout.count(), memberId});
            });
    }
}

// Others wait for the partitions that a member must give up, so it is removed if it takes too long.
void ConsumerGroup::watchRevocation(const std::string& memberId) {
    const ConsumerMember& member = state_.members.at(memberId);
    Timer& timer = timersOf(memberId).revocation;
    if (!member.current.revoking.empty() && !timer.isActive()) {
        const Milliseconds timeout(std::max(member.metadata.rebalanceTimeoutMs, 0));
        removeAfter(timer, timeout, missedDeadline(memberId, timeout));
    }
}

void ConsumerGroup::removeAfter(Timer& timer, Duration delay, causes::MemberTimeout cause) {
    constexpr Duration retryDelay = 500ms;
    timer.start(delay, [this, &timer, retryDelay, cause = std::move(cause)] {
        const std::string clientId = state_.members.at(cause.member).metadata.clientId;
        if (owner_.write({state_.without({cause.member})}) == ErrorCode::None) {
            tellRemoved(cause.member, clientId, cause);
            announce(cause);
        } else {
            removeAfter(timer, retryDelay, cause);
        }
    });
}

void ConsumerGroup::announce(const Cause& cause) {
    Env& env = services_.env;
    if (!rebalanceStart_ && !is<causes::None>(cause)) {
        rebalanceStart_ = env.now();
        memberTimeout_ = {};
        env.events().record(events::RebalanceStarted{id_, state_.epoch}, cause);
    } else if (is<causes::MemberTimeout>(cause)) {
        memberTimeout_ = cause;
    }
    if (rebalanceStart_ && (isVacant() || state() == GroupState::Stable)) {
        env.events().record(events::RebalanceCompleted{id_, state_.epoch, static_cast<int32_t>(size()),
                                                       isVacant() ? "" : assignor(),
                                                       toMilliseconds(env.now() - *rebalanceStart_)},
                            memberTimeout_);
        rebalanceStart_.reset();
    }
}

} // namespace vitrine::group
