#include "core/kafka/replica/partition.h"

#include "core/base/check.h"
#include "core/base/planted.h"
#include "core/events/sink.h"
#include "core/kafka/log/retention.h"

#include <fmt/format.h>

// One replica leads, and the others copy its log by fetching. A record is committed once every in-sync
// replica (the ISR) has it, and the high watermark is the end of the committed records. The controller picks
// a new leader among the replicas that have all of those, and gives it a new leader epoch.

namespace vitrine::replica {

using metadata::contains;
using namespace protocol;

Partition::Partition(BrokerContext& broker, const TopicPartition& name, Uuid topicId,
                     const log::LogConfig& config, log::LoadOptions options)
    : broker_(broker), log_(broker.env, name, topicId, config, options),
      highWatermark_(std::clamp(options.highWatermark, log_.startOffset(), log_.endOffset())) {
    log_.reader().onDamage = [this] { askToLeaveIfDamaged(); };
    log_.flusher().onSynced = [this] {
        release(awaitingSync_, log_.flusher().acknowledgeableEnd());
        updateHighWatermark();
    };
}

ReplicaReport Partition::report() const {
    ReplicaReport report = log_.local().report();
    report.leader = state_.leader;
    report.leaderEpoch = state_.leaderEpoch;
    report.highWatermark = highWatermark_;
    report.lastStableOffset = lastStableOffset();
    report.openTransactions = log_.producers().openTransactions();
    report.throttled = heldBack_.isActive();
    return report;
}

void Partition::changed() {
    VITRINE_CHECK(log_.startOffset() <= highWatermark_ && highWatermark_ <= log_.endOffset());
    notes_.update(highWatermark_, state_.leaderEpoch, isLeader());
    for (Watcher* watcher : watchers_) {
        watcher->onPartitionChanged();
    }
    broker_.onChanged(*this);
}

void Partition::enforceRetention(Duration grace) {
    if (log::enforceRetention(log_, highWatermark_, grace)) {
        changed();
    }
}

void Partition::onCompacted() {
    notes_.onCompacted();
    broker_.onChanged(*this);
}

// Roles.

void Partition::update(const metadata::PartitionState& state, int32_t minInsyncReplicas) {
    minInsyncReplicas_ = minInsyncReplicas;
    // The answer to an ISR proposal can overtake the metadata log. The partition epoch, which rises with
    // every change, tells which state is newer (KIP-497).
    if (state.partitionEpoch > state_.partitionEpoch) {
        VITRINE_CHECK(state.leaderEpoch >= state_.leaderEpoch);
        const bool isNewEpoch = state.leaderEpoch > state_.leaderEpoch;
        state_ = state;
        if (isNewEpoch) {
            endEpoch();
            healIfDamaged();
        }
        // A follower keeps its whole log for now. Its first fetch finds out whether it must truncate.
        if (state_.leader == broker_.self) {
            lead();
        }
        VITRINE_PLANT(TruncateToHighWatermark,
                      if (!leadership_) truncate({log_.local().epochs.latest(), highWatermark_}));
    }
    expandIsr();
    updateHighWatermark();
    askToLeaveIfDamaged();
    changed();
}

// The next leader may lack what is not committed yet, so no write that still waits can be acknowledged.
void Partition::endEpoch() {
    leadership_.reset();
    for (Waiters* waiters : {&awaitingCommit_, &awaitingSync_, &awaitingLogStart_}) {
        release(*waiters, Offset{INT64_MAX}, ErrorCode::NotLeaderOrFollower);
    }
}

void Partition::lead() {
    if (!leadership_) {
        // A leader never truncates: its log is now the true one. Its epoch is noted before any write, so that
        // it can tell followers where the previous epoch ends (KIP-101).
        shortened_ = false;
        notes_.update(highWatermark_, state_.leaderEpoch, false);
        notes_.onLeading();
        log_.assignEpochStart(state_.leaderEpoch);
        leadership_ = Leadership{.epochStart = log_.endOffset()};
    }
    // Our proposal is either part of this state or, made for an older one, sure to be refused.
    leadership_->proposedIsr.reset();
    auto& followers = leadership_->followers;
    std::erase_if(followers, [&](const auto& entry) { return !contains(state_.replicas, entry.first); });
    for (const NodeId id : metadata::without(state_.replicas, {broker_.self})) {
        // A member of the ISR gets replica.lag.time.max.ms from now to send its first fetch.
        const auto caughtUp = contains(state_.isr, id) ? std::optional(broker_.env.now()) : std::nullopt;
        followers.try_emplace(id, Follower{.lastCaughtUp = caughtUp});
    }
}

void Partition::remove() {
    endEpoch();
    removed_ = true;
    heldBack_.stop();
    changed();
    log_.remove();
}

// If the epochs differ, one side has missed an election. The request is refused until both agree, so that no
// follower copies or truncates on the word of a deposed leader (KIP-320).
ErrorCode Partition::checkLeader(LeaderEpoch epoch) const {
    if (epoch != noEpoch && epoch != state_.leaderEpoch) {
        return epoch < state_.leaderEpoch ? ErrorCode::FencedLeaderEpoch : ErrorCode::UnknownLeaderEpoch;
    }
    return leadership_ ? ErrorCode::None : ErrorCode::NotLeaderOrFollower;
}

// Divergence and truncation.
//
// A leader can fail with records that only some replicas have. Say A and B share offsets 0 to 4, and A leads
// epoch 1. It appends 5 and 6, and fails before B has fetched them. B leads epoch 2, and gives offsets 5 and
// 6 to other records. When A returns as a follower, the two logs differ from 5 on. A must remove its own 5
// and 6, or consumers would find other records at those offsets whenever A leads. They were never committed,
// so no producer with acks=all was told that they are safe. Only an unclean election removes committed
// records.
//
// A cannot simply cut back to its high watermark. A follower learns that one fetch late, so it would remove
// committed records, and lose them for good if it were elected next (KIP-101). Leader epochs find the exact
// place: one leader writes all of an epoch, so logs that have the same epoch at an offset agree up to there.

// The leader's half. Each fetch names the follower's end and the epoch of its last record (KIP-595). It has
// diverged if the leader never had that epoch, or that epoch ends earlier in the leader's log. Above, A names
// offset 7 and epoch 1, and B answers that epoch 1 ends at 5.
std::optional<log::EpochEnd> Partition::findDivergence(Offset offset, LeaderEpoch lastEpoch) const {
    const log::EpochEnd ours = log_.endOffsetFor(lastEpoch);
    const bool canCompare = offset >= log_.startOffset() && ours.endOffset != noOffset;
    return canCompare && (ours.epoch < lastEpoch || ours.endOffset < offset) ? std::optional(ours)
                                                                             : std::nullopt;
}

// The follower's half. It cuts where the leader's epoch ends in either log, whichever is earlier. If the logs
// still differ, as after several quick elections, the next fetch goes back one more epoch (KIP-279).
bool Partition::truncate(log::EpochEnd leaders) {
    VITRINE_CHECK(!leadership_);
    const Offset from = log_.endOffset();
    const Offset ours = log_.endOffsetFor(leaders.epoch).endOffset;
    const Offset to = ours == noOffset ? leaders.endOffset : std::min(ours, leaders.endOffset);
    if (to < log_.startOffset()) {
        log_.truncateFullyAndStartAt(to);
    } else if (!log_.truncateTo(to)) {
        return false;
    }
    highWatermark_ = std::min(highWatermark_, log_.endOffset());
    broker_.env.events().record(events::LogTruncated{name(), from, log_.endOffset()},
                                causes::Diverged{state_.leader, leaders.epoch});
    return true;
}

bool Partition::follow(const FetchResponse::PartitionData& fetched) {
    VITRINE_CHECK(!leadership_);
    const Offset startBefore = log_.startOffset();
    if (fetched.errorCode == ErrorCode::OffsetOutOfRange && fetched.logStartOffset != noOffset) {
        // The leader has deleted the records that this replica needs next. A log can have no hole, so it
        // starts afresh where the leader's does.
        const Offset from = log_.endOffset();
        log_.truncateFullyAndStartAt(fetched.logStartOffset);
        highWatermark_ = fetched.logStartOffset;
        broker_.env.events().record(events::LogTruncated{name(), from, highWatermark_},
                                    causes::BehindLogStart{state_.leader});
    } else if (fetched.errorCode != ErrorCode::None) {
        return false;
    } else if (fetched.divergingEpoch.endOffset != noOffset) {
        if (!truncate({fetched.divergingEpoch.epoch, fetched.divergingEpoch.endOffset})) {
            return false;
        }
    } else if (log_.appendAsFollower(fetched.records.bytes)) {
        // The logs agree, so what the leader has committed is committed here too, as far as this log goes.
        shortened_ = shortened_ && log_.endOffset() < fetched.highWatermark;
        highWatermark_ = std::clamp(fetched.highWatermark, log_.startOffset(), log_.endOffset());
        log_.producers().forgetMarkersBelow(highWatermark_);
        log_.advanceLogStart(std::min(fetched.logStartOffset, highWatermark_),
                             causes::BehindLogStart{state_.leader});
    } else {
        return false;
    }
    // Without a manifest, a restart takes the later of the checkpoint and the first segment's base as the
    // start.
    const Offset start = log_.startOffset();
    if (start < startBefore || start > std::max(startBefore, log_.local().segments.front()->baseOffset())) {
        broker_.onLogStartMoved();
    }
    changed();
    return true;
}

// Writing and committing.

Result<log::AppendInfo> Partition::append(SharedBytes batches, log::Origin origin, bool forAllReplicas,
                                          Author author) {
    if (!leadership_) {
        return fail(ErrorCode::NotLeaderOrFollower);
    }
    // Refused before it is written, so that the producer's retry makes no duplicate.
    if (forAllReplicas && isBelowMinIsr()) {
        return fail(ErrorCode::NotEnoughReplicas,
                    fmt::format("The ISR of {} has {} replica(s), and min.insync.replicas is {}.",
                                name().toString(), state_.isr.size(), minInsyncReplicas_));
    }
    // An idle partition is left out of incremental fetches, so its followers were caught up until now.
    for (auto& [id, follower] : leadership_->followers) {
        if (follower.logEnd == log_.endOffset()) {
            follower.lastCaughtUp = broker_.env.now();
        }
    }
    notes_.beforeAppend(batches.view(), origin, author);
    auto appended = log_.appendAsLeader(std::move(batches), state_.leaderEpoch, origin);
    notes_.afterAppend(appended);
    if (appended) {
        changed();
        updateHighWatermark();
    }
    return appended;
}

// A fetch is the follower's acknowledgement. It counts only after `findDivergence` has found none.
ErrorCode Partition::onFollowerFetch(NodeId id, BrokerEpoch epoch, Offset offset, Offset logStart) {
    if (!leadership_ || !leadership_->followers.contains(id)) {
        return ErrorCode::NotLeaderOrFollower;
    }
    VITRINE_CHECK(offset <= log_.endOffset());
    // A fetch from before the broker's restart may arrive late, and claim records that it has since lost. The
    // broker epoch rises with each registration, and gives such a fetch away (KIP-903).
    Follower& follower = leadership_->followers.at(id);
    const metadata::BrokerRegistration* registered = broker_.image.broker(id);
    if (epoch < follower.epoch || (registered != nullptr && epoch < registered->epoch)) {
        broker_.env.events().reach(RarePath::FetchFromAnEarlierLife);
        return ErrorCode::NotLeaderOrFollower;
    }
    // Under steady writes a follower is never quite at the end. It is enough to have reached where the end
    // was at its previous fetch.
    const Instant now = broker_.env.now();
    if (offset == log_.endOffset()) {
        follower.lastCaughtUp = now;
    } else if (follower.leaderEndAtLastFetch != noOffset && offset >= follower.leaderEndAtLastFetch) {
        follower.lastCaughtUp = std::max(follower.lastCaughtUp, std::optional(follower.lastFetch));
    }
    follower = {epoch, offset, follower.lastCaughtUp, now, log_.endOffset(), logStart};
    updateLowWatermark();
    expandIsr();
    updateHighWatermark();
    return ErrorCode::None;
}

// Any member of the ISR may be the next leader, so a record is committed only when all of them have it.
void Partition::updateHighWatermark() {
    // Below min ISR nothing is committed. So the replicas that left the ISR last still have every committed
    // record, and stay eligible to lead (KIP-966).
    if (!leadership_ || isBelowMinIsr()) {
        return;
    }
    const auto& proposed = leadership_->proposedIsr;
    Offset replicated = log_.flusher().acknowledgeableEnd();
    for (const auto& [id, follower] : leadership_->followers) {
        // Until the controller answers, either the old ISR or the proposed one may be in force, so both count
        // (KIP-497). So does a follower that is about to join, or under load it would never catch up.
        if (contains(state_.isr, id) || (proposed && contains(*proposed, id)) ||
            (isInSync(follower) && isEligible(id, follower))) {
            replicated = std::min(replicated, follower.logEnd);
        }
    }
    // A leader's high watermark never moves back, since consumers have seen what is below it.
    if (replicated > highWatermark_) {
        highWatermark_ = replicated;
        log_.producers().forgetMarkersBelow(highWatermark_);
        release(awaitingCommit_, highWatermark_);
        changed();
    }
}

ErrorCode Partition::deleteRecordsBefore(Offset offset) {
    if (!log_.local().config.cleanupDelete && log_.local().config.cleanupCompact) {
        return ErrorCode::PolicyViolation;
    }
    if (offset < noOffset || offset > highWatermark_) {
        return ErrorCode::OffsetOutOfRange;
    }
    log_.advanceLogStart(offset == noOffset ? highWatermark_ : offset);
    broker_.onLogStartMoved();
    changed();
    return ErrorCode::None;
}

// DeleteRecords is answered once every running replica has deleted, so that a failover to one of them does
// not bring the records back (KIP-107).
void Partition::updateLowWatermark() {
    if (awaitingLogStart_.empty()) {
        return;
    }
    Offset lowest = log_.startOffset();
    for (const auto& [id, follower] : leadership_.value().followers) {
        lowest = broker_.image.isUnfenced(id) ? std::min(lowest, follower.logStart) : lowest;
    }
    release(awaitingLogStart_, lowest);
}

// Waiting.

void Partition::awaitCommit(Offset end, Callback<ErrorCode> done) {
    VITRINE_CHECK(leadership_.has_value());
    awaitingCommit_.emplace(end, std::move(done));
    release(awaitingCommit_, highWatermark_);
}

void Partition::awaitSync(Offset end, Callback<ErrorCode> done) {
    awaitingSync_.emplace(end, std::move(done));
    release(awaitingSync_, log_.flusher().acknowledgeableEnd());
}

void Partition::awaitLogStart(Callback<ErrorCode> done) {
    awaitingLogStart_.emplace(log_.startOffset(), std::move(done));
    updateLowWatermark();
}

void Partition::release(Waiters& waiters, Offset upTo, ErrorCode outcome) {
    while (!waiters.empty() && waiters.begin()->first <= upTo) {
        broker_.env.post(std::bind_front(std::move(waiters.extract(waiters.begin()).mapped()), outcome));
    }
}

} // namespace vitrine::replica
