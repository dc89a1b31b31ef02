#include "core/kafka/group/share_heartbeat.h"

#include "core/kafka/group/subscriptions.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::group {

using namespace protocol;

namespace {

/// The member as the group has it, or a new one.
Result<ShareMember> admitToShareGroup(const ShareRoster& group, const ShareGroupHeartbeatRequest& request,
                                      const Services& services) {
    const auto found = group.identify(request.memberId);
    const int64_t maxSize = services.config["group.share.max.size"].number();
    if (!found && std::ssize(group.members) >= maxSize) {
        return fail(
            ErrorCode::GroupMaxSizeReached,
            fmt::format("The group already has the {} members that group.share.max.size allows.", maxSize));
    }
    if (!found) {
        return request.memberEpoch == joinEpoch ? Result<ShareMember>() : std::unexpected(found.error());
    }
    // With its previous epoch, it has only missed the last answer.
    const ShareMember& member = (*found)->second;
    if (request.memberEpoch != joinEpoch && request.memberEpoch != member.epoch &&
        request.memberEpoch != member.previousEpoch) {
        return fail(
            ErrorCode::FencedMemberEpoch,
            fmt::format("The member's epoch is {}, not {}. It must give up its partitions and join again.",
                        member.epoch, request.memberEpoch));
    }
    return member;
}

std::set<std::string> topicsOfShareMember(const ShareMember& member) {
    return {member.metadata.subscribedTopicNames.begin(), member.metadata.subscribedTopicNames.end()};
}

/// The heartbeat of one member. It works on a copy of that member.
class ShareUpdate {
public:
    ShareUpdate(const ShareRoster& group, const Services& services, std::string id, ShareMember member)
        : group_(group), services_(services), id_(std::move(id)), member_(std::move(member)),
          isNew_(!group.members.contains(id_)), epoch_(group.epoch), assignmentEpoch_(group.assignmentEpoch),
          change_{.group = group.id, .sender = id_} {}

    SharePlan plan(const ShareGroupHeartbeatRequest& request, const Caller& caller) {
        const PartitionIds before = member_.assigned;
        updateEpoch(updateMetadata(request, caller));
        if (epoch_ > assignmentEpoch_ && group_.mayAssign(services_)) {
            assign();
        }
        reconcile();
        ShareGroupHeartbeatResponse response{.memberId = id_,
                                             .memberEpoch = member_.epoch,
                                             .heartbeatIntervalMs = static_cast<int32_t>(services_.settingOf(
                                                 group_.id, GroupKind::Share, "heartbeat.interval.ms"))};
        // A client sends its subscription again after any error, and must then be told all.
        if (request.subscribedTopicNames || member_.assigned != before) {
            response.assignment = ShareGroupHeartbeatResponse::Assignment{byTopic(member_.assigned)};
        }
        return {std::move(change_), std::move(response)};
    }

private:
    void write(const std::string& memberId, ShareRecord::Value value) {
        change_.records.emplace_back(ShareRecord{group_.id, memberId, std::move(value)});
    }

    /// Whether its subscription has changed.
    bool updateMetadata(const ShareGroupHeartbeatRequest& request, const Caller& caller) {
        const ShareGroupMemberMetadataValue old = member_.metadata;
        member_.metadata = {request.rackId ? request.rackId : old.rackId, caller.clientId, caller.host,
                            request.subscribedTopicNames ? distinctNames(*request.subscribedTopicNames)
                                                         : old.subscribedTopicNames};
        if (member_.metadata != old) {
            write(id_, member_.metadata);
        }
        return member_.metadata.subscribedTopicNames != old.subscribedTopicNames;
    }

    const PartitionIds& ready() const { return group_.partitions ? group_.partitions->initialized : none_; }

    bool hasUnassigned(const std::set<std::string>& topics) const {
        PartitionIds left = within(topics, ready(), services_.image);
        for (const auto& [memberId, member] : group_.members) {
            for (const PartitionId& partition : member.target) {
                left.erase(partition);
            }
        }
        return !left.empty();
    }

    void updateEpoch(bool resubscribed) {
        std::set<std::string> topics = group_.topicNames({id_});
        topics.merge(topicsOfShareMember(member_));
        const int64_t hash = shareTopicsHash(topics, services_.image);
        if (resubscribed || hash != group_.topicsHash ||
            (assignmentEpoch_ >= epoch_ && hasUnassigned(topics))) {
            write({}, ShareGroupMetadataValue{++epoch_, hash});
            change_.cause = isNew_ ? Cause(causes::MemberJoined{id_}) : causes::MemberRejoined{id_};
        }
    }

    void assign() {
        std::map<std::string, const ShareMember*> members{{id_, &member_}};
        for (const auto& [memberId, member] : group_.members) {
            members.try_emplace(memberId, &member);
        }
        std::vector<std::set<std::string>> names;
        std::vector<PartitionIds> previous;
        for (const auto& [memberId, member] : members) {
            names.push_back(topicsOfShareMember(*member));
            previous.push_back(member->target);
        }
        const auto targets = assignShared(topicsNamed(names, services_.image), ready(), previous);
        for (size_t position = 0; const auto& [memberId, member] : members) {
            const PartitionIds& target = targets.at(position++);
            if (target != member->target || (isNew_ && memberId == id_)) {
                write(memberId, ShareGroupTargetAssignmentMemberValue{byTopic(target)});
            }
            if (memberId == id_) {
                member_.target = target;
            }
        }
        assignmentEpoch_ = epoch_;
        write({}, ShareGroupTargetAssignmentMetadataValue{epoch_, services_.env.wallClock()});
    }

    void reconcile() {
        // The target may be older than the subscription.
        PartitionIds assigned = within(topicsOfShareMember(member_), member_.target, services_.image);
        if (member_.epoch == assignmentEpoch_ && assigned == member_.assigned) {
            return;
        }
        if (member_.epoch != assignmentEpoch_) {
            member_.previousEpoch = std::exchange(member_.epoch, assignmentEpoch_);
        }
        member_.assigned = std::move(assigned);
        write(id_, ShareGroupCurrentMemberAssignmentValue{.memberEpoch = member_.epoch,
                                                          .previousMemberEpoch = member_.previousEpoch,
                                                          .assignedPartitions = byTopic(member_.assigned)});
    }

    const ShareRoster& group_;
    const Services& services_;
    const std::string id_;
    ShareMember member_;
    const bool isNew_;
    int32_t epoch_;
    int32_t assignmentEpoch_;
    Change change_;
    const PartitionIds none_;
};

} // namespace

Result<SharePlan> planHeartbeat(const ShareRoster& group, const ShareGroupHeartbeatRequest& request,
                                const Caller& caller, const Services& services) {
    auto member = admitToShareGroup(group, request, services);
    if (!member) {
        return std::unexpected(member.error());
    }
    return ShareUpdate(group, services, request.memberId, std::move(*member)).plan(request, caller);
}

} // namespace vitrine::group
