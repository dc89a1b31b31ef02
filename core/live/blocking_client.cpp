#include "core/live/blocking_client.h"

#include "core/base/text.h"
#include "core/client/consumer.h"
#include "core/client/producer.h"
#include <fmt/format.h>

namespace vitrine::live {

namespace {

constexpr Duration clientPatience = 15s;

client::ClientConfig clientConfigFor(std::string_view bootstrap) {
    client::ClientConfig config{
        .clientId = "vitrinectl", .requestTimeout = 5s, .callTimeout = clientPatience, .retryBackoff = 10ms};
    for (const std::string_view address : split(bootstrap, ",")) {
        const size_t colon = address.rfind(':');
        config.bootstrap.push_back(
            {std::string(address.substr(0, colon)),
             static_cast<uint16_t>(parseInteger(address.substr(colon + 1)).value_or(0))});
    }
    return config;
}

std::string causeOf(const Error& error) {
    return error.message.empty() ? errorName(error.code) : error.message;
}

} // namespace

BlockingClient::BlockingClient(std::string_view bootstrap)
    : config_(clientConfigFor(bootstrap)), admin_(env_, config_) {}

template <typename T>
T BlockingClient::await(const std::function<void(client::Done<T>)>& call) {
    std::optional<Result<T>> result;
    call([&](Result<T> given) { result = std::move(given); });
    env_.loop().runUntil([&] { return result.has_value(); });
    return *result ? std::move(**result) : throw std::runtime_error(causeOf(result->error()));
}

int32_t BlockingClient::partitionCount(const std::string& topic) {
    return await<client::Topology>([&](auto done) { admin_.describeTopics({topic}, std::move(done)); })
        .partitionCount(topic);
}

client::Offsets BlockingClient::offsetsOf(const Reading& reading, Timestamp time) {
    const int32_t count = partitionCount(reading.topic);
    if (reading.partition.value_or(0) >= count) {
        throw std::runtime_error(
            count == 0
                ? fmt::format("There is no topic '{}'. `vitrinectl topics list` names them.", reading.topic)
                : fmt::format("The partitions of {} are 0 to {}.", reading.topic, count - 1));
    }
    std::map<TopicPartition, Timestamp> times;
    for (int32_t index = 0; index < count; ++index) {
        times[{reading.topic, reading.partition.value_or(index)}] = time;
    }
    return await<client::Offsets>(
        [&](auto done) { admin_.listOffsets(times, std::move(done), reading.isolation); });
}

bool BlockingClient::wasWritten(const std::string& topic) {
    return std::ranges::any_of(
        offsetsOf({.topic = topic, .isolation = client::Isolation::ReadUncommitted}, client::latestOffset),
        [](const auto& entry) { return entry.second > Offset{0}; });
}

/// Returns the size of the largest batch that the topic takes.
size_t BlockingClient::checkRecords(const std::string& topic, const record_files::Records& records) {
    constexpr size_t batchOverhead = 100;
    constexpr size_t headerOverhead = 10;
    Settings configs =
        partitionCount(topic) > 0
            ? await<Settings>([&](auto done) { admin_.describeConfigs(topic, std::move(done)); })
            : Settings();
    const auto limit =
        static_cast<size_t>(parseInteger(configs["max.message.bytes"]).value_or(int64_t{1024} * 1024));
    for (size_t number = 1; const cluster::actions::SendRecord& record : records) {
        size_t size =
            batchOverhead + (record.key ? record.key->size() : 0) + (record.value ? record.value->size() : 0);
        for (const auto& [name, value] : record.headers) {
            size += headerOverhead + name.size() + (value ? value->size() : 0);
        }
        if (size > limit || (!record.key && configs["cleanup.policy"].contains("compact"))) {
            throw std::runtime_error(
                size > limit
                    ? fmt::format("Nothing was sent. Record {} takes about {} bytes, and the topic's "
                                  "max.message.bytes is {}.",
                                  number, size, limit)
                    : fmt::format("Nothing was sent. Record {} has no key, and a compacted topic needs one.",
                                  number));
        }
        ++number;
    }
    return limit;
}

void BlockingClient::produce(const std::string& topic, record_files::Records records,
                             const std::function<void(size_t)>& onProgress) {
    constexpr size_t window = size_t{4} * 1024 * 1024;
    const size_t limit = checkRecords(topic, records);
    client::Producer producer(env_, {.client = config_,
                                     .linger = 0s,
                                     .batchBytes = std::min(limit, window / 16),
                                     .deliveryTimeout = clientPatience,
                                     .bufferBytes = window + (2 * limit),
                                     .maxRecordBytes = limit});
    size_t written = 0;
    std::optional<Error> failure;
    for (cluster::actions::SendRecord& record : records) {
        env_.loop().runUntil([&] { return producer.bufferedBytes() < window; });
        if (failure) {
            break;
        }
        client::ProducerRecord outgoing{
            topic, record.partition, std::move(record.key), std::move(record.value), {}, record.timestamp};
        for (auto& [name, value] : record.headers) {
            outgoing.headers.push_back({std::move(name), std::move(value)});
        }
        const Result<> taken =
            producer.send(std::move(outgoing), [&](const Result<client::Delivery>& delivery) {
                delivery ? onProgress(++written) : void(failure = failure.value_or(delivery.error()));
            });
        failure = taken ? failure : taken.error();
    }
    env_.loop().runUntil([&] { return producer.bufferedBytes() == 0; });
    if (failure) {
        throw std::runtime_error(
            fmt::format("{} of {} records were written. {}", written, records.size(), causeOf(*failure)));
    }
}

void BlockingClient::consume(const Reading& reading,
                             const std::function<bool(std::vector<client::ConsumerRecord>)>& take) {
    const client::Offsets ends = offsetsOf(reading, client::latestOffset);
    client::Offsets starts =
        reading.from == client::latestOffset ? ends : offsetsOf(reading, client::earliestOffset);
    client::Consumer consumer(
        env_,
        {.client = config_, .offsetReset = client::OffsetReset::Earliest, .isolation = reading.isolation});
    client::Partitions all;
    for (auto& [partition, start] : starts) {
        start = std::min(std::max(start, Offset{reading.from}), ends.at(partition));
        all.insert(partition);
    }
    consumer.assign(all);
    for (const auto& [partition, start] : starts) {
        consumer.seek(partition, start);
    }
    // Markers move a position without a record, so nothing but a timer would wake it.
    Timer pause(env_);
    for (Instant heard = env_.now();; env_.loop().runUntil([&] { return !pause.isActive(); })) {
        std::vector<client::ConsumerRecord> records = consumer.poll();
        heard = records.empty() ? heard : env_.now();
        pause.start(env_.now() - heard < 100ms ? 1ms : 20ms, [] {});
        std::erase_if(records, [&](const auto& record) {
            return !reading.follows && record.offset >= ends.at(record.partition);
        });
        client::Offsets positions = consumer.positions();
        const bool isAtEnd =
            std::ranges::all_of(ends, [&](const auto& end) { return positions[end.first] >= end.second; });
        if ((!records.empty() && !take(std::move(records))) || (isAtEnd && !reading.follows)) {
            return;
        }
        if (!reading.follows && env_.now() - heard > clientPatience) {
            throw std::runtime_error(
                fmt::format("A partition of {} has had no leader for 15 s. Start the brokers that are down.",
                            reading.topic));
        }
    }
}

registry::Catalog BlockingClient::schemas() {
    registry::Catalog catalog;
    if (const std::string topic(registry::schemasTopic); partitionCount(topic) > 0) {
        consume({topic, 0}, [&](std::vector<client::ConsumerRecord> records) {
            for (client::ConsumerRecord& record : records) {
                catalog.apply({record.key.value_or(""), std::move(record.value)});
            }
            return true;
        });
    }
    return catalog;
}

} // namespace vitrine::live
