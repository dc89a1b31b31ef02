#include "core/kafka/protocol/messages/produce.h"
#include "core/base/planted.h"
#include "core/kafka/broker/apis.h"
#include "core/kafka/broker/pending_commit.h"
#include "core/kafka/broker/reply_notes.h"
#include "core/kafka/txn/add_partitions_manager.h"

namespace vitrine::broker {

using namespace protocol;

namespace {

using ProducedPartition = ProduceResponse::PartitionProduce;

using PendingProduce = PendingCommit<ProduceResponse>;
using TransactionErrors = txn::AddPartitionsManager::Errors;

/// The transaction coordinator's objection, in terms that a producer of this version acts on.
Result<> refusalOf(ErrorCode refusal, Version version) {
    switch (refusal) {
    case ErrorCode::TransactionAbortable:
        return fail(version >= 11 ? refusal : ErrorCode::InvalidTxnState,
                    "Partition was not added to the transaction");
    case ErrorCode::ConcurrentTransactions:
        return fail(version >= 12 ? refusal : ErrorCode::NotEnoughReplicas,
                    "The last transaction is still ending.");
    case ErrorCode::CoordinatorNotAvailable:
        return fail(ErrorCode::NotEnoughReplicas,
                    "The transaction coordinator could not confirm the partition.");
    default:
        return fail(refusal);
    }
}

/// What is wrong with a write, whichever partition it is for.
Result<> checkWrite(const ProduceRequest& request, Version version, const metadata::Topic& topic,
                    ByteView batch) {
    if (request.acks < -1 || request.acks > 1) {
        return fail(ErrorCode::InvalidRequiredAcks);
    }
    if (isInternalTopic(topic.name)) {
        return fail(ErrorCode::InvalidTopicException, "Cannot append to internal topic " + topic.name);
    }
    if (const auto header = headerOf(batch)) {
        if (version < 7 && header->compression() == Compression::Zstd) {
            return fail(ErrorCode::UnsupportedCompressionType);
        }
        if (header->isTransactional() && !request.transactionalId) {
            return fail(ErrorCode::TransactionalIdAuthorizationFailed,
                        "A transactional batch needs a transactional id.");
        }
    }
    return log::checkFraming(batch);
}

/// Under KIP-890 each transaction has its own epoch, and starts at sequence 0. So a first batch with another
/// sequence has overtaken the real first one, and taking it would leave that one out of order.
Result<> checkFirstSequence(const log::Log& log, BatchView batch, Version version) {
    if (version >= 12 && batch.isTransactional() && batch.baseSequence() > 0 &&
        log.producers().find(batch.producerId()) == nullptr) {
        return fail(ErrorCode::OutOfOrderSequenceNumber,
                    "A transaction's first batch must have sequence number 0.");
    }
    return {};
}

/// Kafka's answer has no log start offset after these errors.
bool isOversizedOrCorrupt(ErrorCode error) {
    return error == ErrorCode::MessageTooLarge || error == ErrorCode::RecordListTooLarge ||
           error == ErrorCode::CorruptMessage;
}

/// Lets the producer tell the records at fault from those that only shared their batch.
Error blameRecords(Error error, BatchView batch, const log::LogConfig& config, Timestamp now,
                   ProducedPartition& answer) {
    if (error.code == ErrorCode::InvalidRecord || error.code == ErrorCode::InvalidTimestamp) {
        for (auto& [index, refusal] : log::refusedRecordsOf(batch, config, now)) {
            answer.recordErrors.push_back({index, refusal.message});
            if (refusal.code == ErrorCode::InvalidTimestamp) {
                error = std::move(refusal);
            }
        }
    }
    return error;
}

/// Appends to one partition, whose answer is the last in `pending`.
Result<> write(const Services& services, const ProduceRequest& request, const metadata::Topic& topic,
               const ProduceRequest::PartitionProduceData& data, const TransactionErrors& refusals,
               PendingProduce& pending) {
    const rpc::Context& context = pending.reply.context();
    if (const auto valid = checkWrite(request, context.version, topic, data.records.bytes.view()); !valid) {
        return valid;
    }
    const TopicPartition name{topic.name, data.index};
    if (const auto refusal = refusals.find(name);
        refusal != refusals.end() && refusal->second != ErrorCode::None) {
        return refusalOf(refusal->second, context.version);
    }
    const auto leader = services.replicas.findLeader(name);
    if (!leader) {
        return fail(leader.error());
    }
    replica::Partition& partition = **leader;
    auto& topics = pending.response.responses;
    ProducedPartition& answer = topics.back().partitionResponses.back();
    answer.logStartOffset = partition.log().startOffset();
    if (const auto inOrder =
            checkFirstSequence(partition.log(), BatchView(data.records.bytes.view()), context.version);
        !inOrder) {
        return inOrder;
    }
    const auto appended = partition.append(data.records.bytes, log::Origin::Client, request.acks == -1,
                                           {context.connectionId, request.acks});
    if (!appended) {
        if (isOversizedOrCorrupt(appended.error().code)) {
            answer.logStartOffset = noOffset;
        }
        return std::unexpected(blameRecords(appended.error(), BatchView(data.records.bytes.view()),
                                            partition.log().local().config, services.env.wallClock(),
                                            answer));
    }
    answer.baseOffset = appended->firstOffset;
    answer.logAppendTimeMs = appended->logAppendTime;
    services.clients.countProduced(context, request, topic.name, data.records.bytes.view(), *appended);
    if (request.acks != 0) {
        services.replies.expect(context, partition.notes().lastAppend());
    }

    const Offset end = appended->lastOffset + 1;
    const size_t at = topics.back().partitionResponses.size() - 1;
    const auto thisAnswer = [topicAt = topics.size() - 1, at](ProduceResponse& response) -> auto& {
        return response.responses[topicAt].partitionResponses[at];
    };
    VITRINE_PLANT(AckBeforeReplication, if (request.acks == -1) return {});
    // acks=all waits until the records are committed, and so survive this leader. A retry that was recognised
    // as a duplicate waits too, since its original may not be committed yet.
    if (request.acks == -1 && end > partition.highWatermark()) {
        partition.awaitCommit(end, pending.expect(thisAnswer));
    } else if (request.acks == 1 && end > partition.log().flusher().acknowledgeableEnd()) {
        partition.awaitSync(end, pending.expect(thisAnswer));
    }
    return {};
}

void produce(const Services& services, const ProduceRequest& request, rpc::ReplyTo<ProduceRequest> reply,
             const TransactionErrors& refusals = {}) {
    const auto pending = std::make_shared<PendingProduce>(services.env, std::move(reply));

    bool failed = false;
    for (const auto& wanted : request.topicData) {
        const metadata::Topic* topic = services.topic(wanted.name, wanted.topicId);
        auto& answers =
            pending->response.responses.emplace_back(wanted.name, wanted.topicId).partitionResponses;
        for (const auto& data : wanted.partitionData) {
            ProducedPartition& answer = answers.emplace_back(data.index);
            const Result<> written = topic != nullptr
                                         ? write(services, request, *topic, data, refusals, *pending)
                                         : fail(wanted.topicId.isZero() ? ErrorCode::UnknownTopicOrPartition
                                                                        : ErrorCode::UnknownTopicId);
            if (!written) {
                failed = true;
                services.clients.countRefused(pending->reply.context(), request,
                                              topic != nullptr ? topic->name : wanted.name,
                                              data.records.bytes.view(), written.error());
                answer.errorCode = written.error().code;
                answer.baseOffset = noOffset;
                if (!written.error().message.empty()) {
                    answer.errorMessage = written.error().message;
                }
                services.hintAtLeader(pending->reply.context(),
                                      topic != nullptr ? topic->partition(data.index) : nullptr, answer,
                                      pending->response);
            }
        }
    }
    if (request.acks != 0) {
        pending->sendWithin(Milliseconds(request.timeoutMs));
    } else if (failed) {
        // The only way to make such a producer refresh its metadata.
        pending->reply.closeConnection();
    } else {
        pending->reply.sendNothing();
    }
}

/// A write that would open a transaction in a partition is first confirmed with the coordinator (KIP-890).
/// Otherwise a late write could open one that no marker ever ends, and the last stable offset would hang.
void produceInTransaction(const Services& services, txn::AddPartitionsManager& addPartitions,
                          ProduceRequest request, rpc::ReplyTo<ProduceRequest> reply) {
    txn::AddPartitionsManager::Request transaction{.transactionalId = request.transactionalId.value(),
                                                   .addIfMissing = reply.context().version >= 12};
    for (const auto& wanted : request.topicData) {
        const metadata::Topic* topic = services.topic(wanted.name, wanted.topicId);
        for (const auto& data : wanted.partitionData) {
            const auto header = headerOf(data.records.bytes.view());
            if (topic == nullptr || !header || !header->isTransactional()) {
                continue;
            }
            const std::pair producer{header->producerId(), header->producerEpoch()};
            if (!transaction.partitions.empty() &&
                producer != std::pair(transaction.producerId, transaction.epoch)) {
                throw DecodeError("one request has batches of two transactional producers");
            }
            std::tie(transaction.producerId, transaction.epoch) = producer;
            transaction.partitions.insert({topic->name, data.index});
        }
    }
    if (!addPartitions.mustAsk(transaction)) {
        produce(services, request, std::move(reply));
        return;
    }
    addPartitions.addOrVerify(std::move(transaction),
                              [&services, request = std::move(request),
                               reply = std::move(reply)](const TransactionErrors& refusals) mutable {
                                  produce(services, request, std::move(reply), refusals);
                              });
}

} // namespace

void serveProduce(rpc::Router& router, const Services& services, txn::AddPartitionsManager& addPartitions) {
    router.on<ProduceRequest>([&](ProduceRequest request, auto reply) {
        request.transactionalId
            ? produceInTransaction(services, addPartitions, std::move(request), std::move(reply))
            : produce(services, request, std::move(reply));
    });
}

} // namespace vitrine::broker
