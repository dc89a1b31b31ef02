#include "core/kafka/group/consumer_heartbeat.h"

#include "core/kafka/group/subscriptions.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::group {

using namespace protocol;

namespace {

bool isBlank(const std::optional<std::string>& text) {
    return text && std::ranges::all_of(*text, [](unsigned char letter) { return letter <= ' '; });
}

/// Empty if it has none.
std::string_view problemOf(const ConsumerGroupHeartbeatRequest& request, Version version) {
    const bool joins = request.memberEpoch == joinEpoch;
    const auto problems = std::to_array<std::pair<bool, std::string_view>>({
        // From version 1, the client chooses its id.
        {isBlank(request.memberId) && (version >= 1 || !joins), "MemberId can't be empty."},
        {isBlank(request.groupId), "GroupId can't be empty."},
        {isBlank(request.instanceId), "InstanceId can't be empty."},
        {isBlank(request.rackId), "RackId can't be empty."},
        {joins && request.rebalanceTimeoutMs == -1, "RebalanceTimeoutMs must be provided in first request."},
        {joins && (!request.topicPartitions || !request.topicPartitions->empty()),
         "TopicPartitions must be empty when (re-)joining."},
        {joins && !request.subscribedTopicNames && !request.subscribedTopicRegex,
         "Either SubscribedTopicNames or SubscribedTopicRegex must be non-null when (re-)joining."},
        {request.memberEpoch == staticLeaveEpoch && !request.instanceId, "InstanceId can't be null."},
        {request.memberEpoch < staticLeaveEpoch, "MemberEpoch is invalid."},
    });
    const auto* found = std::ranges::find_if(problems, [](const auto& problem) { return problem.first; });
    return found == problems.end() ? std::string_view() : found->second;
}

Result<HeartbeatPlan> planLeave(const ConsumerState& group, const ConsumerGroupHeartbeatRequest& request) {
    const auto found = group.identify(request.memberId, request.instanceId);
    if (!found) {
        return std::unexpected(found.error());
    }
    HeartbeatPlan plan{.response = {.memberId = request.memberId, .memberEpoch = request.memberEpoch}};
    if (request.memberEpoch == leaveEpoch) {
        plan.records = group.without({request.memberId});
        plan.cause = causes::MemberLeft{request.memberId};
        plan.leaver = (*found)->second.metadata.clientId;
    } else {
        CurrentAssignment away = (*found)->second.current;
        away.epoch = staticLeaveEpoch;
        away.revoking.clear();
        plan.records.emplace_back(ConsumerRecord{group.id, request.memberId, away.value()});
    }
    return plan;
}

int64_t hashOf(const std::vector<SubscribedTopic>& topics) {
    uint64_t hash = 0;
    for (const auto& [shape, subscribers] : topics) {
        hash +=
            stableHash(fmt::format("{} {} {}", shape.id.toString(), shape.partitions, subscribers.size()));
    }
    return static_cast<int64_t>(hash);
}

/// The heartbeat of a member that joins or stays. It works on a copy of that member.
class HeartbeatPlanner {
public:
    HeartbeatPlanner(const ConsumerState& group, const ConsumerGroupHeartbeatRequest& request,
                     const Services& services)
        : group_(group), request_(request), services_(services), assignmentEpoch_(group.assignmentEpoch) {
        if (request.topicPartitions) {
            owned_ = toPartitionIds(*request.topicPartitions);
        }
    }

    Result<HeartbeatPlan> plan(const Caller& caller, bool topicsMayDiffer) {
        Result<> admitted = admit();
        if (admitted) {
            admitted = updateMetadata(caller);
        }
        if (!admitted) {
            return std::unexpected(admitted.error());
        }
        if (topicsMayDiffer || !is<causes::None>(plan_.cause) || group_.epoch > assignmentEpoch_) {
            updateTarget();
        }
        const CurrentAssignment before = member_.current;
        reconcile();
        if (isNew() || member_.current != before) {
            write(request_.memberId, member_.current.value());
        }
        plan_.response = {.memberId = request_.memberId,
                          .memberEpoch = member_.current.epoch,
                          .heartbeatIntervalMs = static_cast<int32_t>(
                              services_.settingOf(group_.id, "consumer.heartbeat.interval.ms"))};
        if (isFullRequest() || member_.current.assigned != before.assigned) {
            plan_.response.assignment =
                ConsumerGroupHeartbeatResponse::Assignment{byTopic(member_.current.assigned)};
        }
        return std::move(plan_);
    }

private:
    using SortedMembers = std::vector<std::pair<std::string_view, const ConsumerMember*>>;

    /// A client sends all that it knows after any error, and must then be told all.
    bool isFullRequest() const {
        return request_.rebalanceTimeoutMs != -1 && owned_ &&
               (request_.subscribedTopicNames || request_.subscribedTopicRegex);
    }

    /// The log has no records under its id, or will have none once its predecessor's are deleted.
    bool isNew() const { return former_ == nullptr || takesOver_; }

    void write(std::string_view memberId, ConsumerRecord::Value value) {
        plan_.records.emplace_back(ConsumerRecord{group_.id, std::string(memberId), std::move(value)});
    }

    Result<> admit() {
        const auto known = group_.members.find(request_.memberId);
        const int64_t maxSize = services_.config["group.consumer.max.size"].number();
        if (known == group_.members.end() && std::ssize(group_.members) >= maxSize) {
            return fail(
                ErrorCode::GroupMaxSizeReached,
                fmt::format("The group already has the {} members that group.consumer.max.size allows.",
                            maxSize));
        }
        if (request_.memberEpoch != joinEpoch) {
            const auto found = group_.identify(request_.memberId, request_.instanceId);
            if (!found) {
                return std::unexpected(found.error());
            }
            continueFrom(*found);
            return checkEpoch();
        }
        // One that joins again under its id has lost a reply, or has been fenced and owns nothing now.
        continueFrom(known == group_.members.end() ? nullptr : &*known);
        const auto* holder = request_.instanceId ? group_.findStatic(*request_.instanceId) : nullptr;
        return holder == nullptr || holder == former_ ? Result<>() : takeOver(*holder);
    }

    void continueFrom(const ConsumerState::Entry* entry) {
        former_ = entry;
        if (entry != nullptr) {
            member_ = entry->second;
        }
    }

    /// An instance id passes on only once its holder has left. Otherwise two running copies of an application
    /// would keep taking the partitions from each other.
    Result<> takeOver(const ConsumerState::Entry& holder) {
        if (holder.second.current.epoch != staticLeaveEpoch || former_ != nullptr) {
            return fail(
                ErrorCode::UnreleasedInstanceId,
                fmt::format("Member {} still has instance id {}. Stop it, or wait until its session ends.",
                            holder.first, *request_.instanceId));
        }
        continueFrom(&holder);
        takesOver_ = true;
        member_.current.epoch = joinEpoch;
        group_.addTombstones(holder.first, plan_.records);
        write(request_.memberId, ConsumerGroupTargetAssignmentMemberValue{byTopic(member_.target)});
        return {};
    }

    /// A member with another epoch may hold partitions that have since gone to others, so it is fenced. The
    /// exception is one that only missed the last answer, and owns nothing but its own (KIP-848).
    Result<> checkEpoch() const {
        const CurrentAssignment& current = member_.current;
        const bool missedReply = request_.memberEpoch < current.epoch &&
                                 request_.memberEpoch == current.previousEpoch && owned_ &&
                                 std::ranges::includes(current.assigned, *owned_);
        if (request_.memberEpoch == current.epoch || missedReply) {
            return {};
        }
        return fail(
            ErrorCode::FencedMemberEpoch,
            fmt::format("The member's epoch is {}, not {}. It must give up its partitions and join again.",
                        current.epoch, request_.memberEpoch));
    }

    Result<> updateMetadata(const Caller& caller) {
        ConsumerGroupMemberMetadataValue updated = member_.metadata;
        const auto update = [](auto& field, const auto& given) {
            if (given) {
                field = *given;
            }
        };
        update(updated.instanceId, request_.instanceId);
        update(updated.rackId, request_.rackId);
        update(updated.serverAssignor, request_.serverAssignor);
        update(updated.subscribedTopicRegex, request_.subscribedTopicRegex);
        if (const auto& names = request_.subscribedTopicNames) {
            const std::set<std::string> distinct(names->begin(), names->end());
            updated.subscribedTopicNames.assign(distinct.begin(), distinct.end());
        }
        if (request_.rebalanceTimeoutMs != -1) {
            updated.rebalanceTimeoutMs = request_.rebalanceTimeoutMs;
        }
        updated.clientId = caller.clientId;
        updated.clientHost = caller.host;

        const bool newRegex = updated.subscribedTopicRegex != member_.metadata.subscribedTopicRegex;
        if (auto valid = newRegex ? validateRegex(*request_.subscribedTopicRegex) : Result<>(); !valid) {
            return valid;
        }
        plan_.regexIsPending =
            newRegex && !updated.subscribedTopicRegex->empty() &&
            std::ranges::none_of(group_.members, [&](const auto& other) {
                return other.second.metadata.subscribedTopicRegex == updated.subscribedTopicRegex;
            });
        if (former_ == nullptr) {
            plan_.cause = causes::MemberJoined{request_.memberId};
        } else if (newRegex || updated.subscribedTopicNames != member_.metadata.subscribedTopicNames) {
            plan_.cause = causes::MemberRejoined{request_.memberId};
        }
        if (isNew() || updated != member_.metadata) {
            write(request_.memberId, updated);
            member_.metadata = std::move(updated);
        }
        return {};
    }

    /// The members after this heartbeat. Instance ids set the order, so that ranges outlast restarts.
    SortedMembers sortedMembers() const {
        SortedMembers members{{request_.memberId, &member_}};
        for (const auto& entry : group_.members) {
            if (&entry != former_) {
                members.emplace_back(entry.first, &entry.second);
            }
        }
        std::ranges::sort(members, {}, [](const auto& entry) {
            const auto& instanceId = entry.second->metadata.instanceId;
            return std::pair(!instanceId, instanceId ? std::string_view(*instanceId) : entry.first);
        });
        return members;
    }

    std::vector<SubscribedTopic> topicsOf(const SortedMembers& members) const {
        Subscriptions subscriptions(services_.image);
        if (plan_.regexIsPending) {
            subscriptions.withhold(member_.metadata.subscribedTopicRegex.value());
        }
        std::map<std::string, std::vector<size_t>> subscribers;
        for (size_t position = 0; position < members.size(); ++position) {
            for (const std::string& name : subscriptions.of(members[position].second->metadata)) {
                subscribers[name].push_back(position);
            }
        }
        std::vector<SubscribedTopic> topics;
        for (auto& [name, positions] : subscribers) {
            if (const metadata::Topic* topic = services_.image.topic(name)) {
                topics.push_back(
                    {{topic->id, static_cast<int32_t>(topic->partitions.size())}, std::move(positions)});
            }
        }
        return topics;
    }

    void updateTarget() {
        const SortedMembers members = sortedMembers();
        const std::vector<SubscribedTopic> topics = topicsOf(members);
        const int64_t hash = hashOf(topics);
        // An epoch that has no assignment yet can take in new topics as it is.
        if (hash != group_.topicsHash && group_.epoch == assignmentEpoch_ && is<causes::None>(plan_.cause)) {
            plan_.cause = causes::MemberRejoined{request_.memberId};
        }
        const int32_t epoch = group_.epoch + (is<causes::None>(plan_.cause) ? 0 : 1);
        if (epoch != group_.epoch || hash != group_.topicsHash) {
            write({}, ConsumerGroupMetadataValue{epoch, hash});
        }
        if (epoch > assignmentEpoch_) {
            assign(members, topics);
            assignmentEpoch_ = epoch;
            write({}, ConsumerGroupTargetAssignmentMetadataValue{epoch});
        }
    }

    void assign(const SortedMembers& members, const std::vector<SubscribedTopic>& topics) {
        std::vector<const ConsumerMember*> voters;
        std::vector<PartitionIds> previous;
        for (const auto& [id, member] : members) {
            voters.push_back(member);
            previous.push_back(member->target);
        }
        const std::vector<PartitionIds> targets = findAssignor(preferredAssignor(voters))(topics, previous);
        VITRINE_CHECK(targets.size() == members.size());
        for (size_t position = 0; position < members.size(); ++position) {
            const bool isCaller = members[position].second == &member_;
            if (targets[position] != previous[position] || (isCaller && former_ == nullptr)) {
                write(members[position].first,
                      ConsumerGroupTargetAssignmentMemberValue{byTopic(targets[position])});
            }
            if (isCaller) {
                member_.target = targets[position];
            }
        }
    }

    /// A heartbeat that lists no partitions confirms nothing.
    bool mayOwnAny(const PartitionIds& partitions) const {
        return std::ranges::any_of(
            partitions, [&](const PartitionId& partition) { return !owned_ || owned_->contains(partition); });
    }

    bool isHeldByAnother(const PartitionId& partition) const {
        return std::ranges::any_of(group_.members, [&](const ConsumerState::Entry& entry) {
            return &entry != former_ && entry.second.current.holds(partition);
        });
    }

    /// Moves the member one step towards its target. It first gives up what is no longer its own. Once it has
    /// confirmed that, it gets the new epoch, and those of its new partitions that nobody else still holds.
    /// So no partition has two owners, although the group never stops as a whole (KIP-848).
    void reconcile() {
        const CurrentAssignment& current = member_.current;
        if (current.isReconciledTo(assignmentEpoch_) || mayOwnAny(current.revoking)) {
            return;
        }
        CurrentAssignment next{.epoch = assignmentEpoch_,
                               .previousEpoch = std::max(current.epoch, joinEpoch)};
        for (const PartitionId& partition : current.assigned) {
            (member_.target.contains(partition) ? next.assigned : next.revoking).insert(partition);
        }
        if (mayOwnAny(next.revoking)) {
            next.state = MemberState::UnrevokedPartitions;
            next.epoch = current.epoch + (current.state == MemberState::UnrevokedPartitions ? 1 : 0);
        } else {
            next.revoking.clear();
            for (const PartitionId& partition : member_.target) {
                if (next.assigned.contains(partition) || !isHeldByAnother(partition)) {
                    next.assigned.insert(partition);
                } else {
                    next.state = MemberState::UnreleasedPartitions;
                }
            }
        }
        VITRINE_CHECK(std::ranges::includes(member_.target, next.assigned));
        member_.current = std::move(next);
    }

    const ConsumerState& group_;
    const ConsumerGroupHeartbeatRequest& request_;
    const Services& services_;
    std::optional<PartitionIds> owned_;
    /// The member as the group has it, or the static one that it takes over from. Null for a newcomer.
    const ConsumerState::Entry* former_ = nullptr;
    bool takesOver_ = false;
    ConsumerMember member_;
    int32_t assignmentEpoch_;
    HeartbeatPlan plan_;
};

} // namespace

Result<> validateHeartbeat(const ConsumerGroupHeartbeatRequest& request, Version version) {
    if (const std::string_view problem = problemOf(request, version); !problem.empty()) {
        return fail(ErrorCode::InvalidRequest, std::string(problem));
    }
    if (request.serverAssignor && findAssignor(*request.serverAssignor) == nullptr) {
        return fail(ErrorCode::UnsupportedAssignor,
                    fmt::format("ServerAssignor {} is not supported. Supported assignors: uniform, range.",
                                *request.serverAssignor));
    }
    return {};
}

Result<HeartbeatPlan> planHeartbeat(const ConsumerState& group, const ConsumerGroupHeartbeatRequest& request,
                                    const Caller& caller, const Services& services, bool topicsMayDiffer) {
    if (request.memberEpoch < joinEpoch) {
        return planLeave(group, request);
    }
    return HeartbeatPlanner(group, request, services).plan(caller, topicsMayDiffer);
}

Result<HeartbeatPlan> planFirstHeartbeat(const ConsumerGroupHeartbeatRequest& request, const Caller& caller,
                                         const Services& services) {
    if (request.memberEpoch != joinEpoch) {
        return fail(ErrorCode::GroupIdNotFound, fmt::format("Consumer group {} not found.", request.groupId));
    }
    return planHeartbeat({request.groupId}, request, caller, services, true);
}

} // namespace vitrine::group
