#include "core/worlds/live/blocking_client.h"

#include "core/base/text.h"
#include "core/kafka/client/consumer.h"
#include "core/kafka/client/producer.h"
#include <fmt/format.h>

namespace vitrine::live {

namespace {

constexpr Duration clientPatience = 15s;

/// How the transactions of one topic ended.
class Outcomes {
public:
    using Marker = client::ConsumerRecord::Marker;

    void note(const std::vector<client::ConsumerRecord>& records) {
        for (const client::ConsumerRecord& record : records) {
            if (record.marker != Marker::None) {
                markers_[{record.partition.partition, record.transactor.value()}][record.offset] =
                    record.marker;
            }
        }
    }

    /// Its producer's next marker, if that is known.
    Marker of(const client::ConsumerRecord& record) {
        const auto& markers = markers_[{record.partition.partition, record.transactor.value()}];
        const auto next = markers.lower_bound(record.offset);
        return next != markers.end() ? next->second : Marker::None;
    }

private:
    std::map<std::pair<int32_t, ProducerId>, std::map<Offset, Marker>> markers_;
};

} // namespace

client::ClientConfig clientConfigFor(std::string_view bootstrap, std::string_view clientId) {
    client::ClientConfig config{.clientId = std::string(clientId),
                                .requestTimeout = 5s,
                                .callTimeout = clientPatience,
                                .retryBackoff = 10ms};
    for (const std::string_view address : split(bootstrap, ",")) {
        const size_t colon = address.rfind(':');
        config.bootstrap.push_back(
            {std::string(address.substr(0, colon)),
             static_cast<uint16_t>(parseInteger(address.substr(colon + 1)).value_or(0))});
    }
    return config;
}

client::ProducerRecord toProducerRecord(cluster::actions::SendRecord record) {
    client::ProducerRecord outgoing{
        std::move(record.topic), record.partition, std::move(record.key), std::move(record.value), {},
        record.timestamp};
    for (auto& [name, value] : record.headers) {
        outgoing.headers.push_back({std::move(name), std::move(value)});
    }
    return outgoing;
}

inspect::StoredRecord toStoredRecord(client::ConsumerRecord record) {
    inspect::StoredRecord stored{.offset = record.offset,
                                 .timestamp = record.timestamp,
                                 .key = std::move(record.key),
                                 .value = std::move(record.value)};
    for (client::Header& header : record.headers) {
        stored.headers.emplace_back(std::move(header.key), std::move(header.value));
    }
    return stored;
}

BlockingClient::BlockingClient(std::string_view bootstrap, std::string_view clientId)
    : config_(clientConfigFor(bootstrap, clientId)), admin_(env_, config_) {}

template <typename T>
T BlockingClient::await(const std::function<void(client::Done<T>)>& call) {
    std::optional<Result<T>> result;
    call([&](Result<T> given) { result = std::move(given); });
    env_.loop().runUntil([&] { return result.has_value(); });
    return *result ? std::move(**result) : throw std::runtime_error(result->error().text());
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
        record.topic = topic;
        const Result<> taken =
            producer.send(toProducerRecord(std::move(record)), [&](const Result<client::Delivery>& delivery) {
                delivery ? onProgress(++written) : void(failure = failure.value_or(delivery.error()));
            });
        failure = taken ? failure : taken.error();
    }
    env_.loop().runUntil([&] { return producer.bufferedBytes() == 0; });
    if (failure) {
        throw std::runtime_error(
            fmt::format("{} of {} records were written. {}", written, records.size(), failure->text()));
    }
}

// A broker names aborted transactions only to those who skip them, so their markers have to tell.
void BlockingClient::consume(const Reading& reading, const std::function<bool(std::vector<Record>)>& take) {
    using enum client::ConsumerRecord::Marker;
    Outcomes outcomes;
    bool hasLookedAhead = false;
    const auto outcomeOf = [&](const client::ConsumerRecord& record) {
        if (outcomes.of(record) == None && !std::exchange(hasLookedAhead, true)) {
            Reading ahead = reading;
            ahead.follows = false;
            fetch(ahead, [&](const auto& later) { return outcomes.note(later), true; });
        }
        return outcomes.of(record);
    };
    fetch(reading, [&](std::vector<client::ConsumerRecord> records) {
        outcomes.note(records);
        std::erase_if(records, [](const auto& record) { return record.marker != None; });
        std::vector<Record> taken;
        for (client::ConsumerRecord& record : records) {
            const auto outcome = record.transactor && reading.isolation == client::Isolation::ReadUncommitted
                                     ? outcomeOf(record)
                                     : Commit;
            const auto kind = outcome == Abort    ? inspect::RecordKind::Aborted
                              : record.transactor ? inspect::RecordKind::Transactional
                                                  : inspect::RecordKind::Plain;
            const int32_t partition = record.partition.partition;
            inspect::StoredRecord& stored =
                taken.emplace_back(Record{partition, toStoredRecord(std::move(record))}).stored;
            stored.kind = kind;
            stored.isOpen = outcome == None;
        }
        return take(std::move(taken));
    });
}

std::string BlockingClient::whyStuck(const TopicPartition& partition, const std::optional<Error>& problem) {
    if (problem && problem->code == ErrorCode::CorruptMessage) {
        return fmt::format(
            "Partition {} is damaged. {} `vitrinectl events` names the file, the offset and the remedy.",
            partition.toString(), problem->text());
    }
    std::optional<Result<client::Topology>> found;
    admin_.describeTopics({partition.topic},
                          [&](Result<client::Topology> given) { found = std::move(given); });
    env_.loop().runUntil([&] { return found.has_value(); });
    if (*found && !(*found)->contains(partition)) {
        return fmt::format("The topic {} was deleted.", partition.topic);
    }
    return *found && (*found)->leaderOf(partition).endpoint
               ? fmt::format("The leader of {} gives no records. {}", partition.toString(),
                             problem ? problem->text() : "It does not answer.")
               : fmt::format("Partition {} has no leader. Start the brokers that are down.",
                             partition.toString());
}

void BlockingClient::fetch(const Reading& reading,
                           const std::function<bool(std::vector<client::ConsumerRecord>)>& take) {
    const client::Offsets ends = offsetsOf(reading, client::latestOffset);
    client::Offsets starts =
        reading.from == client::latestOffset ? ends : offsetsOf(reading, client::earliestOffset);
    client::ClientConfig config = config_;
    // Or it would bring back a topic that is deleted meanwhile.
    config.allowAutoCreateTopics = false;
    client::Consumer consumer(env_,
                              {.client = config,
                               .offsetReset = client::OffsetReset::Earliest,
                               .isolation = reading.isolation,
                               .showsMarkers = reading.isolation == client::Isolation::ReadUncommitted});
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
    // Pauses are counted rather than the clock, which also runs while a slow reader or Ctrl+Z holds us up.
    std::map<TopicPartition, Duration> waited;
    client::Offsets positions = starts;
    for (int64_t idleRounds = 0;;) {
        std::vector<client::ConsumerRecord> records = consumer.poll();
        std::erase_if(records, [&](const auto& record) {
            return !reading.follows && record.offset >= ends.at(record.partition);
        });
        bool isBusy = !records.empty();
        if (isBusy && !take(std::move(records))) {
            return;
        }
        for (const auto& [partition, position] : consumer.positions()) {
            if (std::exchange(positions[partition], position) != position) {
                waited[partition] = {};
                isBusy = true;
            }
        }
        idleRounds = isBusy ? 0 : idleRounds + 1;
        const Duration step = idleRounds < 100 ? 1ms : 20ms;
        bool goesOn = reading.follows;
        for (const auto& [partition, end] : ends) {
            const std::optional<Error> problem = consumer.problemOf(partition);
            // Whoever follows a topic waits out its brokers, but not damage.
            const bool isDue = reading.follows ? problem && problem->code == ErrorCode::CorruptMessage
                                               : positions[partition] < end;
            goesOn |= isDue;
            if (isDue && !isBusy && (waited[partition] += step) > reading.patience) {
                throw std::runtime_error(whyStuck(partition, problem));
            }
        }
        if (!goesOn) {
            return;
        }
        pause.start(step, [] {});
        env_.loop().runUntil([&] { return !pause.isActive(); });
    }
}

const registry::Catalog& BlockingClient::schemas() {
    const Reading reading{std::string(registry::schemasTopic), 0};
    const client::Offsets end =
        partitionCount(reading.topic) > 0 ? offsetsOf(reading, client::latestOffset) : client::Offsets();
    if (end != catalogEnd_) {
        catalog_ = {};
        if (!end.empty()) {
            fetch(reading, [&](std::vector<client::ConsumerRecord> records) {
                for (client::ConsumerRecord& record : records) {
                    catalog_.apply({record.key.value_or(""), std::move(record.value)});
                }
                return true;
            });
        }
        catalogEnd_ = end;
    }
    return catalog_;
}

} // namespace vitrine::live
