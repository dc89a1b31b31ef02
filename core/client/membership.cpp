#include "core/client/membership.h"

#include "core/protocol/messages/heartbeat.h"
#include "core/protocol/messages/join_group.h"
#include "core/protocol/messages/leave_group.h"
#include "core/protocol/messages/offset_commit.h"
#include "core/protocol/messages/sync_group.h"

#include <algorithm>

namespace vitrine::client {

using namespace protocol;

namespace {

Result<> checkCommit(const Result<OffsetCommitResponse>& response) {
    if (!response) {
        return std::unexpected(response.error());
    }
    for (const auto& topic : response->topics) {
        for (const auto& partition : topic.partitions) {
            if (partition.errorCode != ErrorCode::None) {
                return check(partition.errorCode);
            }
        }
    }
    return {};
}

bool isAboutMembership(ErrorCode code) {
    return code == ErrorCode::UnknownMemberId || code == ErrorCode::IllegalGeneration ||
           code == ErrorCode::FencedInstanceId;
}

} // namespace

Membership::Membership(Env& env, const ConsumerConfig& config, MetadataCache& metadata, Admin& admin,
                       Fetcher& fetcher, Callback<Error> onError)
    : env_(env), config_(config), metadata_(metadata), admin_(admin), fetcher_(fetcher),
      onError_(std::move(onError)), connections_(env, config.client), retrier_(env, config.client),
      next_(env), autoCommit_(env) {
    proceed();
    if (config_.autoCommitInterval) {
        // Members that start together do not commit together.
        autoCommit_.start(env.random("client.commits").between(0s, *config_.autoCommitInterval),
                          [this] { autoCommit(); });
    }
}

void Membership::subscribe(std::set<std::string> topics) {
    topics_ = std::move(topics);
    for (const std::string& topic : topics_) {
        metadata_.track(topic);
    }
    needsJoin_ = true;
    if (!joining_) {
        proceed();
    }
}

void Membership::onMetadata() {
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
    if (ended_) {
        return;
    }
    if (!coordinator_) {
        findCoordinator();
    } else if (needsJoin_) {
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
        [this](const HeartbeatResponse&) { proceed(config_.heartbeatInterval); });
}

void Membership::join() {
    commitBeforeRevoking();
    if (config_.assignor != Assignor::CooperativeSticky) {
        fetcher_.assign({});
    }
    needsJoin_ = false;
    joining_ = true;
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
        sync({});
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
        sync(skipAssignment ? Assignments{} : assign(config_.assignor, members, assignedCounts_));
    }));
}

void Membership::sync(const Assignments& assignments) {
    SyncGroupRequest request{.groupId = config_.groupId,
                             .generationId = identity_.generation,
                             .memberId = identity_.memberId,
                             .groupInstanceId = config_.instanceId,
                             .protocolType = std::string(consumerProtocolType),
                             .protocolName = std::string(assignorName(config_.assignor))};
    for (const auto& [memberId, partitions] : assignments) {
        request.assignments.push_back({memberId, {encodeAssignment(partitions)}});
    }
    ask(
        request,
        [this](const SyncGroupResponse& response) {
            onAssigned(decodeAssignment(response.assignment.bytes));
        },
        config_.rebalanceTimeout);
}

void Membership::onAssigned(const Partitions& assigned) {
    joining_ = false;
    // A cooperative member that gives up partitions asks for the round that hands them on.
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

void Membership::recover(const Error& error) {
    Duration delay = 0s;
    if (error.code == ErrorCode::RebalanceInProgress) {
        needsJoin_ = true;
    } else if (error.code == ErrorCode::UnknownMemberId || error.code == ErrorCode::IllegalGeneration) {
        // Others may have owned our partitions since, so our positions mean nothing, and must not be
        // committed.
        fetcher_.assign({});
        identity_ = {.memberId = error.code == ErrorCode::IllegalGeneration ? identity_.memberId : ""};
        needsJoin_ = true;
    } else if (isRetriable(error.code)) {
        coordinator_.reset();
        delay = config_.client.retryBackoff;
    } else {
        fetcher_.assign({});
        ended_ = true;
        onError_(error);
    }
    proceed(delay);
}

void Membership::commit(Done<> done) {
    retrier_.run<void>(
        [this, identity = identity_](Done<> answer) {
            if (identity != identity_ || joining_ || ended_) {
                answer(fail(ErrorCode::RebalanceInProgress,
                            "The consumer's partitions have changed, or are about to."));
            } else if (!coordinator_) {
                answer(fail(ErrorCode::CoordinatorNotAvailable, "The group has no coordinator."));
            } else {
                sendCommit(std::move(answer));
            }
        },
        std::move(done));
}

void Membership::autoCommit() {
    const auto again = [this] {
        autoCommit_.start(config_.autoCommitInterval.value(), [this] { autoCommit(); });
    };
    if (ended_) {
        return;
    }
    if (coordinator_ && !joining_) {
        sendCommit([again](const Result<>&) { again(); });
    } else {
        again();
    }
}

// The coordinator serves a connection in order, so what follows need not wait for the answer.
void Membership::commitBeforeRevoking() {
    if (config_.autoCommitInterval) {
        sendCommit([](const Result<>&) {});
    }
}

void Membership::sendCommit(Done<> done) {
    OffsetCommitRequest request{.groupId = config_.groupId,
                                .generationIdOrMemberEpoch = identity_.generation,
                                .memberId = identity_.memberId,
                                .groupInstanceId =
                                    identity_.memberId.empty() ? std::nullopt : config_.instanceId};
    for (const auto& [partition, offset] : fetcher_.positions()) {
        entryFor(request.topics, &OffsetCommitRequest::Topic::name, partition.topic)
            .partitions.push_back(
                {.partitionIndex = partition.partition, .committedOffset = offset, .committedMetadata = ""});
    }
    if (request.topics.empty()) {
        done({});
        return;
    }
    connections_.send(coordinator_.value(), request,
                      [this, identity = identity_, asked = coordinator_,
                       done = std::move(done)](const Result<OffsetCommitResponse>& response) mutable {
                          const Result<> result = checkCommit(response);
                          const bool isNews = !result && identity == identity_ && asked == coordinator_ &&
                                              !joining_ && !ended_;
                          if (isNews &&
                              (isRetriable(result.error().code) ||
                               (isAboutMembership(result.error().code) && !identity.memberId.empty()))) {
                              recover(result.error());
                          }
                          done(result);
                      });
}

void Membership::close(Task done) {
    const bool canTell = coordinator_ && !ended_;
    if (canTell && joining_) {
        // Nothing would be served behind the parked JoinGroup.
        connections_.to(coordinator_.value()).reset();
    }
    Done<> leave = [this, canTell, asked = coordinator_, done = std::move(done)](const Result<>&) mutable {
        if (!canTell || config_.instanceId || identity_.memberId.empty()) {
            env_.schedule(0s, step_.guard(std::move(done)));
            return;
        }
        connections_.send(
            asked.value(),
            LeaveGroupRequest{.groupId = config_.groupId, .members = {{.memberId = identity_.memberId}}},
            [done = std::move(done)](const Result<LeaveGroupResponse>&) mutable { done(); });
    };
    const bool commits = canTell && !joining_ && config_.autoCommitInterval;
    ended_ = true;
    proceed();
    if (commits) {
        sendCommit(std::move(leave));
    } else {
        leave({});
    }
    fetcher_.assign({});
}

} // namespace vitrine::client
