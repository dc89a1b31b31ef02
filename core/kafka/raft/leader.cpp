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
               const std::vector<NodeId>& votes, Task onCommitted)
    : env_(env), options_(options), log_(log), epoch_(epoch), epochStart_(log.end().offset),
      since_(env.now()), onCommitted_(std::move(onCommitted)) {
    LeaderChangeMessage change{.leaderId = options_.self};
    for (const auto& [id, endpoint] : options_.voters) {
        replicas_.try_emplace(id, env_);
        change.voters.push_back({id});
    }
    for (const NodeId id : votes) {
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
    releaseFetches();
    flush();
}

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
    std::vector<Offset> ends;
    ends.reserve(options_.voters.size());
    for (const auto& [id, endpoint] : options_.voters) {
        ends.push_back(replicas_.at(id).endOffset);
    }
    std::ranges::sort(ends, std::greater());
    // A majority for a record of an earlier epoch does not commit it: a later leader could still drop it.
    const Offset replicated = ends[isPlanted(Bug::CommitWithoutMajority) ? 0 : options_.majority() - 1];
    if (replicated > epochStart_ && log_.advanceHighWatermark(replicated)) {
        releaseFetches();
        onCommitted_();
    }
}

std::optional<FetchResponse::PartitionData> Leader::mismatch(LogEnd fetcher) const {
    const Offset start = log_.log().startOffset();
    const auto& snapshot = log_.snapshot();
    if (fetcher == snapshot || (fetcher.offset == Offset{0} && start == Offset{0})) {
        return std::nullopt;
    }
    const log::EpochEnd ours = log_.log().endOffsetFor(fetcher.epoch);
    if (snapshot && start > Offset{0} && std::min(fetcher.offset, ours.endOffset) <= start) {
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
    release(replica);
    replica.lastFetch = env_.now();
    replica.lastFetchTime = env_.wallClock();
    if (auto partition = mismatch({wanted.lastFetchedEpoch, wanted.fetchOffset})) {
        reply(respond(std::move(*partition)));
        return;
    }

    replica.endOffset = wanted.fetchOffset;
    replica.parked = {std::move(reply), wanted.partitionMaxBytes};
    const bool caughtUp = replica.endOffset == log_.end().offset;
    if (caughtUp) {
        replica.lastCaughtUpTime = env_.wallClock();
    }
    if (!caughtUp || (hasCommittedInEpoch() && wanted.highWatermark < log_.highWatermark())) {
        release(replica);
    } else {
        replica.wait.start(Milliseconds(request.maxWaitMs), [this, &replica] { release(replica); });
    }
    updateHighWatermark();
}

void Leader::release(Replica& replica) {
    if (auto parked = std::exchange(replica.parked, std::nullopt)) {
        replica.wait.stop();
        const auto range =
            log_.log().read(replica.endOffset, std::max(parked->maxBytes, 0), log_.end().offset);
        parked->reply(respond({.records = {.range = range.value_or(FileRange())}}));
    }
}

void Leader::releaseFetches() {
    for (auto& [id, replica] : replicas_) {
        release(replica);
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
    return since_ > env_.now() - within || std::cmp_greater_equal(heard, options_.majority());
}

std::vector<NodeId> Leader::successors() const {
    std::vector<NodeId> others;
    for (const auto& [id, endpoint] : options_.voters) {
        if (id != options_.self) {
            others.push_back(id);
        }
    }
    std::ranges::stable_sort(others, std::greater(), [&](NodeId id) { return replicas_.at(id).endOffset; });
    return others;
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
