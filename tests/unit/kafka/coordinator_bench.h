#pragma once

#include "core/kafka/coordinator/partition_writer.h"
#include "core/kafka/metadata/image.h"
#include "tests/unit/kafka/log_bench.h"

namespace vitrine::test {

/// A coordinator's topic of one partition: a real log, whose commits the test can hold back or refuse.
struct CoordinatorBench : LogBench {
    struct Writer final : coordinator::PartitionWriter {
        CoordinatorBench& bench;

        explicit Writer(CoordinatorBench& on)
            : PartitionWriter(on.partition, LeaderEpoch{++on.epoch}), bench(on) {}

        Result<Bytes> read(Offset from) override {
            return bench.log ? bench.log->reader().readBatches(from, 1000, logEnd())
                             : fail(ErrorCode::CorruptMessage);
        }
        ErrorCode append(SharedBytes batch) override {
            ++bench.appends;
            if (batch.size() > bench.maxBatchBytes) {
                return ErrorCode::MessageTooLarge;
            }
            if (bench.refusal == ErrorCode::None) {
                bench.log->appendAsLeader(std::move(batch), epoch, log::Origin::Internal).value();
            }
            return bench.refusal;
        }
        Offset logEnd() const override { return bench.log->endOffset(); }
        Offset highWatermark() const override { return bench.heldAt.value_or(logEnd()); }
    };

    metadata::Image image;
    ErrorCode refusal = ErrorCode::None;
    size_t maxBatchBytes = SIZE_MAX;
    int appends = 0;
    std::optional<Offset> heldAt;
    int32_t epoch = 0;
    /// The latest.
    Writer* writer = nullptr;

    explicit CoordinatorBench(std::string_view topic)
        : LogBench({.cleanupDelete = false, .cleanupCompact = true}) {
        setTopic(std::string(topic), topicId, 1);
    }

    /// For the next leader epoch, in which the whole log is committed.
    std::unique_ptr<Writer> nextWriter() {
        heldAt.reset();
        auto next = std::make_unique<Writer>(*this);
        writer = next.get();
        return next;
    }

    /// What is written from now on is not committed until `release`.
    void hold() { heldAt = log->endOffset(); }
    void release() {
        heldAt.reset();
        writer->onChanged();
        world.runFor(1ms);
    }

    void setTopic(const std::string& name, Uuid id, int32_t partitions) {
        removeTopic(name);
        change(protocol::TopicRecord{name, id});
        for (int32_t index = 0; index < partitions; ++index) {
            change(metadata::toRecord(id, index, {}));
        }
    }

    void removeTopic(const std::string& name) {
        if (const metadata::Topic* topic = image.topic(name)) {
            change(protocol::RemoveTopicRecord{topic->id});
        }
    }

    void change(const metadata::Record& record) {
        metadata::Delta unused;
        image.apply(record, unused);
        image.endOffset = image.endOffset + 1;
    }
};

} // namespace vitrine::test
