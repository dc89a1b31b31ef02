#include "core/kafka/group/classic_protocols.h"
#include "core/kafka/group/consumer_group.h"
#include "core/kafka/group/consumer_metadata.h"
#include "core/kafka/group/consumer_update.h"
#include "core/kafka/group/migration.h"
#include "core/kafka/group/subscriptions.h"

#include <algorithm>

// The classic members of a consumer group. To each of them, the group looks like a classic one whose leader
// is somebody else. Its JoinGroup counts as a heartbeat that says what it owns, SyncGroup tells it what it
// may have, and its own epoch is its generation. When it has a step to take, it is told to join again.

namespace vitrine::group {

using namespace protocol;

namespace {

ConsumerGroupMemberMetadataValue joinedWith(const JoinGroupRequest& request,
                                            const ConsumerProtocolSubscription& subscription,
                                            const Caller& caller, ConsumerGroupMemberMetadataValue metadata) {
    if (request.groupInstanceId) {
        metadata.instanceId = request.groupInstanceId;
    }
    if (!subscription.rackId.value_or("").empty()) {
        metadata.rackId = subscription.rackId;
    }
    metadata.clientId = caller.clientId;
    metadata.clientHost = caller.host;
    metadata.subscribedTopicNames = distinctNames(subscription.topics);
    metadata.subscribedTopicRegex = "";
    metadata.rebalanceTimeoutMs = request.rebalanceTimeoutMs;
    metadata.classicMemberMetadata =
        ConsumerGroupMemberMetadataValue::ClassicMemberMetadata{request.sessionTimeoutMs};
    for (const auto& offered : request.protocols) {
        metadata.classicMemberMetadata->supportedProtocols.push_back({offered.name, offered.metadata});
    }
    return metadata;
}

} // namespace

// The classic members must keep a protocol in common, for the day when the group is classic again.
bool ConsumerGroup::accepts(const JoinGroupRequest& request) const {
    std::vector<std::vector<std::string>> offers;
    for (const auto& [id, member] : state_.members) {
        if (member.isClassic()) {
            offers.push_back(protocolNames(member.metadata.classicMemberMetadata->supportedProtocols));
        }
    }
    return request.protocolType == consumerProtocolType &&
           std::ranges::any_of(request.protocols,
                               [&](const auto& offered) { return isOfferedByAll(offered.name, offers); });
}

void ConsumerGroup::join(JoinGroupRequest&& request, const Caller& caller, JoinReply reply) {
    const std::string memberId =
        request.memberId.empty() ? services_.random.uuid().toString() : request.memberId;
    auto plan = planJoin(request, memberId, caller);
    if (!plan) {
        const ErrorCode error = plan.error().code;
        reply({.errorCode = error, .memberId = error == ErrorCode::MemberIdRequired ? memberId : ""});
        return;
    }
    Owner& owner = owner_;
    if (const ErrorCode refusal = owner.apply(plan->change); refusal != ErrorCode::None) {
        reply({.errorCode = refusal});
        return;
    }
    owner.afterCommit(
        [response = std::move(plan->response), reply = std::move(reply)](ErrorCode error) mutable {
            reply(error == ErrorCode::None ? response : JoinGroupResponse{.errorCode = error});
        });
}

Result<HeartbeatPlan<JoinGroupResponse>> ConsumerGroup::planJoin(const JoinGroupRequest& request,
                                                                 const std::string& memberId,
                                                                 const Caller& caller) const {
    if (const MigrationPolicy policy(services_.config); !policy.upgrades && !policy.downgrades) {
        return fail(ErrorCode::InconsistentGroupProtocol);
    }
    const auto& instanceId = request.groupInstanceId;
    const auto subscription = request.protocols.empty()
                                  ? std::nullopt
                                  : parseSubscription(request.protocols.front().metadata.bytes);
    ConsumerUpdate update(state_, services_, memberId,
                          subscription ? fromClassic(subscription->ownedPartitions, services_.image)
                                       : PartitionIds());
    if (const Result<> room = update.checkRoom(instanceId); !room) {
        return std::unexpected(room.error());
    }
    const bool compatible = accepts(request);
    if (compatible && request.memberId.empty() && !instanceId && caller.version >= memberIdRequiredSince) {
        return fail(ErrorCode::MemberIdRequired);
    }
    if (!compatible || !subscription) {
        return fail(ErrorCode::InconsistentGroupProtocol);
    }
    // One that a rewind removed must give up its partitions, or it would keep its positions in them.
    if (rewoundAt_ && !state_.members.contains(memberId) && ownsPartitions(*subscription) &&
        subscription->generationId >= 0 && subscription->generationId < *rewoundAt_) {
        return fail(ErrorCode::UnknownMemberId);
    }
    Result<> admitted =
        instanceId && !request.memberId.empty() ? update.resume(instanceId) : update.join(instanceId, true);
    if (admitted) {
        admitted = update.setMetadata(joinedWith(request, *subscription, caller, update.member().metadata));
    }
    if (!admitted) {
        return std::unexpected(admitted.error());
    }
    HeartbeatPlan<JoinGroupResponse> plan{finishJoin(update, memberId)};
    plan.response = {.generationId = update.member().current.epoch,
                     .protocolType = std::string(consumerProtocolType),
                     .protocolName = request.protocols.front().name,
                     .memberId = memberId};
    return plan;
}

// A static member may come back under the classic protocol, and so replace the last one that was not classic.
// If the group was at rest, it then goes on without a rebalance.
Change ConsumerGroup::finishJoin(ConsumerUpdate& update, const std::string& memberId) const {
    update.updateEpoch(topicsMayDiffer());
    std::optional<GroupRecords> records;
    if (const auto* former = update.former();
        former != nullptr && former->second.metadata.instanceId && !former->second.isClassic()) {
        ClassicMembers remaining{{memberId, &update.member()}};
        for (const auto& entry : state_.members) {
            if (&entry != former) {
                remaining[entry.first] = &entry.second;
            }
        }
        records = downgraded(state_, remaining, services_);
    }
    if (!records) {
        update.updateTarget();
        update.reconcile();
        return update.takeChange();
    }
    const bool atRest =
        update.hasAssignmentForEpoch() && std::ranges::all_of(state_.members, [&](const auto& entry) {
            const ConsumerMember& member = entry.second;
            return member.current.held() == member.target &&
                   (&entry == update.former() || member.current.isReconciledTo(state_.epoch));
        });
    if (update.hasAssignmentForEpoch()) {
        update.reconcile();
    }
    return {.group = id_,
            .records = std::move(*records),
            .cause = atRest ? Cause() : causes::MemberRejoined{memberId},
            .sender = memberId,
            .migrates = true};
}

// A classic member that has joined has its rebalance timeout in which to sync.
void ConsumerGroup::onChange(const Change& change, bool written) {
    ModernGroup::onChange(change, written);
    if (const auto found = state_.members.find(change.sender);
        written && found != state_.members.end() && found->second.isClassic()) {
        clearDeadline(change.sender);
        setDeadline(change.sender, Milliseconds(found->second.metadata.rebalanceTimeoutMs));
    }
}

std::expected<const ConsumerMember*, ErrorCode> ConsumerGroup::identifyClassic(const Identity& who) const {
    const auto found = state_.identify(who.memberId, who.instanceId);
    if (!found) {
        // Fencing a late request from before a rewind would stop the application.
        const bool late = rewoundAt_ && who.generation < *rewoundAt_;
        return std::unexpected(late ? ErrorCode::UnknownMemberId : found.error().code);
    }
    const ConsumerMember& member = (*found)->second;
    if (!member.isClassic()) {
        return std::unexpected(ErrorCode::UnknownMemberId);
    }
    if (member.current.epoch != who.generation) {
        return std::unexpected(ErrorCode::IllegalGeneration);
    }
    return &member;
}

void ConsumerGroup::sync(const SyncGroupRequest& request, SyncReply reply) {
    const auto found = identifyClassic({request.memberId, request.groupInstanceId, request.generationId});
    if (!found) {
        reply({.errorCode = found.error()});
        return;
    }
    const ConsumerMember& member = **found;
    const auto& chosen = member.metadata.classicMemberMetadata->supportedProtocols.at(0);
    if ((request.protocolType && *request.protocolType != consumerProtocolType) ||
        request.protocolName.value_or(chosen.name) != chosen.name) {
        reply({.errorCode = ErrorCode::InconsistentGroupProtocol});
        return;
    }
    // One that must give up partitions learns here which, so it syncs in its old epoch.
    if (member.current.epoch < state_.assignmentEpoch &&
        member.current.state != MemberState::UnrevokedPartitions) {
        setDeadline(request.memberId, Milliseconds(member.metadata.rebalanceTimeoutMs));
        reply({.errorCode = ErrorCode::RebalanceInProgress});
        return;
    }
    clearDeadline(request.memberId);
    renewSession(request.memberId);
    SyncGroupResponse response{.protocolType = request.protocolType,
                               .protocolName = request.protocolName,
                               .assignment =
                                   toClassic(member.current.assigned, chosen.metadata, services_.image)};
    owner_.afterCommit([response = std::move(response), reply = std::move(reply)](ErrorCode error) mutable {
        reply(error == ErrorCode::None ? response : SyncGroupResponse{.errorCode = error});
    });
}

bool ConsumerGroup::mustRejoin(const ConsumerMember& member) const {
    const CurrentAssignment& current = member.current;
    const auto isAwaited = [&](const PartitionId& partition) {
        return !current.assigned.contains(partition) && state_.isHeld(partition, nullptr);
    };
    return current.epoch < state_.assignmentEpoch || current.state == MemberState::UnrevokedPartitions ||
           (current.state == MemberState::UnreleasedPartitions &&
            std::ranges::none_of(member.target, isAwaited));
}

ErrorCode ConsumerGroup::heartbeat(const Identity& who) {
    const auto member = identifyClassic(who);
    if (!member) {
        return member.error();
    }
    renewSession(who.memberId);
    if (!mustRejoin(**member) && !awaitsClassicJoin()) {
        return ErrorCode::None;
    }
    setDeadline(who.memberId, Milliseconds((*member)->metadata.rebalanceTimeoutMs));
    return ErrorCode::RebalanceInProgress;
}

// Only a join or a heartbeat of the consumer protocol computes an assignment. If classic members are all
// that is left, one of them must join for that, or the partitions of those who left would stay unread.
bool ConsumerGroup::awaitsClassicJoin() const {
    return state_.epoch > state_.assignmentEpoch && state_.mayAssign(services_) &&
           std::ranges::all_of(state_.members, [](const ConsumerState::Entry& entry) {
               return entry.second.isClassic() || entry.second.current.epoch == staticLeaveEpoch;
           });
}

} // namespace vitrine::group
