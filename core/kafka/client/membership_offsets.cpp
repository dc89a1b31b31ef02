#include "core/kafka/client/membership.h"
#include "core/kafka/protocol/messages/offset_commit.h"
#include "core/kafka/protocol/messages/offset_fetch.h"

#include <algorithm>

namespace vitrine::client {

using namespace protocol;

namespace {

/// The first that takes a member epoch.
constexpr Version memberEpochCommitVersion = 9;

Positions committedIn(const OffsetFetchResponse& response) {
    Positions positions;
    for (const auto& topic : response.topics) {
        for (const auto& partition : topic.partitions) {
            if (partition.committedOffset >= Offset{0}) {
                positions[{topic.name, partition.partitionIndex}] = {partition.committedOffset,
                                                                     partition.committedLeaderEpoch};
            }
        }
    }
    return positions;
}

bool isAboutMembership(ErrorCode code) {
    return code == ErrorCode::UnknownMemberId || code == ErrorCode::IllegalGeneration ||
           code == ErrorCode::FencedInstanceId;
}

} // namespace

void Membership::commit(Done<> done) {
    retrier_.run<void>(
        [this, identity = identity_, owned = fetcher_.assignment()](Done<> answer) {
            // A retry must not commit across a rebalance. Under KIP-848 a member's epoch also rises when it
            // loses nothing, so there the partitions tell.
            const bool moved =
                isClassic() ? identity != identity_ : !std::ranges::includes(fetcher_.assignment(), owned);
            if (moved || joining_ || ended_) {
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

// Any broker may name a coordinator that has been deposed, and whose offsets are stale. So it is asked only
// once it has accepted our generation. With `requireStable`, it makes us retry while a transaction that holds
// offsets is open, whose records we would otherwise process again (KIP-447).
void Membership::fetchCommitted(const Partitions& partitions, Done<Positions> done) {
    if (!coordinator_ || (subscribed_ && !confirmed_)) {
        env_.post(lifetime_.guard([done = std::move(done)]() mutable {
            done(fail(ErrorCode::CoordinatorNotAvailable, "The group has no coordinator."));
        }));
        return;
    }
    OffsetFetchRequest request{.groupId = config_.groupId, .requireStable = true};
    auto& topics = request.topics.emplace();
    for (const TopicPartition& partition : partitions) {
        entryFor(topics, &OffsetFetchRequest::Topic::name, partition.topic)
            .partitionIndexes.push_back(partition.partition);
    }
    connections_.send(*coordinator_, request,
                      [this, asked = coordinator_,
                       done = std::move(done)](const Result<OffsetFetchResponse>& response) mutable {
                          const Result<> result = checkAll(response);
                          if (result) {
                              done(committedIn(*response));
                              return;
                          }
                          const ErrorCode code = result.error().code;
                          if (isRetriable(code) && code != ErrorCode::UnstableOffsetCommit &&
                              asked == coordinator_ && !joining_ && !ended_) {
                              recover(result.error());
                          }
                          done(std::unexpected(result.error()));
                      });
}

void Membership::autoCommit() {
    const auto again = [this] {
        autoCommit_.start(config_.autoCommitInterval.value(), [this] { autoCommit(); });
    };
    if (ended_ || busy_) {
        commitIsDue_ = busy_;
        return;
    }
    if (coordinator_ && !joining_) {
        sendCommit([again](const Result<>&) { again(); });
    } else {
        again();
    }
}

// A partition's next owner starts from the committed offset, and would repeat all that we processed since the
// last commit. The coordinator serves a connection in order, so the request that gives the partition up need
// not wait for this one's answer.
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
        env_.post(lifetime_.guard([done = std::move(done)]() mutable { done({}); }));
        return;
    }
    connections_.send(
        coordinator_.value(), request,
        [this, identity = identity_, asked = coordinator_,
         done = std::move(done)](const Result<OffsetCommitResponse>& response) mutable {
            const Result<> result = checkAll(response);
            const bool isNews =
                !result && identity == identity_ && asked == coordinator_ && !joining_ && !ended_;
            if (isNews && (isRetriable(result.error().code) ||
                           (isAboutMembership(result.error().code) && !identity.memberId.empty()))) {
                recover(result.error());
            }
            done(result);
        },
        0s, isClassic() ? versionOf(ApiKey::OffsetCommit) : memberEpochCommitVersion);
}

} // namespace vitrine::client
