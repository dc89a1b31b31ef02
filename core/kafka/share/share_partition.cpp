#include "core/kafka/share/share_partition.h"

#include "core/base/planted.h"
#include "core/events/sink.h"
#include "core/kafka/share/log_slice.h"
#include "core/kafka/share/state_batches.h"

namespace vitrine::share {

using namespace protocol;

namespace {

/// A member knows nothing of the share coordinator. If this leader is out of date, it should look for
/// another.
ErrorCode asMemberError(ErrorCode error) {
    switch (error) {
    case ErrorCode::None:
    case ErrorCode::CoordinatorNotAvailable:
    case ErrorCode::UnknownTopicOrPartition:
        return error;
    case ErrorCode::FencedLeaderEpoch:
    case ErrorCode::FencedStateEpoch:
        return ErrorCode::NotLeaderOrFollower;
    default:
        return ErrorCode::UnknownServerError;
    }
}

Result<> outcomeFor(ErrorCode error) {
    return error == ErrorCode::None ? Result<>() : fail(error, "The acknowledgements could not be stored.");
}

} // namespace

SharePartition::SharePartition(Leader leader, std::string group, GroupSettings settings,
                               std::shared_ptr<replica::Partition> partition,
                               std::function<void()> onProgress)
    : leader_(leader), env_(leader.services.env), group_(std::move(group)), settings_(std::move(settings)),
      partition_(std::move(partition)), onProgress_(std::move(onProgress)),
      epoch_(partition_->state().leaderEpoch),
      witness_(env_, settings_, {.group = group_, .partition = partition_->name(), .epoch = epoch_}) {
    partition_->watch(*this);
}

SharePartition::~SharePartition() {
    partition_->unwatch(*this);
}

// Its life.

void SharePartition::load() {
    const auto [topicId, index] = partition_->id();
    leader_.persister.read({group_, {{topicId, {{index, epoch_}}}}},
                           [weak = weak_from_this()](const ReadShareGroupStateResponse& response) {
                               if (const auto self = weak.lock(); self && !self->closure_) {
                                   self->onRead(response.results.at(0).partitions.at(0));
                               }
                           });
}

void SharePartition::onRead(const ReadStateResult& result) {
    if (result.errorCode != ErrorCode::None) {
        if (result.errorCode == ErrorCode::FencedLeaderEpoch) {
            env_.events().reach(RarePath::ShareLeaderFenced);
        }
        close(asMemberError(result.errorCode));
        return;
    }
    // The read crossed a rewind.
    if (result.stateEpoch < std::exchange(stateEpoch_, 0)) {
        load();
        return;
    }
    // As in Kafka, the result of a reset is stored only with the first change.
    const Result<Offset> start = result.startOffset >= Offset{0}
                                     ? result.startOffset
                                     : resetOffset(*partition_, settings_, env_.wallClock());
    if (!start) {
        close(start.error().code);
        return;
    }
    stateEpoch_ = result.stateEpoch;
    window_.emplace(settings_, *start, combine(result.stateBatches, {}, *start));
    witness_.onLoaded(*window_, stateEpoch_);
    for (const auto& [from, run] : window_->runs()) {
        if (run.state == DeliveryState::Archiving) {
            // The reason is not stored, but the count tells it.
            const bool isExhausted = run.deliveryCount >= settings_.deliveryLimit;
            sendToDeadLetters({from, run.to,
                               isExhausted ? Change::Reason::Released : Change::Reason::Rejected, run.state,
                               run.deliveryCount});
        }
    }
    changed();
    onProgress_();
}

void SharePartition::setSettings(GroupSettings settings) {
    if (settings != settings_) {
        settings_ = std::move(settings);
        changed();
        onProgress_();
    }
}

// The window is the truth only while no other broker can have led the partition since it was read.
void SharePartition::onLeadershipChanged() {
    const LeaderEpoch epoch = partition_->state().leaderEpoch;
    if (!partition_->isLeader() || epoch > next(std::exchange(latestEpoch_, epoch))) {
        close(ErrorCode::NotLeaderOrFollower);
    }
}

void SharePartition::onStateEpoch(int32_t stateEpoch) {
    if (!window_) {
        stateEpoch_ = stateEpoch;
    } else if (stateEpoch > stateEpoch_) {
        close(ErrorCode::NotLeaderOrFollower);
    }
}

void SharePartition::close(ErrorCode reason) {
    if (closure_) {
        return;
    }
    closure_ = reason;
    writer_.stop();
    lockTimer_.stop();
    deadLetters_.reset();
    for (auto& done : std::exchange(waiters_, {})) {
        env_.post([done = std::move(done), reason]() mutable { done(outcomeFor(reason)); });
    }
    changed();
    std::exchange(onProgress_, [] {})();
}

bool SharePartition::isIdle() const {
    return !isWriting_ && !writer_.isActive() && (!deadLetters_ || deadLetters_->isIdle());
}

// Fetches.

bool SharePartition::hasRecords() const {
    return canAcquire() && window_->nextAvailable() < visibleEnd(*partition_, settings_);
}

void SharePartition::onPartitionChanged() {
    if (hasRecords()) {
        onProgress_();
    }
}

size_t SharePartition::bytesAvailable(size_t enough) {
    if (!hasRecords()) {
        return 0;
    }
    if (enough <= 1) {
        return enough;
    }
    const Offset from = window_->nextAvailable();
    const Offset end = visibleEnd(*partition_, settings_);
    log::LogReader& reader = partition_->log().reader();
    const Result<FileRange> range = reader.read(from, enough, end);
    // As in Kafka, a fetch does not wait for what one read cannot hold.
    return !range || (range->file && reader.offsetAfter(from, *range) < end) ? enough : range->length;
}

Result<Acquired> SharePartition::acquire(const Demand& demand, size_t maxBytes, bool minOneBatch) {
    if (const Offset logStart = partition_->log().startOffset(); window_->nextAvailable() < logStart) {
        window_->skipTo(logStart);
        changed();
    }
    if (!hasRecords()) {
        return Acquired{};
    }
    const Result<LogSlice> slice = readSlice(*partition_, settings_, *window_, demand, maxBytes, minOneBatch);
    if (!slice) {
        return std::unexpected(slice.error());
    }
    Acquired acquired{window_->acquire(demand, slice->batches, env_.now())};
    if (!acquired.locks.empty()) {
        acquired.records = slice->between(acquired.locks.front().from, acquired.locks.back().to);
        witness_.onLocked(notes::Delivery::Kind::Acquired, *demand.holder, acquired.locks);
        watchLock(env_.now() + settings_.lockDuration);
    }
    changed();
    return acquired;
}

// Locks.

void SharePartition::acknowledge(const Holder& holder, std::span<const AcknowledgementBatch> batches,
                                 Callback<Result<>> done) {
    const auto answer = [&](Result<> result) {
        env_.post(
            [done = std::move(done), result = std::move(result)]() mutable { done(std::move(result)); });
    };
    if (!window_) {
        answer(fail(ErrorCode::InvalidRecordState, "The partition's locks were lost with its last leader."));
        return;
    }
    const auto renewed = window_->acknowledge(holder.member, batches, env_.now());
    if (!renewed) {
        if (renewed.error().code == ErrorCode::InvalidRecordState) {
            env_.events().reach(RarePath::AcknowledgedAfterLock);
        }
        answer(std::unexpected(renewed.error()));
        return;
    }
    if (!renewed->empty()) {
        witness_.onLocked(notes::Delivery::Kind::Renewed, holder, *renewed);
        watchLock(env_.now() + settings_.lockDuration);
    }
    // A member that is told of success will never see those records again. So the next leader must know
    // first.
    if (window_->hasChanges()) {
        waiters_.push_back(std::move(done));
    } else {
        answer({});
    }
    changed();
}

void SharePartition::releaseAll(const Holder& holder) {
    if (window_ && !closure_) {
        window_->releaseAll(holder.member);
        changed();
    }
}

// One timer outlives many locks, which is cheaper than one for each.
void SharePartition::watchLock(Instant deadline) {
    if (!lockTimer_.isActive() || deadline < lockDeadline_) {
        lockDeadline_ = deadline;
        lockTimer_.start(deadline - env_.now(), [this] { expireLocks(); });
    }
}

void SharePartition::expireLocks() {
    if (const auto deadline = window_->expireLocks(env_.now())) {
        watchLock(*deadline);
    }
    changed();
}

// Writes.

void SharePartition::changed() {
    if (!window_) {
        return;
    }
    if (!closure_ && window_->hasChanges() && !isWriting_ && !writer_.isActive()) {
        writer_.start(0ms, [this] { write(); });
    }
    if (!std::exchange(isUnreported_, true)) {
        leader_.services.onChanged();
    }
}

void SharePartition::write() {
    const auto [topicId, index] = partition_->id();
    WriteStateData data{index, stateEpoch_, epoch_, window_->start(),
                        static_cast<int32_t>(std::min<int64_t>(window_->completed(), INT32_MAX))};
    std::vector<Change> changes = window_->takeChanges();
    for (const Change& change : changes) {
        data.stateBatches.push_back({change.from, change.to - 1, raw(change.state), change.deliveryCount});
    }
    VITRINE_PLANT(AcknowledgeBeforeStoring, onWritten(changes, std::exchange(waiters_, {}), ErrorCode::None);
                  return);
    isWriting_ = true;
    leader_.persister.write(
        {group_, {{topicId, {std::move(data)}}}},
        [self = shared_from_this(), changes = std::move(changes),
         waiters = std::exchange(waiters_, {})](const WriteShareGroupStateResponse& response) mutable {
            self->onWritten(changes, std::move(waiters), response.results.at(0).partitions.at(0).errorCode);
        });
}

void SharePartition::onWritten(const std::vector<Change>& changes, Waiters waiters, ErrorCode error) {
    isWriting_ = false;
    if (error == ErrorCode::None) {
        witness_.onStored(changes);
        for (const Change& change : changes) {
            window_->onStored(change);
            if (change.state == DeliveryState::Archiving && !closure_) {
                sendToDeadLetters(change);
            }
        }
    } else if (error != ErrorCode::CoordinatorNotAvailable) {
        if (asMemberError(error) == ErrorCode::NotLeaderOrFollower) {
            env_.events().reach(RarePath::ShareLeaderFenced);
        }
        close(asMemberError(error));
    } else if (!closure_) {
        env_.events().reach(RarePath::ShareWriteRolledBack);
        for (const Change& change : changes) {
            window_->onNotStored(change);
        }
        // Their locks kept running.
        expireLocks();
    }
    changed();
    onProgress_();
    for (auto& done : waiters) {
        done(outcomeFor(asMemberError(error)));
    }
}

void SharePartition::sendToDeadLetters(Change change) {
    if (!deadLetters_) {
        deadLetters_.emplace(leader_.services, leader_.peers, group_, settings_, *partition_,
                             [this](std::span<const Change> finished, const std::string& topic) {
                                 witness_.onArchived(finished, topic);
                                 for (const Change& records : finished) {
                                     window_->finishArchiving(records.from, records.to);
                                 }
                                 changed();
                                 onProgress_();
                             });
    }
    deadLetters_->add(std::move(change));
}

std::optional<SharePartitionReport> SharePartition::takeReport() {
    if (!std::exchange(isUnreported_, false)) {
        return std::nullopt;
    }
    SharePartitionReport report{.group = group_,
                                .partition = partition_->name(),
                                .topicId = partition_->id().first,
                                .epoch = epoch_,
                                .stateEpoch = stateEpoch_,
                                .removed = closure_.has_value(),
                                .counts = witness_.counts(),
                                .lockMs = settings_.lockMs(),
                                .deliveryLimit = settings_.deliveryLimit,
                                .maxLocks = settings_.maxLocks};
    describe(*window_, env_, report);
    return report;
}

} // namespace vitrine::share
