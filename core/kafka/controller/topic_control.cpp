#include "core/kafka/controller/topic_control.h"

#include "core/kafka/controller/batch_results.h"
#include "core/kafka/controller/placement.h"
#include "core/kafka/metadata/schemas_topic.h"

#include <fmt/format.h>

namespace vitrine::controller {

using metadata::ConfigResource;
using metadata::unknownTopic;
using namespace protocol;

namespace {

std::unexpected<Error> tooManyPartitions() {
    return fail(ErrorCode::PolicyViolation, fmt::format("One request may create at most {} partitions.",
                                                        TopicControl::maxPartitionsPerRequest));
}

Result<> checkRoom(const metadata::Image& image, int64_t added) {
    return image.partitionCount() + added <= TopicControl::maxPartitions
               ? Result<>()
               : fail(ErrorCode::PolicyViolation,
                      fmt::format("A cluster may have at most {} partitions.", TopicControl::maxPartitions));
}

} // namespace

Result<> TopicControl::checkName(const std::string& name) const {
    if (const auto valid = metadata::validateTopicName(name); !valid) {
        return valid;
    }
    if (name == metadataTopic) {
        return fail(ErrorCode::InvalidRequest,
                    fmt::format("Creation of internal topic {} is prohibited.", name));
    }
    if (writer_.image().topic(name) != nullptr) {
        return fail(ErrorCode::TopicAlreadyExists, fmt::format("Topic '{}' already exists.", name));
    }
    if (const metadata::Topic* twin = writer_.image().collidingTopic(name)) {
        return fail(ErrorCode::InvalidTopicException,
                    fmt::format("Topic '{}' collides with existing topic: {}", name, twin->name));
    }
    return {};
}

Result<TopicControl::Assignment> TopicControl::assign(const NewTopic& wanted) {
    if (wanted.assignments.empty()) {
        if (wanted.replicationFactor < -1 || wanted.replicationFactor == 0) {
            return fail(ErrorCode::InvalidReplicationFactor,
                        "The replication factor must be at least 1, or -1 for the default.");
        }
        if (wanted.numPartitions < -1 || wanted.numPartitions == 0) {
            return fail(ErrorCode::InvalidPartitions,
                        "The number of partitions must be at least 1, or -1 for the default.");
        }
        const auto orDefault = [&](int32_t value, metadata::BrokerKey setting) {
            return value == -1 ? static_cast<int32_t>(config_[setting].number()) : value;
        };
        const bool holdsSchemas = wanted.name == metadata::schemasTopic;
        return placeReplicas(writer_.image(),
                             holdsSchemas ? std::max(wanted.numPartitions, 1)
                                          : orDefault(wanted.numPartitions, "num.partitions"),
                             std::max(1, orDefault(wanted.replicationFactor, "default.replication.factor")),
                             random_);
    }
    if (wanted.replicationFactor != -1 || wanted.numPartitions != -1) {
        return fail(ErrorCode::InvalidRequest, "With a manual partition assignment, the replication factor "
                                               "and the number of partitions must be -1.");
    }
    Assignment assignment(wanted.assignments.size());
    for (const auto& [index, replicas] : wanted.assignments) {
        if (index < 0 || index >= std::ssize(assignment) || !assignment[index].empty()) {
            return fail(ErrorCode::InvalidReplicaAssignment,
                        "The manual partition assignment must name each partition once, counting from 0.");
        }
        if (const auto valid =
                validateReplicas(writer_.image(), replicas, wanted.assignments[0].brokerIds.size());
            !valid) {
            return std::unexpected(valid.error());
        }
        assignment[index] = replicas;
    }
    return assignment;
}

Result<CreateTopicsResponse::CreatableTopicResult>
TopicControl::create(const NewTopic& wanted, bool validateOnly, const Cause& cause) {
    if (const auto valid = checkName(wanted.name); !valid) {
        return std::unexpected(valid.error());
    }
    Settings configs;
    for (const auto& [name, value] : wanted.configs) {
        if (!value) {
            return fail(ErrorCode::InvalidConfig, "Null value not supported for topic configs: " + name);
        }
        configs[name] = *value;
    }
    if (const auto valid = config_.validateTopic(configs); !valid) {
        return std::unexpected(valid.error());
    }
    if (const auto valid = metadata::validateSchemasPolicy(wanted.name, configs); !valid) {
        return std::unexpected(valid.error());
    }
    const auto assignment = assign(wanted);
    if (!assignment) {
        return std::unexpected(assignment.error());
    }
    if (const auto fits = checkRoom(writer_.image(), std::ssize(*assignment)); !fits) {
        return std::unexpected(fits.error());
    }
    CreateTopicsResponse::CreatableTopicResult result{
        .name = wanted.name,
        .topicId = random_.uuid(),
        .numPartitions = static_cast<int32_t>(assignment->size()),
        .replicationFactor = static_cast<int16_t>(assignment->front().size())};
    auto& effective = result.configs.emplace();
    for (const metadata::ConfigDef& def : metadata::topicConfigs) {
        if (!def.internal || configs.contains(def.name)) {
            const auto value = config_.ofTopic(configs, def);
            effective.push_back({.name = std::string(def.name),
                                 .value = value.inTopicUnits(),
                                 .configSource = raw(value.source)});
        }
    }
    if (!validateOnly) {
        writer_.write(TopicRecord{wanted.name, result.topicId});
        for (const auto& [name, value] : configs) {
            writer_.write(ConfigRecord{raw(ConfigResource::Topic), wanted.name, name, value});
        }
        writePartitions(*writer_.image().topic(result.topicId), *assignment);
        writer_.recordOnCommit(
            events::TopicCreated{wanted.name, result.numPartitions, result.replicationFactor}, cause);
    }
    return result;
}

void TopicControl::writePartitions(const metadata::Topic& topic, const Assignment& assignment) {
    for (const metadata::NodeIds& replicas : assignment) {
        metadata::PartitionState partition{.replicas = replicas, .isr = replicas};
        std::erase_if(partition.isr, [&](NodeId id) { return !writer_.image().isActive(id); });
        partition.leader = partition.isr.front();
        writer_.write(metadata::toRecord(topic.id, static_cast<int32_t>(topic.partitions.size()), partition));
    }
}

CreateTopicsResponse TopicControl::createTopics(const CreateTopicsRequest& request, const Cause& cause) {
    int64_t total = 0;
    for (const NewTopic& wanted : request.topics) {
        total += std::max<int64_t>(
            {std::ssize(wanted.assignments), wanted.numPartitions == -1 && wanted.assignments.empty()
                                                 ? config_["num.partitions"].number()
                                                 : wanted.numPartitions});
    }
    const auto duplicates = repeated(request.topics, &NewTopic::name);
    CreateTopicsResponse response;
    for (const NewTopic& wanted : firstOfEach(request.topics, &NewTopic::name)) {
        Result<CreateTopicsResponse::CreatableTopicResult> result = tooManyPartitions();
        if (duplicates.contains(wanted.name)) {
            result = fail(ErrorCode::InvalidRequest, "Duplicate topic name.");
        } else if (total <= maxPartitionsPerRequest) {
            result = create(wanted, request.validateOnly, cause);
        }
        CreateTopicsResponse::CreatableTopicResult refusal{.name = wanted.name};
        refusal.configs.emplace();
        response.topics.push_back(result ? *result : withError(refusal, result));
    }
    return response;
}

Result<> TopicControl::grow(const CreatePartitionsRequest::Topic& wanted, bool validateOnly) {
    const metadata::Topic* topic = writer_.image().topic(wanted.name);
    if (topic == nullptr) {
        return unknownTopic(wanted.name);
    }
    const int64_t added = wanted.count - std::ssize(topic->partitions);
    if (added <= 0) {
        return fail(ErrorCode::InvalidPartitions,
                    fmt::format("The topic {} already has {} partition(s), and can only grow.", wanted.name,
                                topic->partitions.size()));
    }
    if (added > maxPartitionsPerRequest) {
        return tooManyPartitions();
    }
    if (const auto fits = checkRoom(writer_.image(), added); !fits) {
        return fits;
    }
    const size_t replicationFactor = topic->partitions.front().replicas.size();
    Result<Assignment> assignment;
    if (!wanted.assignments) {
        assignment = placeReplicas(writer_.image(), static_cast<int32_t>(added),
                                   static_cast<int32_t>(replicationFactor), random_);
    } else if (std::ssize(*wanted.assignments) != added) {
        return fail(ErrorCode::InvalidReplicaAssignment,
                    fmt::format("{} partition(s) are added, but {} are assigned.", added,
                                wanted.assignments->size()));
    } else {
        for (const auto& manual : *wanted.assignments) {
            if (const auto valid = validateReplicas(writer_.image(), manual.brokerIds, replicationFactor);
                !valid) {
                return valid;
            }
            assignment->push_back(manual.brokerIds);
        }
    }
    if (!assignment) {
        return std::unexpected(assignment.error());
    }
    if (!validateOnly) {
        writer_.recordOnCommit(events::PartitionsAdded{topic->name,
                                                       static_cast<int32_t>(topic->partitions.size()),
                                                       wanted.count},
                               causes::Requested{});
        writePartitions(*topic, *assignment);
    }
    return {};
}

CreatePartitionsResponse TopicControl::createPartitions(const CreatePartitionsRequest& request) {
    const auto duplicates = repeated(request.topics, &CreatePartitionsRequest::Topic::name);
    CreatePartitionsResponse response;
    for (const auto& wanted : firstOfEach(request.topics, &CreatePartitionsRequest::Topic::name)) {
        const Result<> result = duplicates.contains(wanted.name)
                                    ? fail(ErrorCode::InvalidRequest, "Duplicate topic name.")
                                    : grow(wanted, request.validateOnly);
        response.results.push_back(
            withError(CreatePartitionsResponse::TopicResult{.name = wanted.name}, result));
    }
    return response;
}

DeleteTopicsResponse TopicControl::deleteTopics(const DeleteTopicsRequest& request) {
    auto topics = request.topics;
    for (const std::string& name : request.topicNames) {
        topics.push_back({name});
    }
    const auto identity = [](const auto& wanted) { return std::pair(wanted.name, wanted.topicId); };
    const auto duplicates = repeated(topics, identity);
    DeleteTopicsResponse response;
    for (const auto& wanted : firstOfEach(topics, identity)) {
        const metadata::Topic* topic =
            wanted.name ? writer_.image().topic(*wanted.name) : writer_.image().topic(wanted.topicId);
        DeleteTopicsResponse::DeletableTopicResult entry{wanted.name, wanted.topicId};
        Result<> result;
        if (!config_["delete.topic.enable"].flag()) {
            result =
                fail(ErrorCode::TopicDeletionDisabled, "Topic deletion is disabled by delete.topic.enable.");
        } else if (wanted.name.has_value() != wanted.topicId.isZero() ||
                   duplicates.contains(identity(wanted))) {
            result = fail(ErrorCode::InvalidRequest, "Name each topic once, by either its name or its id.");
        } else if (topic == nullptr) {
            result = wanted.name ? unknownTopic(*wanted.name)
                                 : fail(ErrorCode::UnknownTopicId, "No topic has this id.");
        } else {
            entry = {topic->name, topic->id};
            writer_.recordOnCommit(events::TopicDeleted{topic->name}, causes::Requested{});
            writer_.write(RemoveTopicRecord{topic->id});
        }
        response.responses.push_back(withError(entry, result));
    }
    return response;
}

} // namespace vitrine::controller
