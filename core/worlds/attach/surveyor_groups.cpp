// What `Surveyor` asks each broker about the groups that it coordinates.

#include "core/base/letter_case.h"
#include "core/kafka/client/consumer_protocol.h"
#include "core/kafka/protocol/messages/describe_groups.h"
#include "core/kafka/protocol/messages/list_groups.h"
#include "core/kafka/protocol/messages/offset_fetch.h"
#include "core/kafka/protocol/messages/share_group_offsets.h"
#include "core/worlds/attach/described_groups.h"
#include "core/worlds/attach/surveyor.h"

#include <algorithm>

namespace vitrine::attach {

using namespace protocol;

namespace {

GroupState stateNamed(std::string_view name) {
    return name == "Stable" ? GroupState::Stable
           : name == "PreparingRebalance" || name == "Assigning" || name == "NotReady"
               ? GroupState::PreparingRebalance
           : name == "CompletingRebalance" || name == "Reconciling" ? GroupState::CompletingRebalance
                                                                    : GroupState::Empty;
}

/// Nothing for a kind that is newer than Vitrine. Before Kafka 3.8, a group's type is empty.
std::optional<GroupKind> kindNamed(const std::string& type) {
    const std::string name = lowerCase(type);
    return name.empty() || name == "classic" ? std::optional(GroupKind::Classic)
           : name == "consumer"              ? std::optional(GroupKind::Consumer)
           : name == "share"                 ? std::optional(GroupKind::Share)
           : name == "streams"               ? std::optional(GroupKind::Streams)
                                             : std::nullopt;
}

} // namespace

template <typename Request>
void Surveyor::describeGroups(GroupKind kind, const auto& read) {
    const auto make = [&](NodeId broker) {
        const Request request{.groupIds = groupsOf(broker, kind)};
        return request.groupIds.empty() ? std::nullopt : std::optional(request);
    };
    const auto take = [&](NodeId /*broker*/, const typename Request::Response& response) {
        for (const auto& given : response.groups) {
            if (isFine(given.errorCode, "about some groups") && survey_.groups.contains(given.groupId)) {
                GroupReport& group = survey_.groups.at(given.groupId).report;
                group.state = stateNamed(given.groupState);
                group.generation = given.groupEpoch;
                read(given, group);
            }
        }
    };
    askBrokers<Request>(make, take);
}

void Surveyor::askGroups() {
    std::set<std::string> listed;
    std::set<NodeId> complete;
    bool allAreLoaded = true;
    const auto take = [&](NodeId broker, const ListGroupsResponse& response) {
        allAreLoaded &= isFine(response.errorCode, "about its groups");
        complete.insert(broker);
        for (const auto& each : response.groups) {
            if (const auto kind = kindNamed(each.groupType)) {
                listed.insert(each.groupId);
                Survey::Group& group = survey_.groups[each.groupId];
                // A group may have been deleted, and its name taken by one of another kind.
                if (group.report.kind != kind && std::max(group.report.kind, *kind) >= GroupKind::Share) {
                    group = {};
                }
                group.coordinator = broker;
                group.report.id = each.groupId;
                group.report.protocolType = each.protocolType;
                group.report.kind = *kind;
                group.report.generation = kind == GroupKind::Classic ? -1 : group.report.generation;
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
    const auto read = [](const auto& given, GroupReport& group) { readGroup(given, group); };
    describeGroups<ConsumerGroupDescribeRequest>(GroupKind::Consumer, read);
    describeGroups<ShareGroupDescribeRequest>(GroupKind::Share, read);
    describeGroups<StreamsGroupDescribeRequest>(
        GroupKind::Streams,
        [this](const auto& given, GroupReport& group) { readGroup(given, survey_, group); });
    askCommittedOffsets();
    askShareOffsets();
}

std::vector<std::string> Surveyor::groupsOf(NodeId coordinator, std::optional<GroupKind> kind) const {
    std::vector<std::string> ids;
    for (const auto& [id, group] : survey_.groups) {
        if (group.coordinator == coordinator &&
            (kind ? group.report.kind == kind : group.report.kind != GroupKind::Share)) {
            ids.push_back(id);
        }
    }
    return ids;
}

void Surveyor::describeClassicGroups() {
    const auto make = [this](NodeId broker) {
        const DescribeGroupsRequest request{.groups = groupsOf(broker, GroupKind::Classic)};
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

void Surveyor::askShareOffsets() {
    const auto make = [this](NodeId broker) {
        DescribeShareGroupOffsetsRequest request;
        for (const std::string& id : groupsOf(broker, GroupKind::Share)) {
            request.groups.push_back({.groupId = id});
        }
        return request.groups.empty() ? std::nullopt : std::optional(request);
    };
    const auto takeTopic = [](const DescribeShareGroupOffsetsResponse::Topic& topic,
                              const Survey::Group& before, Survey::Group& group) {
        for (const auto& each : topic.partitions) {
            const TopicPartition name{topic.topicName, each.partitionIndex};
            if (const auto known = before.report.offsets.find(name);
                each.errorCode != ErrorCode::None && known != before.report.offsets.end()) {
                group.report.offsets.insert(*known);
            } else if (each.errorCode == ErrorCode::None && each.startOffset != noOffset) {
                group.report.offsets[name] = each.startOffset;
                if (each.lag >= 0) {
                    group.lags[name] = each.lag;
                }
            }
        }
    };
    const auto take = [&](NodeId /*broker*/, const DescribeShareGroupOffsetsResponse& response) {
        for (const auto& given : response.groups) {
            if (!isFine(given.errorCode, "some groups' offsets") || !survey_.groups.contains(given.groupId)) {
                continue;
            }
            Survey::Group& group = survey_.groups.at(given.groupId);
            const Survey::Group before = group;
            group.report.offsets.clear();
            group.lags.clear();
            for (const auto& topic : given.topics) {
                takeTopic(topic, before, group);
            }
        }
    };
    askBrokers<DescribeShareGroupOffsetsRequest>(make, take);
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
