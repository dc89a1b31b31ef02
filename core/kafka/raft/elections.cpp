#include "core/kafka/raft/raft_node.h"

#include <algorithm>
#include <fmt/ranges.h>

// The part of `RaftNode` that asks for votes, gives them, and announces the result.

namespace vitrine::raft {

using namespace protocol;

void RaftNode::requestVotes() {
    timer_.start(electionTimeout(), [this] { loseElection(); });
    onChanged_();
    // A candidate's own vote must be on disk first, or after a crash it could give that vote to another.
    store_.whenDurable(roleLifetime_.guard([this] {
        const VoteRequest::PartitionData request{.replicaEpoch = state().epoch,
                                                 .replicaId = options_.self,
                                                 .lastOffsetEpoch = log_.end().epoch,
                                                 .lastOffset = log_.end().offset,
                                                 .preVote = role_ == QuorumRole::Prospective};
        for (const auto& [voter, client] : peers_) {
            sendVoteRequest(voter, request, std::bind_front(&RaftNode::onVoteResponse, this, voter));
        }
        countVote(options_.self, true);
    }));
}

void RaftNode::sendVoteRequest(NodeId voter, const VoteRequest::PartitionData& partition,
                               Callback<const VoteResponse::PartitionData*> done) {
    const VoteRequest request{options_.clusterId, voter, {{std::string(metadataTopic), {partition}}}};
    auto onResponse = [done = std::move(done)](const rpc::Outcome<VoteResponse>& response) mutable {
        done(response ? onlyPartition(response->topics) : nullptr);
    };
    peers_.at(voter).send(request, options_.requestTimeout, roleLifetime_.guard(std::move(onResponse)));
}

void RaftNode::onVoteResponse(NodeId voter, const VoteResponse::PartitionData* answer) {
    if (answer == nullptr) {
        countVote(voter, false);
        return;
    }
    noteCatchingUp(voter, answer->errorCode == ErrorCode::KafkaStorageError && answer->leaderId == noNode);
    if (answer->voteGranted || !maybeTransition(voter, answer->leaderEpoch, answer->leaderId)) {
        countVote(voter, answer->voteGranted);
    }
}

void RaftNode::countVote(NodeId voter, bool granted) {
    (granted ? granting_ : rejecting_).insert(voter);
    // A voter that is catching up must not win. It asks only to hear of a leader, or of others that are
    // catching up.
    if (log_.isCatchingUp()) {
        if (granting_.size() + rejecting_.size() == options_.voters.size()) {
            loseElection();
        }
        return;
    }
    // Two voters with wiped disks look like a new quorum, and could outvote the one that still has the log.
    // So an empty log needs the pre-vote of every voter. This rule is Vitrine's own.
    const bool needsAll = role_ == QuorumRole::Prospective && logEnd() == Offset{0};
    const size_t needed = needsAll ? options_.voters.size() : options_.majority();
    if (granting_.size() >= needed) {
        role_ == QuorumRole::Prospective ? becomeCandidate() : becomeLeader();
    } else if (options_.voters.size() - rejecting_.size() < needed) {
        loseElection();
    }
}

void RaftNode::noteCatchingUp(NodeId voter, bool isCatchingUp) {
    isCatchingUp ? void(catchingUp_.insert(voter)) : void(catchingUp_.erase(voter));
    const bool isUnelectable =
        log_.isCatchingUp() && options_.voters.size() - catchingUp_.size() - 1 < options_.majority();
    unelectableSince_ = isUnelectable ? std::optional(unelectableSince_.value_or(env_.now())) : std::nullopt;
    // If there were still a leader, its BeginQuorumEpoch would have arrived within this time.
    if (isUnelectable && env_.now() - unelectableSince_.value() > options_.fetchTimeout) {
        catchingUp_.insert(options_.self);
        throw StorageError(
            fmt::format("{0} is damaged or missing on controllers {1}, and the others are too few to elect a "
                        "leader. With the cluster stopped, "
                        "replace {0} in the directory of each of these with a copy of a broker's",
                        metadataDirectory, fmt::join(catchingUp_, ", ")));
    }
}

void RaftNode::loseElection() {
    if (peers_.contains(state().leader)) {
        // The others may still hear the leader, so try it again.
        becomeFollower(state().epoch, state().leader);
    } else {
        becomeUnattached(state(), electionBackoff());
    }
}

bool RaftNode::grantsVote(const VoteRequest::PartitionData& request) {
    if (request.replicaEpoch < state().epoch || !peers_.contains(request.replicaId) || !takesPart()) {
        return false;
    }
    // The candidate has records, so the quorum is not new, and we may have voted before we lost our file.
    if (lacksStoredVote() && request.lastOffset > Offset{0}) {
        recoverEpoch();
        return false;
    }
    maybeTransition(request.replicaId, request.replicaEpoch, noNode);

    // The candidate's log must be at least as up to date as ours: by last epoch, and then by length
    // (KIP-595). A committed record is on a majority, and any two majorities share a voter, so every winner
    // has that record.
    if (LogEnd{request.lastOffsetEpoch, request.lastOffset} < log_.end()) {
        return false;
    }
    // That argument fails for a voter that has lost records which it acknowledged, so it abstains until it
    // has fetched them again. Kafka instead treats a replaced disk as a new voter (KIP-853).
    if (log_.isCatchingUp()) {
        return false;
    }
    // A pre-vote promises nothing, so it is not stored, and several may be granted. A voter that is in touch
    // with a leader refuses it, which keeps that leader in place (KIP-996).
    if (request.preVote) {
        return role_ != QuorumRole::Leader && !hasFetchedFromLeader_;
    }
    // One vote in each epoch, so at most one candidate gets a majority (KIP-595).
    if (state().leader == noNode && state().votedFor == noNode) {
        becomeUnattached({state().epoch, noNode, request.replicaId}, electionTimeout());
    }
    return state().votedFor == request.replicaId;
}

template <typename Request>
void RaftNode::announce(NodeId voter, const Request& request) {
    peers_.at(voter).send(request, options_.requestTimeout, [this, voter](const auto& response) {
        if (const auto* answer = response ? onlyPartition(response->topics) : nullptr) {
            maybeTransition(voter, answer->leaderEpoch, answer->leaderId);
        }
    });
}

// Followers pull records, so a voter has to be told whom to fetch from (KIP-595).
void RaftNode::sendBeginQuorumEpoch(NodeId voter) {
    const BeginQuorumEpochRequest::PartitionData begin{.leaderId = options_.self,
                                                       .leaderEpoch = state().epoch};
    announce(voter,
             BeginQuorumEpochRequest{options_.clusterId, voter, {{std::string(metadataTopic), {begin}}}});
}

void RaftNode::sendEndQuorumEpoch(const std::vector<NodeId>& successors) {
    EndQuorumEpochRequest::PartitionData end{.leaderId = options_.self, .leaderEpoch = state().epoch};
    for (const NodeId successor : successors) {
        end.preferredCandidates.push_back({successor});
    }
    for (const auto& [voter, client] : peers_) {
        announce(voter, EndQuorumEpochRequest{options_.clusterId, {{std::string(metadataTopic), {end}}}});
    }
}

ErrorCode RaftNode::onBeginQuorumEpoch(const BeginQuorumEpochRequest::PartitionData& request) {
    if (request.leaderEpoch < state().epoch) {
        return ErrorCode::FencedLeaderEpoch;
    }
    if (!maybeTransition(request.leaderId, request.leaderEpoch, request.leaderId) &&
        role_ != QuorumRole::Follower && peers_.contains(request.leaderId) && takesPart()) {
        becomeFollower(request.leaderEpoch, request.leaderId);
    }
    return ErrorCode::None;
}

ErrorCode RaftNode::onEndQuorumEpoch(const EndQuorumEpochRequest::PartitionData& request) {
    if (request.leaderEpoch < state().epoch) {
        return ErrorCode::FencedLeaderEpoch;
    }
    maybeTransition(request.leaderId, request.leaderEpoch, request.leaderId);
    if (request.leaderId == state().leader && role_ != QuorumRole::Leader && takesPart()) {
        const auto& successors = request.preferredCandidates;
        const auto place =
            std::ranges::find(successors, options_.self, &EndQuorumEpochRequest::ReplicaInfo::candidateId);
        loseLeader(causes::LeaderResigned{request.leaderId},
                   place != successors.end() ? std::optional(place - successors.begin()) : std::nullopt);
    }
    return ErrorCode::None;
}

} // namespace vitrine::raft
