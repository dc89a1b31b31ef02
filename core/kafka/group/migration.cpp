#include "core/kafka/group/migration.h"

#include "core/base/letter_case.h"
#include "core/kafka/group/classic_group.h"
#include "core/kafka/group/classic_protocols.h"
#include "core/kafka/group/consumer_metadata.h"
#include "core/kafka/group/subscriptions.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::group {

using namespace protocol;

namespace {

std::unexpected<Error> cannotUpgrade(const std::string& group, std::string_view why) {
    return fail(ErrorCode::GroupIdNotFound,
                fmt::format("Group {} cannot change to the consumer protocol while it runs: {}. Stop all its "
                            "members first.",
                            group, why));
}

} // namespace

MigrationPolicy::MigrationPolicy(const metadata::Config& config) {
    const std::string policy = lowerCase(config["group.consumer.migration.policy"].text());
    upgrades = policy == "bidirectional" || policy == "upgrade";
    downgrades = policy == "bidirectional" || policy == "downgrade";
}

Blob toClassic(const PartitionIds& partitions, const Blob& subscription, const metadata::Image& image) {
    ConsumerProtocolAssignment assignment;
    for (const auto& topic : withTopicNames(partitions, image).topicPartitions) {
        assignment.assignedPartitions.push_back({topic.topicName, topic.partitions});
    }
    return encodeAssignment(assignment, subscription.bytes);
}

Result<ConsumerMember> ClassicGroup::upgraded(const Member& member) const {
    const std::string chosen = protocol_.value_or("");
    const auto subscription = parseSubscription(
        (member.offers(chosen) ? member.metadataFor(chosen) : member.protocols.at(0).metadata).bytes);
    const bool hasAssignment = !sentTo(member).bytes.empty();
    const auto assignment =
        hasAssignment ? parseWholeAssignment(sentTo(member).bytes) : ConsumerProtocolAssignment();
    if (!subscription || !assignment) {
        return cannotUpgrade(id_, "a member's subscription or assignment is malformed");
    }
    if (assignment->userData && !assignment->userData->bytes.empty()) {
        return cannotUpgrade(id_, "its assignor sends data of its own, which would be lost");
    }
    ConsumerMember result;
    auto& metadata = result.metadata;
    metadata.instanceId = member.instanceId;
    metadata.rackId = subscription->rackId.value_or("").empty() ? std::nullopt : subscription->rackId;
    metadata.clientId = member.clientId;
    metadata.clientHost = member.clientHost;
    metadata.subscribedTopicNames = distinctNames(subscription->topics);
    metadata.rebalanceTimeoutMs = member.rebalanceTimeoutMs;
    metadata.classicMemberMetadata =
        ConsumerGroupMemberMetadataValue::ClassicMemberMetadata{member.sessionTimeoutMs};
    for (const auto& offered : member.protocols) {
        metadata.classicMemberMetadata->supportedProtocols.push_back({offered.name, offered.metadata});
    }
    // A rebalance that starts again drops the assignments, but a cooperative member goes on reading.
    result.target = hasAssignment || state_ == GroupState::Stable
                        ? fromClassic(assignment->assignedPartitions, services_.image)
                        : fromClassic(subscription->ownedPartitions, services_.image);
    return result;
}

Result<ConsumerState> ClassicGroup::upgraded() const {
    if (!MigrationPolicy(services_.config).upgrades) {
        return cannotUpgrade(id_, "group.consumer.migration.policy forbids that");
    }
    if (protocolType_ != consumerProtocolType) {
        return cannotUpgrade(id_, "its members are not consumers");
    }
    if (std::ssize(members_) > services_.config["group.consumer.max.size"].number()) {
        return cannotUpgrade(id_, "it has more members than group.consumer.max.size allows");
    }
    // Before the first generation there is no assignment, which is what a new consumer group starts with.
    const int32_t epoch = std::max(generation_, 1);
    ConsumerState group{{.id = id_, .epoch = epoch, .assignmentEpoch = epoch}};
    std::vector<std::set<std::string>> names;
    for (const auto& [id, member] : members_) {
        auto result = upgraded(member);
        if (!result) {
            return std::unexpected(result.error());
        }
        // A client's assignor may have given a partition twice, or one that does not exist.
        std::erase_if(result->target, [&](const PartitionId& partition) {
            return services_.image.topic(partition.topic)->partition(partition.index) == nullptr ||
                   group.isHeld(partition, nullptr);
        });
        result->current = {.epoch = epoch, .previousEpoch = epoch, .assigned = result->target};
        result->current.date(epoch);
        const std::vector<std::string>& topics = result->metadata.subscribedTopicNames;
        names.emplace_back(topics.begin(), topics.end());
        group.members[id] = std::move(*result);
    }
    // An unfinished rebalance leaves partitions without an owner. Without the hash, a new assignment is due,
    // even if the newcomer only takes a static member's place.
    if (state_ == GroupState::Stable) {
        group.topicsHash = consumerTopicsHash(topicsNamed(names, services_.image));
    }
    return group;
}

std::optional<GroupRecords> downgraded(const ConsumerState& group, const ClassicMembers& remaining,
                                       const Services& services) {
    std::vector<std::vector<std::string>> offers;
    for (const auto& [id, member] : remaining) {
        if (!member->isClassic()) {
            return std::nullopt;
        }
        offers.push_back(protocolNames(member->metadata.classicMemberMetadata->supportedProtocols));
    }
    const auto chosen = electProtocol(offers);
    if (!chosen || !MigrationPolicy(services.config).downgrades ||
        std::ssize(remaining) > services.config["group.max.size"].number()) {
        return std::nullopt;
    }
    GroupMetadataValue value{.protocolType = std::string(consumerProtocolType),
                             .generation = group.epoch,
                             .protocol = chosen,
                             .leader = remaining.begin()->first,
                             .currentStateTimestamp = services.env.wallClock()};
    for (const auto& [id, member] : remaining) {
        const auto& metadata = member->metadata;
        const auto& [sessionTimeoutMs, protocols] = *metadata.classicMemberMetadata;
        const Blob& subscription =
            std::ranges::find(protocols, *chosen, &ConsumerGroupMemberMetadataValue::ClassicProtocol::name)
                ->metadata;
        value.members.push_back({id, metadata.instanceId, metadata.clientId, metadata.clientHost,
                                 metadata.rebalanceTimeoutMs, sessionTimeoutMs, subscription,
                                 toClassic(member->target, subscription, services.image)});
    }
    GroupRecords records = group.tombstones();
    records.emplace_back(ClassicRecord{group.id, std::move(value)});
    return records;
}

} // namespace vitrine::group
