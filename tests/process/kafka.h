#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include <librdkafka/rdkafka.h>

// librdkafka, as the tests use it. What they do not expect to fail throws.

namespace vitrine::test::kafka {

using Properties = std::map<std::string, std::string>;
using Offsets = std::map<int32_t, int64_t>;
using Handle = std::unique_ptr<rd_kafka_t, void (*)(rd_kafka_t*)>;

struct Record {
    int32_t partition = RD_KAFKA_PARTITION_UA;
    std::optional<std::string> key;
    std::optional<std::string> value;
    std::vector<std::pair<std::string, std::optional<std::string>>> headers;
    /// 0 for now.
    int64_t timestamp = 0;
    bool isLogAppendTime = false;
    int64_t offset = -1;

    bool operator==(const Record&) const = default;
};

void createTopic(const std::string& bootstrap, const std::string& topic, int partitions,
                 const Properties& configs = {});
/// Every record up to the high watermarks, by partition and then by offset.
std::vector<Record> readAll(const std::string& bootstrap, const std::string& topic, int partitions);
/// Leaves out the partitions that have none.
Offsets committedOffsets(const std::string& bootstrap, const std::string& group, const std::string& topic,
                         int partitions);
/// From outside the group, as Kafka's tools do.
rd_kafka_resp_err_t commitOffsets(const std::string& bootstrap, const std::string& group,
                                  const std::string& topic, const Offsets& offsets);

/// Idempotent, with acks=all.
class Producer {
public:
    Producer(const std::string& bootstrap, std::string topic, Properties properties = {});

    void send(const Record& record);
    /// Waits for the fate of all that was sent.
    void flush();
    /// Sends the values 0, 1, 2... to each partition, and flushes.
    void fill(int partitions, int recordsEach);
    int unsettled() const { return rd_kafka_outq_len(handle_.get()); }
    void poll(int milliseconds) { rd_kafka_poll(handle_.get(), milliseconds); }

    /// With their partitions and offsets, but no headers.
    std::vector<Record> acknowledged;
    std::vector<std::string> errors;

private:
    std::string topic_;
    Handle handle_;
};

/// A member of a group that consumes on a thread of its own, and commits after each poll.
class Member {
public:
    enum class Commits : uint8_t { Blocking, InFlight };

    struct Seen {
        /// In the order of their arrival.
        std::map<int32_t, std::vector<int64_t>> offsets;
        /// The latest that the coordinator acknowledged, with `Blocking` commits.
        Offsets committed;
        int assigned = 0;
        std::string fatalError;
    };

    Member(const std::string& bootstrap, const std::string& group, const std::string& topic, Commits commits,
           Properties properties = {});

    Seen seen() const;

private:
    void consume(const std::stop_token& stop, Commits commits);
    void commit(Commits commits);

    Handle handle_;
    mutable std::mutex mutex_;
    Seen seen_;
    std::jthread thread_;
};

} // namespace vitrine::test::kafka
