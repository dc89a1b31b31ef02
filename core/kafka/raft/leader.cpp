#include "core/kafka/raft/leader.h"

#include "core/base/check.h"
#include "core/base/planted.h"
#include "core/kafka/protocol/messages/raft_records.h"
#include "core/kafka/protocol/record_batch.h"

#include <algorithm>

namespace vitrine::raft {

using namespace protocol;

FetchResponse metadataFetchResponse(FetchResponse::PartitionData partition) {
    return {.responses = {{std::string(metadataTopic), metadataTopicId, {std::move(partition)}}}};
}

Leader::Leader(Env& env, const Options& options, MetadataLog& log, LeaderEpoch epoch,
               const std::vector<NodeId>& grantingVoters, std::function<void()> onCommitted)
    : env_(env), options_(options), log_(log), epoch_(epoch), epochStart_(log.end().offset),
      since_(env.now()), onCommitted_(std::move(onCommitted)) {
    // This record gives the new epoch something to commit at once. `updateHighWatermark` says why it needs
    // that.
    LeaderChangeMessage change{.leaderId = options_.self};
    for (const auto& [id, endpoint] : options_.voters) {
        replicas_.try_emplace(id, env_);
        change.voters.push_back({id});
    }
    for (const NodeId id : grantingVoters) {
        change.grantingVoters.push_back({id});
    }
    BatchBuilder batch;
    batch.addControl(env_.wallClock(), ControlType::LeaderChange, encode(change, 0));
    appendBatch(batch.finish());
}

void Leader::append(const std::vector<Bytes>& values) {
    BatchBuilder batch;
    for (const Bytes& value : values) {
        batch.add(env_.wallClock(), std::nullopt, value);
    }
    appendBatch(batch.finish());
}

void Leader::appendBatch(Bytes batch) {
    const auto appended =
        log_.log().appendAsLeader(SharedBytes(std::move(batch)), epoch_, log::Origin::Internal);
    VITRINE_CHECK(appended.has_value());
    answerParkedFetches();
    flush();
}

// The leader counts towards the majority as any voter does: only with what it has synced.
void Leader::flush() {
    const Offset end = log_.end().offset;
    if (flushing_ || replicas_.at(options_.self).endOffset == end) {
        return;
    }
    flushing_ = true;
    log_.flush(lifetime_.guard([this, end] {
        flushing_ = false;
        replicas_.at(options_.self).endOffset = end;
        flush();
        updateHighWatermark();
    }));
}

void Leader::updateHighWatermark() {
    const std::vector<NodeId> voters = votersByProgress();
    // The high watermark is the greatest offset that a majority of the voters has reached (KIP-595).
    Offset replicated = replicas_.at(voters[options_.majority() - 1]).endOffset;
    VITRINE_PLANT(CommitWithoutMajority, replicated = replicas_.at(voters.front()).endOffset);
    VITRINE_CHECK(replicated <= log_.end().offset);
    // It moves only once that majority has a record of this epoch. Until then, a voter whose log ends in a
    // later epoch than theirs could still win their votes, and overwrite the older records that they hold.
    if (replicated > epochStart_ && log_.advanceHighWatermark(replicated)) {
        answerParkedFetches();
        onCommitted_();
    }
}

// An epoch has one leader, which writes each offset once. So two logs with the same epoch at the same offset
// are equal up to there, and it is enough to check the fetcher's last record (KIP-595).
std::optional<FetchResponse::PartitionData> Leader::validateOffsetAndEpoch(LogEnd fetcher) const {
    const Offset start = log_.log().startOffset();
    const auto& snapshot = log_.snapshot();
    if (fetcher == snapshot || (fetcher.offset == Offset{0} && start == Offset{0})) {
        return std::nullopt;
    }
    const log::EpochEnd ours = log_.log().endOffsetFor(fetcher.epoch);
    if (snapshot && start > Offset{0} && std::min(fetcher.offset, ours.endOffset) <= start) {
        // What it needs, or what we would compare its log with, lies before our log's start (KIP-630).
        return {{.snapshotId = {snapshot->offset, snapshot->epoch}}};
    }
    if (ours.epoch != fetcher.epoch || ours.endOffset < fetcher.offset) {
        return {{.divergingEpoch = {ours.epoch, ours.endOffset}}};
    }
    return std::nullopt;
}

void Leader::fetch(const FetchRequest& request, rpc::ReplyTo<FetchRequest> reply) {
    const auto& wanted = *onlyPartition(request.topics);
    const NodeId id = std::max(request.replicaId, request.replicaState.replicaId);
    Replica& replica = replicas_.try_emplace(id, env_).first->second;
    answerParkedFetch(replica);
    replica.lastFetch = env_.now();
    replica.lastFetchTime = env_.wallClock();
    if (auto partition = validateOffsetAndEpoch({wanted.lastFetchedEpoch, wanted.fetchOffset})) {
        reply(respond(std::move(*partition)));
        return;
    }

    // Only now does the fetch count as an acknowledgement: a diverging log has other records at these
    // offsets.
    replica.endOffset = wanted.fetchOffset;
    replica.parked = {std::move(reply), wanted.partitionMaxBytes};
    const bool caughtUp = replica.endOffset == log_.end().offset;
    if (caughtUp) {
        replica.lastCaughtUpTime = env_.wallClock();
    }
    // A fetch waits only if we have neither records nor a later high watermark for it (KIP-1166).
    if (!caughtUp || (hasCommittedInEpoch() && wanted.highWatermark < log_.highWatermark())) {
        answerParkedFetch(replica);
    } else {
        replica.wait.start(Milliseconds(request.maxWaitMs), [this, &replica] { answerParkedFetch(replica); });
    }
    updateHighWatermark();
}

void Leader::answerParkedFetch(Replica& replica) {
    if (auto parked = std::exchange(replica.parked, std::nullopt)) {
        replica.wait.stop();
        const auto range =
            log_.log().reader().read(replica.endOffset, std::max(parked->maxBytes, 0), log_.end().offset);
        parked->reply(respond({.records = {.range = range.value_or(FileRange())}}));
    }
}

void Leader::answerParkedFetches() {
    for (auto& [id, replica] : replicas_) {
        answerParkedFetch(replica);
    }
}

FetchResponse Leader::respond(FetchResponse::PartitionData partition) const {
    partition.highWatermark = hasCommittedInEpoch() ? log_.highWatermark() : noOffset;
    partition.logStartOffset = log_.log().startOffset();
    partition.currentLeader = {options_.self, epoch_};
    return metadataFetchResponse(std::move(partition));
}

bool Leader::hasHeardFrom(NodeId voter, Duration within) const {
    return voter == options_.self || replicas_.at(voter).lastFetch > env_.now() - within;
}

bool Leader::hasHeardFromMajority(Duration within) const {
    const auto heard = std::ranges::count_if(
        options_.voters, [&](const auto& voter) { return hasHeardFrom(voter.first, within); });
    // A new leader gives the voters that long to send their first fetch.
    return since_ > env_.now() - within || std::cmp_greater_equal(heard, options_.majority());
}

std::vector<NodeId> Leader::votersByProgress() const {
    std::vector<NodeId> voters;
    for (const auto& [id, endpoint] : options_.voters) {
        voters.push_back(id);
    }
    std::ranges::stable_sort(voters, std::greater(), [&](NodeId id) { return replicas_.at(id).endOffset; });
    return voters;
}

DescribeQuorumResponse::PartitionData Leader::describe() const {
    constexpr auto observerSession = 5min;
    DescribeQuorumResponse::PartitionData quorum{
        .leaderId = options_.self, .leaderEpoch = epoch_, .highWatermark = log_.highWatermark()};
    for (const auto& [id, replica] : replicas_) {
        const DescribeQuorumResponse::ReplicaState state{
            id, {}, replica.endOffset, replica.lastFetchTime, replica.lastCaughtUpTime};
        if (id == options_.self) {
            quorum.currentVoters.push_back({id, {}, log_.end().offset, env_.wallClock(), env_.wallClock()});
        } else if (options_.voters.contains(id)) {
            quorum.currentVoters.push_back(state);
        } else if (hasHeardFrom(id, observerSession)) {
            quorum.observers.push_back(state);
        }
    }
    return quorum;
}

} // namespace vitrine::raft
