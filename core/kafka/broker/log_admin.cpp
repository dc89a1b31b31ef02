#include "core/kafka/broker/apis.h"
#include "core/kafka/broker/log_dir.h"
#include "core/kafka/broker/pending_commit.h"
#include "core/kafka/protocol/messages/alter_replica_log_dirs.h"
#include "core/kafka/protocol/messages/delete_records.h"
#include "core/kafka/protocol/messages/describe_log_dirs.h"

namespace vitrine::broker {

using namespace protocol;

namespace {

void deleteRecords(const Services& services, const DeleteRecordsRequest& request,
                   rpc::ReplyTo<DeleteRecordsRequest> reply) {
    const auto pending =
        std::make_shared<PendingCommit<DeleteRecordsResponse>>(services.env, std::move(reply));
    for (const auto& topic : request.topics) {
        auto& answers = pending->response.topics.emplace_back(topic.name).partitions;
        for (const auto& [index, offset] : topic.partitions) {
            const auto thisAnswer = [topicAt = pending->response.topics.size() - 1,
                                     at = answers.size()](DeleteRecordsResponse& response) -> auto& {
                return response.topics[topicAt].partitions[at];
            };
            auto& answer = answers.emplace_back(index, noOffset);
            const auto leader = services.replicas.findLeader({topic.name, index});
            answer.errorCode = leader ? ErrorCode::None : leader.error();
            if (leader) {
                answer.errorCode = isInternalTopic(topic.name) ? ErrorCode::InvalidTopicException
                                                               : (*leader)->deleteRecordsBefore(offset);
            }
            if (answer.errorCode == ErrorCode::None) {
                answer.lowWatermark = (*leader)->log().startOffset();
                (*leader)->awaitLogStart(pending->expect(thisAnswer));
            }
        }
    }
    pending->sendWithin(Milliseconds(request.timeoutMs));
}

DescribeLogDirsResponse describeLogDirs(const Services& services, const DescribeLogDirsRequest& request) {
    std::set<TopicPartition> wanted;
    for (const auto& topic :
         request.topics.value_or(std::vector<DescribeLogDirsRequest::DescribableLogDirTopic>())) {
        for (const int32_t index : topic.partitions) {
            wanted.insert({topic.topic, index});
        }
    }
    DescribeLogDirsResponse response{.results = {{.logDir = services.config["log.dirs"].text(),
                                                  .isCordoned = isCordoned(services.config)}}};
    auto& topics = response.results[0].topics;
    for (const auto& [name, partition] : services.replicas.partitions()) {
        if (request.topics && !wanted.contains(name)) {
            continue;
        }
        if (topics.empty() || topics.back().name != name.topic) {
            topics.push_back({name.topic});
        }
        topics.back().partitions.push_back({name.partition, partition->log().local().segments.sizeInBytes()});
    }
    return response;
}

/// A broker has one log directory, so the only move that succeeds is to where the replica is.
ErrorCode moveReplica(const Services& services, const TopicPartition& partition, const std::string& path) {
    // Kafka would copy to a directory of this name, with a UUID and `-future` after it.
    constexpr size_t longestName = 255 - 40;
    if (partition.toString().size() > longestName) {
        return ErrorCode::InvalidTopicException;
    }
    if (path != services.config["log.dirs"].text()) {
        return ErrorCode::LogDirNotFound;
    }
    if (isCordoned(services.config)) {
        return ErrorCode::InvalidReplicaAssignment;
    }
    if (services.replicas.find(partition) != nullptr) {
        return ErrorCode::None;
    }
    return services.image.partition(partition) != nullptr ? ErrorCode::ReplicaNotAvailable
                                                          : ErrorCode::UnknownTopicOrPartition;
}

AlterReplicaLogDirsResponse alterReplicaLogDirs(const Services& services,
                                                const AlterReplicaLogDirsRequest& request) {
    std::map<std::string_view, std::map<int32_t, const std::string*>> paths;
    for (const auto& dir : request.dirs) {
        for (const auto& topic : dir.topics) {
            for (const int32_t index : topic.partitions) {
                paths[topic.name][index] = &dir.path;
            }
        }
    }
    AlterReplicaLogDirsResponse response;
    for (const auto& [name, partitions] : paths) {
        auto& result = response.results.emplace_back(std::string(name));
        for (const auto& [index, path] : partitions) {
            result.partitions.push_back({index, moveReplica(services, {result.topicName, index}, *path)});
        }
    }
    return response;
}

} // namespace

void serveLogAdmin(rpc::Router& router, const Services& services) {
    router.on<DeleteRecordsRequest>([&](const DeleteRecordsRequest& request, auto reply) {
        deleteRecords(services, request, std::move(reply));
    });
    router.answer<DescribeLogDirsRequest>(
        [&](const auto& request, const auto&) { return describeLogDirs(services, request); });
    router.answer<AlterReplicaLogDirsRequest>(
        [&](const auto& request, const auto&) { return alterReplicaLogDirs(services, request); });
}

} // namespace vitrine::broker
