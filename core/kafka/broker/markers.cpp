#include "core/events/sink.h"
#include "core/kafka/broker/apis.h"
#include "core/kafka/broker/pending_commit.h"
#include "core/kafka/group/coordinator.h"
#include "core/kafka/protocol/messages/describe_producers.h"
#include "core/kafka/protocol/messages/write_txn_markers.h"

namespace vitrine::broker {

using namespace protocol;

namespace {

/// Appends the marker, and returns the partition whose commit is then to be awaited.
std::expected<replica::Partition*, ErrorCode> appendMarker(const Services& services,
                                                           group::GroupCoordinator& groups,
                                                           const TopicPartition& name, const Marker& marker,
                                                           bool bumpsEpoch) {
    const auto leader = services.replicas.findLeader(name);
    if (!leader) {
        return std::unexpected(leader.error());
    }
    replica::Partition& partition = **leader;
    // A marker that raises the epoch carries the one that the producer's next transaction uses. So if the log
    // has that epoch already, this is a late copy, and must not end that next transaction (KIP-1228).
    const auto* producer = partition.log().producers().find(marker.producerId);
    if (bumpsEpoch && producer != nullptr && producer->epoch == marker.producerEpoch) {
        services.env.events().reach(RarePath::LateMarkerIgnored);
        return &partition;
    }
    if (const auto appended = partition.append(SharedBytes(marker.toBatch(services.env.wallClock())),
                                               log::Origin::Internal, true);
        !appended) {
        return std::unexpected(appended.error().code);
    }
    if (name.topic == offsetsTopic) {
        groups.onTransactionEnded(name.partition, marker.producerId, marker.commit);
    }
    return &partition;
}

/// A marker ends a transaction in one partition, and lets the last stable offset pass it (KIP-98). It is
/// acknowledged only once it is committed, since the coordinator will never send it again.
void writeMarkers(const Services& services, group::GroupCoordinator& groups,
                  const WriteTxnMarkersRequest& request, rpc::ReplyTo<WriteTxnMarkersRequest> reply) {
    const auto pending =
        std::make_shared<PendingCommit<WriteTxnMarkersResponse>>(services.env, std::move(reply));
    for (const auto& wanted : request.markers) {
        const Marker marker{wanted.producerId, wanted.producerEpoch, wanted.transactionResult,
                            wanted.coordinatorEpoch};
        auto& markers = pending->response.markers;
        auto& topics = markers.emplace_back(wanted.producerId).topics;
        for (const auto& topic : wanted.topics) {
            auto& answers = topics.emplace_back(topic.name).partitions;
            for (const int32_t index : topic.partitionIndexes) {
                const auto thisAnswer = [markerAt = markers.size() - 1, topicAt = topics.size() - 1,
                                         at = answers.size()](WriteTxnMarkersResponse& response) -> auto& {
                    return response.markers[markerAt].topics[topicAt].partitions[at];
                };
                ErrorCode& error = answers.emplace_back(index).errorCode;
                if (marker.producerId < ProducerId{0}) {
                    error = ErrorCode::InvalidRequest;
                } else if (const auto written = appendMarker(services, groups, {topic.name, index}, marker,
                                                             wanted.transactionVersion >= 2)) {
                    (*written)->awaitCommit((*written)->log().endOffset(), pending->expect(thisAnswer));
                } else {
                    error = written.error();
                }
            }
        }
    }
    pending->sendWithin(5s);
}

DescribeProducersResponse describeProducers(const Services& services,
                                            const DescribeProducersRequest& request) {
    DescribeProducersResponse response;
    for (const auto& topic : request.topics) {
        auto& answers = response.topics.emplace_back(topic.name).partitions;
        for (const int32_t index : topic.partitionIndexes) {
            auto& answer = answers.emplace_back(index);
            const auto partition = services.replicas.find({topic.name, index});
            if (!partition) {
                answer.errorCode = services.replicas.findLeader({topic.name, index}).error();
                continue;
            }
            for (const auto& [id, producer] : partition->log().producers().producers()) {
                const auto last =
                    producer.batches.empty()
                        ? log::ProducerState::Batch{.lastSequence = -1, .timestamp = producer.lastSeen}
                        : producer.batches.back();
                answer.activeProducers.push_back({id, producer.epoch, last.lastSequence, last.timestamp,
                                                  producer.coordinatorEpoch,
                                                  producer.openedAt.value_or(noOffset)});
            }
        }
    }
    return response;
}

} // namespace

void serveMarkers(rpc::Router& router, const Services& services, group::GroupCoordinator& groups) {
    router.on<WriteTxnMarkersRequest>([&](const WriteTxnMarkersRequest& request, auto reply) {
        writeMarkers(services, groups, request, std::move(reply));
    });
    router.answer<DescribeProducersRequest>(
        [&](const auto& request, const auto&) { return describeProducers(services, request); });
}

} // namespace vitrine::broker
