#pragma once

#include "core/kafka/log/retention.h"
#include "core/worlds/sim/world.h"

#include <algorithm>

namespace vitrine::test {

/// A record that owns its bytes.
struct Stored {
    Offset offset{};
    Timestamp timestamp = 0;
    std::string key;
    std::optional<std::string> value;
    bool operator==(const Stored&) const = default;
};

inline std::vector<Stored> recordsIn(ByteView batches) {
    std::vector<Stored> records;
    for (const protocol::BatchView batch : protocol::splitBatches(batches)) {
        for (protocol::RecordReader reader(batch); const auto* record = reader.next();) {
            records.push_back({record->offset, record->timestamp, std::string(record->key.value_or("")),
                               record->value ? std::optional(std::string(*record->value)) : std::nullopt});
        }
    }
    return records;
}

inline SharedBytes batchOf(const std::vector<Stored>& records, protocol::BatchOptions options = {}) {
    protocol::BatchBuilder builder(options);
    for (const Stored& record : records) {
        builder.add(record.timestamp, record.key, record.value);
    }
    return SharedBytes(builder.finish());
}

/// One log in a simulated process, which can be ended in every way and started again.
struct LogBench {
    static constexpr NodeId host{1};

    const TopicPartition partition{"shop.orders", 0};
    const Uuid topicId{11, 12};
    sim::World world;
    log::LogConfig config;
    std::unique_ptr<sim::Process> process;
    std::unique_ptr<log::Log> log;

    explicit LogBench(const log::LogConfig& settings = {}, uint64_t seed = 1)
        : world(seed), config(settings) {
        start();
    }

    sim::Disk& disk() { return world.disk(host); }
    std::string path(int64_t offset, std::string_view suffix) const {
        return partition.toString() + "/" + log::offsetFileName(Offset{offset}, suffix);
    }

    void start(log::LoadOptions options = {}) {
        process = std::make_unique<sim::Process>(world, host);
        log = std::make_unique<log::Log>(*process, partition, topicId, config, options);
    }

    void kill() {
        log.reset();
        process.reset();
    }

    void cutPowerAndStart(log::LoadOptions options = {}) {
        kill();
        disk().cutPower();
        start(options);
    }

    void await(void (log::Flusher::*operation)(Task)) {
        bool done = false;
        (log->flusher().*operation)([&] { done = true; });
        if (!world.runUntil([&] { return done; })) {
            throw std::runtime_error("the log never called back");
        }
    }

    void stopCleanly() {
        await(&log::Flusher::close);
        kill();
    }

    Result<log::AppendInfo> append(SharedBytes batch, int32_t epoch = 0) const {
        return log->appendAsLeader(std::move(batch), LeaderEpoch{epoch}, log::Origin::Client);
    }

    /// A batch of exactly 100 bytes for each `count`.
    void fill(int count, int32_t epoch = 0) const {
        for (; count > 0; --count) {
            append(batchOf({{.timestamp = world.wallClock(), .key = "k", .value = Bytes(31, 'v')}}), epoch)
                .value();
        }
    }

    Result<log::AppendInfo> appendFrom(int64_t producer, int16_t epoch, int32_t sequence,
                                       size_t records = 1) const {
        return append(batchOf(std::vector<Stored>(records, {.timestamp = world.wallClock(), .value = "v"}),
                              {.producer = {ProducerId{producer}, epoch, sequence}}));
    }

    Bytes allBytes() const {
        Bytes all;
        for (Offset next = log->startOffset(); next < log->endOffset();) {
            const Bytes bytes = log->reader().readBatches(next, 1000, log->endOffset()).value();
            next = protocol::splitBatches(bytes).at(0).nextOffset();
            for (const protocol::BatchView batch : protocol::splitBatches(bytes)) {
                next = batch.nextOffset();
            }
            all += bytes;
        }
        return all;
    }

    std::vector<Stored> records() const { return recordsIn(allBytes()); }

    template <typename Body>
    std::vector<Event> eventsOf() const {
        std::vector<Event> found;
        std::ranges::copy_if(world.events(), std::back_inserter(found),
                             [](const Event& event) { return std::holds_alternative<Body>(event.body); });
        return found;
    }
};

} // namespace vitrine::test
