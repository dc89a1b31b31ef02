#include "core/kafka/group/consumer_group.h"

#include "core/kafka/group/migration.h"
#include "core/kafka/group/subscriptions.h"

#include <algorithm>

namespace vitrine::group {

using namespace protocol;

namespace {

ErrorCode staleEpochOf(const ConsumerMember& member) {
    return member.isClassic() ? ErrorCode::IllegalGeneration : ErrorCode::StaleMemberEpoch;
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

ConsumerGroupDescribeResponse::DescribedGroup ConsumerGroup::describe() const {
    ConsumerGroupDescribeResponse::DescribedGroup group{.groupId = id_,
                                                        .groupState = stateName(),
                                                        .groupEpoch = state_.epoch,
                                                        .assignmentEpoch = state_.assignmentEpoch,
                                                        .assignorName = assignor()};
    for (const auto& [id, member] : state_.members) {
        const auto& metadata = member.metadata;
        const int8_t memberType = member.isClassic() ? 0 : 1;
        group.members.push_back({id, metadata.instanceId, metadata.rackId, member.current.epoch,
                                 metadata.clientId, metadata.clientHost, metadata.subscribedTopicNames,
                                 metadata.subscribedTopicRegex,
                                 withTopicNames(member.current.held(), services_.image),
                                 withTopicNames(member.target, services_.image), memberType});
    }
    return group;
}

GroupReport ConsumerGroup::report() const {
    GroupReport report = bareReport();
    Subscriptions subscriptions(services_.image);
    for (const auto& [id, member] : state_.members) {
        const std::set<std::string> topics = subscriptions.of(member.metadata);
        report.members.push_back({.memberId = id,
                                  .instanceId = member.metadata.instanceId,
                                  .clientId = member.metadata.clientId,
                                  .host = plainHost(member.metadata.clientHost),
                                  .assignment = byName(member.current.held(), services_.image),
                                  .subscription = std::vector(topics.begin(), topics.end()),
                                  .classic = member.isClassic()});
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
// it can still commit for those (KIP-848). A commit may also cross the heartbeat that raises the epoch. It is
// safe if the member has held each of its partitions ever since, so that nobody else can have committed for
// them (KIP-1251).
ErrorCode ConsumerGroup::validateCommit(const CommitAttempt& commit) {
    constexpr Version memberEpochSince = 9;
    const auto found = state_.members.find(commit.who.memberId);
    if (found == state_.members.end()) {
        return ErrorCode::UnknownMemberId;
    }
    const ConsumerMember& member = found->second;
    if (!commit.transactional && !member.isClassic() && commit.version < memberEpochSince) {
        return ErrorCode::UnsupportedVersion;
    }
    const int32_t claimed = commit.who.generation;
    const auto heldEverSince = [&](const TopicPartition& partition) {
        const auto& heldSince = member.current.heldSince;
        const auto held = heldSince.find({services_.image.topic(partition.topic)->id, partition.partition});
        return held != heldSince.end() && held->second <= claimed;
    };
    const bool valid =
        claimed == member.current.epoch ||
        (claimed < member.current.epoch && std::ranges::all_of(commit.partitions, heldEverSince));
    return valid ? ErrorCode::None : staleEpochOf(member);
}

ErrorCode ConsumerGroup::validateFetch(const std::optional<std::string>& memberId,
                                       int32_t memberEpoch) const {
    if (fetchesAsOutsider(memberId, memberEpoch)) {
        return ErrorCode::None;
    }
    const auto found = state_.members.find(memberId.value_or(""));
    if (found == state_.members.end()) {
        return ErrorCode::UnknownMemberId;
    }
    return found->second.current.epoch == memberEpoch ? ErrorCode::None : staleEpochOf(found->second);
}

std::vector<LeaveGroupResponse::Member>
ConsumerGroup::leave(const std::vector<LeaveGroupRequest::MemberIdentity>& leavers) {
    std::vector<LeaveGroupResponse::Member> results;
    std::set<std::string> ids;
    std::map<std::string, std::optional<std::string>> reasons;
    for (const auto& leaver : leavers) {
        // An administrator names a static member by its instance id alone.
        const auto* named = leaver.memberId.empty() && leaver.groupInstanceId
                                ? state_.findStatic(*leaver.groupInstanceId)
                                : nullptr;
        const std::string id = named != nullptr ? named->first : leaver.memberId;
        const auto found = state_.identify(id, leaver.groupInstanceId);
        if (found) {
            ids.insert(id);
            reasons[id] = leaver.reason;
        }
        results.push_back(
            {leaver.memberId, leaver.groupInstanceId, found ? ErrorCode::None : found.error().code});
    }
    if (ids.empty()) {
        return results;
    }
    Change change = removal(ids, causes::MemberLeft{*ids.begin()});
    for (Change::Departure& member : change.departures) {
        member.reason = reasons[member.memberId];
    }
    const ErrorCode error = owner_.apply(change);
    for (auto& result : results) {
        result.errorCode = result.errorCode == ErrorCode::None ? error : result.errorCode;
    }
    return results;
}

std::optional<ModernGroup::MemberFacts> ConsumerGroup::factsOf(const std::string& memberId) const {
    const auto found = state_.members.find(memberId);
    if (found == state_.members.end()) {
        return std::nullopt;
    }
    const ConsumerGroupMemberMetadataValue& metadata = found->second.metadata;
    MemberFacts facts{metadata.clientId, metadata.instanceId};
    if (metadata.classicMemberMetadata) {
        facts.sessionTimeout = Milliseconds(metadata.classicMemberMetadata->sessionTimeoutMs);
    } else if (!found->second.current.revoking.empty()) {
        facts.revokesWithin = Milliseconds(metadata.rebalanceTimeoutMs);
    }
    return facts;
}

GroupRecords ConsumerGroup::without(const std::set<std::string>& ids) const {
    return state_.without(ids, {state_.epoch + 1, ids.size() == size() ? 0 : state_.topicsHash});
}

Change ConsumerGroup::removal(const std::set<std::string>& ids, Cause cause) const {
    Change change = ModernGroup::removal(ids, std::move(cause));
    ClassicMembers remaining;
    for (const auto& [id, member] : state_.members) {
        if (!ids.contains(id)) {
            remaining[id] = &member;
        }
    }
    if (auto records = downgraded(state_, remaining, services_)) {
        change.records = std::move(*records);
        change.migrates = true;
    }
    return change;
}

void ConsumerGroup::replay(const GroupRecord& replayed) {
    const auto& record = std::get<Record>(replayed);
    state_.replay(record);
    afterReplay(record.member, record.holds<Record::Current>());
}

Result<ConsumerPlan> ConsumerGroup::plan(const ConsumerGroupHeartbeatRequest& request,
                                         const Caller& caller) const {
    if (request.memberEpoch >= joinEpoch) {
        return planHeartbeat(state_, request, caller, services_, topicsMayDiffer());
    }
    const auto found = state_.identify(request.memberId, request.instanceId);
    if (!found) {
        return std::unexpected(found.error());
    }
    ConsumerPlan plan{.response = {.memberId = request.memberId, .memberEpoch = request.memberEpoch}};
    if (request.memberEpoch == leaveEpoch) {
        plan.change = removal({request.memberId}, causes::MemberLeft{request.memberId});
        return plan;
    }
    // Whoever takes its place starts again at `joinEpoch`, and must be able to commit with that.
    CurrentAssignment away = (*found)->second.current;
    away.epoch = staticLeaveEpoch;
    away.revoking.clear();
    away.heldSince.clear();
    away.date(joinEpoch);
    plan.change = {
        .group = id_, .records = {Record{id_, request.memberId, away.value()}}, .sender = request.memberId};
    return plan;
}

} // namespace vitrine::group
