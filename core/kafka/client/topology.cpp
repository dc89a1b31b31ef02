#include "core/kafka/client/topology.h"

#include "core/kafka/client/retrier.h"
#include "core/kafka/protocol/messages/metadata.h"

#include <algorithm>

namespace vitrine::client {
namespace {

/// Java's `retry.backoff.max.ms`.
constexpr Duration longestRefreshBackoff = 1s;
/// Any broker can answer, so a silent one is not worth waiting for.
constexpr Duration longestMetadataWait = 2s;

Topology topologyOf(const protocol::MetadataResponse& response, Connections& connections) {
    std::map<NodeId, Endpoint> brokers;
    for (const auto& broker : response.brokers) {
        connections.learn(brokers[broker.nodeId] = {broker.host, static_cast<uint16_t>(broker.port)});
    }
    Topology topology;
    for (const auto& topic : response.topics) {
        if (topic.errorCode != ErrorCode::None || !topic.name || topic.partitions.empty()) {
            continue;
        }
        TopicRoutes& routes =
            topology.topics[*topic.name] = {topic.topicId, std::vector<Leader>(topic.partitions.size())};
        for (const auto& partition : topic.partitions) {
            if (topology.contains({*topic.name, partition.partitionIndex})) {
                const auto broker = brokers.find(partition.leaderId);
                routes.leaders[partition.partitionIndex] = {
                    broker != brokers.end() ? std::optional(broker->second) : std::nullopt,
                    partition.leaderEpoch};
            }
        }
    }
    return topology;
}

ClientConfig withShortWait(ClientConfig config) {
    config.requestTimeout = std::min(config.requestTimeout, longestMetadataWait);
    return config;
}

} // namespace

bool TopicRoutes::isFullyLed() const {
    return std::ranges::all_of(leaders, [](const Leader& leader) { return leader.endpoint.has_value(); });
}

int32_t Topology::partitionCount(const std::string& topic) const {
    const auto found = topics.find(topic);
    return found == topics.end() ? 0 : static_cast<int32_t>(found->second.leaders.size());
}

bool Topology::contains(const TopicPartition& partition) const {
    return partition.partition >= 0 && partition.partition < partitionCount(partition.topic);
}

Leader Topology::leaderOf(const TopicPartition& partition) const {
    return contains(partition) ? topics.at(partition.topic).leaders[partition.partition] : Leader{};
}

void requestTopology(Connections& connections, const std::set<std::string>& topics, bool autoCreate,
                     Done<Topology> done) {
    protocol::MetadataRequest request{.allowAutoTopicCreation = autoCreate};
    auto& wanted = request.topics.emplace();
    for (const std::string& topic : topics) {
        wanted.push_back({.name = topic});
    }
    connections.send(
        connections.any(), request,
        andThen(std::move(done),
                [&connections](const protocol::MetadataResponse& response, Done<Topology> answer) {
                    if (response.brokers.empty()) {
                        answer(fail(ErrorCode::BrokerNotAvailable, "The cluster has no broker in service."));
                    } else {
                        answer(topologyOf(response, connections));
                    }
                }));
}

MetadataCache::MetadataCache(Env& env, const ClientConfig& config, Task onUpdate)
    : env_(env), config_(config), onUpdate_(std::move(onUpdate)), connections_(env, withShortWait(config)),
      timer_(env), backoff_(config.retryBackoff), notBefore_(env.now()) {}

void MetadataCache::track(const std::string& topic) {
    if (tracked_.insert(topic).second) {
        refresh();
    }
}

void MetadataCache::refresh() {
    if (!std::exchange(wanted_, true) && !inFlight_) {
        timer_.start(std::max<Duration>(0s, notBefore_ - env_.now()), [this] { request(); });
    }
}

void MetadataCache::request() {
    if (env_.now() > notBefore_ + longestRefreshBackoff) {
        backoff_ = config_.retryBackoff;
    }
    wanted_ = false;
    inFlight_ = true;
    requestTopology(connections_, tracked_, config_.allowAutoCreateTopics,
                    [this](Result<Topology> answer) { onAnswer(std::move(answer)); });
}

void MetadataCache::onAnswer(Result<Topology> answer) {
    inFlight_ = false;
    const bool changed = answer && merge(std::move(*answer));
    if (changed) {
        backoff_ = config_.retryBackoff;
    }
    notBefore_ = env_.now() + backoff_;
    if (!changed) {
        backoff_ = std::min(backoff_ * 3 / 2, std::max(longestRefreshBackoff, config_.retryBackoff));
        connections_.closeAll();
        connections_.moveOnFrom(connections_.any());
    }
    if (std::exchange(wanted_, false) || !answer || !isComplete()) {
        refresh();
    } else {
        timer_.start(config_.metadataMaxAge, [this] { request(); });
    }
    if (answer) {
        onUpdate_();
    }
}

// A broker's metadata may be stale. So a partition's leader is replaced only by one of the same or a later
// epoch, and we never go back to a deposed one (KIP-320).
bool MetadataCache::merge(Topology fresh) {
    for (auto& [name, routes] : fresh.topics) {
        const auto known = topology_.topics.find(name);
        if (known == topology_.topics.end() || known->second.id != routes.id) {
            continue;
        }
        const std::vector<Leader>& leaders = known->second.leaders;
        routes.leaders.resize(std::max(routes.leaders.size(), leaders.size()));
        for (size_t index = 0; index < leaders.size(); ++index) {
            if (leaders[index].epoch > routes.leaders[index].epoch) {
                routes.leaders[index] = leaders[index];
            }
        }
    }
    std::swap(topology_, fresh);
    return topology_ != fresh;
}

bool MetadataCache::isComplete() const {
    return std::ranges::all_of(tracked_, [&](const std::string& topic) {
        return topology_.topics.contains(topic) && topology_.topics.at(topic).isFullyLed();
    });
}

} // namespace vitrine::client
