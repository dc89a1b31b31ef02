#pragma once

#include "core/base/check.h"
#include "core/kafka/coordinator/partition_writer.h"
#include "core/kafka/coordinator/state_machine.h"
#include "core/kafka/protocol/record_batch.h"

#include <fmt/format.h>

namespace vitrine::coordinator {

/// Records that are committed together or not at all. With a producer, they are part of its transaction.
template <typename Record>
struct Batch {
    std::vector<Record> records;
    protocol::ProducerStamp producer;
};

/// A record without a value is a tombstone: it deletes what its key names.
using KeyValue = std::pair<Bytes, std::optional<Bytes>>;

/// A coordinator's state for one partition of its topic, during one leader epoch. This class loads, appends
/// and waits. A subclass only decides what to write, and replays what was written.
template <typename Record>
class Shard : public StateMachine<Batch<Record>> {
public:
    /// Loading starts in a later turn.
    Shard(Env& env, std::unique_ptr<PartitionWriter> partition, Duration commitTimeout)
        : StateMachine<Batch<Record>>(env, commitTimeout), env_(env), partition_(std::move(partition)) {
        partition_->onChanged = [this] { this->onHighWatermark(); };
        loadAfter(0ms, Offset{0});
    }

    bool isLoaded() const { return loaded_; }
    LeaderEpoch epoch() const { return partition_->epoch; }
    const TopicPartition& topicPartition() const { return partition_->name; }

    /// `write`, and then `afterCommit`. The error of either goes to `done`.
    void commit(const Batch<Record>& batch, Callback<ErrorCode> done, Events events = {}) {
        if (const ErrorCode error = this->write(batch); error != ErrorCode::None) {
            env_.post([done = std::move(done), error]() mutable { done(error); });
        } else {
            this->afterCommit(std::move(done), std::move(events));
        }
    }

    /// Answers whoever waits with `NotCoordinator`. Only the destructor may follow.
    virtual void unload() { this->deferred_.failAll(ErrorCode::NotCoordinator); }
    /// A marker has ended the transaction of a producer whose batches are in this partition.
    virtual void replayMarker(ProducerId /*producer*/, bool /*committed*/) {}

protected:
    virtual KeyValue encode(const Record& record) const = 0;
    /// Nothing for a record that it does not understand, which is then skipped.
    virtual std::optional<Record> decode(const protocol::Record& record) const = 0;
    /// The whole log is replayed, so timers may start and records may be written.
    virtual void onLoaded() = 0;

    ErrorCode append(const Batch<Record>& batch) override {
        VITRINE_CHECK(loaded_);
        if (batch.records.empty()) {
            return ErrorCode::None;
        }
        protocol::BatchBuilder builder(
            {.producer = batch.producer, .transactional = batch.producer.id != noProducer});
        const Timestamp now = env_.wallClock();
        for (const Record& record : batch.records) {
            const auto [key, value] = encode(record);
            builder.add(now, key, value);
        }
        return asCoordinatorError(partition_->append(SharedBytes(builder.finish())));
    }

    Offset logEnd() const override { return partition_->logEnd(); }
    Offset highWatermark() const override { return partition_->highWatermark(); }
    void deleteBefore(Offset offset) { partition_->deleteBefore(offset); }

private:
    void loadAfter(Duration delay, Offset from) {
        loader_.start(delay, [this, from] { loadSlice(from); });
    }

    // One slice in each turn, so that the broker keeps serving. It reads past the high watermark to the log's
    // end, because a leader never truncates: all that it has will be committed, or it will be deposed.
    void loadSlice(Offset from) try {
        const Result<Bytes> slice = partition_->read(from);
        if (!slice) {
            // The replica is damaged, and about to hand its leadership over.
            loadAfter(100ms, from);
        } else if (slice->empty()) {
            loaded_ = true;
            onLoaded();
        } else {
            for (const protocol::BatchView batch : protocol::splitBatches(*slice)) {
                load(batch);
                from = batch.nextOffset();
            }
            loadAfter(0ms, from);
        }
    } catch (const DecodeError& error) {
        throw StorageError(
            fmt::format("{} is damaged at offset {}: {}. Delete that directory on this broker, "
                        "so that it is copied from another replica",
                        partition_->name.toString(), raw(from), error.what()));
    }

    void load(protocol::BatchView stored) {
        Batch<Record> batch{.producer = {stored.isTransactional() ? stored.producerId() : noProducer}};
        for (protocol::RecordReader reader(stored); const protocol::Record* record = reader.next();) {
            if (stored.isControl()) {
                replayMarker(stored.producerId(), controlTypeOf(*record) == protocol::ControlType::Commit);
            } else if (auto decoded = decode(*record)) {
                batch.records.push_back(std::move(*decoded));
            }
        }
        this->replay(batch);
    }

    Env& env_;
    std::unique_ptr<PartitionWriter> partition_;
    bool loaded_ = false;
    Timer loader_{env_};
};

/// What a shard makes of a request.
template <typename Record, typename Response>
struct Decision {
    ErrorCode error = ErrorCode::None;
    Response response{};
    /// What to write. With an empty batch, the answer only waits until what it was read from is committed.
    /// With none, it does not wait at all.
    std::optional<Batch<Record>> batch;
    /// Recorded once the batch is committed.
    Events events;
};

} // namespace vitrine::coordinator
