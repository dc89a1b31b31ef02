#include "core/kafka/txn/coordinator.h"

#include "core/kafka/coordinator/gather.h"
#include "core/kafka/protocol/messages/add_offsets_to_txn.h"
#include "core/kafka/protocol/messages/add_partitions_to_txn.h"
#include "core/kafka/protocol/messages/describe_transactions.h"
#include "core/kafka/protocol/messages/end_txn.h"
#include "core/kafka/protocol/messages/init_producer_id.h"
#include "core/kafka/protocol/messages/list_transactions.h"

#include <re2/re2.h>

#include <algorithm>

#include <ranges>

namespace vitrine::txn {

using namespace protocol;

namespace {

/// Clients from before `ProducerFenced` know it by another name.
ErrorCode forVersion(ErrorCode error, Version version, Version knownSince) {
    return error == ErrorCode::ProducerFenced && version < knownSince ? ErrorCode::InvalidProducerEpoch
                                                                      : error;
}

using TopicResults = std::vector<AddPartitionsToTxnResponse::TopicResult>;

TopicResults resultsFor(const std::vector<AddPartitionsToTxnRequest::Topic>& topics,
                        const std::function<ErrorCode(const TopicPartition&)>& errorOf) {
    TopicResults results;
    for (const auto& topic : topics) {
        auto& partitions = results.emplace_back(topic.name).resultsByPartition;
        for (const int32_t index : topic.partitions) {
            partitions.push_back({index, errorOf({topic.name, index})});
        }
    }
    return results;
}

} // namespace

class TransactionCoordinator::Handlers {
public:
    explicit Handlers(TransactionCoordinator& coordinator)
        : coordinator_(coordinator), services_(coordinator.services_),
          producerIds_(coordinator.producerIds_) {}

    void handle(const InitProducerIdRequest& request, rpc::ReplyTo<InitProducerIdRequest> reply) {
        auto answer = [reply = std::move(reply)](ErrorCode error, const Transaction& result) mutable {
            const Producer given = error == ErrorCode::None ? result.producer : Producer();
            reply({.errorCode = forVersion(error, reply.context().version, 4),
                   .producerId = given.id,
                   .producerEpoch = given.epoch});
        };
        if ((request.producerId == noProducer) != (request.producerEpoch == -1)) {
            answer(ErrorCode::InvalidRequest, {});
            return;
        }
        if (!request.transactionalId.value_or("").empty() &&
            (request.transactionTimeoutMs <= 0 ||
             request.transactionTimeoutMs > services_.config["transaction.max.timeout.ms"].number())) {
            answer(ErrorCode::InvalidTransactionTimeout, {});
            return;
        }
        Task serve = [self = *this, request, answer = std::move(answer)]() mutable {
            if (request.transactionalId) {
                self.initialize(request, std::move(answer));
            } else if (const auto id = self.producerIds_.take()) {
                answer(ErrorCode::None, {.producer = {*id, 0}});
            } else {
                answer(ErrorCode::CoordinatorLoadInProgress, {});
            }
        };
        producerIds_.isEmpty() ? producerIds_.requestBlock(std::move(serve)) : serve();
    }

    void handle(AddPartitionsToTxnRequest request, rpc::ReplyTo<AddPartitionsToTxnRequest> reply) {
        // Up to v3 it comes from producers. From v4 it comes from partitions' leaders.
        if (const Version version = reply.context().version; version < 4) {
            addPartitions({request.v3AndBelowTransactionalId, request.v3AndBelowProducerId,
                           request.v3AndBelowProducerEpoch, false, request.v3AndBelowTopics},
                          version, [reply = std::move(reply)](TopicResults results) mutable {
                              reply({.resultsByTopicV3AndBelow = std::move(results)});
                          });
            return;
        }
        const auto all = coordinator::gather(request.transactions.size(), std::move(reply));
        for (const auto& wanted : request.transactions) {
            addPartitions(wanted, all->reply.context().version,
                          [all, id = wanted.transactionalId](TopicResults results) {
                              all->response.resultsByTransaction.push_back({id, std::move(results)});
                              all->countDown();
                          });
        }
    }

    void handle(const AddOffsetsToTxnRequest& request, rpc::ReplyTo<AddOffsetsToTxnRequest> reply) {
        const metadata::Topic* topic = services_.image.topic(offsetsTopic);
        const auto count =
            static_cast<size_t>(topic != nullptr ? std::ssize(topic->partitions)
                                                 : services_.config["offsets.topic.num.partitions"].number());
        const TopicPartition offsets{std::string(offsetsTopic),
                                     coordinator::partitionFor(request.groupId, count)};
        change(
            request.transactionalId,
            [&](Transaction& transaction) {
                return transaction.add({request.producerId, request.producerEpoch}, {offsets},
                                       services_.env.wallClock());
            },
            [reply = std::move(reply)](ErrorCode error, const Transaction&) mutable {
                reply({.errorCode = forVersion(error, reply.context().version, 2)});
            });
    }

    void handle(const EndTxnRequest& request, rpc::ReplyTo<EndTxnRequest> reply) {
        const Version version = reply.context().version;
        change(
            request.transactionalId,
            [&](Transaction& transaction) {
                return transaction.end({request.producerId, request.producerEpoch}, request.committed,
                                       version >= 5, takeId());
            },
            [version, reply = std::move(reply)](ErrorCode error, const Transaction& result) mutable {
                const Producer next =
                    result.nextId != noProducer ? Producer{result.nextId, 0} : result.producer;
                const Producer given = error == ErrorCode::None ? next : Producer();
                reply({.errorCode = forVersion(error, version, 2),
                       .producerId = given.id,
                       .producerEpoch = given.epoch});
            });
    }

    void handle(const DescribeTransactionsRequest& request, rpc::ReplyTo<DescribeTransactionsRequest> reply) {
        DescribeTransactionsResponse response;
        for (const std::string& id : request.transactionalIds) {
            const auto shard = shardOf(id);
            if (!shard || !(*shard)->transactions().contains(id)) {
                response.transactionStates.push_back(
                    {shard ? ErrorCode::TransactionalIdNotFound : shard.error(), id});
                continue;
            }
            const Transaction& found = (*shard)->transactions().at(id);
            response.transactionStates.push_back(
                {ErrorCode::None, id, std::string(stateName(found.state)), found.timeoutMs, found.started,
                 found.producer.id, found.producer.epoch,
                 byTopic<DescribeTransactionsResponse::TopicData>(found.partitions)});
        }
        reply(response);
    }

    void handle(const ListTransactionsRequest& request, rpc::ReplyTo<ListTransactionsRequest> reply) {
        const auto passes = [](const auto& filters, const auto& value) {
            return filters.empty() || std::ranges::find(filters, value) != filters.end();
        };
        const RE2 pattern(request.transactionalIdPattern.value_or(""), RE2::Quiet);
        if (!pattern.ok()) {
            reply({.errorCode = ErrorCode::InvalidRegularExpression});
            return;
        }
        if (coordinator_.isLoading()) {
            reply({.errorCode = ErrorCode::CoordinatorLoadInProgress});
            return;
        }
        ListTransactionsResponse response{.unknownStateFilters = request.stateFilters};
        // Kafka knows these too, though no transaction stays in them.
        std::erase(response.unknownStateFilters, "Dead");
        std::erase(response.unknownStateFilters, "PrepareEpochFence");
        for (int8_t state = 0; state <= raw(State::CompleteAbort); ++state) {
            std::erase(response.unknownStateFilters, stateName(static_cast<State>(state)));
        }
        for (const auto& [index, shard] : coordinator_.shards()) {
            for (const auto& [id, transaction] : shard.transactions()) {
                const bool oldEnough =
                    request.durationFilter < 0 ||
                    services_.env.wallClock() - transaction.started > request.durationFilter;
                if (oldEnough && (pattern.pattern().empty() || RE2::FullMatch(id, pattern)) &&
                    passes(request.stateFilters, stateName(transaction.state)) &&
                    passes(request.producerIdFilters, transaction.producer.id)) {
                    response.transactionStates.push_back(
                        {id, transaction.producer.id, std::string(stateName(transaction.state))});
                }
            }
        }
        reply(response);
    }

private:
    using Done = Callback<ErrorCode, const Transaction&>;

    TakeProducerId takeId() {
        return [this] { return producerIds_.take(); };
    }

    Found shardOf(const std::string& id) {
        return id.empty() ? std::unexpected(ErrorCode::InvalidRequest) : coordinator_.shardOf(id);
    }

    void change(const std::string& id, const Shard::Edit& edit, Done done, bool mayCreate = false) {
        coordinator_.submit(
            shardOf(id), [&](Shard& shard) { return shard.change(id, edit, mayCreate); }, std::move(done));
    }

    void initialize(const InitProducerIdRequest& request, Done done) {
        const std::string& id = request.transactionalId.value();
        const auto claimed = request.producerId != noProducer
                                 ? std::optional(Producer{request.producerId, request.producerEpoch})
                                 : std::nullopt;
        const auto edit = [&](Transaction& transaction) {
            const ErrorCode error = transaction.initialize(claimed, takeId());
            // A new instance of the producer aborts what the old one left open, and is told to
            // try again (KIP-98).
            if (error == ErrorCode::ConcurrentTransactions && transaction.state == State::Ongoing &&
                claimed != transaction.previous) {
                shardOf(id).value()->fence(id, causes::NewIncarnation{});
            }
            transaction.timeoutMs = request.transactionTimeoutMs;
            return error;
        };
        change(id, edit, std::move(done), true);
    }

    void addPartitions(const AddPartitionsToTxnRequest::Transaction& wanted, Version version,
                       Callback<TopicResults> done) {
        const auto partitions = partitionsIn(wanted.topics);
        const auto isUnknown = [&](const TopicPartition& partition) {
            return services_.image.partition(partition) == nullptr;
        };
        if (std::ranges::any_of(partitions, isUnknown)) {
            auto results = resultsFor(wanted.topics, [&](const auto& partition) {
                return isUnknown(partition) ? ErrorCode::UnknownTopicOrPartition
                                            : ErrorCode::OperationNotAttempted;
            });
            services_.env.post([results, done = std::move(done)]() mutable { done(std::move(results)); });
            return;
        }
        const Producer sender{wanted.producerId, wanted.producerEpoch};
        change(
            wanted.transactionalId,
            [&](Transaction& transaction) {
                return wanted.verifyOnly ? transaction.admit(sender)
                                         : transaction.add(sender, partitions, services_.env.wallClock());
            },
            [topics = wanted.topics, version, done = std::move(done)](ErrorCode error,
                                                                      const Transaction& result) mutable {
                done(resultsFor(topics, [&](const TopicPartition& partition) {
                    const bool missing = error == ErrorCode::None && !result.partitions.contains(partition);
                    return missing ? ErrorCode::TransactionAbortable : forVersion(error, version, 2);
                }));
            });
    }

    TransactionCoordinator& coordinator_;
    const Services& services_;
    ProducerIds& producerIds_;
};

void TransactionCoordinator::serve(rpc::Router& router) {
    const auto handle = [this](auto request, auto reply) {
        Handlers(*this).handle(std::move(request), std::move(reply));
    };
    router.on<InitProducerIdRequest>(handle);
    router.on<AddPartitionsToTxnRequest>(handle);
    router.on<AddOffsetsToTxnRequest>(handle);
    router.on<EndTxnRequest>(handle);
    router.on<DescribeTransactionsRequest>(handle);
    router.on<ListTransactionsRequest>(handle);
}

void TransactionCoordinator::expireEarly(const std::string& id, std::optional<ProducerId> producer,
                                         std::optional<Timestamp> startedAt, Callback<Result<>> done) {
    submit(
        shardOf(id), [&](Shard& shard) { return shard.expireEarly(id, producer, startedAt); },
        [id, done = std::move(done)](ErrorCode error, const Transaction&) mutable {
            const std::string why =
                error == ErrorCode::TransactionalIdNotFound
                    ? fmt::format("There is no transactional id '{}'.", id)
                    : fmt::format("The transaction's coordinator answered {}.", errorName(error));
            done(error == ErrorCode::None ? Result<>() : fail(error, why));
        });
}

std::vector<TransactionReport> TransactionCoordinator::report() const {
    constexpr size_t maxReported = 1000;
    std::vector<TransactionReport> open;
    for (const auto& [partition, shard] : shards()) {
        for (const std::string& id :
             shard.openIds() | std::views::take(shard.isLoaded() ? maxReported - open.size() : 0)) {
            const Transaction& each = shard.transactions().at(id);
            open.push_back({id, each.producer.id, each.started, each.timeoutMs});
        }
    }
    return open;
}

} // namespace vitrine::txn
