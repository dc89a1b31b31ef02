#include "core/events/sink.h"
#include "core/kafka/raft/raft_node.h"

#include <algorithm>
#include <fmt/ranges.h>

// The part of `RaftNode` that asks for votes, gives them, and announces the result.

namespace vitrine::raft {

using namespace protocol;

void RaftNode::stand(QuorumRole role) {
    if (role == QuorumRole::Candidate) {
        enter(role, {next(state().epoch), noNode, options_.self});
        env_.events().record(events::ElectionStarted{state().epoch}, vacancy_);
    } else {
        enter(role, state());
    }
    timer_.start(electionTimeout(), [this] { loseElection(); });
    onChanged_();
    election_.whenDurable(term_.guard([this] {
        for (const auto& [voter, client] : peers_) {
            requestVote(voter);
        }
        countVote(options_.self, true);
    }));
}

void RaftNode::requestVote(NodeId voter) {
    const VoteRequest::PartitionData bid{.replicaEpoch = state().epoch,
                                         .replicaId = options_.self,
                                         .lastOffsetEpoch = log_.end().epoch,
                                         .lastOffset = log_.end().offset,
                                         .preVote = role_ == QuorumRole::Prospective};
    const VoteRequest request{options_.clusterId, voter, {{std::string(metadataTopic), {bid}}}};
    peers_.at(voter).send(request, options_.requestTimeout,
                          term_.guard([this, voter](const rpc::Outcome<VoteResponse>& response) {
                              const auto* answer = response ? onlyPartition(response->topics) : nullptr;
                              const bool granted = answer != nullptr && answer->voteGranted;
                              if (answer != nullptr) {
                                  noteHealth(voter, answer->errorCode == ErrorCode::KafkaStorageError &&
                                                        answer->leaderId == noNode);
                              }
                              if (granted || answer == nullptr ||
                                  !learn(voter, answer->leaderEpoch, answer->leaderId)) {
                                  countVote(voter, granted);
                              }
                          }));
}

void RaftNode::countVote(NodeId voter, bool granted) {
    ballot_[voter] = granted;
    // One that is catching up asks only to find a leader, or others like it.
    if (log_.isCatchingUp()) {
        if (ballot_.size() == options_.voters.size()) {
            loseElection();
        }
        return;
    }
    const auto votes =
        static_cast<size_t>(std::ranges::count_if(ballot_, [](const auto& vote) { return vote.second; }));
    // An empty log may be that of a wiped disk. A quorum begins only if no voter has a past.
    const bool needsAll = role_ == QuorumRole::Prospective && logEnd() == Offset{0};
    const size_t needed = needsAll ? options_.voters.size() : options_.majority();
    if (votes >= needed) {
        role_ == QuorumRole::Prospective ? stand(QuorumRole::Candidate) : becomeLeader();
    } else if (votes + options_.voters.size() - ballot_.size() < needed) {
        loseElection();
    }
}

void RaftNode::noteHealth(NodeId voter, bool isCatchingUp) {
    isCatchingUp ? void(catchingUp_.insert(voter)) : void(catchingUp_.erase(voter));
    const bool isHopeless =
        log_.isCatchingUp() && options_.voters.size() - catchingUp_.size() - 1 < options_.majority();
    hopelessSince_ = isHopeless ? std::optional(hopelessSince_.value_or(env_.now())) : std::nullopt;
    // A leader that is still at work announces itself within this time.
    if (isHopeless && env_.now() - hopelessSince_.value() > options_.fetchTimeout) {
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
        becomeUnattached(state(), turnToStand());
    }
}

bool RaftNode::grants(const VoteRequest::PartitionData& request) {
    if (request.replicaEpoch < state().epoch || !peers_.contains(request.replicaId) || !takesPart()) {
        return false;
    }
    if (isBlankVoter() && request.lastOffset > Offset{0}) {
        recallEpoch();
        return false;
    }
    learn(request.replicaId, request.replicaEpoch, noNode);
    if (log_.isCatchingUp() || LogEnd{request.lastOffsetEpoch, request.lastOffset} < log_.end()) {
        return false;
    }
    if (request.preVote) {
        return role_ != QuorumRole::Leader && !leaderIsAlive_;
    }
    if (state().leader == noNode && state().votedFor == noNode) {
        becomeUnattached({state().epoch, noNode, request.replicaId}, electionTimeout());
    }
    return state().votedFor == request.replicaId;
}

void RaftNode::announceEpoch(NodeId voter) {
    const BeginQuorumEpochRequest::PartitionData news{.leaderId = options_.self,
                                                      .leaderEpoch = state().epoch};
    const BeginQuorumEpochRequest request{options_.clusterId, voter, {{std::string(metadataTopic), {news}}}};
    peers_.at(voter).send(request, options_.requestTimeout,
                          [this, voter](const rpc::Outcome<BeginQuorumEpochResponse>& response) {
                              if (const auto* answer = response ? onlyPartition(response->topics) : nullptr) {
                                  learn(voter, answer->leaderEpoch, answer->leaderId);
                              }
                          });
}

void RaftNode::announceEnd(NodeId voter, const std::vector<NodeId>& successors) {
    EndQuorumEpochRequest::PartitionData news{.leaderId = options_.self, .leaderEpoch = state().epoch};
    for (const NodeId successor : successors) {
        news.preferredCandidates.push_back({successor});
    }
    const EndQuorumEpochRequest request{options_.clusterId, {{std::string(metadataTopic), {news}}}};
    peers_.at(voter).send(request, options_.requestTimeout,
                          [this, voter](const rpc::Outcome<EndQuorumEpochResponse>& response) {
                              if (const auto* answer = response ? onlyPartition(response->topics) : nullptr) {
                                  learn(voter, answer->leaderEpoch, answer->leaderId);
                              }
                          });
}

ErrorCode RaftNode::onBeginEpoch(const BeginQuorumEpochRequest::PartitionData& request) {
    if (request.leaderEpoch < state().epoch) {
        return ErrorCode::FencedLeaderEpoch;
    }
    if (!learn(request.leaderId, request.leaderEpoch, request.leaderId) && role_ != QuorumRole::Follower &&
        peers_.contains(request.leaderId) && takesPart()) {
        becomeFollower(request.leaderEpoch, request.leaderId);
    }
    return ErrorCode::None;
}

ErrorCode RaftNode::onEndEpoch(const EndQuorumEpochRequest::PartitionData& request) {
    if (request.leaderEpoch < state().epoch) {
        return ErrorCode::FencedLeaderEpoch;
    }
    learn(request.leaderId, request.leaderEpoch, request.leaderId);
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
