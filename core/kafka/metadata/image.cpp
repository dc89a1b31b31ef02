#include "core/kafka/metadata/image.h"

#include "core/base/check.h"
#include "core/kafka/metadata/schemas_topic.h"

#include <fmt/format.h>

namespace vitrine::metadata {

using namespace protocol;

namespace {

std::string undotted(std::string_view name) {
    std::string result(name);
    std::ranges::replace(result, '.', '_');
    return result;
}

} // namespace

NodeIds without(NodeIds nodes, const NodeIds& unwanted) {
    std::erase_if(nodes, [&](NodeId node) { return contains(unwanted, node); });
    return nodes;
}

NodeIds joined(NodeIds nodes, const NodeIds& more) {
    std::ranges::copy(without(more, nodes), std::back_inserter(nodes));
    return nodes;
}

const PartitionState* Topic::partition(int32_t index) const {
    return index >= 0 && index < std::ssize(partitions) ? &partitions[index] : nullptr;
}

AgeMarks Topic::ageMarksOf(int32_t index) const {
    const auto found = ageMarks.find(index);
    return found != ageMarks.end() ? found->second : AgeMarks();
}

AgeMarks Image::ageMarksOf(const TopicPartition& partition) const {
    const Topic* found = topic(partition.topic);
    return found != nullptr ? found->ageMarksOf(partition.partition) : AgeMarks();
}

void Image::apply(const Record& record, Delta& delta) {
    std::visit([&](const auto& held) { replay(held, delta); }, record);
}

void Image::replay(const RegisterBrokerRecord& record, Delta& delta) {
    brokers_[record.brokerId] = {record.brokerId,
                                 record.brokerEpoch,
                                 record.incarnationId,
                                 endpointsIn(record.endPoints),
                                 record.rack,
                                 record.fenced,
                                 record.inControlledShutdown,
                                 record.cordonedLogDirs && !record.cordonedLogDirs->empty()};
    delta.brokers = true;
}

void Image::replay(const BrokerRegistrationChangeRecord& record, Delta& delta) {
    BrokerRegistration& broker = brokers_.at(record.brokerId);
    VITRINE_CHECK(broker.epoch == record.brokerEpoch);
    broker.fenced = record.fenced == 0 ? broker.fenced : record.fenced > 0;
    broker.shuttingDown |= record.inControlledShutdown > 0;
    broker.cordoned = record.cordonedLogDirs ? !record.cordonedLogDirs->empty() : broker.cordoned;
    delta.brokers = true;
}

void Image::replay(const UnregisterBrokerRecord& record, Delta& delta) {
    brokers_.erase(record.brokerId);
    delta.brokers = true;
}

void Image::replay(const TopicRecord& record, Delta& /*delta*/) {
    const bool isNew = topics_.emplace(record.name, Topic{record.name, record.topicId}).second;
    VITRINE_CHECK(isNew);
    if (record.name == schemasTopic) {
        topics_.at(record.name).configs["cleanup.policy"] = "compact";
    }
    names_[record.topicId] = record.name;
    undottedNames_[undotted(record.name)] = record.topicId;
}

void Image::replay(const RemoveTopicRecord& record, Delta& delta) {
    const std::string name = names_.at(record.topicId);
    names_.erase(record.topicId);
    deletedTopics_.insert(record.topicId);
    undottedNames_.erase(undotted(name));
    partitionCount_ -= std::ssize(topics_.at(name).partitions);
    topics_.erase(name);
    delta.partitions.erase(name);
    delta.reconfiguredTopics.erase(name);
    delta.removedTopics.insert(name);
}

void Image::replay(const PartitionRecord& record, Delta& delta) {
    Topic& topic = existingTopic(record.topicId);
    VITRINE_CHECK(record.partitionId == std::ssize(topic.partitions));
    ++partitionCount_;
    topic.partitions.push_back({record.replicas, record.isr,
                                record.eligibleLeaderReplicas.value_or(NodeIds()),
                                record.lastKnownElr.value_or(NodeIds()), record.leader, record.leaderEpoch,
                                record.partitionEpoch, record.addingReplicas, record.removingReplicas});
    delta.partitions[topic.name].insert(record.partitionId);
}

void Image::replay(const PartitionChangeRecord& record, Delta& delta) {
    Topic& topic = existingTopic(record.topicId);
    PartitionState& partition = topic.partitions.at(record.partitionId);
    partition.replicas = record.replicas.value_or(partition.replicas);
    partition.adding = record.addingReplicas.value_or(partition.adding);
    partition.removing = record.removingReplicas.value_or(partition.removing);
    partition.isr = record.isr.value_or(partition.isr);
    partition.elr = record.eligibleLeaderReplicas.value_or(partition.elr);
    partition.lastKnownElr = record.lastKnownElr.value_or(partition.lastKnownElr);
    if (record.leader != PartitionChangeRecord().leader) {
        partition.leader = record.leader;
        partition.leaderEpoch = next(partition.leaderEpoch);
    }
    ++partition.partitionEpoch;
    delta.partitions[topic.name].insert(record.partitionId);
}

void Image::replay(const ConfigRecord& record, Delta& delta) {
    if (record.resourceType == raw(ConfigResource::Age)) {
        replayAge(record, delta);
        return;
    }
    const bool ofTopic = record.resourceType == raw(ConfigResource::Topic);
    if (ofTopic && record.resourceName == schemasTopic && record.name == "cleanup.policy") {
        return;
    }
    Settings& configs = ofTopic ? topics_.at(record.resourceName).configs
                                : configs_[{ConfigResource{record.resourceType}, record.resourceName}];
    if (record.value) {
        configs[record.name] = *record.value;
    } else {
        configs.erase(record.name);
    }
    if (!ofTopic && configs.empty()) {
        configs_.erase({ConfigResource{record.resourceType}, record.resourceName});
    }
    if (ofTopic) {
        delta.reconfiguredTopics.insert(record.resourceName);
    } else if (record.resourceType == raw(ConfigResource::Broker)) {
        delta.brokerConfigs = true;
    }
}

void Image::replayAge(const ConfigRecord& record, Delta& delta) {
    if (record.resourceName.empty()) {
        lastAge_ = lastAgeIn(record);
    } else if (const auto found = topics_.find(record.resourceName); found != topics_.end()) {
        auto [index, marks] = ageMarksIn(record);
        found->second.ageMarks[index] = std::move(marks);
        delta.reconfiguredTopics.insert(record.resourceName);
    }
}

void Image::replay(const FeatureLevelRecord& record, Delta& /*delta*/) {
    features_[record.name] = record.featureLevel;
}

void Image::replay(const ProducerIdsRecord& record, Delta& /*delta*/) {
    producerIds_ = record;
}

std::vector<Record> Image::snapshot() const {
    std::vector<Record> records;
    records.reserve(features_.size() + brokers_.size() + topics_.size());
    for (const auto& [name, level] : features_) {
        records.emplace_back(FeatureLevelRecord{name, level});
    }
    for (const auto& [id, broker] : brokers_) {
        records.emplace_back(toRecord(broker));
    }
    for (const auto& [resource, configs] : configs_) {
        for (const auto& [key, value] : configs) {
            records.emplace_back(ConfigRecord{raw(resource.first), resource.second, key, value});
        }
    }
    for (const auto& [name, topic] : topics_) {
        records.emplace_back(TopicRecord{name, topic.id});
        for (const auto& [key, value] : topic.configs) {
            records.emplace_back(ConfigRecord{raw(ConfigResource::Topic), name, key, value});
        }
        for (int32_t index = 0; const PartitionState& partition : topic.partitions) {
            records.emplace_back(toRecord(topic.id, index++, partition));
        }
        for (const auto& [index, marks] : topic.ageMarks) {
            records.emplace_back(ageMarksRecord({name, index}, marks));
        }
    }
    if (lastAge_ > 0) {
        records.emplace_back(lastAgeRecord(lastAge_));
    }
    if (nextProducerId() > 0) {
        records.emplace_back(producerIds_);
    }
    return records;
}

Settings Image::configsOf(ConfigResource type, const std::string& name) const {
    const auto found = configs_.find({type, name});
    return found != configs_.end() ? found->second : Settings();
}

std::map<std::string, Settings> Image::allGroupConfigs() const {
    std::map<std::string, Settings> groups;
    for (const auto& [resource, configs] : configs_) {
        if (resource.first == ConfigResource::Group) {
            groups.emplace(resource.second, configs);
        }
    }
    return groups;
}

const BrokerRegistration* Image::broker(NodeId id) const {
    const auto found = brokers_.find(id);
    return found != brokers_.end() ? &found->second : nullptr;
}

const Topic* Image::topic(std::string_view name) const {
    const auto found = topics_.find(name);
    return found != topics_.end() ? &found->second : nullptr;
}

const Topic* Image::topic(Uuid id) const {
    const auto found = names_.find(id);
    return found != names_.end() ? topic(found->second) : nullptr;
}

const PartitionState* Image::partition(const TopicPartition& partition) const {
    const Topic* found = topic(partition.topic);
    return found != nullptr ? found->partition(partition.partition) : nullptr;
}

const Topic* Image::collidingTopic(std::string_view name) const {
    const auto found = undottedNames_.find(undotted(name));
    return found != undottedNames_.end() ? topic(found->second) : nullptr;
}

bool Image::isActive(NodeId broker) const {
    const BrokerRegistration* found = this->broker(broker);
    return found != nullptr && found->isActive();
}

bool Image::isUnfenced(NodeId broker) const {
    const BrokerRegistration* found = this->broker(broker);
    return found != nullptr && !found->fenced;
}

int32_t minInsyncReplicas(const Config& config, const Topic& topic, const PartitionState& partition) {
    return static_cast<int32_t>(std::min(config.ofTopic(topic.configs, "min.insync.replicas").number(),
                                         std::ssize(partition.replicas)));
}

RegisterBrokerRecord toRecord(const BrokerRegistration& broker) {
    return {.brokerId = broker.id,
            .incarnationId = broker.incarnation,
            .brokerEpoch = broker.epoch,
            .endPoints = listOf<RegisterBrokerRecord::BrokerEndpoint>(broker.listeners),
            .features = {{"metadata.version", metadataVersion, metadataVersion}},
            .rack = broker.rack,
            .fenced = broker.fenced,
            .inControlledShutdown = broker.shuttingDown,
            .cordonedLogDirs = cordonedLogDirs(broker.cordoned)};
}

PartitionRecord toRecord(Uuid topicId, int32_t index, const PartitionState& partition) {
    const auto unlessEmpty = [](const NodeIds& nodes) {
        return nodes.empty() ? std::nullopt : std::optional(nodes);
    };
    return {.partitionId = index,
            .topicId = topicId,
            .replicas = partition.replicas,
            .isr = partition.isr,
            .removingReplicas = partition.removing,
            .addingReplicas = partition.adding,
            .leader = partition.leader,
            .leaderEpoch = partition.leaderEpoch,
            .partitionEpoch = partition.partitionEpoch,
            .directories = std::vector<Uuid>(partition.replicas.size()),
            .eligibleLeaderReplicas = unlessEmpty(partition.elr),
            .lastKnownElr = unlessEmpty(partition.lastKnownElr)};
}

std::unexpected<Error> unknownTopic(std::string_view name) {
    return fail(ErrorCode::UnknownTopicOrPartition, fmt::format("The topic {} does not exist.", name));
}

Result<> validateTopicName(std::string_view name) {
    constexpr size_t maxLength = 249;
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-";
    if (name.empty() || name == "." || name == "..") {
        return fail(ErrorCode::InvalidTopicException, "A topic's name cannot be empty, '.' or '..'.");
    }
    if (name.size() > maxLength) {
        return fail(ErrorCode::InvalidTopicException,
                    fmt::format("A topic's name has at most {} characters.", maxLength));
    }
    if (name.find_first_not_of(allowed) != std::string_view::npos) {
        return fail(
            ErrorCode::InvalidTopicException,
            fmt::format("Topic name '{}' is invalid: use only ASCII letters, digits, '.', '_' and '-'.",
                        name));
    }
    return {};
}

} // namespace vitrine::metadata
