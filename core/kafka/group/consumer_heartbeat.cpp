#include "core/kafka/group/consumer_heartbeat.h"

#include "core/kafka/group/consumer_update.h"
#include "core/kafka/group/subscriptions.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::group {

using namespace protocol;

namespace {

/// A member with another epoch may hold partitions that have since gone to others, so it is fenced. The
/// exception is one that only missed the last answer, and owns nothing but its own (KIP-848).
Result<> checkConsumerEpoch(const CurrentAssignment& current, int32_t epoch,
                            const std::optional<PartitionIds>& owned) {
    const bool missedReply = epoch < current.epoch && epoch == current.previousEpoch && owned &&
                             std::ranges::includes(current.assigned, *owned);
    if (epoch == joinEpoch || epoch == current.epoch || missedReply) {
        return {};
    }
    return fail(
        ErrorCode::FencedMemberEpoch,
        fmt::format("The member's epoch is {}, not {}. It must give up its partitions and join again.",
                    current.epoch, epoch));
}

/// A heartbeat leaves out what has not changed.
ConsumerGroupMemberMetadataValue updatedBy(const ConsumerGroupHeartbeatRequest& request, const Caller& caller,
                                           ConsumerGroupMemberMetadataValue metadata) {
    const auto update = [](auto& field, const auto& given) {
        if (given) {
            field = *given;
        }
    };
    update(metadata.instanceId, request.instanceId);
    update(metadata.rackId, request.rackId);
    update(metadata.serverAssignor, request.serverAssignor);
    update(metadata.subscribedTopicRegex, request.subscribedTopicRegex);
    if (request.subscribedTopicNames) {
        metadata.subscribedTopicNames = distinctNames(*request.subscribedTopicNames);
    }
    if (request.rebalanceTimeoutMs != -1) {
        metadata.rebalanceTimeoutMs = request.rebalanceTimeoutMs;
    }
    metadata.clientId = caller.clientId;
    metadata.clientHost = caller.host;
    metadata.classicMemberMetadata.reset();
    return metadata;
}

} // namespace

Result<ConsumerPlan> planHeartbeat(const ConsumerState& group, const ConsumerGroupHeartbeatRequest& request,
                                   const Caller& caller, const Services& services, bool topicsMayDiffer) {
    std::optional<PartitionIds> owned;
    if (request.topicPartitions) {
        owned = toPartitionIds(*request.topicPartitions);
    }
    ConsumerUpdate update(group, services, request.memberId, owned);
    const ConsumerMember& member = update.member();
    Result<> admitted = update.checkRoom(request.instanceId);
    if (admitted) {
        admitted = request.memberEpoch == joinEpoch ? update.join(request.instanceId, false)
                                                    : update.resume(request.instanceId);
    }
    if (admitted) {
        admitted = checkConsumerEpoch(member.current, request.memberEpoch, owned);
    }
    if (admitted) {
        admitted = update.setMetadata(updatedBy(request, caller, member.metadata));
    }
    if (!admitted) {
        return std::unexpected(admitted.error());
    }
    const PartitionIds before = member.current.assigned;
    update.updateEpoch(topicsMayDiffer);
    update.updateTarget();
    update.reconcile();

    ConsumerPlan plan{update.takeChange(),
                      {.memberId = request.memberId,
                       .memberEpoch = member.current.epoch,
                       .heartbeatIntervalMs = static_cast<int32_t>(
                           services.settingOf(group.id, GroupKind::Consumer, "heartbeat.interval.ms"))}};
    // A client sends all that it knows after any error, and must then be told all.
    const bool isFull = request.rebalanceTimeoutMs != -1 && owned &&
                        (request.subscribedTopicNames || request.subscribedTopicRegex);
    if (isFull || member.current.assigned != before) {
        plan.response.assignment =
            ConsumerGroupHeartbeatResponse::Assignment{byTopic(member.current.assigned)};
    }
    return plan;
}

} // namespace vitrine::group
