#include "core/kafka/replica/partition.h"

#include "core/base/planted.h"
#include "core/events/sink.h"

#include <fmt/format.h>

namespace vitrine::replica {

using metadata::contains;
using namespace protocol;

Partition::Partition(Surroundings& surroundings, const TopicPartition& name, Uuid topicId,
                     const log::LogConfig& config, log::Known known)
    : surroundings_(surroundings), log_(surroundings.env, name, topicId, config, known),
      highWatermark_(std::clamp(known.highWatermark, log_.startOffset(), log_.endOffset())) {
    log_.onDamage = [this] { askToLeaveIfDamaged(); };
    log_.onSynced = [this] { onSynced(); };
}

ReplicaReport Partition::report() const {
    ReplicaReport report = log_.report();
    report.leader = state_.leader;
    report.leaderEpoch = state_.leaderEpoch;
    report.highWatermark = highWatermark_;
    report.lastStableOffset = lastStableOffset();
    return report;
}

void Partition::changed() {
    for (Watcher* watcher : watchers_) {
        watcher->onPartitionChanged();
    }
    surroundings_.onChanged(*this);
}

void Partition::update(const metadata::PartitionState& state, int32_t minInsyncReplicas) {
    minInsyncReplicas_ = minInsyncReplicas;
    if (state.partitionEpoch > state_.partitionEpoch) {
        const bool isNewEpoch = state.leaderEpoch != state_.leaderEpoch;
        if (isNewEpoch) {
            resign();
        }
        state_ = state;
        if (isNewEpoch) {
            healIfDamaged();
        }
        if (isPlanted(Bug::TruncateToHighWatermark) && state_.leader != surroundings_.self) {
            truncate({log_.latestEpoch(), highWatermark_});
        }
        if (state_.leader == surroundings_.self && !leadership_) {
            shortened_ = false;
            log_.assignEpochStart(state_.leaderEpoch);
            leadership_ = Leadership{.epochStart = log_.endOffset()};
        }
        if (leadership_) {
            // Our proposal is either part of this state or, made for an older one, sure to be refused.
            leadership_->proposedIsr.reset();
            std::erase_if(leadership_->followers,
                          [&](const auto& follower) { return !contains(state_.replicas, follower.first); });
            for (const NodeId id : state_.replicas) {
                if (id != surroundings_.self) {
                    leadership_->followers.try_emplace(
                        id, Follower{.lastCaughtUp = contains(state_.isr, id)
                                                         ? std::optional(surroundings_.env.now())
                                                         : std::nullopt});
                }
            }
        }
    }
    if (leadership_) {
        expandIsr(*leadership_);
        updateHighWatermark(*leadership_);
    }
    askToLeaveIfDamaged();
    changed();
}

void Partition::resign() {
    if (auto ended = std::exchange(leadership_, std::nullopt)) {
        release(ended->awaitingCommit, Offset{INT64_MAX}, ErrorCode::NotLeaderOrFollower);
        release(ended->awaitingSync, Offset{INT64_MAX}, ErrorCode::NotLeaderOrFollower);
        release(ended->awaitingLogStart, Offset{INT64_MAX}, ErrorCode::NotLeaderOrFollower);
    }
}

void Partition::release(Waiters& waiters, Offset upTo, ErrorCode outcome) {
    while (!waiters.empty() && waiters.begin()->first <= upTo) {
        waiters.extract(waiters.begin()).mapped()(outcome);
    }
}

void Partition::remove() {
    resign();
    removed_ = true;
    changed();
    log_.remove();
}

void Partition::enforceRetention(Duration grace) {
    if (log_.enforceRetention(highWatermark_, grace)) {
        changed();
    }
}

ErrorCode Partition::checkLeader(LeaderEpoch epoch) const {
    if (epoch != noEpoch && epoch != state_.leaderEpoch) {
        return epoch < state_.leaderEpoch ? ErrorCode::FencedLeaderEpoch : ErrorCode::UnknownLeaderEpoch;
    }
    return leadership_ ? ErrorCode::None : ErrorCode::NotLeaderOrFollower;
}

bool Partition::hasCommittedUpToEpoch() const {
    return leadership_ && highWatermark_ >= leadership_->epochStart;
}

Result<log::AppendInfo> Partition::append(SharedBytes batches, log::Origin origin, bool forAllReplicas) {
    if (!leadership_) {
        return fail(ErrorCode::NotLeaderOrFollower);
    }
    if (forAllReplicas && isBelowMinIsr()) {
        return fail(ErrorCode::NotEnoughReplicas,
                    fmt::format("The ISR of {} has {} replica(s), and min.insync.replicas is {}.",
                                name().toString(), state_.isr.size(), minInsyncReplicas_));
    }
    // An idle partition is left out of incremental fetches, so its followers were caught up until now.
    for (auto& [id, follower] : leadership_->followers) {
        if (follower.logEnd == log_.endOffset()) {
            follower.lastCaughtUp = surroundings_.env.now();
        }
    }
    auto appended = log_.appendAsLeader(std::move(batches), state_.leaderEpoch, origin);
    if (appended) {
        changed();
        updateHighWatermark(*leadership_);
    }
    return appended;
}

void Partition::awaitCommit(Offset end, Callback<ErrorCode> done) {
    if (!leadership_) {
        done(ErrorCode::NotLeaderOrFollower);
    } else if (end > highWatermark_) {
        leadership_->awaitingCommit.emplace(end, std::move(done));
    } else {
        done(ErrorCode::None);
    }
}

void Partition::awaitSync(Offset end, Callback<ErrorCode> done) {
    leadership_.value().awaitingSync.emplace(end, std::move(done));
    onSynced();
}

void Partition::onSynced() {
    if (leadership_) {
        release(leadership_->awaitingSync, log_.acknowledgeableEnd(), ErrorCode::None);
        updateHighWatermark(*leadership_);
    }
}

ErrorCode Partition::deleteRecordsBefore(Offset offset) {
    if (!log_.config().cleanupDelete) {
        return ErrorCode::PolicyViolation;
    }
    if (offset < noOffset || offset > highWatermark_) {
        return ErrorCode::OffsetOutOfRange;
    }
    log_.advanceLogStart(offset == noOffset ? highWatermark_ : offset);
    surroundings_.onLogStartMoved();
    changed();
    return ErrorCode::None;
}

void Partition::awaitLogStart(Callback<ErrorCode> done) {
    leadership_.value().awaitingLogStart.emplace(log_.startOffset(), std::move(done));
    updateLowWatermark(leadership_.value());
}

void Partition::updateLowWatermark(Leadership& leadership) {
    if (leadership.awaitingLogStart.empty()) {
        return;
    }
    Offset lowest = log_.startOffset();
    for (const auto& [id, follower] : leadership.followers) {
        lowest = surroundings_.image.isUnfenced(id) ? std::min(lowest, follower.logStart) : lowest;
    }
    release(leadership.awaitingLogStart, lowest, ErrorCode::None);
}

ErrorCode Partition::onFollowerFetch(NodeId follower, BrokerEpoch epoch, Offset offset, Offset logStart) {
    if (!leadership_ || !leadership_->followers.contains(follower)) {
        return ErrorCode::NotLeaderOrFollower;
    }
    // A fetch from an earlier life of the broker may still be on its way, and speaks for another disk.
    Follower& known = leadership_->followers.at(follower);
    const metadata::BrokerRegistration* registered = surroundings_.image.broker(follower);
    if (epoch < known.epoch || (registered != nullptr && epoch < registered->epoch)) {
        surroundings_.env.events().reach(RarePath::FetchFromAnEarlierLife);
        return ErrorCode::NotLeaderOrFollower;
    }
    const Instant now = surroundings_.env.now();
    if (offset >= log_.endOffset()) {
        known.lastCaughtUp = now;
    } else if (known.leaderEndAtLastFetch != noOffset && offset >= known.leaderEndAtLastFetch) {
        known.lastCaughtUp = std::max(known.lastCaughtUp, std::optional(known.lastFetch));
    }
    known = {epoch, offset, known.lastCaughtUp, now, log_.endOffset(), logStart};
    updateLowWatermark(*leadership_);
    expandIsr(*leadership_);
    updateHighWatermark(*leadership_);
    return ErrorCode::None;
}

bool Partition::isInSync(const Follower& follower) const {
    return follower.logEnd == log_.endOffset() ||
           follower.lastCaughtUp >= surroundings_.env.now() - surroundings_.maxLag;
}

bool Partition::isEligible(NodeId id, const Follower& follower) const {
    const metadata::BrokerRegistration* broker = surroundings_.image.broker(id);
    return broker != nullptr && broker->isActive() && broker->epoch == follower.epoch;
}

void Partition::propose(Leadership& leadership, metadata::NodeIds isr) {
    if (!leadership.proposedIsr && isr != state_.isr) {
        leadership.proposedIsr = std::move(isr);
        surroundings_.onIsrProposed(*this);
    }
}

void Partition::expandIsr(Leadership& leadership) {
    if (state_.isr.size() == state_.replicas.size()) {
        return;
    }
    metadata::NodeIds isr = state_.isr;
    for (const auto& [id, follower] : leadership.followers) {
        if (!contains(isr, id) && follower.logEnd >= std::max(highWatermark_, leadership.epochStart) &&
            isInSync(follower) && isEligible(id, follower)) {
            isr.push_back(id);
        }
    }
    propose(leadership, std::move(isr));
}

void Partition::reviewIsr() {
    askToLeaveIfDamaged();
    if (!leadership_) {
        return;
    }
    metadata::NodeIds isr = state_.isr;
    for (const auto& [id, follower] : leadership_->followers) {
        if (!isInSync(follower)) {
            std::erase(isr, id);
        }
    }
    updateLowWatermark(*leadership_);
    propose(*leadership_, std::move(isr));
    expandIsr(*leadership_);
    updateHighWatermark(*leadership_);
}

void Partition::updateHighWatermark(Leadership& leadership) {
    // Standing still is what keeps those that left the ISR eligible to lead (KIP-966).
    if (isBelowMinIsr()) {
        return;
    }
    Offset replicated = log_.acknowledgeableEnd();
    for (const auto& [id, follower] : leadership.followers) {
        // Waiting for one that is about to join lets it reach the high watermark under any load.
        if (contains(state_.isr, id) || (leadership.proposedIsr && contains(*leadership.proposedIsr, id)) ||
            (isInSync(follower) && isEligible(id, follower))) {
            replicated = std::min(replicated, follower.logEnd);
        }
    }
    if (replicated <= highWatermark_) {
        return;
    }
    highWatermark_ = replicated;
    log_.onHighWatermark(highWatermark_);
    release(leadership.awaitingCommit, highWatermark_, ErrorCode::None);
    changed();
}

std::optional<AlterPartitionRequest::PartitionData> Partition::isrProposal() const {
    AlterPartitionRequest::PartitionData proposal{.partitionIndex = name().partition,
                                                  .leaderEpoch = state_.leaderEpoch,
                                                  .partitionEpoch = state_.partitionEpoch};
    if (wantsToLeave()) {
        for (const NodeId id : metadata::without(state_.isr, {surroundings_.self})) {
            proposal.newIsrWithEpochs.push_back({id, noBrokerEpoch});
        }
        return proposal;
    }
    if (!leadership_ || !leadership_->proposedIsr) {
        return std::nullopt;
    }
    for (const NodeId id : *leadership_->proposedIsr) {
        proposal.newIsrWithEpochs.push_back(
            {id, id == surroundings_.self ? noBrokerEpoch : leadership_->followers.at(id).epoch});
    }
    return proposal;
}

bool Partition::onIsrAnswer(int32_t partitionEpoch, const AlterPartitionResponse::PartitionData& answer) {
    if (!leadership_ || partitionEpoch != state_.partitionEpoch) {
        return false;
    }
    switch (answer.errorCode) {
    case ErrorCode::None: {
        metadata::PartitionState confirmed = state_;
        confirmed.isr = answer.isr;
        confirmed.partitionEpoch = answer.partitionEpoch;
        leadership_->proposedIsr.reset();
        update(confirmed, minInsyncReplicas_);
        return false;
    }
    case ErrorCode::IneligibleReplica:
        surroundings_.env.events().reach(RarePath::IsrProposalIneligible);
        leadership_->proposedIsr.reset();
        updateHighWatermark(*leadership_);
        return false;
    case ErrorCode::FencedLeaderEpoch:
    case ErrorCode::InvalidUpdateVersion:
    case ErrorCode::NewLeaderElected:
    case ErrorCode::UnknownTopicId:
        surroundings_.env.events().reach(RarePath::IsrProposalOutdated);
        // An earlier try may have been committed, so the proposal stands until the metadata tells.
        return false;
    default:
        return true;
    }
}

LeaderEpoch Partition::lastEpoch() const {
    return log_.endOffset() > log_.startOffset() ? log_.epochAt(log_.endOffset() - 1) : noEpoch;
}

bool Partition::follow(const FetchResponse::PartitionData& fetched) {
    const Offset startBefore = log_.startOffset();
    if (fetched.errorCode == ErrorCode::OffsetOutOfRange && fetched.logStartOffset != noOffset) {
        const Offset from = log_.endOffset();
        log_.truncateFullyAndStartAt(fetched.logStartOffset);
        highWatermark_ = fetched.logStartOffset;
        surroundings_.env.events().record(events::LogTruncated{name(), from, highWatermark_},
                                          causes::BehindLogStart{state_.leader});
    } else if (fetched.errorCode != ErrorCode::None) {
        return false;
    } else if (fetched.divergingEpoch.endOffset != noOffset) {
        if (!truncate({fetched.divergingEpoch.epoch, fetched.divergingEpoch.endOffset})) {
            return false;
        }
    } else if (log_.appendAsFollower(fetched.records.bytes)) {
        shortened_ = shortened_ && log_.endOffset() < fetched.highWatermark;
        highWatermark_ = std::clamp(fetched.highWatermark, log_.startOffset(), log_.endOffset());
        log_.onHighWatermark(highWatermark_);
        if (const Offset start = std::min(fetched.logStartOffset, highWatermark_);
            start > log_.startOffset()) {
            log_.advanceLogStart(start, causes::BehindLogStart{state_.leader});
        }
    } else {
        return false;
    }
    if (log_.startOffset() < startBefore || (log_.startOffset() > startBefore && log_.startsInMidSegment())) {
        surroundings_.onLogStartMoved();
    }
    changed();
    return true;
}

bool Partition::truncate(log::EpochEnd leaders) {
    const Offset from = log_.endOffset();
    const Offset ours = log_.endOffsetFor(leaders.epoch).endOffset;
    const Offset to = ours == noOffset ? leaders.endOffset : std::min(ours, leaders.endOffset);
    if (to < log_.startOffset()) {
        log_.truncateFullyAndStartAt(to);
    } else if (!log_.truncateTo(to)) {
        return false;
    }
    highWatermark_ = std::min(highWatermark_, log_.endOffset());
    surroundings_.env.events().record(events::LogTruncated{name(), from, log_.endOffset()},
                                      causes::Diverged{state_.leader, leaders.epoch});
    return true;
}

} // namespace vitrine::replica
