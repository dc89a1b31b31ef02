#pragma once

#include "core/kafka/client/send_queue.h"
#include "core/kafka/client/topology.h"

namespace vitrine::protocol {
struct ProduceResponse;
}

namespace vitrine::client {

class Producer {
public:
    Producer(Env& env, ProducerConfig config);

    /// Refuses at once, without calling `done`, a record that is too large (`MessageTooLarge`) or that does
    /// not fit into the buffer (`ThrottlingQuotaExceeded`). A record that fails with `RequestTimedOut` may
    /// have been written.
    Result<> send(ProducerRecord record, Done<Delivery> done = [](const Result<Delivery>&) {});

    /// Of the records whose callbacks are still to come. Zero only when there are none.
    size_t bufferedBytes() const { return bufferedBytes_; }

private:
    friend class TransactionalProducer;

    struct Transaction {
        std::string id;
        protocol::ProducerStamp stamp;
    };
    struct Topic {
        /// Records that wait for the number of partitions.
        std::deque<PendingRecord> unpartitioned;
        int32_t stickyPartition = 0;
        size_t stickyBytesLeft = 0;
    };
    using InFlightBatches = std::map<TopicPartition, SendQueue::InFlightBatch>;

    /// What is sent from now on is part of `transaction`. All earlier records must have had their callbacks.
    void beginTransaction(Transaction transaction);
    /// Fails every record that is not yet acknowledged.
    void failAll(const Error& error);

    void partitionRecords(const std::string& name, Topic& topic);
    int32_t choosePartition(const PendingRecord& pending, Topic& topic, const TopicRoutes& routes);
    void failRecord(PendingRecord pending, Error error);
    void wakeAt(Instant time);

    void runOnce();
    void expire();
    bool ensureProducerId();
    bool hasRoom(const Endpoint& leader);
    std::map<Endpoint, InFlightBatches> takeReady();
    void produce(const Endpoint& leader, InFlightBatches batches);
    void onResponse(const InFlightBatches& batches, const Result<protocol::ProduceResponse>& response);
    void runCallbacks();

    Env& env_;
    ProducerConfig config_;
    Random random_;
    MetadataCache metadata_;
    Connections connections_;
    std::map<std::string, Topic> topics_;
    std::map<TopicPartition, SendQueue> queues_;
    std::deque<CompletedBatch> completed_;
    size_t bufferedBytes_ = 0;
    ProducerId producerId_ = noProducer;
    std::optional<Transaction> transaction_;
    bool awaitingProducerId_ = false;
    Timer producerIdRetry_;
    Timer wake_;
    Instant wakeTime_;
    Lifetime lifetime_;
};

} // namespace vitrine::client
