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
        std::deque<Outgoing> unplaced;
        int32_t stickyPartition = 0;
        size_t stickyBytesLeft = 0;
    };
    using Flights = std::map<TopicPartition, SendQueue::Flight>;

    /// What is sent from now on is part of `transaction`. All earlier records must be settled.
    void enter(Transaction transaction);
    /// Fails every record that is not settled.
    void abandon(const Error& error);

    void place(const std::string& name, Topic& topic);
    int32_t choosePartition(const Outgoing& outgoing, Topic& topic, const TopicRoutes& routes);
    void refuse(Outgoing outgoing, Error error);
    void wakeAt(Instant time);

    void pump();
    void expire();
    bool ensureProducerId();
    bool hasRoom(const Endpoint& leader);
    std::map<Endpoint, Flights> takeReady();
    void produce(const Endpoint& leader, Flights flights);
    void land(const Flights& flights, const Result<protocol::ProduceResponse>& response);
    void report();

    Env& env_;
    ProducerConfig config_;
    Random random_;
    MetadataCache metadata_;
    Connections connections_;
    std::map<std::string, Topic> topics_;
    std::map<TopicPartition, SendQueue> queues_;
    std::deque<Settlement> settled_;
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
