#pragma once

#include "core/control/record_files/record_files.h"
#include "core/data/registry/catalog.h"
#include "core/events/sink.h"
#include "core/kafka/client/admin.h"
#include "core/kafka/client/consumer_config.h"
#include "core/kafka/protocol/constants.h"
#include "core/worlds/os/live_env.h"

namespace vitrine::live {

/// For a cluster on this machine. The addresses have commas between.
client::ClientConfig clientConfigFor(std::string_view bootstrap, std::string_view clientId);
client::ProducerRecord toProducerRecord(cluster::actions::SendRecord record);
/// As a plain record.
inspect::StoredRecord toStoredRecord(client::ConsumerRecord record);

/// The built-in client, for programs that do one thing at a time. Each call blocks, and throws
/// `std::runtime_error` if it fails.
class BlockingClient final : EventSink {
public:
    struct Reading {
        std::string topic;
        std::optional<int32_t> partition;
        /// An offset, or one of `client::earliestOffset` and `client::latestOffset`.
        int64_t from = client::earliestOffset;
        /// Otherwise it ends where the topic ended when it began.
        bool follows = false;
        client::Isolation isolation = client::Isolation::ReadCommitted;
        /// How long it waits for a partition that gives nothing.
        Duration patience = 15s;
    };

    struct Record {
        int32_t partition = 0;
        inspect::StoredRecord stored;
    };

    /// With commas between.
    explicit BlockingClient(std::string_view bootstrap,
                            std::string_view clientId = protocol::commandClientId);

    /// 0 for a topic that does not exist.
    int32_t partitionCount(const std::string& topic);
    /// Whether any record was ever written to it, though it may be gone.
    bool wasWritten(const std::string& topic);
    /// It first checks that the topic would take them all. `onProgress` is told how many are written.
    void produce(
        const std::string& topic, record_files::Records records,
        const std::function<void(size_t)>& onProgress = [](size_t) {});
    /// Until `take` returns false. It joins no group.
    void consume(const Reading& reading, const std::function<bool(std::vector<Record>)>& take);
    /// Read again if they have changed. The reference lasts as long as the client.
    const registry::Catalog& schemas();

private:
    void record(events::Body /*body*/, Cause /*cause*/) override {}
    void report(NodeReport /*report*/) override {}

    template <typename T>
    T await(const std::function<void(client::Done<T>)>& call);
    client::Offsets offsetsOf(const Reading& reading, Timestamp time);
    /// With markers, if it reads what is not committed.
    void fetch(const Reading& reading, const std::function<bool(std::vector<client::ConsumerRecord>)>& take);
    std::string whyStuck(const TopicPartition& partition, const std::optional<Error>& problem);
    size_t checkRecords(const std::string& topic, const record_files::Records& records);

    LiveEnv env_{{}, *this};
    client::ClientConfig config_;
    client::Admin admin_;
    registry::Catalog catalog_;
    client::Offsets catalogEnd_;
};

} // namespace vitrine::live
