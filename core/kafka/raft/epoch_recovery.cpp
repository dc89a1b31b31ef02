#include "core/kafka/raft/raft_node.h"

// The part of `RaftNode` for a voter that has lost its `quorum-state` file, and so could vote twice in one
// epoch. It takes no part until every other voter has told it their epoch. Any node that it voted for or
// followed has stored that epoch too, so the greatest answer is at least the epoch that it lost. This is
// Vitrine's own.

namespace vitrine::raft {

using namespace protocol;

void RaftNode::recoverEpoch() {
    // With its vote gone and no log either, it may have lost its whole disk.
    if (!peers_.empty() && logEnd() == Offset{0}) {
        log_.beginCatchingUp();
    }
    transitionTo(QuorumRole::Unattached, state());
    recovering_ = {std::max(state().epoch, log_.end().epoch)};
    askForEpochs();
}

void RaftNode::askForEpochs() {
    if (rejecting_.size() == peers_.size()) {
        const ElectionState latest = std::exchange(recovering_, std::nullopt).value();
        // It may have voted in this epoch, so its vote counts as spent.
        becomeUnattached(
            {latest.epoch, noNode, peers_.contains(latest.leader) ? latest.leader : options_.self},
            electionBackoff());
        maybeTransition(latest.leader, latest.epoch, latest.leader);
        return;
    }
    timer_.start(100ms, [this] { askForEpochs(); });
    for (const auto& [voter, client] : peers_) {
        if (rejecting_.contains(voter) || client.inFlight() > 0) {
            continue;
        }
        // A pre-vote for epoch 0 changes nothing, and its answer carries the voter's epoch.
        sendVoteRequest(voter, {.replicaId = options_.self, .preVote = true},
                        std::bind_front(&RaftNode::onEpochReported, this, voter));
    }
}

void RaftNode::onEpochReported(NodeId voter, const VoteResponse::PartitionData* answer) {
    if (answer == nullptr) {
        return;
    }
    ElectionState& latest = recovering_.value();
    if (std::pair(answer->leaderEpoch, answer->leaderId) > std::pair(latest.epoch, latest.leader)) {
        latest = {answer->leaderEpoch, answer->leaderId};
    }
    rejecting_.insert(voter);
    if (rejecting_.size() == peers_.size()) {
        askForEpochs();
    }
}

} // namespace vitrine::raft
