#include "core/kafka/group/consumer_update.h"

#include "core/kafka/group/subscriptions.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::group {

using namespace protocol;

ConsumerUpdate::ConsumerUpdate(const ConsumerState& group, const Services& services, std::string memberId,
                               std::optional<PartitionIds> owned)
    : group_(group), services_(services), memberId_(std::move(memberId)), owned_(std::move(owned)),
      epoch_(group.epoch), assignmentEpoch_(group.assignmentEpoch),
      change_{.group = group.id, .sender = memberId_} {}

void ConsumerUpdate::write(std::string_view memberId, ConsumerRecord::Value value) {
    change_.records.emplace_back(ConsumerRecord{group_.id, std::string(memberId), std::move(value)});
}

Result<> ConsumerUpdate::checkRoom(const std::optional<std::string>& instanceId) const {
    const int64_t maxSize = services_.config["group.consumer.max.size"].number();
    if (std::ssize(group_.members) < maxSize || group_.members.contains(memberId_) ||
        (instanceId && group_.findStatic(*instanceId) != nullptr)) {
        return {};
    }
    return fail(
        ErrorCode::GroupMaxSizeReached,
        fmt::format("The group already has the {} members that group.consumer.max.size allows.", maxSize));
}

Result<> ConsumerUpdate::resume(const std::optional<std::string>& instanceId) {
    const auto found = group_.identify(memberId_, instanceId);
    if (!found) {
        return std::unexpected(found.error());
    }
    former_ = *found;
    member_ = former_->second;
    return {};
}

// An instance id passes on only once its holder has left. Otherwise two running copies of an application
// would keep taking the partitions from each other. The classic protocol has no way to leave for a while, so
// there the later copy wins.
Result<> ConsumerUpdate::join(const std::optional<std::string>& instanceId, bool mayFence) {
    // One that joins again under its id has lost a reply, or has been fenced and owns nothing now.
    const bool known = resume(std::nullopt).has_value();
    const auto* holder = instanceId ? group_.findStatic(*instanceId) : nullptr;
    if (holder == nullptr || holder == former_) {
        member_.current.epoch = std::max(member_.current.epoch, joinEpoch);
        return {};
    }
    if (known ||
        !(mayFence || holder->second.isClassic() || holder->second.current.epoch == staticLeaveEpoch)) {
        return fail(
            ErrorCode::UnreleasedInstanceId,
            fmt::format("Member {} still has instance id {}. Stop it, or wait until its session ends.",
                        holder->first, *instanceId));
    }
    former_ = holder;
    takesOver_ = true;
    member_ = holder->second;
    member_.current.epoch = member_.current.previousEpoch = joinEpoch;
    group_.addTombstones(holder->first, change_.records);
    write(memberId_, ConsumerGroupTargetAssignmentMemberValue{byTopic(member_.target)});
    return {};
}

Result<> ConsumerUpdate::setMetadata(ConsumerGroupMemberMetadataValue updated) {
    const std::string regex = updated.subscribedTopicRegex.value_or("");
    const bool newRegex = updated.subscribedTopicRegex != member_.metadata.subscribedTopicRegex;
    if (auto valid = newRegex ? validateRegex(regex) : Result<>(); !valid) {
        return valid;
    }
    regexIsPending_ =
        newRegex && !regex.empty() && std::ranges::none_of(group_.members, [&](const auto& other) {
            return other.second.metadata.subscribedTopicRegex == regex;
        });
    const bool newNames = updated.subscribedTopicNames != member_.metadata.subscribedTopicNames;
    const bool newVote = updated.serverAssignor != member_.metadata.serverAssignor;
    resubscribed_ = newNames || newRegex;
    if (isNew() || updated != member_.metadata) {
        write(memberId_, updated);
        member_.metadata = std::move(updated);
    }
    if (newNames || (newRegex && !regexIsPending_) ||
        (newVote && assignorOf(sortedMembers()) != group_.assignor())) {
        raiseEpoch();
    }
    return {};
}

void ConsumerUpdate::raiseEpoch() {
    epoch_ = group_.epoch + 1;
    change_.cause =
        former_ == nullptr ? Cause(causes::MemberJoined{memberId_}) : causes::MemberRejoined{memberId_};
}

// The members after this update. Instance ids set the order, so that ranges outlast restarts.
ConsumerUpdate::SortedMembers ConsumerUpdate::sortedMembers() const {
    SortedMembers members{{memberId_, &member_}};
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

std::string ConsumerUpdate::assignorOf(const SortedMembers& members) {
    std::vector<const ConsumerMember*> voters;
    for (const auto& [id, member] : members) {
        voters.push_back(member);
    }
    return preferredAssignor(voters);
}

std::vector<std::set<std::string>> ConsumerUpdate::namesOf(const SortedMembers& members) const {
    Subscriptions subscriptions(services_.image);
    if (regexIsPending_) {
        subscriptions.withhold(member_.metadata.subscribedTopicRegex.value());
    }
    std::vector<std::set<std::string>> names;
    for (const auto& [id, member] : members) {
        names.push_back(subscriptions.of(member->metadata));
    }
    return names;
}

void ConsumerUpdate::updateEpoch(bool topicsMayDiffer) {
    change_.checkedTopics = !regexIsPending_;
    if (!topicsMayDiffer && !resubscribed_ && hasAssignmentForEpoch()) {
        return;
    }
    const int64_t hash = consumerTopicsHash(topicsNamed(namesOf(sortedMembers()), services_.image));
    // An epoch that has no assignment yet can take in new topics as it is.
    if (hash != group_.topicsHash && hasAssignmentForEpoch()) {
        raiseEpoch();
    }
    if (epoch_ != group_.epoch || hash != group_.topicsHash) {
        write({}, ConsumerGroupMetadataValue{epoch_, hash});
    }
}

void ConsumerUpdate::updateTarget() {
    if (hasAssignmentForEpoch() || !group_.mayAssign(services_)) {
        return;
    }
    const SortedMembers members = sortedMembers();
    std::vector<PartitionIds> previous;
    for (const auto& [id, member] : members) {
        previous.push_back(member->target);
    }
    const std::vector<PartitionIds> targets =
        findAssignor(assignorOf(members))(topicsNamed(namesOf(members), services_.image), previous);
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
    assignmentEpoch_ = epoch_;
    write({}, ConsumerGroupTargetAssignmentMetadataValue{epoch_, services_.env.wallClock()});
}

// A heartbeat that lists no partitions confirms nothing.
bool ConsumerUpdate::mayOwnAny(const PartitionIds& partitions) const {
    return std::ranges::any_of(
        partitions, [&](const PartitionId& partition) { return !owned_ || owned_->contains(partition); });
}

void ConsumerUpdate::reconcile() {
    CurrentAssignment& current = member_.current;
    const bool moves = !current.isReconciledTo(assignmentEpoch_) && !mayOwnAny(current.revoking);
    if (moves || resubscribed_) {
        const std::set<std::string> topics = namesOf({{memberId_, &member_}}).front();
        current = moves ? towardsTarget(topics) : withOnly(topics);
        current.date(assignmentEpoch_);
    }
    if (isNew() || current != former_->second.current) {
        write(memberId_, current.value());
    }
}

// One step. The member first gives up what is no longer its own. Once it has confirmed that, it gets the new
// epoch, and those of its new partitions that nobody else still holds. So no partition has two owners,
// although the group never stops as a whole (KIP-848).
CurrentAssignment ConsumerUpdate::towardsTarget(const std::set<std::string>& topics) const {
    const CurrentAssignment& current = member_.current;
    // The target may be older than the subscription.
    const PartitionIds target = within(topics, member_.target, services_.image);
    CurrentAssignment next{.epoch = assignmentEpoch_, .previousEpoch = current.epoch};
    for (const PartitionId& partition : current.assigned) {
        (target.contains(partition) ? next.assigned : next.revoking).insert(partition);
        next.heldSince[partition] = current.heldSince.at(partition);
    }
    if (mayOwnAny(next.revoking)) {
        next.state = MemberState::UnrevokedPartitions;
        next.epoch = current.epoch;
        return next;
    }
    next.revoking.clear();
    for (const PartitionId& partition : target) {
        if (next.assigned.contains(partition) || !group_.isHeld(partition, former_)) {
            next.assigned.insert(partition);
        } else {
            next.state = MemberState::UnreleasedPartitions;
        }
    }
    VITRINE_CHECK(std::ranges::includes(member_.target, next.assigned));
    return next;
}

// A member gives up a topic as soon as it unsubscribes, without waiting for the next assignment.
CurrentAssignment ConsumerUpdate::withOnly(const std::set<std::string>& topics) const {
    CurrentAssignment next = member_.current;
    next.assigned = within(topics, next.assigned, services_.image);
    if (next.assigned == member_.current.assigned) {
        return next;
    }
    next.previousEpoch = next.epoch;
    PartitionIds revoking = member_.current.held();
    std::erase_if(revoking, [&](const PartitionId& partition) { return next.assigned.contains(partition); });
    if (mayOwnAny(revoking)) {
        next.state = MemberState::UnrevokedPartitions;
        next.revoking = std::move(revoking);
    }
    return next;
}

} // namespace vitrine::group
