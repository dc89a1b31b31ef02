// What `Surveyor` asks each broker about the groups that it coordinates.

#include "core/kafka/client/consumer_protocol.h"
#include "core/kafka/protocol/messages/consumer_group_describe.h"
#include "core/kafka/protocol/messages/describe_groups.h"
#include "core/kafka/protocol/messages/list_groups.h"
#include "core/kafka/protocol/messages/offset_fetch.h"
#include "core/worlds/attach/surveyor.h"

#include <algorithm>

namespace vitrine::attach {

using namespace protocol;

namespace {

GroupState stateNamed(std::string_view name) {
    return name == "Stable"                                         ? GroupState::Stable
           : name == "PreparingRebalance" || name == "Assigning"    ? GroupState::PreparingRebalance
           : name == "CompletingRebalance" || name == "Reconciling" ? GroupState::CompletingRebalance
                                                                    : GroupState::Empty;
}

void setMembers(GroupReport& group, std::vector<MemberReport> members) {
    std::ranges::sort(members, {}, &MemberReport::memberId);
    for (MemberReport& member : members) {
        std::ranges::sort(member.assignment);
        std::ranges::sort(member.subscription);
    }
    group.members = std::move(members);
}

} // namespace

void Surveyor::askGroups() {
    std::set<std::string> listed;
    std::set<NodeId> complete;
    bool allAreLoaded = true;
    const auto take = [&](NodeId broker, const ListGroupsResponse& response) {
        allAreLoaded &= isFine(response.errorCode, "about its groups");
        complete.insert(broker);
        for (const auto& each : response.groups) {
            // Share groups and streams groups have requests of their own.
            const bool isClassic =
                each.groupType.empty() || each.groupType == "classic" || each.groupType == "Classic";
            if (isClassic || each.groupType == "consumer" || each.groupType == "Consumer") {
                listed.insert(each.groupId);
                Survey::Group& group = survey_.groups[each.groupId];
                group.coordinator = broker;
                group.report.id = each.groupId;
                group.report.protocolType = each.protocolType;
                group.report.consumerProtocol = !isClassic;
                group.report.generation = isClassic ? -1 : group.report.generation;
            }
        }
    };
    // One that nobody lists may just be on its way to another coordinator.
    if (askBrokers<ListGroupsRequest>([](NodeId) { return ListGroupsRequest(); }, take) && allAreLoaded) {
        std::erase_if(survey_.groups, [&](const auto& entry) {
            return !listed.contains(entry.first) && (complete.contains(entry.second.coordinator) ||
                                                     !survey_.nodes.contains(entry.second.coordinator));
        });
    }
    describeClassicGroups();
    describeConsumerGroups();
    askCommittedOffsets();
}

std::vector<std::string> Surveyor::groupsOf(NodeId coordinator, std::optional<bool> consumerProtocol) const {
    std::vector<std::string> ids;
    for (const auto& [id, group] : survey_.groups) {
        if (group.coordinator == coordinator && consumerProtocol != !group.report.consumerProtocol) {
            ids.push_back(id);
        }
    }
    return ids;
}

void Surveyor::describeClassicGroups() {
    const auto make = [this](NodeId broker) {
        const DescribeGroupsRequest request{.groups = groupsOf(broker, false)};
        return request.groups.empty() ? std::nullopt : std::optional(request);
    };
    const auto take = [this](NodeId /*broker*/, const DescribeGroupsResponse& response) {
        for (const auto& given : response.groups) {
            if (!isFine(given.errorCode, "about some groups") || !survey_.groups.contains(given.groupId)) {
                continue;
            }
            GroupReport& group = survey_.groups.at(given.groupId).report;
            group.state = stateNamed(given.groupState);
            group.protocol = given.protocolData;
            std::vector<MemberReport> members;
            for (const auto& each : given.members) {
                const bool consumes = given.protocolType == client::consumerProtocolType;
                const client::Partitions owned =
                    client::decodeAssignment(consumes ? each.memberAssignment.bytes : ByteView());
                const std::set<std::string> topics =
                    client::decodeSubscription(consumes ? each.memberMetadata.bytes : ByteView()).topics;
                members.push_back({each.memberId,
                                   each.groupInstanceId,
                                   each.clientId,
                                   each.clientHost,
                                   false,
                                   {owned.begin(), owned.end()},
                                   {topics.begin(), topics.end()}});
            }
            setMembers(group, std::move(members));
        }
    };
    askBrokers<DescribeGroupsRequest>(make, take, between(0, 5));
}

void Surveyor::describeConsumerGroups() {
    const auto make = [this](NodeId broker) {
        const ConsumerGroupDescribeRequest request{.groupIds = groupsOf(broker, true)};
        return request.groupIds.empty() ? std::nullopt : std::optional(request);
    };
    const auto take = [this](NodeId /*broker*/, const ConsumerGroupDescribeResponse& response) {
        for (const auto& given : response.groups) {
            if (!isFine(given.errorCode, "about some groups") || !survey_.groups.contains(given.groupId)) {
                continue;
            }
            GroupReport& group = survey_.groups.at(given.groupId).report;
            group.state = stateNamed(given.groupState);
            group.protocol = given.assignorName;
            group.generation = given.groupEpoch;
            std::vector<MemberReport> members;
            for (const auto& each : given.members) {
                MemberReport& member =
                    members.emplace_back(each.memberId, each.instanceId, each.clientId, each.clientHost);
                member.subscription = each.subscribedTopicNames;
                for (const auto& topic : each.assignment.topicPartitions) {
                    for (const int32_t index : topic.partitions) {
                        member.assignment.push_back({topic.topicName, index});
                    }
                }
            }
            setMembers(group, std::move(members));
        }
    };
    askBrokers<ConsumerGroupDescribeRequest>(make, take);
}

void Surveyor::askCommittedOffsets() {
    const auto takeGroup = [this](const std::string& id, const auto& given) {
        if (!isFine(given.errorCode, "some groups' offsets") || !survey_.groups.contains(id)) {
            return;
        }
        auto& offsets = survey_.groups.at(id).report.offsets;
        offsets.clear();
        for (const auto& topic : given.topics) {
            for (const auto& each : topic.partitions) {
                if (each.errorCode == ErrorCode::None && each.committedOffset != noOffset) {
                    offsets[{topic.name, each.partitionIndex}] = each.committedOffset;
                }
            }
        }
    };
    // Before Kafka 3.0, a request names one group.
    constexpr Versions forMany = between(8, 8);
    std::map<NodeId, std::vector<std::string>> oneByOne;
    size_t rounds = 0;
    const auto makeForMany = [&](NodeId broker) {
        OffsetFetchRequest request;
        if (caller_.serves(survey_.nodes.at(broker).broker.value_or(Endpoint()), ApiKey::OffsetFetch,
                           forMany)) {
            for (const std::string& id : groupsOf(broker)) {
                request.groups.push_back({.groupId = id});
            }
        } else {
            rounds = std::max(rounds, (oneByOne[broker] = groupsOf(broker)).size());
        }
        return request.groups.empty() ? std::nullopt : std::optional(request);
    };
    const auto takeMany = [&](NodeId /*broker*/, const OffsetFetchResponse& response) {
        for (const auto& given : response.groups) {
            takeGroup(given.groupId, given);
        }
    };
    askBrokers<OffsetFetchRequest>(makeForMany, takeMany, forMany);
    for (size_t round = 0; round < rounds; ++round) {
        const auto make = [&](NodeId broker) {
            return round < oneByOne[broker].size()
                       ? std::optional(OffsetFetchRequest{.groupId = oneByOne[broker][round]})
                       : std::nullopt;
        };
        const auto take = [&](NodeId broker, const OffsetFetchResponse& response) {
            takeGroup(oneByOne[broker][round], response);
        };
        askBrokers<OffsetFetchRequest>(make, take, between(2, 7));
    }
}

} // namespace vitrine::attach
