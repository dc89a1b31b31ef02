#include "core/worlds/live/drill_client.h"

#include "core/worlds/live/blocking_client.h"
#include "core/worlds/os/helper_thread.h"

#include <algorithm>

#include <fmt/format.h>

namespace vitrine::live {
namespace {

/// Far longer than any strike keeps a partition without a leader.
constexpr Duration drillClientPatience = 60s;

client::ClientConfig drillClientConfig(std::string_view bootstrap) {
    client::ClientConfig config = clientConfigFor(bootstrap, protocol::operatorClientId);
    config.callTimeout = drillClientPatience;
    config.allowAutoCreateTopics = false;
    return config;
}

} // namespace

DrillClient::DrillClient(std::string_view bootstrap, const std::vector<std::string>& outputs,
                         Listener listener)
    : outputs_(outputs.begin(), outputs.end()), listener_(std::move(listener)),
      config_(drillClientConfig(bootstrap)), admin_(env_, config_),
      // The topic's own limit decides which record is too large.
      producer_(env_, {.client = config_,
                       .linger = 0s,
                       .deliveryTimeout = drillClientPatience,
                       .bufferBytes = INT32_MAX,
                       .maxRecordBytes = INT32_MAX}),
      // A partition that has just given records must wait for the fetch of its leader's others.
      consumer_(env_,
                {.client = config_,
                 .offsetReset = client::OffsetReset::Earliest,
                 .fetchMaxWait = 30ms,
                 .isolation = client::Isolation::ReadCommitted},
                {.onRecords = [this] { handOver(); }}) {
    thread_ = startThread([this] {
        try {
            env_.loop().runUntil([this] { return isEnding_; });
        } catch (const std::exception& error) {
            listener_.onBroken(error.what());
        }
    });
}

DrillClient::~DrillClient() {
    env_.loop().post([this] { isEnding_ = true; });
    thread_.join();
}

void DrillClient::feed(std::vector<client::ProducerRecord> records,
                       client::Done<std::vector<drill::Place>> done) {
    env_.loop().post([this, records = std::move(records), done = std::move(done)]() mutable {
        send(std::move(records), std::move(done));
    });
}

void DrillClient::send(std::vector<client::ProducerRecord> records,
                       client::Done<std::vector<drill::Place>> done) {
    struct Wave {
        Result<std::vector<drill::Place>> places;
        size_t missing;
        client::Done<std::vector<drill::Place>> done;
    };
    if (records.empty()) {
        done(std::vector<drill::Place>());
        return;
    }
    const auto wave = std::make_shared<Wave>(
        Wave{std::vector<drill::Place>(records.size()), records.size(), std::move(done)});
    for (size_t index = 0; index < records.size(); ++index) {
        const auto settle = [wave, index](const Result<client::Delivery>& delivery) {
            if (wave->places && delivery) {
                (*wave->places)[index] = {delivery->partition, delivery->offset};
            } else if (wave->places) {
                wave->places = std::unexpected(delivery.error());
            }
            if (--wave->missing == 0) {
                wave->done(std::move(wave->places));
            }
        };
        if (const Result<> taken = producer_.send(std::move(records[index]), settle); !taken) {
            settle(std::unexpected(taken.error()));
        }
    }
}

void DrillClient::startReading() {
    env_.loop().post([this] {
        if (!outputs_.empty() && !std::exchange(isReading_, true)) {
            watchPartitions();
        }
    });
}

void DrillClient::watchPartitions() {
    findPartitions([this](const auto& /*found*/) { env_.schedule(500ms, [this] { watchPartitions(); }); });
}

void DrillClient::findPartitions(client::Done<client::Partitions> done) {
    const auto assign = [this](const client::Topology& topology, client::Done<client::Partitions> answer) {
        // A broker that has just started may know fewer.
        client::Partitions all = consumer_.assignment();
        for (const std::string& topic : outputs_) {
            for (int32_t index = 0; index < topology.partitionCount(topic); ++index) {
                all.insert({topic, index});
            }
        }
        consumer_.assign(all);
        answer(std::move(all));
    };
    admin_.describeTopics(outputs_, client::andThen(std::move(done), assign));
}

void DrillClient::catchUp(client::Done<> done) {
    const auto await = [this](client::Offsets ends, client::Done<> answer) {
        awaitPositions(std::move(ends), {}, std::move(answer));
    };
    const auto list = [this, await](const client::Partitions& partitions, client::Done<> answer) {
        std::map<TopicPartition, Timestamp> times;
        for (const TopicPartition& partition : partitions) {
            times[partition] = client::latestOffset;
        }
        admin_.listOffsets(std::move(times), client::andThen(std::move(answer), await),
                           client::Isolation::ReadCommitted);
    };
    startReading();
    env_.loop().post([this, list, done = std::move(done)]() mutable {
        outputs_.empty() ? done({}) : findPartitions(client::andThen(std::move(done), list));
    });
}

// Markers move a position without a record, so nothing but a timer would tell.
void DrillClient::awaitPositions(client::Offsets ends, Duration waited, client::Done<> done) {
    constexpr Duration step = 2ms;
    const client::Offsets positions = consumer_.positions();
    std::erase_if(ends, [&](const auto& end) {
        return positions.contains(end.first) && positions.at(end.first) >= end.second;
    });
    if (ends.empty()) {
        done({});
    } else if (waited > drillClientPatience) {
        const TopicPartition& partition = ends.begin()->first;
        const auto problem = consumer_.problemOf(partition);
        done(fail(fmt::format("The leader of {} gives no records. {}", partition.toString(),
                              problem ? problem->text() : "It does not answer.")));
    } else {
        env_.schedule(
            step, [this, ends = std::move(ends), waited = waited + step, done = std::move(done)]() mutable {
                awaitPositions(std::move(ends), waited, std::move(done));
            });
    }
}

void DrillClient::handOver() {
    std::vector<client::ConsumerRecord> fresh;
    for (client::ConsumerRecord& record : consumer_.poll()) {
        // After an offset that is out of range, the consumer starts from the beginning again.
        if (Offset& next = handedOver_[record.partition]; record.offset >= next) {
            next = record.offset + 1;
            fresh.push_back(std::move(record));
        }
    }
    if (!fresh.empty()) {
        listener_.onRecords(std::move(fresh));
    }
}

} // namespace vitrine::live
