#include "core/kafka/client/membership.h"

#include "core/base/planted.h"
#include "core/kafka/protocol/messages/consumer_group_heartbeat.h"
#include "core/kafka/protocol/messages/heartbeat.h"
#include "core/kafka/protocol/messages/join_group.h"
#include "core/kafka/protocol/messages/leave_group.h"
#include "core/kafka/protocol/messages/sync_group.h"

#include <algorithm>

namespace vitrine::client {

using namespace protocol;

namespace {

/// Member epochs with a meaning of their own.
constexpr int32_t joiningEpoch = 0;
constexpr int32_t leavingEpoch = -1;
constexpr int32_t staticLeavingEpoch = -2;

} // namespace

Membership::Membership(Env& env, const ConsumerConfig& config, MetadataCache& metadata, Admin& admin,
                       Fetcher& fetcher)
    : env_(env), config_(config), metadata_(metadata), admin_(admin), fetcher_(fetcher),
      connections_(env, config.client), retrier_(env, config.client), next_(env), autoCommit_(env) {
    proceed();
    if (config_.autoCommitInterval) {
        // Members that start together do not commit together.
        autoCommit_.start(env.random("client.commits").between(0s, *config_.autoCommitInterval),
                          [this] { autoCommit(); });
    }
}

void Membership::subscribe(std::set<std::string> topics) {
    topics_ = std::move(topics);
    subscribed_ = true;
    for (const std::string& topic : topics_) {
        metadata_.track(topic);
    }
    needsJoin_ = true;
    if (!joining_) {
        proceed();
    }
}

GroupMetadata Membership::metadata() const {
    return {config_.groupId, identity_.generation, identity_.memberId,
            identity_.memberId.empty() ? std::nullopt : config_.instanceId};
}

void Membership::onMetadata() {
    if (owned_.size() < given_.size() && confirmed_ && !ended_ && reconcile()) {
        proceed();
    }
    const bool changed = std::ranges::any_of(assignedCounts_, [&](const auto& entry) {
        return metadata_.topology().partitionCount(entry.first) != entry.second;
    });
    if (changed && !joining_ && !needsJoin_ && !ended_) {
        needsJoin_ = true;
        proceed();
    }
}

void Membership::proceed(Duration delay) {
    step_.renew();
    needsJoin_ = needsJoin_ || joining_;
    joining_ = false;
    next_.start(delay, [this] { step(); });
}

void Membership::step() {
    if (ended_ || absent_) {
        return;
    }
    if (!coordinator_) {
        findCoordinator();
    } else if (subscribed_ && !isClassic()) {
        consumerHeartbeat();
    } else if (needsJoin_ && !busy_) {
        join();
    } else if (!identity_.memberId.empty()) {
        heartbeat();
    }
}

// `next` gets only a response without an error, and only if the step has not been abandoned.
template <typename Request, typename Next>
void Membership::ask(const Request& request, Next next, Duration wait) {
    using Response = typename Request::Response;
    connections_.send(coordinator_.value(), request,
                      step_.guard([this, next = std::move(next)](const Result<Response>& response) {
                          const bool accepted =
                              response && (response->errorCode == ErrorCode::None ||
                                           response->errorCode == ErrorCode::MemberIdRequired);
                          if (accepted) {
                              next(*response);
                          } else {
                              recover(response ? check(response->errorCode).error() : response.error());
                          }
                      }),
                      wait);
}

void Membership::setBusy(bool busy) {
    busy_ = busy;
    if (busy_) {
        pollDeadline_.start(config_.rebalanceTimeout, [this] { missPoll(); });
        return;
    }
    pollDeadline_.stop();
    if (ended_) {
        return;
    }
    if (const auto assigned = std::exchange(deferredAssignment_, std::nullopt)) {
        onAssigned(*assigned);
    } else if (std::exchange(absent_, false) ||
               (isClassic() ? needsJoin_ && !joining_ : confirmed_ && reconcile())) {
        proceed();
    }
    if (std::exchange(commitIsDue_, false)) {
        autoCommit();
    }
}

// Heartbeats go on while the application is stuck, so only the consumer itself can free its partitions: it
// leaves (KIP-62). A static member of a classic group just stops its heartbeats, as in Java (KIP-345).
void Membership::missPoll() {
    if (coordinator_ && !identity_.memberId.empty() && !(isClassic() && config_.instanceId)) {
        leave(*coordinator_, [] {});
    }
    forgetPartitions();
    identity_ = {};
    absent_ = true;
    needsJoin_ = subscribed_;
    confirmed_ = false;
    proceed();
}

void Membership::forgetPartitions() {
    fetcher_.assign({});
    deferredAssignment_.reset();
    given_.clear();
    owned_.clear();
}

void Membership::findCoordinator() {
    admin_.findCoordinator(config_.groupId, step_.guard([this](const Result<Coordinator>& found) {
        if (found) {
            coordinator_ = found->endpoint;
            proceed();
        } else {
            recover(found.error());
        }
    }));
}

void Membership::heartbeat() {
    ask(HeartbeatRequest{config_.groupId, identity_.generation, identity_.memberId, config_.instanceId},
        [this](const HeartbeatResponse&) {
            confirmed_ = true;
            proceed(config_.heartbeatInterval);
        });
}

void Membership::join() {
    commitBeforeRevoking();
    // An eager assignor may give any partition to anyone, so all are given up first. A cooperative one hands
    // a partition on only once its owner has let go (KIP-429).
    if (config_.assignor != Assignor::CooperativeSticky) {
        fetcher_.assign({});
    }
    needsJoin_ = false;
    joining_ = true;
    confirmed_ = false;
    assignedCounts_.clear();
    const Bytes subscription = encodeSubscription(
        {.topics = topics_, .owned = fetcher_.assignment(), .generation = identity_.generation});
    ask(
        JoinGroupRequest{.groupId = config_.groupId,
                         .sessionTimeoutMs = static_cast<int32_t>(toMilliseconds(config_.sessionTimeout)),
                         .rebalanceTimeoutMs = static_cast<int32_t>(toMilliseconds(config_.rebalanceTimeout)),
                         .memberId = identity_.memberId,
                         .groupInstanceId = config_.instanceId,
                         .protocolType = std::string(consumerProtocolType),
                         .protocols = {{std::string(assignorName(config_.assignor)), {subscription}}}},
        [this](const JoinGroupResponse& response) { onJoined(response); }, config_.rebalanceTimeout);
}

void Membership::onJoined(const JoinGroupResponse& response) {
    identity_ = {response.memberId, response.generationId};
    if (response.errorCode == ErrorCode::MemberIdRequired) {
        proceed();
    } else if (response.leader != response.memberId) {
        sync({}, {});
    } else {
        Subscriptions members;
        for (const auto& member : response.members) {
            (members[member.memberId] = decodeSubscription(member.metadata.bytes)).instanceId =
                member.groupInstanceId;
        }
        lead(std::move(members), response.skipAssignment);
    }
}

void Membership::lead(Subscriptions members, bool skipAssignment) {
    std::set<std::string> topics;
    for (const auto& [memberId, subscription] : members) {
        topics.insert(subscription.topics.begin(), subscription.topics.end());
    }
    admin_.describeTopics(topics, step_.guard([this, topics, members = std::move(members),
                                               skipAssignment](const Result<Topology>& topology) {
        if (!topology) {
            recover(topology.error());
            return;
        }
        for (const std::string& topic : topics) {
            assignedCounts_[topic] = topology->partitionCount(topic);
            metadata_.track(topic);
        }
        sync(members, skipAssignment ? Assignments{} : assign(config_.assignor, members, assignedCounts_));
    }));
}

void Membership::sync(const Subscriptions& members, const Assignments& assignments) {
    SyncGroupRequest request{.groupId = config_.groupId,
                             .generationId = identity_.generation,
                             .memberId = identity_.memberId,
                             .groupInstanceId = config_.instanceId,
                             .protocolType = std::string(consumerProtocolType),
                             .protocolName = std::string(assignorName(config_.assignor))};
    for (const auto& [memberId, partitions] : assignments) {
        // A member that loses partitions must join again, so that the next round hands them on. If a static
        // member restarts first, it gets this assignment without a rebalance (KIP-345), and no longer knows
        // what it lost. So the assignment itself asks it to join again.
        const Subscription& member = members.at(memberId);
        const bool mustRejoin = member.instanceId && !std::ranges::includes(partitions, member.owned);
        request.assignments.push_back({memberId, {encodeAssignment(partitions, mustRejoin)}});
        VITRINE_PLANT(TwoOwners, request.assignments.back().assignment = {
                                     encodeAssignment(assignments.begin()->second, mustRejoin)});
    }
    ask(
        request,
        [this](const SyncGroupResponse& response) {
            needsJoin_ = needsJoin_ || asksToRejoin(response.assignment.bytes);
            onAssigned(decodeAssignment(response.assignment.bytes));
        },
        config_.rebalanceTimeout);
}

void Membership::onAssigned(const Partitions& assigned) {
    joining_ = false;
    confirmed_ = true;
    if (busy_) {
        deferredAssignment_ = assigned;
        proceed(config_.heartbeatInterval);
        return;
    }
    // A cooperative member that gives up partitions joins again, and that second round hands them on
    // (KIP-429).
    if (!std::ranges::includes(assigned, fetcher_.assignment())) {
        commitBeforeRevoking();
        needsJoin_ = true;
    }
    fetcher_.assign(assigned);
    if (!assignedCounts_.empty()) {
        // A topic may have changed since the assignment was made.
        metadata_.refresh();
    }
    proceed(needsJoin_ ? 0s : config_.heartbeatInterval);
}

// KIP-848 lets a heartbeat leave out what has not changed. These carry every field, and so get the whole
// assignment back. Then nothing needs repair after a lost response.
void Membership::consumerHeartbeat() {
    if (identity_.memberId.empty()) {
        identity_.memberId = env_.random("client.member").uuid().toString();
    }
    ask(ConsumerGroupHeartbeatRequest{.groupId = config_.groupId,
                                      .memberId = identity_.memberId,
                                      .memberEpoch = std::max(identity_.generation, joiningEpoch),
                                      .instanceId = config_.instanceId,
                                      .rebalanceTimeoutMs =
                                          static_cast<int32_t>(toMilliseconds(config_.rebalanceTimeout)),
                                      .subscribedTopicNames =
                                          std::vector<std::string>(topics_.begin(), topics_.end()),
                                      .serverAssignor = config_.remoteAssignor,
                                      .topicPartitions = owned_},
        [this](const ConsumerGroupHeartbeatResponse& response) { onConsumerHeartbeat(response); });
}

void Membership::onConsumerHeartbeat(const ConsumerGroupHeartbeatResponse& response) {
    identity_.generation = response.memberEpoch;
    confirmed_ = true;
    if (response.assignment) {
        given_ = response.assignment->topicPartitions;
    }
    const Duration interval = response.heartbeatIntervalMs * 1ms;
    proceed(reconcile() ? 0s : interval);
}

// Takes up the coordinator's assignment, and returns whether that changed anything. The coordinator hands a
// partition on only after a heartbeat has left it out (KIP-848), so it is committed and dropped before that.
bool Membership::reconcile() {
    if (busy_) {
        return false;
    }
    const auto& known = metadata_.topology().topics;
    const Partitions before = fetcher_.assignment();
    Partitions assigned;
    owned_.clear();
    for (const TopicIdPartitions& topic : given_) {
        const auto named =
            std::ranges::find(known, topic.topicId, [](const auto& entry) { return entry.second.id; });
        if (named == known.end()) {
            metadata_.refresh();
            continue;
        }
        owned_.push_back(topic);
        for (const int32_t index : topic.partitions) {
            assigned.insert({named->first, index});
        }
    }
    if (!std::ranges::includes(assigned, before)) {
        commitBeforeRevoking();
    }
    fetcher_.assign(assigned);
    return assigned != before;
}

void Membership::recover(const Error& error) {
    Duration delay = 0s;
    confirmed_ = false;
    const bool isFenced = error.code == ErrorCode::FencedMemberEpoch ||
                          error.code == ErrorCode::UnknownMemberId ||
                          (error.code == ErrorCode::GroupIdNotFound && identity_.generation > joiningEpoch);
    if (!isClassic() && isFenced) {
        forgetPartitions();
        identity_.generation = -1;
    } else if (error.code == ErrorCode::RebalanceInProgress) {
        needsJoin_ = true;
        delay = busy_ ? config_.heartbeatInterval : 0s;
    } else if (error.code == ErrorCode::UnknownMemberId || error.code == ErrorCode::IllegalGeneration) {
        // The partitions are lost, not revoked (KIP-429): others may have read and committed since.
        // Committing our positions could move the group's offsets back.
        forgetPartitions();
        delay = busy_ ? config_.heartbeatInterval : 0s;
        identity_ = {.memberId = error.code == ErrorCode::IllegalGeneration ? identity_.memberId : ""};
        needsJoin_ = true;
    } else if (isRetriable(error.code)) {
        coordinator_.reset();
        delay = config_.client.retryBackoff;
    } else {
        fetcher_.assign({});
        ended_ = true;
        fetcher_.reportError(error);
    }
    proceed(delay);
}

void Membership::leave(const Endpoint& coordinator, Task done) {
    auto finish = [done = std::move(done)](const auto&) mutable { done(); };
    if (isClassic()) {
        connections_.send(
            coordinator,
            LeaveGroupRequest{.groupId = config_.groupId, .members = {{.memberId = identity_.memberId}}},
            std::move(finish));
    } else {
        connections_.send(coordinator,
                          ConsumerGroupHeartbeatRequest{.groupId = config_.groupId,
                                                        .memberId = identity_.memberId,
                                                        .memberEpoch = config_.instanceId ? staticLeavingEpoch
                                                                                          : leavingEpoch,
                                                        .instanceId = config_.instanceId},
                          std::move(finish));
    }
}

void Membership::close(Task done) {
    const bool canTell = coordinator_ && !ended_;
    if (canTell && joining_) {
        // The coordinator holds the JoinGroup, and serves nothing else on that connection meanwhile.
        connections_.to(coordinator_.value()).reset();
    }
    // A static member of a classic group does not leave, so that it can come back without a rebalance
    // (KIP-345).
    const bool leaves = canTell && !identity_.memberId.empty() && !(isClassic() && config_.instanceId);
    Done<> finish = [this, leaves, asked = coordinator_, done = std::move(done)](const Result<>&) mutable {
        if (leaves) {
            leave(asked.value(), std::move(done));
        } else {
            env_.post(lifetime_.guard(std::move(done)));
        }
    };
    const bool commits = canTell && !joining_ && config_.autoCommitInterval;
    ended_ = true;
    proceed();
    if (commits) {
        sendCommit(std::move(finish));
    } else {
        finish({});
    }
    fetcher_.assign({});
}

} // namespace vitrine::client
