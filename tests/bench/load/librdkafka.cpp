#include "tests/bench/load/load.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <librdkafka/rdkafka.h>
#include <span>
#include <thread>

namespace vitrine::load {
namespace {

using namespace std::chrono_literals;
using ClientSettings = std::map<std::string, std::string>;

constexpr int patienceMs = 60'000;

void require(rd_kafka_resp_err_t error) {
    if (error != RD_KAFKA_RESP_ERR_NO_ERROR) {
        throw std::runtime_error(rd_kafka_err2str(error));
    }
}

/// A producer or consumer of one topic.
class Handle {
public:
    Handle(rd_kafka_type_t type, const Arguments& arguments, ClientSettings settings) {
        settings.insert({{"bootstrap.servers", arguments.text("bootstrap")},
                         {"socket.nagle.disable", "true"},
                         {"log_level", "0"}});
        std::array<char, 256> error{};
        rd_kafka_conf_t* conf = rd_kafka_conf_new();
        for (const auto& [name, value] : settings) {
            if (rd_kafka_conf_set(conf, name.c_str(), value.c_str(), error.data(), error.size()) !=
                RD_KAFKA_CONF_OK) {
                throw std::runtime_error(error.data());
            }
        }
        rd_kafka_conf_set_opaque(conf, this);
        rd_kafka_conf_set_dr_msg_cb(conf, [](rd_kafka_t*, const rd_kafka_message_t* message, void* self) {
            auto& failure = static_cast<Handle*>(self)->failure;
            failure = message->err != RD_KAFKA_RESP_ERR_NO_ERROR ? message->err : failure;
        });
        client = rd_kafka_new(type, conf, error.data(), error.size());
        topic = rd_kafka_topic_new(client, arguments.text("topic").c_str(), nullptr);
        const rd_kafka_metadata_t* metadata = nullptr;
        require(rd_kafka_metadata(client, 0, topic, &metadata, patienceMs));
        partitions = metadata->topics[0].partition_cnt;
        rd_kafka_metadata_destroy(metadata);
    }
    Handle(const Handle&) = delete;
    ~Handle() {
        rd_kafka_topic_destroy(topic);
        rd_kafka_destroy(client);
    }

    rd_kafka_t* client = nullptr;
    rd_kafka_topic_t* topic = nullptr;
    int32_t partitions = 0;
    rd_kafka_resp_err_t failure = RD_KAFKA_RESP_ERR_NO_ERROR;
};

class Sender : public Handle {
public:
    /// It has written to each partition, so that no connection is made on the clock.
    Sender(const Arguments& arguments, ClientSettings settings)
        : Handle(RD_KAFKA_PRODUCER, arguments, with(std::move(settings))) {
        for (int32_t partition = 0; partition < partitions; ++partition) {
            send(partition, {});
        }
        flush();
    }

    void send(int64_t turn, std::span<char> value, int flags = 0) {
        while (rd_kafka_produce(topic, static_cast<int32_t>(turn % partitions), flags, value.data(),
                                value.size(), nullptr, 0, nullptr) != 0) {
            awaitRoom(rd_kafka_last_error());
        }
    }

    void sendAll(int64_t turn, std::span<rd_kafka_message_t> messages) {
        while (true) {
            messages =
                messages.subspan(rd_kafka_produce_batch(topic, static_cast<int32_t>(turn % partitions), 0,
                                                        messages.data(), static_cast<int>(messages.size())));
            if (messages.empty()) {
                return;
            }
            awaitRoom(messages.front().err);
        }
    }

    void flush() {
        require(rd_kafka_flush(client, patienceMs));
        require(failure);
    }

private:
    void awaitRoom(rd_kafka_resp_err_t refusal) {
        require(refusal == RD_KAFKA_RESP_ERR__QUEUE_FULL ? failure : refusal);
        rd_kafka_poll(client, 0);
        std::this_thread::sleep_for(500us);
    }

    static ClientSettings with(ClientSettings settings) {
        // As in Java. With no limit, a broker that falls behind gets ever more tiny batches.
        settings.insert({{"acks", "all"}, {"max.in.flight", "5"}});
        return settings;
    }
};

class Receiver : public Handle {
public:
    Receiver(const Arguments& arguments, int64_t from)
        // A full queue would make librdkafka rest for a second, which would time its timer.
        : Handle(RD_KAFKA_CONSUMER, arguments,
                 {{"queued.min.messages", "10000000"}, {"queued.max.messages.kbytes", "2097151"}}),
          queue_(rd_kafka_queue_new(client)) {
        for (int32_t partition = 0; partition < partitions; ++partition) {
            rd_kafka_consume_start_queue(topic, partition, from, queue_);
        }
    }
    ~Receiver() {
        for (int32_t partition = 0; partition < partitions; ++partition) {
            rd_kafka_consume_stop(topic, partition);
        }
        rd_kafka_queue_destroy(queue_);
    }

    /// Takes `count` values, and passes over the empty ones that senders begin with.
    void take(int64_t count, auto onValue) {
        while (count > 0) {
            const std::unique_ptr<rd_kafka_message_t, decltype(&rd_kafka_message_destroy)> message(
                rd_kafka_consume_queue(queue_, patienceMs), rd_kafka_message_destroy);
            require(message ? message->err : RD_KAFKA_RESP_ERR__TIMED_OUT);
            if (message->len > 0) {
                onValue(std::string_view(static_cast<const char*>(message->payload), message->len));
                --count;
            }
        }
    }

private:
    rd_kafka_queue_t* queue_;
};

Figures percentilesOf(std::vector<double> seconds) {
    std::ranges::sort(seconds);
    return {{"p50", seconds.at(seconds.size() / 2)}, {"p99", seconds.at(seconds.size() * 99 / 100)}};
}

} // namespace

Figures write(const Arguments& arguments) {
    constexpr int64_t textBytes = 4 << 20;
    const int64_t size = arguments.number("size");
    const int64_t records = arguments.number("records");
    std::string text = sampleText(textBytes + size);
    Sender sender(arguments,
                  {{"compression.codec", arguments.text("codec")},
                   {"batch.size", arguments.values.contains("batch") ? arguments.text("batch") : "1000000"},
                   {"delivery.report.only.error", "true"},
                   {"queue.buffering.max.kbytes", "32768"}});
    // A hundred at a time spare the client most of its locking.
    std::vector<rd_kafka_message_t> handful(100);
    const auto start = Clock::now();
    for (int64_t sent = 0, turn = 0; sent < records; ++turn) {
        for (rd_kafka_message_t& message : handful) {
            message = {.payload = &text[sent++ * size % textBytes], .len = static_cast<size_t>(size)};
        }
        sender.sendAll(turn, handful);
    }
    // `flush` would look only every 10 ms.
    while (rd_kafka_outq_len(sender.client) > 0) {
        rd_kafka_poll(sender.client, 1);
    }
    require(sender.failure);
    return {{"seconds", secondsSince(start)}};
}

Figures read(const Arguments& arguments) {
    Receiver receiver(arguments, 0);
    receiver.take(1, [](std::string_view) {});
    const auto start = Clock::now();
    receiver.take(arguments.number("records") - 1, [](std::string_view) {});
    return {{"seconds", secondsSince(start)}};
}

Figures ping(const Arguments& arguments) {
    std::string value = sampleText(100);
    Sender sender(arguments, {{"linger.ms", "0"}});
    std::vector<double> times;
    for (int64_t sent = 0; sent < arguments.number("records"); ++sent) {
        const auto start = Clock::now();
        sender.send(sent, value);
        while (rd_kafka_poll(sender.client, patienceMs) == 0) {
        }
        times.push_back(secondsSince(start));
        require(sender.failure);
    }
    return percentilesOf(std::move(times));
}

Figures stream(const Arguments& arguments) {
    const int64_t rate = arguments.number("rate");
    const int64_t records = arguments.number("records");
    Sender sender(arguments, {{"linger.ms", "0"}, {"delivery.report.only.error", "true"}});
    Receiver receiver(arguments, 0);
    const auto start = Clock::now();
    // Each carries the time that it was due, so a sender that falls behind hides nothing.
    const std::jthread pacer([&] {
        std::string value = sampleText(100);
        for (int64_t sent = -rate; sent < records; ++sent) {
            const Clock::time_point due = start + 1ms * ((sent + rate) * 1000 / rate);
            std::this_thread::sleep_until(due);
            std::memcpy(value.data(), &due, sizeof due);
            sender.send(sent + rate, value, RD_KAFKA_MSG_F_COPY);
        }
        sender.flush();
    });
    // The first second is for the consumer to connect.
    receiver.take(rate, [](std::string_view) {});
    std::vector<double> times;
    receiver.take(records, [&](std::string_view value) {
        Clock::time_point due;
        std::memcpy(static_cast<void*>(&due), value.data(), sizeof due);
        times.push_back(secondsSince(due));
    });
    return percentilesOf(std::move(times));
}

} // namespace vitrine::load
