#pragma once

#include "core/control/drill/stage.h"
#include "core/events/sink.h"
#include "core/kafka/client/consumer.h"
#include "core/kafka/client/producer.h"
#include "core/worlds/os/live_env.h"

#include <thread>

namespace vitrine::live {

/// Writes a drill's inputs and reads its outputs, as Vitrine's own client: no fault on requests matches it,
/// and the doctor does not see it. No call blocks. Callbacks come on a thread of its own.
class DrillClient final : EventSink {
public:
    struct Listener {
        /// As `read_committed`. Each record comes once, in its partition's order.
        Callback<std::vector<client::ConsumerRecord>> onRecords;
        /// The last call.
        Callback<const std::string&> onBroken;
    };

    DrillClient(std::string_view bootstrap, const std::vector<std::string>& outputs, Listener listener);
    ~DrillClient() override;

    void feed(std::vector<client::ProducerRecord> records, client::Done<std::vector<drill::Place>> done);
    /// From the beginning, unless it reads already.
    void startReading();
    /// Done once the listener has all records below the last stable offsets.
    void catchUp(client::Done<> done);

private:
    void record(events::Body /*body*/, Cause /*cause*/) override {}
    void report(NodeReport /*report*/) override {}

    void send(std::vector<client::ProducerRecord> records, client::Done<std::vector<drill::Place>> done);
    void watchPartitions();
    /// Reads the partitions that it finds, too.
    void findPartitions(client::Done<client::Partitions> done);
    void awaitPositions(client::Offsets ends, Duration waited, client::Done<> done);
    void handOver();

    LiveEnv env_{{}, *this};
    const std::set<std::string> outputs_;
    Listener listener_;
    client::ClientConfig config_;
    client::Admin admin_;
    client::Producer producer_;
    client::Consumer consumer_;
    /// Past the last record that the listener got.
    client::Offsets handedOver_;
    bool isReading_ = false;
    bool isEnding_ = false;
    std::thread thread_;
};

} // namespace vitrine::live
