#include "core/kafka/raft/raft_node.h"

// The part of `RaftNode` that checks and answers KRaft's requests.

namespace vitrine::raft {

using namespace protocol;

template <typename Request>
ErrorCode RaftNode::validate(const Request& request) const {
    if (request.clusterId && request.clusterId != options_.clusterId) {
        return ErrorCode::InconsistentClusterId;
    }
    return onlyPartition(request.topics) != nullptr ? ErrorCode::None : ErrorCode::InvalidRequest;
}

// A fetch is an acknowledgement, so it counts only in the leader's own epoch (KIP-595). The error comes with
// our epoch and leader, from which a follower that is behind learns where to go.
ErrorCode RaftNode::errorAsLeader(LeaderEpoch requested) const {
    if (requested != state().epoch) {
        return requested < state().epoch ? ErrorCode::FencedLeaderEpoch : ErrorCode::UnknownLeaderEpoch;
    }
    return leader_ ? ErrorCode::None : ErrorCode::NotLeaderOrFollower;
}

// `handle` fills in the answer. It leaves only once the epoch and vote that it shows are on disk (KIP-595):
// a voter that crashed after answering could otherwise vote again in the same epoch, and elect a second
// leader.
template <typename Request, typename Handle>
void RaftNode::routeElectionRequest(rpc::Router& router, Handle handle) {
    router.on<Request>([this, handle](const Request& request, rpc::ReplyTo<Request> reply) {
        typename Request::Response response{.errorCode = validate(request)};
        if (response.errorCode == ErrorCode::None) {
            typename Request::Response::PartitionData answer;
            handle(*onlyPartition(request.topics), answer);
            answer.leaderId = leader();
            answer.leaderEpoch = state().epoch;
            response.topics = {{std::string(metadataTopic), {answer}}};
        }
        store_.whenDurable([response, reply = std::move(reply)]() mutable { reply(response); });
    });
}

void RaftNode::serve(rpc::Router& router) {
    routeElectionRequest<VoteRequest>(router, [this](const auto& request, auto& answer) {
        answer.voteGranted = grantsVote(request);
        // `noteCatchingUp` counts these on the asking side.
        answer.errorCode = log_.isCatchingUp() ? ErrorCode::KafkaStorageError : ErrorCode::None;
    });
    routeElectionRequest<BeginQuorumEpochRequest>(router, [this](const auto& request, auto& answer) {
        answer.errorCode = onBeginQuorumEpoch(request);
    });
    routeElectionRequest<EndQuorumEpochRequest>(
        router, [this](const auto& request, auto& answer) { answer.errorCode = onEndQuorumEpoch(request); });
    router.on<FetchRequest>(std::bind_front(&RaftNode::onFetch, this),
                            between(12, FetchRequest::versions.max));
    router.answer<FetchSnapshotRequest>(
        [this](const auto& request, const auto&) { return onFetchSnapshot(request); });
}

void RaftNode::onFetch(const FetchRequest& request, rpc::ReplyTo<FetchRequest> reply) {
    if (const ErrorCode invalid = validate(request); invalid != ErrorCode::None) {
        reply({.errorCode = invalid});
        return;
    }
    const auto& wanted = *onlyPartition(request.topics);
    ErrorCode error = errorAsLeader(wanted.currentLeaderEpoch);
    if (wanted.fetchOffset < Offset{0} || wanted.lastFetchedEpoch < LeaderEpoch{0} ||
        wanted.lastFetchedEpoch > wanted.currentLeaderEpoch) {
        error = ErrorCode::InvalidRequest;
    }
    if (error == ErrorCode::None) {
        leader_->fetch(request, std::move(reply));
    } else {
        reply(metadataFetchResponse(
            {.errorCode = error, .highWatermark = noOffset, .currentLeader = {leader(), state().epoch}}));
    }
}

FetchSnapshotResponse RaftNode::onFetchSnapshot(const FetchSnapshotRequest& request) {
    if (const ErrorCode invalid = validate(request); invalid != ErrorCode::None) {
        return {.errorCode = invalid};
    }
    const auto& wanted = *onlyPartition(request.topics);
    FetchSnapshotResponse::PartitionSnapshot chunk{
        .errorCode = errorAsLeader(wanted.currentLeaderEpoch),
        .snapshotId = {wanted.snapshotId.endOffset, wanted.snapshotId.epoch},
        .currentLeader = {leader(), state().epoch},
        .position = wanted.position};
    if (chunk.errorCode == ErrorCode::None &&
        (log_.snapshot() != LogEnd{wanted.snapshotId.epoch, wanted.snapshotId.endOffset} ||
         (wanted.position == 0 && !log_.hasSoundSnapshot()))) {
        chunk.errorCode = ErrorCode::SnapshotNotFound;
    }
    if (chunk.errorCode == ErrorCode::None) {
        const auto file = log_.snapshotFile();
        chunk.size = file->size();
        if (wanted.position < 0 || wanted.position >= chunk.size) {
            chunk.errorCode = ErrorCode::PositionOutOfRange;
        } else {
            const int64_t length = std::clamp<int64_t>(request.maxBytes, 1, chunk.size - wanted.position);
            chunk.unalignedRecords.range = {file, wanted.position, static_cast<size_t>(length)};
        }
    }
    return {.topics = {{std::string(metadataTopic), {chunk}}}};
}

DescribeQuorumResponse RaftNode::describe(const DescribeQuorumRequest& request) const {
    const auto* wanted = onlyPartition(request.topics);
    if (wanted == nullptr || request.topics[0].topicName != metadataTopic || wanted->partitionIndex != 0) {
        DescribeQuorumResponse refusal;
        for (const auto& topic : request.topics) {
            auto& answers = refusal.topics.emplace_back(topic.topicName).partitions;
            for (const auto& partition : topic.partitions) {
                answers.push_back({partition.partitionIndex, ErrorCode::UnknownTopicOrPartition});
            }
        }
        return refusal;
    }
    if (!leader_) {
        return {.topics = {{std::string(metadataTopic), {{.errorCode = ErrorCode::NotLeaderOrFollower}}}}};
    }
    DescribeQuorumResponse response{.topics = {{std::string(metadataTopic), {leader_->describe()}}}};
    for (const auto& [id, endpoint] : options_.voters) {
        response.nodes.push_back({id, {{listenerName, endpoint.host, endpoint.port}}});
    }
    return response;
}

} // namespace vitrine::raft
