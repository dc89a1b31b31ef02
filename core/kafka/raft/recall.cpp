#include "core/kafka/raft/raft_node.h"

// The part of `RaftNode` for a voter that has lost its epoch and vote. Whoever it voted for or followed has
// stored that epoch too, so the greatest epoch of all the others is at least its own.

namespace vitrine::raft {

using namespace protocol;

void RaftNode::recallEpoch() {
    // With its vote gone and no log either, it may have lost its whole disk.
    if (!peers_.empty() && logEnd() == Offset{0}) {
        log_.beginCatchingUp();
    }
    enter(QuorumRole::Unattached, state());
    recalled_ = {std::max(state().epoch, log_.end().epoch)};
    askForEpochs();
}

void RaftNode::askForEpochs() {
    if (ballot_.size() == peers_.size()) {
        const ElectionState latest = std::exchange(recalled_, std::nullopt).value();
        // It may have voted in this epoch, so its vote counts as spent.
        becomeUnattached(
            {latest.epoch, noNode, peers_.contains(latest.leader) ? latest.leader : options_.self},
            turnToStand());
        learn(latest.leader, latest.epoch, latest.leader);
        return;
    }
    timer_.start(100ms, [this] { askForEpochs(); });
    for (auto& [voter, client] : peers_) {
        if (ballot_.contains(voter) || client.inFlight() > 0) {
            continue;
        }
        // A pre-vote changes nothing, and its answer has the epoch.
        const VoteRequest::PartitionData question{.replicaId = options_.self, .preVote = true};
        client.send(VoteRequest{options_.clusterId, voter, {{std::string(metadataTopic), {question}}}},
                    options_.requestTimeout,
                    term_.guard([this, id = voter](const rpc::Outcome<VoteResponse>& response) {
                        if (const auto* answer = response ? onlyPartition(response->topics) : nullptr) {
                            onEpochTold(id, answer->leaderEpoch, answer->leaderId);
                        }
                    }));
    }
}

void RaftNode::onEpochTold(NodeId voter, LeaderEpoch epoch, NodeId leader) {
    ElectionState& latest = recalled_.value();
    if (std::pair(epoch, leader) > std::pair(latest.epoch, latest.leader)) {
        latest = {epoch, leader};
    }
    ballot_[voter] = false;
    if (ballot_.size() == peers_.size()) {
        askForEpochs();
    }
}

} // namespace vitrine::raft
