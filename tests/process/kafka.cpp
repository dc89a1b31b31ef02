#include "tests/process/kafka.h"

#include "tests/process/sandbox.h"

#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>

namespace vitrine::test::kafka {
namespace {

constexpr int requestLimitMs = 90'000;

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;
using PartitionList = Owned<rd_kafka_topic_partition_list_t>;
using Reason = std::array<char, 512>;

void demand(bool holds, const std::string& what) {
    if (!holds) {
        qCritical("librdkafka: %s", what.c_str());
        throw std::runtime_error(what);
    }
}

void demand(rd_kafka_resp_err_t error) {
    demand(error == RD_KAFKA_RESP_ERR_NO_ERROR, rd_kafka_err2str(error));
}

Handle openClient(rd_kafka_type_t type, const std::string& bootstrap, Properties properties,
                  rd_kafka_conf_t* conf = rd_kafka_conf_new()) {
    // Shorter waits than the defaults, which only make the tests slow.
    properties.merge(Properties{
        {"bootstrap.servers", bootstrap}, {"reconnect.backoff.max.ms", "500"}, {"log_level", "2"}});
    if (type == RD_KAFKA_CONSUMER) {
        properties.merge(Properties{{"group.id", "unused"},
                                    {"enable.auto.commit", "false"},
                                    {"auto.offset.reset", "earliest"},
                                    {"check.crcs", "true"},
                                    {"fetch.wait.max.ms", "50"},
                                    {"heartbeat.interval.ms", "200"}});
    }
    Reason reason{};
    for (const auto& [name, value] : properties) {
        const auto result =
            rd_kafka_conf_set(conf, name.c_str(), value.c_str(), reason.data(), reason.size());
        demand(result == RD_KAFKA_CONF_OK, reason.data());
    }
    Handle handle(rd_kafka_new(type, conf, reason.data(), reason.size()), rd_kafka_destroy);
    demand(handle != nullptr, reason.data());
    if (type == RD_KAFKA_CONSUMER) {
        rd_kafka_poll_set_consumer(handle.get());
    }
    return handle;
}

PartitionList listOf(const std::string& topic, const Offsets& offsets) {
    PartitionList list(rd_kafka_topic_partition_list_new(0), rd_kafka_topic_partition_list_destroy);
    for (const auto& [partition, offset] : offsets) {
        rd_kafka_topic_partition_list_add(list.get(), topic.c_str(), partition)->offset = offset;
    }
    return list;
}

PartitionList listOf(const std::string& topic, int partitions, int64_t offset) {
    Offsets offsets;
    for (int partition = 0; partition < partitions; ++partition) {
        offsets[partition] = offset;
    }
    return listOf(topic, offsets);
}

Offsets offsetsIn(const rd_kafka_topic_partition_list_t& list) {
    Offsets offsets;
    for (const auto& element : std::span(list.elems, static_cast<size_t>(list.cnt))) {
        if (element.err == RD_KAFKA_RESP_ERR_NO_ERROR && element.offset >= 0) {
            offsets[element.partition] = element.offset;
        }
    }
    return offsets;
}

PartitionList assignmentOf(const Handle& handle) {
    rd_kafka_topic_partition_list_t* list = nullptr;
    rd_kafka_assignment(handle.get(), &list);
    return list != nullptr ? PartitionList(list, rd_kafka_topic_partition_list_destroy) : listOf("", {});
}

std::optional<std::string> textOf(const void* data, size_t size) {
    return data != nullptr ? std::optional(std::string(static_cast<const char*>(data), size)) : std::nullopt;
}

Record recordOf(const rd_kafka_message_t& message) {
    Record record{.partition = message.partition,
                  .key = textOf(message.key, message.key_len),
                  .value = textOf(message.payload, message.len),
                  .offset = message.offset};
    rd_kafka_timestamp_type_t type{};
    record.timestamp = rd_kafka_message_timestamp(&message, &type);
    record.isLogAppendTime = type == RD_KAFKA_TIMESTAMP_LOG_APPEND_TIME;
    rd_kafka_headers_t* headers = nullptr;
    const char* name = nullptr;
    const void* value = nullptr;
    size_t size = 0;
    if (rd_kafka_message_headers(&message, &headers) == RD_KAFKA_RESP_ERR_NO_ERROR) {
        while (rd_kafka_header_get_all(headers, record.headers.size(), &name, &value, &size) ==
               RD_KAFKA_RESP_ERR_NO_ERROR) {
            record.headers.emplace_back(name, textOf(value, size));
        }
    }
    return record;
}

Owned<rd_kafka_message_t> nextMessage(const Handle& handle, int milliseconds) {
    return {rd_kafka_consumer_poll(handle.get(), milliseconds), rd_kafka_message_destroy};
}

rd_kafka_conf_t* reportingTo(Producer& producer) {
    rd_kafka_conf_t* conf = rd_kafka_conf_new();
    rd_kafka_conf_set_opaque(conf, &producer);
    rd_kafka_conf_set_dr_msg_cb(conf, [](rd_kafka_t*, const rd_kafka_message_t* message, void* opaque) {
        auto& self = *static_cast<Producer*>(opaque);
        if (message->err == RD_KAFKA_RESP_ERR_NO_ERROR) {
            self.acknowledged.push_back(recordOf(*message));
        } else {
            self.errors.emplace_back(rd_kafka_err2name(message->err));
        }
    });
    return conf;
}

Properties withDefaults(Properties properties, Properties defaults) {
    properties.merge(defaults);
    return properties;
}

} // namespace

void createTopic(const std::string& bootstrap, const std::string& topic, int partitions,
                 const Properties& configs) {
    const Handle handle = openClient(RD_KAFKA_PRODUCER, bootstrap, {});
    Reason reason{};
    const Owned<rd_kafka_NewTopic_t> wanted(
        rd_kafka_NewTopic_new(topic.c_str(), partitions, -1, reason.data(), reason.size()),
        rd_kafka_NewTopic_destroy);
    for (const auto& [name, value] : configs) {
        demand(rd_kafka_NewTopic_set_config(wanted.get(), name.c_str(), value.c_str()));
    }
    const Owned<rd_kafka_queue_t> queue(rd_kafka_queue_new(handle.get()), rd_kafka_queue_destroy);
    rd_kafka_NewTopic_t* topics = wanted.get();
    rd_kafka_CreateTopics(handle.get(), &topics, 1, nullptr, queue.get());
    const Owned<rd_kafka_event_t> event(rd_kafka_queue_poll(queue.get(), -1), rd_kafka_event_destroy);
    demand(rd_kafka_event_error(event.get()));
    size_t count = 0;
    demand(rd_kafka_topic_result_error(
        *rd_kafka_CreateTopics_result_topics(rd_kafka_event_CreateTopics_result(event.get()), &count)));
}

std::vector<Record> readAll(const std::string& bootstrap, const std::string& topic, int partitions) {
    const Handle handle = openClient(RD_KAFKA_CONSUMER, bootstrap, {{"enable.partition.eof", "true"}});
    demand(rd_kafka_assign(handle.get(), listOf(topic, partitions, RD_KAFKA_OFFSET_BEGINNING).get()));
    std::vector<Record> records;
    for (std::set<int32_t> ended; std::ssize(ended) < partitions;) {
        const auto message = nextMessage(handle, requestLimitMs);
        demand(message != nullptr, "reading " + topic + " stalled");
        if (message->err == RD_KAFKA_RESP_ERR__PARTITION_EOF) {
            ended.insert(message->partition);
        } else {
            demand(message->err);
            records.push_back(recordOf(*message));
        }
    }
    std::ranges::stable_sort(records, {}, &Record::partition);
    return records;
}

Offsets committedOffsets(const std::string& bootstrap, const std::string& group, const std::string& topic,
                         int partitions) {
    const Handle handle = openClient(RD_KAFKA_CONSUMER, bootstrap, {{"group.id", group}});
    const auto list = listOf(topic, partitions, RD_KAFKA_OFFSET_INVALID);
    demand(eventually([&] {
               return rd_kafka_committed(handle.get(), list.get(), requestLimitMs) ==
                      RD_KAFKA_RESP_ERR_NO_ERROR;
           }),
           "no offsets for " + group);
    return offsetsIn(*list);
}

rd_kafka_resp_err_t commitOffsets(const std::string& bootstrap, const std::string& group,
                                  const std::string& topic, const Offsets& offsets) {
    const Handle handle = openClient(RD_KAFKA_CONSUMER, bootstrap, {{"group.id", group}});
    // Only a fetch of offsets is retried until the coordinator has loaded.
    committedOffsets(bootstrap, group, topic, 1);
    return rd_kafka_commit(handle.get(), listOf(topic, offsets).get(), 0);
}

Producer::Producer(const std::string& bootstrap, std::string topic, Properties properties)
    : topic_(std::move(topic)),
      handle_(openClient(RD_KAFKA_PRODUCER, bootstrap,
                         withDefaults(std::move(properties), {{"enable.idempotence", "true"}}),
                         reportingTo(*this))) {}

void Producer::send(const Record& record) {
    const auto data = [](const std::optional<std::string>& text) {
        return text ? const_cast<char*>(text->data()) : nullptr;
    };
    const auto size = [](const std::optional<std::string>& text) { return text ? text->size() : 0; };
    rd_kafka_headers_t* headers = rd_kafka_headers_new(record.headers.size());
    for (const auto& [name, value] : record.headers) {
        rd_kafka_header_add(headers, name.c_str(), -1, data(value), static_cast<ssize_t>(size(value)));
    }
    const std::array<rd_kafka_vu_t, 7> fields{{
        {RD_KAFKA_VTYPE_TOPIC, {.cstr = topic_.c_str()}},
        {RD_KAFKA_VTYPE_PARTITION, {.i32 = record.partition}},
        {RD_KAFKA_VTYPE_MSGFLAGS, {.i = RD_KAFKA_MSG_F_COPY}},
        {RD_KAFKA_VTYPE_KEY, {.mem = {data(record.key), size(record.key)}}},
        {RD_KAFKA_VTYPE_VALUE, {.mem = {data(record.value), size(record.value)}}},
        {RD_KAFKA_VTYPE_TIMESTAMP, {.i64 = record.timestamp}},
        {RD_KAFKA_VTYPE_HEADERS, {.headers = headers}},
    }};
    const Owned<rd_kafka_error_t> error(rd_kafka_produceva(handle_.get(), fields.data(), fields.size()),
                                        rd_kafka_error_destroy);
    if (error) {
        errors.emplace_back(rd_kafka_error_string(error.get()));
        rd_kafka_headers_destroy(headers);
    }
}

void Producer::flush() {
    demand(rd_kafka_flush(handle_.get(), requestLimitMs));
}

void Producer::fill(int partitions, int recordsEach) {
    for (int index = 0; index < partitions * recordsEach; ++index) {
        send({.partition = index % partitions, .value = std::to_string(index / partitions)});
    }
    flush();
    demand(errors.empty(), errors.empty() ? "" : errors.front());
}

Member::Member(const std::string& bootstrap, const std::string& group, const std::string& topic,
               Commits commits, Properties properties)
    : handle_(openClient(RD_KAFKA_CONSUMER, bootstrap,
                         withDefaults(std::move(properties), {{"group.id", group}}))) {
    demand(rd_kafka_subscribe(handle_.get(), listOf(topic, 1, 0).get()));
    thread_ = std::jthread([this, commits](const std::stop_token& stop) { consume(stop, commits); });
}

Member::Seen Member::seen() const {
    const std::lock_guard lock(mutex_);
    return seen_;
}

void Member::consume(const std::stop_token& stop, Commits commits) {
    constexpr int recordsPerPoll = 500;
    while (!stop.stop_requested()) {
        for (int count = 0; count < recordsPerPoll; ++count) {
            const auto message = nextMessage(handle_, count == 0 ? 5 : 0);
            if (!message) {
                break;
            }
            if (const std::lock_guard lock(mutex_); message->err == RD_KAFKA_RESP_ERR_NO_ERROR) {
                seen_.offsets[message->partition].push_back(message->offset);
            }
        }
        commit(commits);
    }
    rd_kafka_consumer_close(handle_.get());
}

// An ordinary consumer's commit: the offsets that librdkafka stored for what it handed out.
void Member::commit(Commits commits) {
    const auto acknowledge = [](rd_kafka_t*, rd_kafka_resp_err_t error, rd_kafka_topic_partition_list_t* list,
                                void* opaque) {
        auto& self = *static_cast<Member*>(opaque);
        if (const std::lock_guard lock(self.mutex_); error == RD_KAFKA_RESP_ERR_NO_ERROR) {
            for (const auto& [partition, offset] : offsetsIn(*list)) {
                self.seen_.committed[partition] = offset;
            }
        }
    };
    if (commits == Commits::Blocking) {
        rd_kafka_commit_queue(handle_.get(), nullptr, nullptr, acknowledge, this);
    } else {
        rd_kafka_commit(handle_.get(), nullptr, 1);
    }
    Reason reason{};
    rd_kafka_fatal_error(handle_.get(), reason.data(), reason.size());
    const int assigned = assignmentOf(handle_)->cnt;
    const std::lock_guard lock(mutex_);
    seen_.assigned = assigned;
    seen_.fatalError = reason.data();
}

} // namespace vitrine::test::kafka
