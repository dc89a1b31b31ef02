#include "core/kafka/txn/shard.h"

namespace vitrine::txn {

Shard::Shard(Services& services, std::unique_ptr<coordinator::PartitionWriter> partition)
    : coordinator::Shard<TransactionRecord>(services.env, std::move(partition), 5s), services_(services) {}

coordinator::KeyValue Shard::encode(const TransactionRecord& record) const {
    return {encodeKey(record.id), record.value.transform(&Transaction::encode)};
}

std::optional<TransactionRecord> Shard::decode(const protocol::Record& record) const {
    return decodeKey(record.key.value_or("")).transform([&](const std::string& id) {
        return TransactionRecord{id, record.value.transform(&Transaction::decode)};
    });
}

void Shard::replay(const Batch& batch) {
    for (const auto& [id, value] : batch.records) {
        if (value && (value->state == State::Ongoing || value->isEnding())) {
            openIds_.insert(id);
        } else {
            openIds_.erase(id);
        }
        if (!value) {
            transactions_.erase(id);
            continue;
        }
        const bool wasEnding = std::exchange(transactions_[id], *value).isEnding();
        if (isLoaded() && value->isEnding() && !wasEnding) {
            deliverMarkers(id);
        }
    }
    scheduleExpiry();
}

// The last coordinator may have sent only some of the markers. To send one twice does no harm.
void Shard::onLoaded() {
    for (const auto& [id, transaction] : transactions_) {
        if (transaction.isEnding()) {
            services_.env.events().reach(RarePath::MarkersResumed);
            deliverMarkers(id);
        }
    }
    expire();
    // Later changes are writes to its partition, which the broker reports anyway.
    if (!openIds_.empty()) {
        services_.onChanged();
    }
}

Shard::Batch Shard::updateOf(const std::string& id, Transaction changed) const {
    changed.updated = services_.env.wallClock();
    Batch batch;
    batch.records.push_back({id, std::move(changed)});
    return batch;
}

Shard::Decision Shard::change(const std::string& id, const Edit& edit, bool mayCreate) {
    const auto found = transactions_.find(id);
    const bool known = found != transactions_.end();
    Transaction transaction = known ? found->second : Transaction();
    const ErrorCode error = known || mayCreate ? edit(transaction) : ErrorCode::InvalidProducerIdMapping;
    Batch batch;
    if (error == ErrorCode::None && (!known || transaction != found->second)) {
        batch = updateOf(id, transaction);
    } else if (error == ErrorCode::InvalidTxnState || error == ErrorCode::ProducerFenced ||
               error == ErrorCode::InvalidProducerIdMapping) {
        // These errors end a producer, so a deposed coordinator must not give them from its stale state. It
        // writes that state again, since only a broker that still leads can get a record committed.
        batch.records.push_back({id, known ? std::optional(found->second) : std::nullopt});
    }
    return {error, std::move(transaction), std::move(batch)};
}

ErrorCode Shard::fence(const std::string& id, const Cause& cause) {
    Transaction fenced = transactions_.at(id);
    fenced.fence();
    const ErrorCode error = write(updateOf(id, fenced));
    if (error == ErrorCode::None) {
        services_.env.events().record(
            events::TransactionAborted{id, static_cast<int32_t>(fenced.partitions.size())}, cause);
    }
    return error;
}

Shard::Decision Shard::expireEarly(const std::string& id, std::optional<ProducerId> producer,
                                   std::optional<Timestamp> startedAt) {
    const auto found = transactions_.find(id);
    if (found == transactions_.end()) {
        return {.error = ErrorCode::TransactionalIdNotFound, .batch = Batch{}};
    }
    const Transaction& open = found->second;
    const bool isMeant = open.state == State::Ongoing &&
                         producer.value_or(open.producer.id) == open.producer.id &&
                         startedAt.value_or(open.started) == open.started;
    return {.error = isMeant ? fence(id, causes::Requested{}) : ErrorCode::None, .batch = Batch{}};
}

// The second phase of the commit (KIP-98). A marker cannot be taken back, so none is sent until
// the Prepare record is committed. Otherwise the next coordinator could abort what one partition
// already shows as committed.
void Shard::deliverMarkers(const std::string& id) {
    afterCommit(lifetime_.guard([this, id](ErrorCode error) {
        if (error != ErrorCode::None) {
            retry([this, id] { deliverMarkers(id); });
            return;
        }
        deliveries_.try_emplace(id, services_.env, services_.image, services_.peers, transactions_.at(id),
                                epoch(), [this, id] { complete(id); });
    }));
}

void Shard::complete(const std::string& id) {
    deliveries_.erase(id);
    Transaction completed = transactions_.at(id);
    completed.complete();
    if (write(updateOf(id, std::move(completed))) != ErrorCode::None) {
        retry([this, id] { complete(id); });
    }
}

void Shard::retry(Task task) {
    services_.env.schedule(100ms, lifetime_.guard(std::move(task)));
}

void Shard::scheduleExpiry() {
    if (isLoaded() && !expiry_.isActive() && !transactions_.empty()) {
        expiry_.start(
            services_.config["transaction.abort.timed.out.transaction.cleanup.interval.ms"].duration(),
            [this] { expire(); });
    }
}

// An open transaction holds back the last stable offset of its partitions, and with it every read_committed
// consumer. So one whose producer has gone must be aborted (KIP-98).
void Shard::expire() {
    if (!isLoaded()) {
        return;
    }
    const AgeMarks marks = services_.image.ageMarksOf(topicPartition());
    const Timestamp now = services_.env.wallClock();
    const int64_t forgottenAfter = services_.config["transactional.id.expiration.ms"].number();
    for (auto next = transactions_.begin(); next != transactions_.end();) {
        const auto& [id, transaction] = *next++;
        if (transaction.state == State::Ongoing) {
            if (now - transaction.started > transaction.timeoutMs) {
                fence(id, causes::Timeout{"transaction.timeout.ms", transaction.timeoutMs});
            }
        } else if (isForgotten(transaction, marks, forgottenAfter)) {
            write({{TransactionRecord{id}}});
        }
    }
    scheduleExpiry();
}

bool Shard::isForgotten(const Transaction& transaction, const AgeMarks& marks, int64_t afterMs) const {
    const Timestamp now = services_.env.wallClock() + metadata::agedSince(marks, transaction.updated);
    return transaction.state != State::Ongoing && !transaction.isEnding() &&
           now - transaction.updated >= afterMs;
}

std::vector<Expiry> Shard::expiries(const AgeMarks& marks) const {
    const metadata::ConfigValue limit = services_.config["transactional.id.expiration.ms"];
    std::vector<Expiry> found;
    for (const auto& [id, transaction] : transactions_) {
        if (isForgotten(transaction, marks, limit.number())) {
            found.push_back({Expiry::Kind::TransactionalId, id, 1, std::string(limit.name)});
        }
    }
    return found;
}

} // namespace vitrine::txn
