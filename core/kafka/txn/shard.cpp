#include "core/kafka/txn/shard.h"

#include "core/events/sink.h"

namespace vitrine::txn {

using namespace protocol;

namespace {

constexpr auto expiryInterval = "transaction.abort.timed.out.transaction.cleanup.interval.ms";

ErrorCode asCoordinatorError(ErrorCode error) {
    switch (error) {
    case ErrorCode::None:
        return error;
    case ErrorCode::NotLeaderOrFollower:
        return ErrorCode::NotCoordinator;
    case ErrorCode::MessageTooLarge:
    case ErrorCode::RecordListTooLarge:
        return ErrorCode::UnknownServerError;
    default:
        return ErrorCode::CoordinatorNotAvailable;
    }
}

} // namespace

Shard::Shard(Surroundings& surroundings, int32_t partition, LeaderEpoch epoch)
    : surroundings_(surroundings), partition_(partition), epoch_(epoch), timer_(surroundings.env) {
    timer_.start(0ms, [this] { load(Offset{0}); });
}

void Shard::load(Offset from) {
    constexpr size_t sliceBytes = size_t{256} * 1024;
    log::Log& log = *surroundings_.topic.log(partition_);
    const auto range = log.reader().read(std::max(from, log.startOffset()), sliceBytes, log.endOffset());
    if (!range) {
        // A damaged replica is about to hand its leadership over.
        timer_.start(100ms, [this, from] { load(from); });
        return;
    }
    const Bytes bytes = range->file ? range->file->read(range->position, range->length) : Bytes();
    const auto batches = splitBatches(bytes);
    for (const BatchView batch : batches) {
        for (RecordReader reader(batch); const Record* record = reader.next();) {
            if (const auto id = decodeKey(record->key.value_or("")); id && record->value) {
                transactions_[*id] = Transaction::decode(*record->value);
            } else if (id) {
                transactions_.erase(*id);
            }
        }
    }
    if (!batches.empty()) {
        timer_.start(0ms, [this, next = batches.back().nextOffset()] { load(next); });
        return;
    }
    loaded_ = true;
    for (const auto& [id, transaction] : transactions_) {
        if (transaction.isEnding()) {
            surroundings_.env.events().reach(RarePath::MarkersResumed);
            deliverMarkers(id);
        }
    }
    expire();
}

ErrorCode Shard::append(const std::string& id, std::optional<ByteView> value) {
    BatchBuilder batch;
    batch.add(surroundings_.env.wallClock(), encodeKey(id), value);
    return asCoordinatorError(surroundings_.topic.append(partition_, SharedBytes(batch.finish())));
}

ErrorCode Shard::store(const std::string& id, Transaction changed) {
    if (const auto found = transactions_.find(id); found != transactions_.end() && found->second == changed) {
        return ErrorCode::None;
    }
    changed.updated = surroundings_.env.wallClock();
    if (const ErrorCode error = append(id, changed.encode()); error != ErrorCode::None) {
        return error;
    }
    if ((transactions_[id] = std::move(changed)).isEnding()) {
        deliverMarkers(id);
    }
    if (!timer_.isActive()) {
        timer_.start(surroundings_.config[expiryInterval].duration(), [this] { expire(); });
    }
    return ErrorCode::None;
}

ErrorCode Shard::restate(const std::string& id) {
    const auto found = transactions_.find(id);
    return found != transactions_.end() ? append(id, found->second.encode()) : append(id, std::nullopt);
}

ErrorCode Shard::fence(const std::string& id, const Cause& cause) {
    Transaction fenced = transactions_.at(id);
    fenced.fence();
    const auto partitions = static_cast<int32_t>(fenced.partitions.size());
    const ErrorCode error = store(id, std::move(fenced));
    if (error == ErrorCode::None) {
        surroundings_.env.events().record(events::TransactionAborted{id, partitions}, cause);
    }
    return error;
}

void Shard::afterCommit(ErrorCode outcome, Callback<ErrorCode> done) {
    surroundings_.topic.awaitCommit(partition_, [outcome, done = std::move(done)](ErrorCode error) mutable {
        done(error == ErrorCode::None ? outcome : asCoordinatorError(error));
    });
}

// A marker makes the outcome final, so the decision must be committed first.
void Shard::deliverMarkers(const std::string& id) {
    afterCommit(ErrorCode::None, lifetime_.guard([this, id](ErrorCode error) {
        if (error != ErrorCode::None) {
            retry([this, id] { deliverMarkers(id); });
            return;
        }
        deliveries_.try_emplace(id, surroundings_.env, surroundings_.image, surroundings_.peers,
                                transactions_.at(id), epoch_, [this, id] { complete(id); });
    }));
}

void Shard::complete(const std::string& id) {
    deliveries_.erase(id);
    Transaction completed = transactions_.at(id);
    completed.complete();
    if (store(id, std::move(completed)) != ErrorCode::None) {
        retry([this, id] { complete(id); });
    }
}

void Shard::retry(Task task) {
    surroundings_.env.schedule(100ms, lifetime_.guard(std::move(task)));
}

void Shard::expire() {
    const Timestamp now = surroundings_.env.wallClock();
    const int64_t forgottenAfter = surroundings_.config["transactional.id.expiration.ms"].number();
    for (auto next = transactions_.begin(); next != transactions_.end();) {
        const auto current = next++;
        const auto& [id, transaction] = *current;
        if (transaction.state == State::Ongoing) {
            if (now - transaction.started > transaction.timeoutMs) {
                fence(id, causes::Timeout{"transaction.timeout.ms", transaction.timeoutMs});
            }
        } else if (!transaction.isEnding() && now - transaction.updated >= forgottenAfter &&
                   append(id, std::nullopt) == ErrorCode::None) {
            transactions_.erase(current);
        }
    }
    if (!transactions_.empty()) {
        timer_.start(surroundings_.config[expiryInterval].duration(), [this] { expire(); });
    }
}

} // namespace vitrine::txn
