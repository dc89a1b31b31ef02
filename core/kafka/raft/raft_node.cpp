#include "core/kafka/raft/raft_node.h"

#include "core/base/check.h"
#include "core/events/sink.h"

#include <algorithm>

namespace vitrine::raft {

using namespace protocol;

RaftNode::RaftNode(Env& env, Options options, Task onChanged)
    : env_(env), options_(std::move(options)), onChanged_(std::move(onChanged)), random_(env.random("raft")),
      log_(env, options_), election_(env.files(), options_.isVoter()), timer_(env) {
    for (const auto& [id, endpoint] : options_.voters) {
        if (id != options_.self) {
            peers_.try_emplace(id, env_, endpoint, options_.clientId());
        }
    }
}

void RaftNode::start() {
    if (isBlankVoter() && (election_.wasDamaged() || logEnd() > Offset{0} || log_.isCatchingUp())) {
        env_.events().record(events::FileRebuilt{std::string(metadataDirectory) + "/quorum-state"},
                             causes::Startup{});
        recallEpoch();
        return;
    }
    if (log_.end().epoch > state().epoch) {
        election_.set({log_.end().epoch});
    }
    if (state().leader == options_.self) {
        resign(causes::Startup{});
    } else if (peers_.contains(state().leader)) {
        becomeFollower(state().epoch, state().leader);
    } else {
        becomeUnattached(state(), turnToStand());
    }
}

void RaftNode::stop(Task done) {
    if (leader_) {
        resign(causes::ControlledShutdown{options_.self});
    } else {
        enter(QuorumRole::Unattached, state());
    }
    stopped_ = true;
    timer_.stop();
    log_.log().close([this, done = std::move(done)]() mutable { election_.whenDurable(std::move(done)); });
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

void RaftNode::enter(QuorumRole role, const ElectionState& state) {
    if (leader_) {
        leader_->releaseFetches();
    }
    leader_.reset();
    follower_.reset();
    ballot_.clear();
    timer_.stop();
    term_.renew();
    leaderIsAlive_ = false;
    role_ = role;
    election_.set(state);
}

void RaftNode::becomeUnattached(const ElectionState& state, Duration wait) {
    enter(QuorumRole::Unattached, state);
    timer_.start(wait, [this] { options_.isVoter() ? stand(QuorumRole::Prospective) : searchForLeader(); });
    onChanged_();
}

void RaftNode::becomeFollower(LeaderEpoch epoch, NodeId leader) {
    enter(QuorumRole::Follower, {epoch, leader, epoch == state().epoch ? state().votedFor : noNode});
    follower_ =
        std::make_unique<Follower>(env_, options_, log_, election_, static_cast<Owner&>(*this), leader);
    awaitLeader();
    onChanged_();
}

void RaftNode::becomeLeader() {
    std::vector<NodeId> votes;
    for (const auto& [voter, granted] : ballot_) {
        if (granted) {
            votes.push_back(voter);
        }
    }
    enter(QuorumRole::Leader, {state().epoch, options_.self, options_.self});
    attempts_ = 0;
    leader_ = std::make_unique<Leader>(env_, options_, log_, state().epoch, votes, [this] { onChanged_(); });
    env_.events().record(events::ControllerElected{state().epoch, votes}, vacancy_);
    checkQuorum();
    onChanged_();
}

void RaftNode::resign(const Cause& cause) {
    std::vector<NodeId> successors;
    if (leader_) {
        successors = leader_->successors();
        env_.events().record(events::ControllerResigned{state().epoch}, cause);
    }
    enter(QuorumRole::Resigned, state());
    vacancy_ = cause;
    for (const auto& [voter, client] : peers_) {
        announceEnd(voter, successors);
    }
    timer_.start(turnToStand(std::ssize(peers_)), [this] { stand(QuorumRole::Prospective); });
    onChanged_();
}

bool RaftNode::learn(NodeId source, LeaderEpoch epoch, NodeId leader) {
    const bool knownLeader = peers_.contains(leader);
    const bool isNews =
        epoch > state().epoch || (epoch == state().epoch && knownLeader && state().leader == noNode);
    if (!isNews || !takesPart()) {
        return false;
    }
    if (knownLeader && isBlankVoter()) {
        recallEpoch();
        return true;
    }
    if (leader_) {
        env_.events().record(events::ControllerResigned{state().epoch}, causes::NewerEpoch{source, epoch});
    }
    if (knownLeader) {
        becomeFollower(epoch, leader);
    } else {
        // Somebody is standing, so give them time to win.
        becomeUnattached({epoch}, options_.isVoter() ? electionTimeout() : turnToStand());
    }
    return true;
}

void RaftNode::awaitLeader() {
    // Followers that last fetched at the same moment should not all stand at once.
    const Duration jitter = random_.between(0ms, options_.fetchTimeout / 20);
    timer_.start(options_.fetchTimeout + jitter, [this] {
        vacancy_ =
            causes::Timeout{fetchTimeoutSetting, toMilliseconds(options_.fetchTimeout), state().leader};
        options_.isVoter() ? stand(QuorumRole::Prospective) : becomeUnattached({state().epoch}, 0ms);
    });
}

void RaftNode::loseLeader(const Cause& cause, std::optional<int64_t> rank) {
    vacancy_ = cause;
    // A voter keeps the leader's id, so that others' stale news of it is no news.
    becomeUnattached(options_.isVoter() ? state() : ElectionState{state().epoch}, turnToStand(rank));
}

void RaftNode::searchForLeader() {
    const auto next = peers_.upper_bound(searched_);
    searched_ = (next != peers_.end() ? next : peers_.begin())->first;
    follower_ =
        std::make_unique<Follower>(env_, options_, log_, election_, static_cast<Owner&>(*this), searched_);
    timer_.start(options_.fetchTimeout / 2, [this] { searchForLeader(); });
}

Duration RaftNode::electionTimeout() {
    const Duration shortest = isFast() ? options_.electionTimeout / 2 : options_.electionTimeout;
    return random_.between(shortest, 2 * shortest);
}

/// Under `fast` timing, voters stand in the order of `rank`, and an observer searches at once.
/// Both slow down while nothing comes of it.
Duration RaftNode::turnToStand(std::optional<int64_t> rank) {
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
    const Duration patience = std::min<Duration>(attempts_++ * 4ms, 200ms);
    return turn + random_.between(patience, 2 * patience);
}

void RaftNode::checkQuorum() {
    const Duration limit = options_.fetchTimeout * 3 / 2;
    if (!leader_->hasHeardFromMajority(limit)) {
        resign(causes::NoMajority{fetchTimeoutSetting, toMilliseconds(options_.fetchTimeout)});
        return;
    }
    for (const auto& [voter, client] : peers_) {
        if (!leader_->hasHeardFrom(voter, options_.fetchTimeout / 2)) {
            announceEpoch(voter);
        }
    }
    timer_.start(options_.fetchTimeout / 4, [this] { checkQuorum(); });
}

void RaftNode::onFetched() {
    forgetful_.clear();
    catchingUp_.clear();
    hopelessSince_.reset();
    if (role_ != QuorumRole::Follower) {
        becomeFollower(state().epoch, searched_);
        return;
    }
    leaderIsAlive_ = true;
    attempts_ = 0;
    awaitLeader();
    onChanged_();
}

void RaftNode::onRedirected(NodeId source, LeaderEpoch epoch, NodeId leader) {
    // A majority had stored that epoch before any record of it was written.
    if (!options_.isVoter() && epoch < log_.end().epoch && forgetful_.insert(source).second &&
        forgetful_.size() == options_.voters.size()) {
        log_.refuseForgetfulQuorum();
    }
    if (!learn(source, epoch, leader) && (role_ != QuorumRole::Follower || epoch == state().epoch)) {
        loseLeader(causes::LeaderResigned{source});
    }
}

void RaftNode::onFetchFailed(NodeId source, rpc::Failure failure) {
    if (role_ != QuorumRole::Follower || (failure == rpc::Failure::Refused && isFast())) {
        loseLeader(causes::ConnectionRefused{source});
    }
}

} // namespace vitrine::raft
