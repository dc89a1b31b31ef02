#include "core/worlds/attach/surveyor.h"

#include "core/base/text.h"
#include "core/kafka/client/retrier.h"
#include "core/kafka/metadata/config.h"
#include "core/kafka/protocol/messages/describe_cluster.h"
#include "core/kafka/protocol/messages/describe_configs.h"
#include "core/kafka/protocol/messages/describe_quorum.h"
#include "core/kafka/protocol/messages/metadata.h"

#include <algorithm>
#include <fmt/format.h>
#include <ranges>

namespace vitrine::attach {

using namespace protocol;

namespace {

constexpr Duration closeLookPeriod = 10s;
/// A voter fetches at least twice a second.
constexpr int64_t voterSilenceMs = 5000;

/// The broker settings that change how a failure goes. The others are about one machine, or are secret.
const std::vector<std::string> behaviouralSettings{"auto.create.topics.enable",
                                                   "auto.leader.rebalance.enable",
                                                   "broker.heartbeat.interval.ms",
                                                   "broker.session.timeout.ms",
                                                   "default.replication.factor",
                                                   "group.consumer.session.timeout.ms",
                                                   "group.initial.rebalance.delay.ms",
                                                   "min.insync.replicas",
                                                   "num.partitions",
                                                   "offsets.topic.replication.factor",
                                                   "replica.lag.time.max.ms",
                                                   "transaction.state.log.min.isr",
                                                   "transaction.state.log.replication.factor"};

void takeConfigs(const DescribeConfigsResponse::ResultEntry& entry, TopicReport& topic, Settings& inherited) {
    using metadata::ConfigSource;
    topic.configs.clear();
    for (const auto& config : entry.configs) {
        const std::string value = config.value.value_or("");
        if (const ConfigSource source{config.configSource}; source != ConfigSource::Default && config.value) {
            (source == ConfigSource::Topic ? topic.configs : inherited)[config.name] = value;
        }
        const int64_t number = parseInteger(value).value_or(-1);
        topic.minInsyncReplicas =
            config.name == "min.insync.replicas" ? static_cast<int32_t>(number) : topic.minInsyncReplicas;
        topic.retentionMs = config.name == "retention.ms" ? number : topic.retentionMs;
        topic.retentionBytes = config.name == "retention.bytes" ? number : topic.retentionBytes;
    }
}

} // namespace

Result<> Surveyor::look() {
    caller_.forgive();
    survey_.problems.clear();
    if (Result<> found = askMetadata(); !found) {
        return found;
    }
    placeReplicas();
    if (caller_.env().now() >= nextCloseLook_) {
        nextCloseLook_ = caller_.env().now() + closeLookPeriod;
        refusals_.clear();
        askFencedBrokers();
        askConfigs();
        askSizes();
    }
    // In this order, no commit seems to be beyond the end of its log.
    askGroups();
    askOffsets();
    askProducers();
    askTransactions();
    askEpochs();
    completeFollowers();
    // Last, since a broker without a controller leaves this unanswered.
    askQuorum();
    survey_.problems.insert(survey_.problems.end(), refusals_.begin(), refusals_.end());
    return {};
}

void Surveyor::note(const std::string& problem) {
    if (std::ranges::count(survey_.problems, problem) == 0) {
        survey_.problems.push_back(problem);
    }
}

bool Surveyor::isFine(ErrorCode code, std::string_view subject) {
    const bool passing = client::isRetriable(code) || code == ErrorCode::UnknownTopicOrPartition ||
                         code == ErrorCode::GroupIdNotFound;
    if (code != ErrorCode::None && !passing) {
        refusals_.insert(fmt::format("The cluster does not tell {}: {}.", subject, errorName(code)));
    }
    return code == ErrorCode::None;
}

Result<> Surveyor::askMetadata() {
    std::vector<Endpoint> candidates = bootstrap_;
    for (const Survey::Node& node : std::views::values(survey_.nodes)) {
        if (node.broker && node.isPresent && std::ranges::count(candidates, *node.broker) == 0) {
            candidates.push_back(*node.broker);
        }
    }
    std::ranges::stable_partition(candidates, [this](const Endpoint& each) { return each == informant_; });
    std::optional<Error> failure;
    for (const Endpoint& candidate : candidates) {
        if (candidate != informant_) {
            caller_.greet(candidates);
        }
        const auto metadata =
            caller_.ask(candidate, MetadataRequest{.allowAutoTopicCreation = false}, between(7, 12));
        if (metadata && !metadata->brokers.empty()) {
            informant_ = candidate;
            takeTopics(*metadata);
            takeNodes(*metadata);
            return {};
        }
        // Of several that fail, one that is merely down says least.
        if (!metadata && (!failure || failure->code == ErrorCode::BrokerNotAvailable)) {
            failure = metadata.error();
        }
    }
    return std::unexpected(failure.value_or(Error{.message = "The cluster has no broker in service."}));
}

void Surveyor::takeTopics(const MetadataResponse& metadata) {
    auto before = std::exchange(survey_.topics, {});
    for (const auto& given : metadata.topics) {
        if (!given.name || given.partitions.empty()) {
            continue;
        }
        TopicReport& topic = survey_.topics[*given.name] = std::move(before[*given.name]);
        if (topic.name.empty() || topic.id != given.topicId) {
            topic = {.name = *given.name, .id = given.topicId};
            lookCloselyNext();
        }
        topic.partitions.resize(given.partitions.size());
        for (const auto& each : given.partitions) {
            // A broker that lags behind must not bring an earlier leader back.
            if (const auto index = static_cast<size_t>(each.partitionIndex);
                index < topic.partitions.size() && each.leaderEpoch >= topic.partitions[index].leaderEpoch) {
                topic.partitions[index] = {each.leaderId, each.leaderEpoch, each.replicaNodes, each.isrNodes};
            }
        }
    }
}

void Surveyor::takeNodes(const MetadataResponse& metadata) {
    survey_.clusterId = metadata.clusterId.value_or("");
    for (Survey::Node& node : std::views::values(survey_.nodes)) {
        node.isPresent &= !node.broker;
        node.answers = false;
    }
    for (const auto& broker : metadata.brokers) {
        Survey::Node& node = survey_.nodes[broker.nodeId];
        node.broker = {broker.host, static_cast<uint16_t>(broker.port)};
        node.rack = broker.rack;
        node.isPresent = node.answers = true;
    }
}

// Metadata leaves out the brokers that are down. From Kafka 4.0 on, this tells where they were.
void Surveyor::askFencedBrokers() {
    const auto cluster =
        caller_.ask(informant_, DescribeClusterRequest{.includeFencedBrokers = true}, between(2, 2));
    if (!cluster || cluster->errorCode != ErrorCode::None) {
        return;
    }
    std::erase_if(survey_.nodes, [&](const auto& entry) {
        const Survey::Node& node = entry.second;
        return !node.isPresent && !node.controller && node.replicas.empty() &&
               std::ranges::count(cluster->brokers, entry.first,
                                  &DescribeClusterResponse::Broker::brokerId) == 0;
    });
    for (const auto& broker : cluster->brokers) {
        Survey::Node& node = survey_.nodes[broker.brokerId];
        node.broker = {broker.host, static_cast<uint16_t>(broker.port)};
        node.rack = broker.rack;
    }
}

void Surveyor::askConfigs() {
    using metadata::ConfigResource;
    DescribeConfigsRequest request;
    for (const std::string& name : std::views::keys(survey_.topics)) {
        request.resources.push_back({raw(ConfigResource::Topic), name});
    }
    // Only a broker itself tells its settings.
    const auto broker = std::ranges::find_if(
        survey_.nodes, [this](const auto& entry) { return entry.second.broker == informant_; });
    const auto asked =
        broker != survey_.nodes.end()
            ? broker
            : std::ranges::find_if(survey_.nodes, [](const auto& entry) { return entry.second.answers; });
    request.resources.push_back(
        {raw(ConfigResource::Broker), std::to_string(raw(asked->first)), behaviouralSettings});
    const auto response = caller_.ask(asked->second.broker.value_or(informant_), request);
    if (!response) {
        lookCloselyNext();
        return;
    }
    survey_.settings.clear();
    survey_.describedTopics.clear();
    for (const auto& entry : response->results) {
        if (!isFine(entry.errorCode,
                    "some settings, so retention and min.insync.replicas may show wrongly")) {
            continue;
        }
        if (entry.resourceType == raw(ConfigResource::Broker)) {
            for (const auto& config : entry.configs) {
                survey_.settings[config.name] = config.value.value_or("");
            }
        } else if (const auto topic = survey_.topics.find(entry.resourceName);
                   topic != survey_.topics.end()) {
            takeConfigs(entry, topic->second, survey_.settings);
            survey_.describedTopics.insert(topic->first);
        }
    }
}

void Surveyor::askQuorum() {
    const auto response =
        caller_.ask(informant_, DescribeQuorumRequest{{{std::string(metadataTopic), {{0}}}}}, between(1, 2));
    for (Survey::Node& node : std::views::values(survey_.nodes)) {
        node.quorum.active = false;
    }
    if (!response) {
        note(response.error().code == ErrorCode::UnsupportedVersion
                 ? "The cluster does not describe its controllers. It may use ZooKeeper."
                 : "The KRaft quorum did not answer in time.");
        return;
    }
    if (!isFine(response->errorCode, "about its quorum") || response->topics.empty() ||
        response->topics[0].partitions.empty() ||
        !isFine(response->topics[0].partitions[0].errorCode, "about its quorum")) {
        return;
    }
    const auto& quorum = response->topics[0].partitions[0];
    const auto reportOf = [&](const DescribeQuorumResponse::ReplicaState& replica, QuorumRole role) {
        const Offset end = std::max(replica.logEndOffset, Offset{});
        return QuorumReport{.role = role,
                            .epoch = quorum.leaderEpoch,
                            .leader = quorum.leaderId,
                            .highWatermark = std::min(quorum.highWatermark, end),
                            .logEnd = end,
                            .active = role == QuorumRole::Leader};
    };
    int64_t leadersNow = 0;
    for (const auto& voter : quorum.currentVoters) {
        leadersNow = std::max(leadersNow, voter.lastFetchTimestamp);
    }
    for (Survey::Node& node : std::views::values(survey_.nodes)) {
        node.controller.reset();
    }
    for (const auto& voter : quorum.currentVoters) {
        Survey::Node& node = survey_.nodes[voter.replicaId];
        const bool leads = voter.replicaId == quorum.leaderId;
        node.controller = Endpoint();
        node.quorum = reportOf(voter, leads ? QuorumRole::Leader : QuorumRole::Follower);
        node.isPresent =
            node.broker ? node.isPresent : leads || voter.lastFetchTimestamp > leadersNow - voterSilenceMs;
    }
    std::erase_if(survey_.nodes,
                  [](const auto& entry) { return !entry.second.broker && !entry.second.controller; });
    for (const auto& observer : quorum.observers) {
        if (const auto node = survey_.nodes.find(observer.replicaId);
            node != survey_.nodes.end() && !node->second.controller) {
            node->second.quorum = reportOf(observer, QuorumRole::Observer);
        }
    }
}

} // namespace vitrine::attach
