#include "core/kafka/client/admin.h"

#include "core/kafka/client/admin_calls.h"
#include "core/kafka/client/consumer_protocol.h"
#include "core/kafka/protocol/messages/consumer_group_describe.h"
#include "core/kafka/protocol/messages/create_topics.h"
#include "core/kafka/protocol/messages/delete_groups.h"
#include "core/kafka/protocol/messages/delete_topics.h"
#include "core/kafka/protocol/messages/describe_configs.h"
#include "core/kafka/protocol/messages/describe_groups.h"
#include "core/kafka/protocol/messages/find_coordinator.h"
#include "core/kafka/protocol/messages/leave_group.h"
#include "core/kafka/protocol/messages/list_offsets.h"
#include "core/kafka/protocol/messages/offset_fetch.h"
#include "core/kafka/protocol/messages/streams_group_describe.h"

#include <fmt/format.h>

namespace vitrine::client {

using namespace protocol;

namespace {

Result<Settings> readConfigs(const DescribeConfigsResponse& response) {
    if (const auto checked = checkSole(response.results); !checked) {
        return std::unexpected(checked.error());
    }
    Settings settings;
    for (const auto& config : response.results[0].configs) {
        settings[config.name] = config.value.value_or("");
    }
    return settings;
}

Result<Coordinator> readCoordinator(const FindCoordinatorResponse& response) {
    if (const auto checked = check(response.errorCode, response.errorMessage); !checked) {
        return std::unexpected(checked.error());
    }
    return Coordinator{response.nodeId, {response.host, static_cast<uint16_t>(response.port)}};
}

Result<Offsets> readCommitted(const OffsetFetchResponse& response) {
    Offsets offsets;
    for (const auto& topic : response.topics) {
        for (const auto& partition : topic.partitions) {
            if (partition.committedOffset >= Offset{0}) {
                offsets[{topic.name, partition.partitionIndex}] = partition.committedOffset;
            }
        }
    }
    if (const auto checked = checkAll<OffsetFetchResponse>(response); !checked) {
        return std::unexpected(checked.error());
    }
    return offsets;
}

Result<GroupDescription> readGroup(const DescribeGroupsResponse& response) {
    if (const auto checked = checkSole(response.groups); !checked) {
        return std::unexpected(checked.error());
    }
    const auto& group = response.groups[0];
    if (group.groupState == "Dead") {
        return fail(ErrorCode::GroupIdNotFound, fmt::format("There is no group '{}'.", group.groupId));
    }
    GroupDescription description{.state = group.groupState, .protocolType = group.protocolType};
    for (const auto& member : group.members) {
        description.members.push_back({member.memberId, member.groupInstanceId, member.clientId,
                                       group.protocolType == consumerProtocolType
                                           ? decodeAssignment(member.memberAssignment.bytes)
                                           : Partitions{}});
    }
    return description;
}

Result<GroupDescription> readConsumerGroup(const ConsumerGroupDescribeResponse& response) {
    if (const auto checked = checkSole(response.groups); !checked) {
        return std::unexpected(checked.error());
    }
    GroupDescription description{response.groups[0].groupState, std::string(consumerProtocolType)};
    for (const auto& member : response.groups[0].members) {
        description.members.push_back({member.memberId, member.instanceId, member.clientId});
        for (const auto& topic : member.assignment.topicPartitions) {
            for (const int32_t index : topic.partitions) {
                description.members.back().assignment.insert({topic.topicName, index});
            }
        }
    }
    return description;
}

/// A member's assignment has only the partitions of source topics.
Result<GroupDescription> readStreamsGroup(const StreamsGroupDescribeResponse& response) {
    if (const auto checked = checkSole(response.groups); !checked) {
        return std::unexpected(checked.error());
    }
    const auto& group = response.groups[0];
    std::map<std::string, std::vector<std::string>> sources;
    if (group.topology && group.topology->subtopologies) {
        for (const auto& subtopology : *group.topology->subtopologies) {
            sources[subtopology.subtopologyId] = subtopology.sourceTopics;
        }
    }
    GroupDescription description{group.groupState, "streams"};
    for (const auto& member : group.members) {
        description.members.push_back({member.memberId, member.instanceId, member.clientId});
        for (const auto& [subtopology, partitions] : member.assignment.activeTasks) {
            for (const std::string& topic : sources[subtopology]) {
                for (const int32_t index : partitions) {
                    description.members.back().assignment.insert({topic, index});
                }
            }
        }
    }
    return description;
}

Result<> readListed(const ListOffsetsResponse& response, Offsets& found) {
    for (const auto& topic : response.topics) {
        for (const auto& partition : topic.partitions) {
            const TopicPartition name{topic.name, partition.partitionIndex};
            // The leader may not yet have heard of a topic that another broker has told us of.
            if (partition.errorCode == ErrorCode::UnknownTopicOrPartition ||
                isRetriable(partition.errorCode)) {
                return noLeaderOf(name);
            }
            if (partition.errorCode != ErrorCode::None) {
                return check(partition.errorCode);
            }
            found[name] = partition.offset;
        }
    }
    return {};
}

} // namespace

Admin::Admin(Env& env, const ClientConfig& config)
    : requestTimeout_(config.requestTimeout), connections_(env, config), retrier_(env, config) {}

void Admin::createTopic(const NewTopic& topic, Done<> done) {
    CreateTopicsRequest request{.timeoutMs = brokerTimeoutMs()};
    request.topics.push_back({.name = topic.name,
                              .numPartitions = topic.partitions,
                              .replicationFactor = topic.replicationFactor});
    for (const auto& [name, value] : topic.configs) {
        request.topics[0].configs.push_back({name, value});
    }
    askAny<void>(std::move(request),
                 andThen(std::move(done), [this, name = topic.name](
                                              Done<> created) { awaitLeaders(name, std::move(created)); }),
                 [](const CreateTopicsResponse& response) { return checkSole(response.topics); });
}

void Admin::awaitLeaders(const std::string& topic, Done<> done) {
    const auto read = [topic](const Topology& topology) -> Result<> {
        if (topology.topics.contains(topic) && topology.topics.at(topic).isFullyLed()) {
            return {};
        }
        return fail(ErrorCode::LeaderNotAvailable,
                    fmt::format("Topic '{}' was created, but some of its partitions have no leader.", topic));
    };
    call<void>(
        [this, topic, read](Done<> answer) {
            requestTopology(connections_, {topic}, false, reading(std::move(answer), read));
        },
        std::move(done));
}

void Admin::deleteTopic(const std::string& topic, Done<> done) {
    askAny(DeleteTopicsRequest{.topicNames = {topic}, .timeoutMs = brokerTimeoutMs()}, std::move(done),
           [](const DeleteTopicsResponse& response) { return checkSole(response.responses); });
}

void Admin::describeConfigs(const std::string& topic, Done<Settings> done) {
    askAny(DescribeConfigsRequest{.resources = {{.resourceType = raw(ConfigOwner::Topic),
                                                 .resourceName = topic}}},
           std::move(done), readConfigs);
}

void Admin::describeTopics(std::set<std::string> topics, Done<Topology> done) {
    call<Topology>(
        [this, topics = std::move(topics)](Done<Topology> answer) {
            requestTopology(connections_, topics, false, std::move(answer));
        },
        std::move(done));
}

void Admin::listOffsets(std::map<TopicPartition, Timestamp> times, Done<Offsets> done, Isolation isolation) {
    std::set<std::string> topics;
    for (const auto& [partition, time] : times) {
        topics.insert(partition.topic);
    }
    auto ask = [this, times = std::move(times), isolation](const Topology& topology, Done<Offsets> answer) {
        askLeaders(topology, times, isolation, {}, std::move(answer));
    };
    call<Offsets>(
        [this, topics = std::move(topics), ask = std::move(ask)](Done<Offsets> answer) {
            requestTopology(connections_, topics, false, andThen(std::move(answer), ask));
        },
        std::move(done));
}

// One leader at a time: that of the first partition left, about all that it leads.
void Admin::askLeaders(const Topology& topology, std::map<TopicPartition, Timestamp> times,
                       Isolation isolation, Offsets found, Done<Offsets> done) {
    if (times.empty()) {
        done(std::move(found));
        return;
    }
    const TopicPartition first = times.begin()->first;
    const auto broker = topology.leaderOf(first).endpoint;
    if (!broker) {
        done(topology.contains(first) ? noLeaderOf(first)
                                      : fail(ErrorCode::UnknownTopicOrPartition,
                                             fmt::format("There is no partition {}.", first.toString())));
        return;
    }
    ListOffsetsRequest request{.replicaId = noNode, .isolationLevel = raw(isolation)};
    std::map<TopicPartition, Timestamp> rest;
    for (const auto& [partition, time] : times) {
        if (const Leader leader = topology.leaderOf(partition); leader.endpoint == broker) {
            entryFor(request.topics, &ListOffsetsRequest::Topic::name, partition.topic)
                .partitions.push_back({partition.partition, leader.epoch, time});
            found[partition] = noOffset;
        } else {
            rest[partition] = time;
        }
    }
    connections_.send(*broker, request,
                      andThen(std::move(done),
                              [this, topology, isolation, rest = std::move(rest), found = std::move(found)](
                                  const ListOffsetsResponse& response, Done<Offsets> answer) mutable {
                                  if (const auto read = readListed(response, found); !read) {
                                      answer(std::unexpected(read.error()));
                                  } else {
                                      askLeaders(topology, std::move(rest), isolation, std::move(found),
                                                 std::move(answer));
                                  }
                              }));
}

void Admin::locateCoordinator(const std::string& group, Done<Coordinator> done) {
    connections_.send(connections_.any(), FindCoordinatorRequest{.key = group},
                      reading(std::move(done), readCoordinator));
}

void Admin::findCoordinator(const std::string& group, Done<Coordinator> done) {
    call<Coordinator>(
        [this, group](Done<Coordinator> answer) { locateCoordinator(group, std::move(answer)); },
        std::move(done));
}

void Admin::findTransactionCoordinator(const std::string& transactionalId, Done<Coordinator> done) {
    call<Coordinator>(
        [this, transactionalId](Done<Coordinator> answer) {
            connections_.send(connections_.any(),
                              FindCoordinatorRequest{.key = transactionalId, .keyType = 1},
                              reading(std::move(answer), readCoordinator));
        },
        std::move(done));
}

void Admin::fetchOffsets(const std::string& group, Done<Offsets> done) {
    askCoordinator(group, OffsetFetchRequest{.groupId = group, .requireStable = true}, std::move(done),
                   readCommitted);
}

void Admin::describeGroup(const std::string& group, Done<GroupDescription> done) {
    // Each of the three requests knows only the groups of its own protocol.
    auto orStreams = [this, group, done = std::move(done)](Result<GroupDescription> found) mutable {
        if (found || found.error().code != ErrorCode::GroupIdNotFound) {
            done(std::move(found));
            return;
        }
        askCoordinator<GroupDescription>(
            group, StreamsGroupDescribeRequest{.groupIds = {group}},
            [found, done = std::move(done)](const Result<GroupDescription>& streams) mutable {
                done(streams || streams.error().code != found.error().code ? streams : found);
            },
            readStreamsGroup);
    };
    auto orClassic = [this, group, done = std::move(orStreams)](Result<GroupDescription> found) mutable {
        if (found || found.error().code != ErrorCode::GroupIdNotFound) {
            done(std::move(found));
        } else {
            askCoordinator<GroupDescription>(group, DescribeGroupsRequest{.groups = {group}}, std::move(done),
                                             readGroup);
        }
    };
    askCoordinator<GroupDescription>(group, ConsumerGroupDescribeRequest{.groupIds = {group}},
                                     std::move(orClassic), readConsumerGroup);
}

void Admin::deleteGroup(const std::string& group, Done<> done) {
    askCoordinator(group, DeleteGroupsRequest{.groupsNames = {group}}, std::move(done),
                   [](const DeleteGroupsResponse& response) { return checkSole(response.results); });
}

void Admin::removeMembers(const std::string& group, const std::vector<std::string>& instanceIds,
                          Done<> done) {
    LeaveGroupRequest request{.groupId = group};
    for (const std::string& instanceId : instanceIds) {
        request.members.push_back({.groupInstanceId = instanceId});
    }
    askCoordinator(group, std::move(request), std::move(done), [](const LeaveGroupResponse& response) {
        return response.errorCode == ErrorCode::UnknownMemberId ? Result<>() : check(response.errorCode);
    });
}

} // namespace vitrine::client
