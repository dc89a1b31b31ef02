#include "core/kafka/broker/apis.h"
#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/list_offsets.h"
#include "core/kafka/protocol/messages/offset_for_leader_epoch.h"

#include <utility>

namespace vitrine::broker {

using namespace protocol;

namespace {

using FoundOffset = std::expected<log::TimestampedOffset, ErrorCode>;

FoundOffset findAsLeader(replica::Partition& partition, Timestamp timestamp, Offset end, Version version) {
    log::Log& log = partition.log();
    if (timestamp == earliestTimestamp || (timestamp == earliestLocalTimestamp && version >= 8)) {
        return log::TimestampedOffset{.offset = log.startOffset(),
                                      .epoch = log.local().epochs.epochAt(log.startOffset())};
    }
    // Without tiered storage, nothing has been uploaded and nothing waits to be.
    if ((timestamp == latestTieredTimestamp && version >= 9) ||
        (timestamp == earliestPendingUploadTimestamp && version >= 11)) {
        return {};
    }
    Result<std::optional<log::TimestampedOffset>> search;
    if (timestamp >= 0) {
        search = log.reader().findByTimestamp(timestamp, end);
    } else if (timestamp == maxTimestamp && version >= 7) {
        search = log.reader().findMaxTimestamp(end);
    } else if (timestamp != latestTimestamp) {
        return std::unexpected(ErrorCode::UnsupportedVersion);
    }
    if (!search) {
        return std::unexpected(partition.errorForReader(search.error()));
    }
    const auto& found = *search;
    // A new leader's high watermark can be behind its predecessor's. Until it has reached the new epoch, the
    // client must try again, or it would see the end of the log move backwards (KIP-207).
    if (!found && !partition.hasCommittedUpToEpoch()) {
        return std::unexpected(version >= 5 ? ErrorCode::OffsetNotAvailable : ErrorCode::LeaderNotAvailable);
    }
    if (timestamp == latestTimestamp) {
        return log::TimestampedOffset{.offset = end, .epoch = partition.state().leaderEpoch};
    }
    return found.value_or(log::TimestampedOffset());
}

FoundOffset findOffset(const Services& services, const ListOffsetsRequest& request, const std::string& topic,
                       const ListOffsetsRequest::Partition& wanted, Version version) {
    const auto leader =
        services.replicas.findLeader({topic, wanted.partitionIndex}, wanted.currentLeaderEpoch);
    if (!leader) {
        return std::unexpected(leader.error());
    }
    replica::Partition& partition = **leader;
    return findAsLeader(partition, wanted.timestamp,
                        request.isolationLevel == readCommitted ? partition.lastStableOffset()
                                                                : partition.highWatermark(),
                        version);
}

ListOffsetsResponse listOffsets(const Services& services, const ListOffsetsRequest& request,
                                Version version) {
    std::map<std::pair<std::string_view, int32_t>, int32_t> mentions;
    for (const auto& topic : request.topics) {
        for (const auto& wanted : topic.partitions) {
            ++mentions[{topic.name, wanted.partitionIndex}];
        }
    }
    ListOffsetsResponse response;
    for (const auto& topic : request.topics) {
        auto& answers = response.topics.emplace_back(topic.name).partitions;
        for (const auto& wanted : topic.partitions) {
            const int32_t times = std::exchange(mentions[{topic.name, wanted.partitionIndex}], 0);
            if (times == 0) {
                continue;
            }
            // Before it elects the longest log, the controller asks every replica where its sound records
            // end.
            if (const auto any =
                    request.replicaId == debuggingReplica && wanted.timestamp == latestTimestamp && times == 1
                        ? services.replicas.find({topic.name, wanted.partitionIndex})
                        : nullptr) {
                const Offset end = any->damage().value_or(any->log().endOffset());
                answers.push_back({wanted.partitionIndex,
                                   any->isSuspect() ? ErrorCode::CorruptMessage : ErrorCode::None,
                                   noTimestamp, end, any->epochBefore(end)});
                continue;
            }
            const FoundOffset found = times > 1 ? std::unexpected(ErrorCode::InvalidRequest)
                                                : findOffset(services, request, topic.name, wanted, version);
            if (found) {
                answers.push_back(
                    {wanted.partitionIndex, ErrorCode::None, found->timestamp, found->offset, found->epoch});
            } else {
                answers.push_back({wanted.partitionIndex, found.error()});
            }
        }
    }
    return response;
}

/// After an election, a consumer asks this to learn whether records that it has read were truncated
/// (KIP-320).
OffsetForLeaderEpochResponse offsetForLeaderEpoch(const Services& services,
                                                  const OffsetForLeaderEpochRequest& request) {
    OffsetForLeaderEpochResponse response;
    for (const auto& topic : request.topics) {
        auto& answers = response.topics.emplace_back(topic.topic).partitions;
        for (const auto& wanted : topic.partitions) {
            if (const auto leader = services.replicas.findLeader({topic.topic, wanted.partition},
                                                                 wanted.currentLeaderEpoch)) {
                const log::EpochEnd end = (*leader)->log().endOffsetFor(wanted.leaderEpoch);
                answers.push_back({ErrorCode::None, wanted.partition, end.epoch, end.endOffset});
            } else {
                answers.push_back({leader.error(), wanted.partition});
            }
        }
    }
    return response;
}

} // namespace

void serveOffsets(rpc::Router& router, const Services& services) {
    router.answer<ListOffsetsRequest>([&services](const auto& request, const rpc::Context& context) {
        return listOffsets(services, request, context.version);
    });
    router.answer<OffsetForLeaderEpochRequest>(
        [&services](const auto& request, const auto&) { return offsetForLeaderEpoch(services, request); });
}

} // namespace vitrine::broker
