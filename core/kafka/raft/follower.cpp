#include "core/kafka/raft/follower.h"

#include "core/base/check.h"
#include "core/events/sink.h"

namespace vitrine::raft {

using namespace protocol;

namespace {

constexpr int32_t maxFetchBytes = 8 << 20;

} // namespace

Follower::Follower(Env& env, const Options& options, MetadataLog& log, QuorumStateStore& store, Owner& owner,
                   NodeId source)
    : env_(env), options_(options), log_(log), store_(store), owner_(owner), source_(source),
      epoch_(store.state().epoch), client_(env, options.voters.at(source), options.clientId()),
      backoff_(env) {
    fetchWhenDurable();
}

// A voter's next fetch is its acknowledgement of all below the fetch offset (KIP-595). So it syncs first, or
// a power cut could take a committed record from the majority that held it. An observer's fetch counts for
// nothing.
void Follower::fetchWhenDurable() {
    if (!options_.isVoter()) {
        fetch();
        return;
    }
    log_.flush(lifetime_.guard([this] {
        log_.noteLeadersHighWatermark(leadersHighWatermark_);
        store_.isDurable() ? fetch() : store_.whenDurable(lifetime_.guard([this] { fetch(); }));
    }));
}

void Follower::fetch() {
    const Duration wait = std::min<Duration>(500ms, options_.fetchTimeout / 4);
    const FetchRequest::Partition wanted{.currentLeaderEpoch = epoch_,
                                         .fetchOffset = log_.end().offset,
                                         .lastFetchedEpoch = log_.end().epoch,
                                         .partitionMaxBytes = maxFetchBytes,
                                         .highWatermark = log_.highWatermark()};
    const FetchRequest request{.clusterId = options_.clusterId,
                               .replicaState = {options_.self},
                               .maxWaitMs = static_cast<int32_t>(toMilliseconds(wait)),
                               .maxBytes = maxFetchBytes,
                               .topics = {{.topicId = metadataTopicId, .partitions = {wanted}}}};
    client_.send(request, options_.requestTimeout + wait,
                 [this](const auto& response) { onResponse(response); });
}

void Follower::retry() {
    backoff_.start(std::min<Duration>(failures_++ * 10ms, 200ms), [this] { fetchWhenDurable(); });
}

void Follower::onResponse(const rpc::Outcome<FetchResponse>& response) {
    const auto* partition = response ? onlyPartition(response->responses) : nullptr;
    if (partition == nullptr) {
        retry();
        owner_.onFetchFailed(source_, response ? rpc::Failure::Closed : response.error());
    } else if (partition->errorCode != ErrorCode::None) {
        retry();
        owner_.onRedirected(source_, partition->currentLeader.leaderEpoch, partition->currentLeader.leaderId);
    } else {
        failures_ = 0;
        onRecords(*partition);
        owner_.onFetched();
    }
}

void Follower::onRecords(const FetchResponse::PartitionData& partition) {
    if (partition.snapshotId.endOffset > log_.highWatermark()) {
        // The leader has deleted the records that we need, and offers its snapshot in their place (KIP-630).
        fetchSnapshot({partition.snapshotId.epoch, partition.snapshotId.endOffset}, {});
    } else if (partition.snapshotId.endOffset != noOffset) {
        // We already have all that the snapshot holds, but the leader cannot match our log after it. Only our
        // committed records are sure to be in its log too.
        truncate(log_.highWatermark(), partition.snapshotId.epoch);
    } else if (const auto [epoch, endOffset] = partition.divergingEpoch; endOffset != noOffset) {
        // Our log has records that the leader's lacks. They were never committed, since a leader has all that
        // was. The two logs can agree only until `epoch` ends in either, so we cut there and ask again
        // (KIP-595).
        const Offset ours = log_.log().endOffsetFor(epoch).endOffset;
        truncate(ours == noOffset ? endOffset : std::min(ours, endOffset), epoch);
    } else if (const auto appended = log_.log().appendAsFollower(partition.records.bytes)) {
        // The leader may have committed more than this response holds.
        log_.advanceHighWatermark(std::min(partition.highWatermark, log_.end().offset));
        leadersHighWatermark_ = partition.highWatermark;
        appended->bytes > 0 || log_.isCatchingUp() ? fetchWhenDurable() : fetch();
    } else {
        retry();
    }
}

void Follower::truncate(Offset to, LeaderEpoch lastShared) {
    log_.prepareCut(to, lifetime_.guard([=, this] {
        const Offset from = log_.end().offset;
        // A committed record is never removed.
        VITRINE_CHECK(to >= log_.highWatermark());
        if (!log_.log().truncateTo(to)) {
            // The part that would stay is damaged. A new snapshot is about to replace it.
            retry();
            return;
        }
        env_.events().record(events::LogTruncated{log_.log().partition(), from, log_.end().offset},
                             causes::Diverged{source_, lastShared});
        fetchWhenDurable();
    }));
}

void Follower::fetchSnapshot(LogEnd id, Bytes received) {
    const FetchSnapshotRequest::PartitionSnapshot wanted{
        .currentLeaderEpoch = epoch_, .snapshotId = {id.offset, id.epoch}, .position = std::ssize(received)};
    const FetchSnapshotRequest request{
        options_.clusterId, options_.self, maxFetchBytes, {{std::string(metadataTopic), {wanted}}}};
    client_.send(request, options_.requestTimeout,
                 [this, id, received = std::move(received)](
                     const rpc::Outcome<FetchSnapshotResponse>& response) mutable {
                     const auto* chunk = response ? onlyPartition(response->topics) : nullptr;
                     if (chunk == nullptr || chunk->errorCode != ErrorCode::None) {
                         retry();
                         return;
                     }
                     received += chunk->unalignedRecords.bytes.view();
                     if (std::ssize(received) < chunk->size) {
                         fetchSnapshot(id, std::move(received));
                     } else {
                         log_.installSnapshot(id, received, lifetime_.guard([this] {
                             fetchWhenDurable();
                             owner_.onFetched();
                         }));
                     }
                     owner_.onFetched();
                 });
}

} // namespace vitrine::raft
