#pragma once

#include "core/kafka/protocol/messages/begin_quorum_epoch.h"
#include "core/kafka/protocol/messages/end_quorum_epoch.h"
#include "core/kafka/protocol/messages/vote.h"
#include "core/kafka/raft/follower.h"
#include "core/kafka/raft/leader.h"

namespace vitrine::raft {

/// One node's part in KRaft (KIP-595), like Kafka's `KafkaRaftClient`. It decides the node's role. `Leader`
/// and `Follower` do the replication, and the stories in tests/unit/kafka/raft show it all at work.
///
///     Unattached, Follower, Resigned -> Prospective   it heard of no leader in time, and asks for pre-votes
///     Prospective -> Candidate                        a majority would vote for it
///     Candidate -> Leader                             a majority did
///     Prospective, Candidate -> Follower, Unattached  they did not
///     Leader -> Resigned                              no majority fetches, or the node stops
///     any -> Follower, Unattached                     it hears of a later epoch, with or without a leader
///
/// An observer, such as a broker, is only ever Unattached or Follower.
class RaftNode final : Follower::Owner {
public:
    /// `onChanged` observes each change of role, leader or high watermark as it happens. It may append.
    RaftNode(Env& env, Options options, std::function<void()> onChanged);

    /// For voters only.
    void serve(rpc::Router& router);
    void start();
    /// Hands leadership over and takes no further part.
    void stop(Task done);
    void setTiming(Timing timing) { options_.timing = timing; }

    const Options& options() const { return options_; }
    MetadataLog& log() { return log_; }
    Offset logEnd() const { return log_.end().offset; }
    /// `noNode` unless this node leads, or follows a leader.
    NodeId leader() const;
    /// Leads, and has committed all that earlier leaders left in its log.
    bool isActiveLeader() const { return leader_ && leader_->hasCommittedInEpoch(); }
    QuorumReport report() const;
    /// For a request that only the leader of that epoch may answer.
    ErrorCode errorAsLeader(LeaderEpoch requested) const;
    protocol::DescribeQuorumResponse describe(const protocol::DescribeQuorumRequest& request) const;

    /// For the leader. `values` are committed together or not at all.
    void append(const std::vector<Bytes>& values);

private:
    const ElectionState& state() const { return store_.state(); }
    /// False once it has stopped, and while it recovers its epoch.
    bool takesPart() const { return !stopped_ && !recovering_; }
    bool isFast() const { return options_.timing == Timing::Fast; }

    // Transitions.
    void transitionTo(QuorumRole role, const ElectionState& state);
    void becomeUnattached(const ElectionState& state, Duration wait);
    void becomeFollower(LeaderEpoch epoch, NodeId leader);
    void becomeProspective();
    void becomeCandidate();
    void becomeLeader();
    void resign(const Cause& cause);
    /// Adopts the epoch and leader that `source` reports, if they are newer than ours. Returns whether they
    /// were.
    bool maybeTransition(NodeId source, LeaderEpoch epoch, NodeId leader);

    // Finding a leader, and noticing that it is gone.
    void restartFetchTimeout();
    void loseLeader(const Cause& cause, std::optional<int64_t> rank = {});
    void searchForLeader();
    Duration electionTimeout();
    Duration electionBackoff(std::optional<int64_t> rank = {});
    void checkQuorum();
    void onFetched() override;
    void onRedirected(NodeId source, LeaderEpoch epoch, NodeId leader) override;
    void onFetchFailed(NodeId source, rpc::Failure failure) override;

    // elections.cpp
    void requestVotes();
    /// `done` gets null if no answer came. It is dropped when our role changes.
    void sendVoteRequest(NodeId voter, const protocol::VoteRequest::PartitionData& partition,
                         Callback<const protocol::VoteResponse::PartitionData*> done);
    void onVoteResponse(NodeId voter, const protocol::VoteResponse::PartitionData* answer);
    void countVote(NodeId voter, bool granted);
    /// Throws once it is sure that too many voters are catching up for any to be elected.
    void noteCatchingUp(NodeId voter, bool isCatchingUp);
    void loseElection();
    bool grantsVote(const protocol::VoteRequest::PartitionData& request);
    template <typename Request>
    void announce(NodeId voter, const Request& request);
    void sendBeginQuorumEpoch(NodeId voter);
    void sendEndQuorumEpoch(const std::vector<NodeId>& successors);
    ErrorCode onBeginQuorumEpoch(const protocol::BeginQuorumEpochRequest::PartitionData& request);
    ErrorCode onEndQuorumEpoch(const protocol::EndQuorumEpochRequest::PartitionData& request);

    // epoch_recovery.cpp
    /// Either the quorum is new, or this voter has lost its `quorum-state` file.
    bool lacksStoredVote() const { return options_.isVoter() && store_.isEmpty(); }
    void recoverEpoch();
    void askForEpochs();
    void onEpochReported(NodeId voter, const protocol::VoteResponse::PartitionData* answer);

    // requests.cpp
    template <typename Request>
    ErrorCode validate(const Request& request) const;
    template <typename Request, typename Handle>
    void routeElectionRequest(rpc::Router& router, Handle handle);
    void onFetch(const protocol::FetchRequest& request, rpc::ReplyTo<protocol::FetchRequest> reply);
    protocol::FetchSnapshotResponse onFetchSnapshot(const protocol::FetchSnapshotRequest& request);

    Env& env_;
    Options options_;
    std::function<void()> onChanged_;
    Random random_;
    MetadataLog log_;
    QuorumStateStore store_;
    /// Connections to the other voters.
    std::map<NodeId, rpc::Client> peers_;

    QuorumRole role_ = QuorumRole::Unattached;
    std::unique_ptr<Leader> leader_;
    std::unique_ptr<Follower> follower_;
    /// The answers to the present round of Vote requests. A request that fails counts as rejected.
    std::set<NodeId> granting_;
    std::set<NodeId> rejecting_;
    /// The role's one timeout.
    Timer timer_;
    /// Renewed with each role, so that answers to an earlier one are ignored.
    Lifetime roleLifetime_;

    /// Since it last became a follower.
    bool hasFetchedFromLeader_ = false;
    /// Why the next election is held, for its events.
    Cause electionCause_ = causes::Startup{};
    /// Tries at an election or at finding the leader, since one last worked.
    int64_t attempts_ = 0;
    /// The voter that an observer without a leader has asked last.
    NodeId lastAsked_ = noNode;
    /// Set while it recovers its epoch: the latest epoch and leader reported so far.
    std::optional<ElectionState> recovering_;
    /// The voters that have shown an observer an epoch before that of its last record.
    std::set<NodeId> votersInOlderEpoch_;
    /// The other voters that are catching up and know of no leader.
    std::set<NodeId> catchingUp_;
    /// Since when the remaining voters have been fewer than a majority.
    std::optional<Instant> unelectableSince_;
    bool stopped_ = false;
};

} // namespace vitrine::raft
