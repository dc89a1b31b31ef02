#pragma once

#include "core/kafka/protocol/messages/begin_quorum_epoch.h"
#include "core/kafka/protocol/messages/end_quorum_epoch.h"
#include "core/kafka/protocol/messages/vote.h"
#include "core/kafka/raft/follower.h"
#include "core/kafka/raft/leader.h"

namespace vitrine::raft {

/// One node's part in KRaft (KIP-595, with KIP-996's pre-vote): who leads, and what this node does about it.
///
///     Unattached, Follower, Resigned -> Prospective   no leader was heard of in time
///     Prospective -> Candidate                        a majority would vote for it
///     Candidate -> Leader                             a majority did
///     Prospective, Candidate -> Follower, Unattached  they did not
///     Leader -> Resigned                              no majority fetches, or the node stops
///     any -> Follower, Unattached                     a later epoch, with or without a leader
class RaftNode final : Follower::Owner {
public:
    /// `onChanged` is called after each change of role, leader or high watermark. It may append.
    RaftNode(Env& env, Options options, Task onChanged);

    /// For voters only.
    void serve(rpc::Router& router);
    void start();
    /// Hands leadership over and takes no further part.
    void stop(Task done);
    void setTiming(Timing timing) { options_.timing = timing; }

    const Options& options() const { return options_; }
    MetadataLog& log() { return log_; }
    Offset logEnd() const { return log_.end().offset; }
    /// `noNode` while none is known to be at work.
    NodeId leader() const;
    /// Leads, and has committed all that earlier leaders left in its log.
    bool isActiveLeader() const { return leader_ && leader_->hasCommittedInEpoch(); }
    QuorumReport report() const;

    /// These two are for the leader. `values` are committed together or not at all.
    void append(const std::vector<Bytes>& values) { leader_->append(values); }
    protocol::DescribeQuorumResponse describe(const protocol::DescribeQuorumRequest& request) const;

private:
    const ElectionState& state() const { return election_.state(); }
    bool takesPart() const { return !stopped_ && !recalled_; }
    bool isFast() const { return options_.timing == Timing::Fast; }

    // Transitions.
    void enter(QuorumRole role, const ElectionState& state);
    void becomeUnattached(const ElectionState& state, Duration wait);
    void becomeFollower(LeaderEpoch epoch, NodeId leader);
    void becomeLeader();
    void resign(const Cause& cause);
    /// Takes in what another node believes. Returns whether that changed our role.
    bool learn(NodeId source, LeaderEpoch epoch, NodeId leader);

    // Waiting for a leader.
    void awaitLeader();
    void loseLeader(const Cause& cause, std::optional<int64_t> rank = {});
    void searchForLeader();
    Duration electionTimeout();
    Duration turnToStand(std::optional<int64_t> rank = {});
    void checkQuorum();
    void onFetched() override;
    void onRedirected(NodeId source, LeaderEpoch epoch, NodeId leader) override;
    void onFetchFailed(NodeId source, rpc::Failure failure) override;

    // Elections.
    void stand(QuorumRole role);
    void requestVote(NodeId voter);
    void countVote(NodeId voter, bool granted);
    /// Throws once it is sure that too many voters are catching up for any to be elected.
    void noteHealth(NodeId voter, bool isCatchingUp);
    void loseElection();
    bool grants(const protocol::VoteRequest::PartitionData& request);
    void announceEpoch(NodeId voter);
    void announceEnd(NodeId voter, const std::vector<NodeId>& successors);

    // A lost vote.
    /// A voter without a stored vote: either the quorum is new, or this node has lost its disk.
    bool isBlankVoter() const { return options_.isVoter() && election_.isBlank(); }
    void recallEpoch();
    void askForEpochs();
    void onEpochTold(NodeId voter, LeaderEpoch epoch, NodeId leader);

    // Requests.
    template <typename Request>
    ErrorCode validate(const Request& request) const;
    ErrorCode errorAsLeader(LeaderEpoch requested) const;
    template <typename Request, typename Handle>
    void routeElectionRequest(rpc::Router& router, Handle handle);
    ErrorCode onBeginEpoch(const protocol::BeginQuorumEpochRequest::PartitionData& request);
    ErrorCode onEndEpoch(const protocol::EndQuorumEpochRequest::PartitionData& request);
    void onFetch(const protocol::FetchRequest& request, rpc::ReplyTo<protocol::FetchRequest> reply);
    protocol::FetchSnapshotResponse onFetchSnapshot(const protocol::FetchSnapshotRequest& request);

    Env& env_;
    Options options_;
    Task onChanged_;
    Random random_;
    MetadataLog log_;
    ElectionStore election_;
    /// To the other voters.
    std::map<NodeId, rpc::Client> peers_;

    QuorumRole role_ = QuorumRole::Unattached;
    std::unique_ptr<Leader> leader_;
    std::unique_ptr<Follower> follower_;
    /// The answers to the present round of votes or pre-votes.
    std::map<NodeId, bool> ballot_;
    /// The role's one timeout.
    Timer timer_;
    /// Renewed with each role, so that answers to an earlier one are ignored.
    Lifetime term_;

    /// A follower that has fetched from its leader stands by it, and refuses pre-votes.
    bool leaderIsAlive_ = false;
    /// Why there is an election.
    Cause vacancy_ = causes::Startup{};
    /// Tries at an election or at finding the leader, since one last worked.
    int64_t attempts_ = 0;
    NodeId searched_ = noNode;
    /// While it recalls its epoch, the latest that it has been told.
    std::optional<ElectionState> recalled_;
    /// The voters that have shown an observer an epoch before that of its last record.
    std::set<NodeId> forgetful_;
    /// The other voters that are catching up and know of no leader, and since when they have been too many.
    std::set<NodeId> catchingUp_;
    std::optional<Instant> hopelessSince_;
    bool stopped_ = false;
};

} // namespace vitrine::raft
