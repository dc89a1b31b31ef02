#include "core/kafka/client/producer.h"

#include "core/base/check.h"
#include "core/kafka/client/partitioner.h"
#include "core/kafka/client/retrier.h"
#include "core/kafka/protocol/messages/init_producer_id.h"
#include "core/kafka/protocol/messages/produce.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::client {

using namespace protocol;

namespace {

/// The most that the lengths, offset and timestamp of a record, or of a header, can take.
constexpr size_t framingBytes = 21;
/// With acks=0 no response slows the producer down, so this limit does. Beyond it, records wait in the
/// buffer.
constexpr size_t maxUnsentBytes = size_t{1024} * 1024;
constexpr Duration unsentCheckInterval = 5ms;
/// From this version, the leader adds its partition to the transaction (KIP-890).
constexpr Version transactionalProduceVersion = 12;

size_t bufferBytesOf(const ProducerRecord& record) {
    const auto sizeOf = [](const std::optional<Bytes>& bytes) { return bytes ? bytes->size() : 0; };
    size_t bytes = framingBytes + sizeOf(record.key) + sizeOf(record.value);
    for (const Header& header : record.headers) {
        bytes += framingBytes + header.key.size() + sizeOf(header.value);
    }
    return bytes;
}

std::map<TopicPartition, Result<Offset>> resultsOf(const ProduceResponse& response) {
    std::map<TopicPartition, Result<Offset>> results;
    for (const auto& topic : response.responses) {
        for (const auto& partition : topic.partitionResponses) {
            const auto checked = check(partition.errorCode, partition.errorMessage);
            results[{topic.name, partition.index}] =
                checked ? Result<Offset>(partition.baseOffset) : std::unexpected(checked.error());
        }
    }
    return results;
}

} // namespace

Producer::Producer(Env& env, ProducerConfig config)
    : env_(env), config_(std::move(config)), random_(env.random("client.producer")),
      metadata_(env, config_.client, [this] { wakeAt(env_.now()); }), connections_(env, config_.client),
      producerIdRetry_(env), wake_(env) {}

Result<> Producer::send(ProducerRecord record, Done<Delivery> done) {
    const size_t bytes = bufferBytesOf(record);
    if (bytes > config_.maxRecordBytes) {
        return fail(ErrorCode::MessageTooLarge, fmt::format("The record takes {} bytes, and the limit is {}.",
                                                            bytes, config_.maxRecordBytes));
    }
    if (bufferedBytes_ + bytes > config_.bufferBytes) {
        return fail(ErrorCode::ThrottlingQuotaExceeded,
                    "The producer's buffer is full. Wait until earlier records are acknowledged.");
    }
    bufferedBytes_ += bytes;
    record.timestamp = record.timestamp.value_or(env_.wallClock());
    auto& [name, topic] = *topics_.try_emplace(record.topic).first;
    metadata_.track(name);
    topic.unpartitioned.push_back({std::move(record), std::move(done), bytes, env_.now()});
    partitionRecords(name, topic);
    return {};
}

void Producer::beginTransaction(Transaction transaction) {
    VITRINE_CHECK(bufferedBytes_ == 0);
    // A batch that expired may still be in flight. Its response must not be taken for that of a new batch.
    if (std::ranges::any_of(queues_, [](const auto& each) { return each.second.hasInFlight(); })) {
        connections_.closeAll();
    }
    queues_.clear();
    producerId_ = transaction.stamp.id;
    transaction_ = std::move(transaction);
}

void Producer::failAll(const Error& error) {
    connections_.closeAll();
    for (auto& [partition, queue] : queues_) {
        while (!queue.empty()) {
            completed_.push_back(queue.giveUp(error));
        }
    }
    for (auto& [name, topic] : topics_) {
        for (PendingRecord& pending : std::exchange(topic.unpartitioned, {})) {
            failRecord(std::move(pending), error);
        }
    }
    wakeAt(env_.now());
}

void Producer::partitionRecords(const std::string& name, Topic& topic) {
    const auto& known = metadata_.topology().topics;
    const auto routes = known.find(name);
    for (; !topic.unpartitioned.empty(); topic.unpartitioned.pop_front()) {
        PendingRecord& pending = topic.unpartitioned.front();
        if (routes == known.end()) {
            const Instant deadline = pending.acceptedAt + config_.deliveryTimeout;
            if (env_.now() < deadline) {
                wakeAt(deadline);
                return;
            }
            failRecord(std::move(pending), {ErrorCode::UnknownTopicOrPartition,
                                            fmt::format("No broker has told of a topic '{}'.", name)});
            continue;
        }
        const TopicPartition partition{name, choosePartition(pending, topic, routes->second)};
        if (metadata_.topology().contains(partition)) {
            const auto stamp = transaction_ ? std::optional(transaction_->stamp) : std::nullopt;
            wakeAt(queues_.try_emplace(partition, partition, config_, stamp)
                       .first->second.add(std::move(pending)));
        } else {
            metadata_.refresh();
            failRecord(std::move(pending), {ErrorCode::UnknownTopicOrPartition,
                                            fmt::format("There is no partition {}.", partition.toString())});
        }
    }
}

int32_t Producer::choosePartition(const PendingRecord& pending, Topic& topic, const TopicRoutes& routes) {
    const auto count = static_cast<int32_t>(routes.leaders.size());
    if (pending.record.partition) {
        return *pending.record.partition;
    }
    if (pending.record.key) {
        return partitionForKey(*pending.record.key, count);
    }
    if (topic.stickyBytesLeft == 0 || topic.stickyPartition >= count) {
        topic.stickyPartition = static_cast<int32_t>(random_.index(routes.leaders.size()));
        topic.stickyBytesLeft = config_.batchBytes;
    }
    for (int32_t tried = 0; tried < count && !routes.leaders[topic.stickyPartition].endpoint; ++tried) {
        topic.stickyPartition = (topic.stickyPartition + 1) % count;
    }
    topic.stickyBytesLeft -= std::min(topic.stickyBytesLeft, pending.bytes);
    return topic.stickyPartition;
}

void Producer::failRecord(PendingRecord pending, Error error) {
    completed_.push_back({.bytes = pending.bytes, .baseOffset = std::unexpected(std::move(error))});
    completed_.back().callbacks.push_back(std::move(pending.done));
    wakeAt(env_.now());
}

void Producer::wakeAt(Instant time) {
    if (!wake_.isActive() || time < wakeTime_) {
        wakeTime_ = time;
        wake_.start(std::max<Duration>(0s, time - env_.now()), [this] { runOnce(); });
    }
}

void Producer::runOnce() {
    for (auto& [name, topic] : topics_) {
        partitionRecords(name, topic);
    }
    expire();
    for (auto ready = takeReady(); !ready.empty(); ready = takeReady()) {
        for (auto& [leader, batches] : ready) {
            produce(leader, std::move(batches));
        }
    }
    runCallbacks();
}

void Producer::expire() {
    for (auto& [partition, queue] : queues_) {
        while (const auto deadline = queue.expiresAt()) {
            if (*deadline > env_.now()) {
                wakeAt(*deadline);
                break;
            }
            completed_.push_back(queue.expire());
        }
    }
}

bool Producer::ensureProducerId() {
    if (!config_.isIdempotent() || producerId_ != noProducer) {
        return true;
    }
    if (!std::exchange(awaitingProducerId_, true)) {
        connections_.send(connections_.any(), InitProducerIdRequest{},
                          [this](const Result<InitProducerIdResponse>& response) {
                              const bool granted = response && response->errorCode == ErrorCode::None;
                              if (granted) {
                                  producerId_ = response->producerId;
                              } else {
                                  connections_.moveOnFrom(connections_.any());
                              }
                              producerIdRetry_.start(granted ? 0s : config_.client.retryBackoff, [this] {
                                  awaitingProducerId_ = false;
                                  runOnce();
                              });
                          });
    }
    return false;
}

bool Producer::hasRoom(const Endpoint& leader) {
    const rpc::Client& connection = connections_.to(leader);
    if (config_.acks == Acks::None && connection.queuedBytes() >= maxUnsentBytes) {
        wakeAt(env_.now() + unsentCheckInterval);
        return false;
    }
    return connection.inFlight() < config_.maxInFlight;
}

// One batch of each partition that is ready. A queue that waits for a leader or a response is woken by that.
std::map<Endpoint, Producer::InFlightBatches> Producer::takeReady() {
    std::map<Endpoint, InFlightBatches> ready;
    for (auto& [partition, queue] : queues_) {
        const auto leader = queue.empty() ? std::nullopt : metadata_.topology().leaderOf(partition).endpoint;
        if (!leader || !hasRoom(*leader)) {
            continue;
        }
        connections_.learn(*leader);
        if (queue.hasExhausted(producerId_)) {
            producerId_ = noProducer;
        }
        const auto time = queue.readyAt(*leader);
        if (!time || !ensureProducerId()) {
            continue;
        }
        if (*time > env_.now()) {
            wakeAt(*time);
        } else {
            ready[*leader].emplace(partition, queue.take(*leader, producerId_));
        }
    }
    return ready;
}

void Producer::produce(const Endpoint& leader, InFlightBatches batches) {
    ProduceRequest request{.transactionalId = transaction_ ? std::optional(transaction_->id) : std::nullopt,
                           .acks = raw(config_.acks),
                           .timeoutMs = static_cast<int32_t>(toMilliseconds(config_.client.requestTimeout))};
    for (auto& [partition, sent] : batches) {
        entryFor(request.topicData, &ProduceRequest::TopicProduceData::name, partition.topic)
            .partitionData.push_back({partition.partition, {.bytes = std::move(sent.bytes)}});
    }
    if (config_.acks != Acks::None) {
        connections_.send(
            leader, request,
            [this, batches = std::move(batches)](const Result<ProduceResponse>& response) {
                onResponse(batches, response);
                runOnce();
            },
            0s, transaction_ ? transactionalProduceVersion : versionOf(ApiKey::Produce));
        return;
    }
    connections_.to(leader).write(request, versionOf(ApiKey::Produce));
    onResponse(batches, ProduceResponse{});
    // No response will ever say that the leader has moved.
    metadata_.refresh();
}

void Producer::onResponse(const InFlightBatches& batches, const Result<ProduceResponse>& response) {
    auto results = response ? resultsOf(*response) : std::map<TopicPartition, Result<Offset>>();
    Result<Offset> unanswered = noOffset;
    if (config_.acks != Acks::None) {
        unanswered = response ? fail(ErrorCode::NetworkException, "The broker's answer left a partition out.")
                              : std::unexpected(response.error());
    }
    for (const auto& [partition, sent] : batches) {
        Result<Offset>& result = results.try_emplace(partition, unanswered).first->second;
        if (!result) {
            metadata_.refresh();
        }
        if (auto completed = queues_.at(partition).onResponse(sent.batch, std::move(result), env_.now())) {
            completed_.push_back(std::move(*completed));
        }
    }
}

// Last of all, since a callback may destroy the producer.
void Producer::runCallbacks() {
    const auto alive = lifetime_.watch();
    for (CompletedBatch& completed : std::exchange(completed_, {})) {
        bufferedBytes_ -= completed.bytes;
        const Result<Offset>& base = completed.baseOffset;
        for (int64_t index = 0; Done<Delivery> & done : completed.callbacks) {
            done(base ? Result<Delivery>(
                            Delivery{completed.partition, *base == noOffset ? noOffset : *base + index++})
                      : std::unexpected(base.error()));
            if (alive.expired()) {
                return;
            }
        }
    }
}

} // namespace vitrine::client
