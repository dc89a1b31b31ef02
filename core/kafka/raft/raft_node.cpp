#include "core/kafka/raft/raft_node.h"

#include "core/base/check.h"
#include "core/events/sink.h"

#include <algorithm>

namespace vitrine::raft {

using namespace protocol;

RaftNode::RaftNode(Env& env, Options options, std::function<void()> onChanged)
    : env_(env), options_(std::move(options)), onChanged_(std::move(onChanged)), random_(env.random("raft")),
      log_(env, options_), store_(env, options_.isVoter()), timer_(env) {
    for (const auto& [id, endpoint] : options_.voters) {
        if (id != options_.self) {
            peers_.try_emplace(id, env_, endpoint, options_.clientId());
        }
    }
}

void RaftNode::start() {
    // These are signs of an earlier life, in which it may have voted.
    if (lacksStoredVote() && (store_.wasDamaged() || logEnd() > Offset{0} || log_.isCatchingUp())) {
        env_.events().record(events::FileRebuilt{std::string(metadataDirectory) + "/quorum-state"},
                             causes::Startup{});
        recoverEpoch();
        return;
    }
    if (log_.end().epoch > state().epoch) {
        store_.set({log_.end().epoch});
    }
    if (state().leader == options_.self) {
        // A leader never resumes its epoch after a restart (KIP-595). It may have lost unsynced records that
        // followers hold, and would then write different ones with the same offsets and epoch.
        resign(causes::Startup{});
    } else if (peers_.contains(state().leader)) {
        becomeFollower(state().epoch, state().leader);
    } else {
        becomeUnattached(state(), electionBackoff());
    }
}

void RaftNode::stop(Task done) {
    if (leader_) {
        resign(causes::ControlledShutdown{options_.self});
    } else {
        transitionTo(QuorumRole::Unattached, state());
    }
    stopped_ = true;
    timer_.stop();
    log_.log().flusher().close(
        [this, done = std::move(done)]() mutable { store_.whenDurable(std::move(done)); });
}

void RaftNode::append(const std::vector<Bytes>& values) {
    VITRINE_CHECK(role_ == QuorumRole::Leader);
    leader_->append(values);
}

NodeId RaftNode::leader() const {
    return role_ == QuorumRole::Leader || role_ == QuorumRole::Follower ? state().leader : noNode;
}

QuorumReport RaftNode::report() const {
    return {.role = options_.isVoter() ? role_ : QuorumRole::Observer,
            .epoch = state().epoch,
            .leader = leader(),
            .votedFor = state().votedFor,
            .logStart = log_.log().startOffset(),
            .highWatermark = log_.highWatermark(),
            .logEnd = logEnd(),
            .active = isActiveLeader()};
}

void RaftNode::transitionTo(QuorumRole role, const ElectionState& state) {
    VITRINE_CHECK(options_.isVoter() || role == QuorumRole::Unattached || role == QuorumRole::Follower);
    if (leader_) {
        leader_->answerParkedFetches();
    }
    leader_.reset();
    follower_.reset();
    granting_.clear();
    rejecting_.clear();
    timer_.stop();
    roleLifetime_.renew();
    hasFetchedFromLeader_ = false;
    role_ = role;
    store_.set(state);
}

void RaftNode::becomeUnattached(const ElectionState& state, Duration wait) {
    transitionTo(QuorumRole::Unattached, state);
    timer_.start(wait, [this] { options_.isVoter() ? becomeProspective() : searchForLeader(); });
    onChanged_();
}

void RaftNode::becomeFollower(LeaderEpoch epoch, NodeId leader) {
    VITRINE_CHECK(peers_.contains(leader));
    transitionTo(QuorumRole::Follower, {epoch, leader, epoch == state().epoch ? state().votedFor : noNode});
    follower_ = std::make_unique<Follower>(env_, options_, log_, store_, static_cast<Owner&>(*this), leader);
    restartFetchTimeout();
    onChanged_();
}

// Pre-vote (KIP-996): a voter first asks whether it could win, without raising its epoch. Otherwise one that
// is cut off would raise it again and again, and depose a healthy leader when it comes back.
void RaftNode::becomeProspective() {
    transitionTo(QuorumRole::Prospective, state());
    requestVotes();
}

void RaftNode::becomeCandidate() {
    VITRINE_CHECK(role_ == QuorumRole::Prospective && !log_.isCatchingUp());
    transitionTo(QuorumRole::Candidate, {next(state().epoch), noNode, options_.self});
    env_.events().record(events::ElectionStarted{state().epoch}, electionCause_);
    requestVotes();
}

void RaftNode::becomeLeader() {
    const std::vector<NodeId> grantingVoters(granting_.begin(), granting_.end());
    VITRINE_CHECK(role_ == QuorumRole::Candidate && grantingVoters.size() >= options_.majority());
    transitionTo(QuorumRole::Leader, {state().epoch, options_.self, options_.self});
    attempts_ = 0;
    leader_ = std::make_unique<Leader>(env_, options_, log_, state().epoch, grantingVoters, onChanged_);
    env_.events().record(events::ControllerElected{state().epoch, grantingVoters}, electionCause_);
    checkQuorum();
    onChanged_();
}

// EndQuorumEpoch lets the others elect at once, without waiting for their fetch timeouts (KIP-595). It names
// the voters with the longest logs first, since they are the ones that can win. This node waits for them all.
void RaftNode::resign(const Cause& cause) {
    std::vector<NodeId> successors;
    if (leader_) {
        successors = leader_->votersByProgress();
        std::erase(successors, options_.self);
        env_.events().record(events::ControllerResigned{state().epoch}, cause);
    }
    transitionTo(QuorumRole::Resigned, state());
    electionCause_ = cause;
    sendEndQuorumEpoch(successors);
    timer_.start(electionBackoff(std::ssize(peers_)), [this] { becomeProspective(); });
    onChanged_();
}

// The epoch is Raft's clock (KIP-595). Every message carries it, and a node that sees a later one gives up
// its role at once. That is how a leader that was cut off finds out that it has been replaced.
bool RaftNode::maybeTransition(NodeId source, LeaderEpoch epoch, NodeId leader) {
    const bool knownLeader = peers_.contains(leader);
    const bool isNewer =
        epoch > state().epoch || (epoch == state().epoch && knownLeader && state().leader == noNode);
    if (!isNewer || !takesPart()) {
        return false;
    }
    if (knownLeader && lacksStoredVote()) {
        recoverEpoch();
        return true;
    }
    if (leader_) {
        env_.events().record(events::ControllerResigned{state().epoch}, causes::NewerEpoch{source, epoch});
    }
    if (knownLeader) {
        becomeFollower(epoch, leader);
    } else {
        // An election is under way, so give its candidate time to win.
        becomeUnattached({epoch}, options_.isVoter() ? electionTimeout() : electionBackoff());
    }
    return true;
}

void RaftNode::restartFetchTimeout() {
    // Followers that last fetched at the same moment should not all start an election at once.
    const Duration jitter = random_.between(0ms, options_.fetchTimeout / 20);
    timer_.start(options_.fetchTimeout + jitter, [this] {
        electionCause_ =
            causes::Timeout{fetchTimeoutSetting, toMilliseconds(options_.fetchTimeout), state().leader};
        options_.isVoter() ? becomeProspective() : becomeUnattached({state().epoch}, 0ms);
    });
}

void RaftNode::loseLeader(const Cause& cause, std::optional<int64_t> rank) {
    electionCause_ = cause;
    // A voter keeps the leader's id. It would otherwise follow that leader again as soon as a slower voter
    // named it.
    becomeUnattached(options_.isVoter() ? state() : ElectionState{state().epoch}, electionBackoff(rank));
}

// Nobody announces a leader to an observer. It fetches from each voter in turn, and the answer names the
// leader.
void RaftNode::searchForLeader() {
    const auto next = peers_.upper_bound(lastAsked_);
    lastAsked_ = (next != peers_.end() ? next : peers_.begin())->first;
    follower_ =
        std::make_unique<Follower>(env_, options_, log_, store_, static_cast<Owner&>(*this), lastAsked_);
    timer_.start(options_.fetchTimeout / 2, [this] { searchForLeader(); });
}

// It is random so that two candidates that split the vote do not try again at the same moment.
Duration RaftNode::electionTimeout() {
    const Duration shortest = isFast() ? options_.electionTimeout / 2 : options_.electionTimeout;
    return random_.between(shortest, 2 * shortest);
}

// How long a node without a leader waits before it acts. Voters take turns, so as not to split the vote: by
// their `rank` among a resigned leader's successors, or under `fast` timing by their ids. Each failed try
// adds to it.
Duration RaftNode::electionBackoff(std::optional<int64_t> rank) {
    if (!options_.isVoter()) {
        return std::min<Duration>(attempts_++ * 2ms, 200ms);
    }
    if (peers_.empty()) {
        return 0ms;
    }
    if (!rank && !isFast()) {
        return electionTimeout();
    }
    const auto isAhead = [&](const auto& peer) {
        return peer.first < options_.self && peer.first != state().leader;
    };
    const Duration turn = rank.value_or(std::ranges::count_if(peers_, isAhead)) * (isFast() ? 40ms : 200ms);
    const Duration backoff = std::min<Duration>(attempts_++ * 4ms, 200ms);
    return turn + random_.between(backoff, 2 * backoff);
}

// Check-quorum (KIP-595): a leader that no majority fetches from can commit nothing, so it resigns. If it
// stayed, the followers that still reach it would refuse pre-votes, and brokers would keep sending it their
// requests.
void RaftNode::checkQuorum() {
    if (!leader_->hasHeardFromMajority(options_.fetchTimeout * 3 / 2)) {
        resign(causes::NoMajority{fetchTimeoutSetting, toMilliseconds(options_.fetchTimeout)});
        return;
    }
    for (const auto& [voter, client] : peers_) {
        if (!leader_->hasHeardFrom(voter, options_.fetchTimeout / 2)) {
            sendBeginQuorumEpoch(voter);
        }
    }
    timer_.start(options_.fetchTimeout / 4, [this] { checkQuorum(); });
}

void RaftNode::onFetched() {
    votersInOlderEpoch_.clear();
    catchingUp_.clear();
    unelectableSince_.reset();
    if (role_ != QuorumRole::Follower) {
        becomeFollower(state().epoch, lastAsked_);
        return;
    }
    hasFetchedFromLeader_ = true;
    attempts_ = 0;
    restartFetchTimeout();
    onChanged_();
}

void RaftNode::onRedirected(NodeId source, LeaderEpoch epoch, NodeId leader) {
    // A majority stores an epoch before any record of it is written. So if every voter is in an epoch before
    // that of our last record, the quorum has lost its data.
    if (!options_.isVoter() && epoch < log_.end().epoch && votersInOlderEpoch_.insert(source).second &&
        votersInOlderEpoch_.size() == options_.voters.size()) {
        log_.refuseForgetfulQuorum();
    }
    if (!maybeTransition(source, epoch, leader) &&
        (role_ != QuorumRole::Follower || epoch == state().epoch)) {
        loseLeader(causes::LeaderResigned{source});
    }
}

void RaftNode::onFetchFailed(NodeId source, rpc::Failure failure) {
    if (role_ != QuorumRole::Follower || (failure == rpc::Failure::Refused && isFast())) {
        loseLeader(causes::ConnectionRefused{source});
    }
}

} // namespace vitrine::raft
