#pragma once

#include "core/kafka/metadata/age_records.h"
#include "core/kafka/metadata/config.h"
#include "core/kafka/metadata/listeners.h"
#include "core/kafka/metadata/records.h"

#include <algorithm>
#include <set>

namespace vitrine::metadata {

using NodeIds = std::vector<NodeId>;

inline bool contains(const NodeIds& nodes, NodeId node) {
    return std::ranges::find(nodes, node) != nodes.end();
}

NodeIds without(NodeIds nodes, const NodeIds& unwanted);
/// `nodes`, and then those of `more` that are not among them.
NodeIds joined(NodeIds nodes, const NodeIds& more);

struct BrokerRegistration {
    NodeId id{};
    /// The offset of its registration in the metadata log.
    BrokerEpoch epoch{};
    Uuid incarnation;
    /// As advertised.
    Endpoints listeners;
    std::optional<std::string> rack;
    bool fenced = true;
    bool shuttingDown = false;
    /// Its log directory is to get no new replicas (KIP-1066).
    bool cordoned = false;

    const Endpoint& interBrokerEndpoint() const { return listeners.at(interBrokerListener); }
    /// Null if it has no such listener.
    const Endpoint* endpointOn(std::string_view listener) const {
        const auto found = listeners.find(listener);
        return found != listeners.end() ? &found->second : nullptr;
    }
    /// May lead, and may join an ISR.
    bool isActive() const { return !fenced && !shuttingDown; }
    bool operator==(const BrokerRegistration&) const = default;
};

struct PartitionState {
    NodeIds replicas;
    NodeIds isr;
    /// Eligible leader replicas (KIP-966): outside the ISR, but sure to hold all that was committed.
    NodeIds elr;
    /// Those that were, until they came back from a crash.
    NodeIds lastKnownElr;
    NodeId leader = noNode;
    LeaderEpoch leaderEpoch{};
    /// Rises with every change.
    int32_t partitionEpoch = 0;
    /// During a reassignment, the replicas that are new and those that will go.
    NodeIds adding;
    NodeIds removing;

    bool isReassigning() const { return !adding.empty() || !removing.empty(); }
    bool operator==(const PartitionState&) const = default;
};

struct Topic {
    std::string name;
    Uuid id;
    Settings configs;
    std::vector<PartitionState> partitions;
    /// Of the partitions that have any.
    std::map<int32_t, AgeMarks> ageMarks;

    /// Null if there is none.
    const PartitionState* partition(int32_t index) const;
    AgeMarks ageMarksOf(int32_t index) const;
    bool operator==(const Topic&) const = default;
};

/// What some records changed, so that followers of the image need not scan it.
struct Delta {
    /// A snapshot replaced the image, and the other fields say nothing.
    bool everything = false;
    bool brokers = false;
    bool brokerConfigs = false;
    /// By topic name. A topic that was deleted and made again is in `removedTopics` too.
    std::map<std::string, std::set<int32_t>> partitions;
    std::set<std::string> reconfiguredTopics;
    std::set<std::string> removedTopics;
};

/// The cluster's metadata: all records up to `endOffset`, replayed. Every node has one, built by the same
/// code.
class Image {
public:
    using Topics = std::map<std::string, Topic, std::less<>>;

    Offset endOffset{};

    void apply(const Record& record, Delta& delta);
    /// The fewest records that build this image.
    std::vector<Record> snapshot() const;

    const std::map<NodeId, BrokerRegistration>& brokers() const { return brokers_; }
    const Topics& topics() const { return topics_; }
    const std::map<std::string, int16_t>& features() const { return features_; }
    int64_t nextProducerId() const { return producerIds_.nextProducerId; }
    int64_t partitionCount() const { return partitionCount_; }
    /// The id of the last age, or 0. Ids rise.
    int64_t lastAge() const { return lastAge_; }
    AgeMarks ageMarksOf(const TopicPartition& partition) const;

    /// What was set while running, for the broker with this id, or for all under the empty name.
    Settings brokerConfigs(const std::string& name) const { return configsOf(ConfigResource::Broker, name); }
    Settings groupConfigs(const std::string& group) const { return configsOf(ConfigResource::Group, group); }
    /// Of the groups that have any.
    std::map<std::string, Settings> allGroupConfigs() const;

    /// Null for what does not exist.
    const BrokerRegistration* broker(NodeId id) const;
    const Endpoint* endpointOf(NodeId id, std::string_view listener) const {
        const BrokerRegistration* found = broker(id);
        return found != nullptr ? found->endpointOn(listener) : nullptr;
    }
    const Topic* topic(std::string_view name) const;
    const Topic* topic(Uuid id) const;
    const PartitionState* partition(const TopicPartition& partition) const;
    /// A topic whose name differs only in `.` against `_`. Kafka's metrics cannot tell those apart.
    const Topic* collidingTopic(std::string_view name) const;

    /// Whether this node has replayed the topic's deletion. A snapshot does not tell of earlier ones.
    bool wasDeleted(Uuid topicId) const { return deletedTopics_.contains(topicId); }

    bool isActive(NodeId broker) const;
    bool isUnfenced(NodeId broker) const;

private:
    Settings configsOf(ConfigResource type, const std::string& name) const;
    Topic& existingTopic(Uuid id) { return topics_.at(names_.at(id)); }
    void replay(const protocol::RegisterBrokerRecord& record, Delta& delta);
    void replay(const protocol::BrokerRegistrationChangeRecord& record, Delta& delta);
    void replay(const protocol::UnregisterBrokerRecord& record, Delta& delta);
    void replay(const protocol::TopicRecord& record, Delta& delta);
    void replay(const protocol::RemoveTopicRecord& record, Delta& delta);
    void replay(const protocol::PartitionRecord& record, Delta& delta);
    void replay(const protocol::PartitionChangeRecord& record, Delta& delta);
    void replay(const protocol::ConfigRecord& record, Delta& delta);
    void replayAge(const protocol::ConfigRecord& record, Delta& delta);
    void replay(const protocol::FeatureLevelRecord& record, Delta& delta);
    void replay(const protocol::ProducerIdsRecord& record, Delta& delta);

    std::map<NodeId, BrokerRegistration> brokers_;
    Topics topics_;
    std::map<Uuid, std::string> names_;
    std::set<Uuid> deletedTopics_;
    std::map<std::string, Uuid> undottedNames_;
    /// Of all but topics.
    std::map<std::pair<ConfigResource, std::string>, Settings> configs_;
    std::map<std::string, int16_t> features_;
    protocol::ProducerIdsRecord producerIds_;
    int64_t partitionCount_ = 0;
    int64_t lastAge_ = 0;
};

/// `min.insync.replicas`, capped at the number of replicas.
int32_t minInsyncReplicas(const Config& config, const Topic& topic, const PartitionState& partition);

/// The ids of a broker's cordoned log directories. Its one directory has no id, so zero stands for it.
inline std::vector<Uuid> cordonedLogDirs(bool cordoned) {
    return std::vector<Uuid>(cordoned ? 1 : 0);
}

protocol::RegisterBrokerRecord toRecord(const BrokerRegistration& broker);
protocol::PartitionRecord toRecord(Uuid topicId, int32_t index, const PartitionState& partition);

std::unexpected<Error> unknownTopic(std::string_view name);

/// Why Kafka refuses a topic's name, if it does. Names become directories, so this guards the disk too.
Result<> validateTopicName(std::string_view name);

} // namespace vitrine::metadata
