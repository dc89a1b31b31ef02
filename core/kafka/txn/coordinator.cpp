#include "core/kafka/txn/coordinator.h"

#include "core/kafka/group/partition_for.h"
#include "core/kafka/protocol/messages/add_offsets_to_txn.h"
#include "core/kafka/protocol/messages/add_partitions_to_txn.h"
#include "core/kafka/protocol/messages/describe_transactions.h"
#include "core/kafka/protocol/messages/end_txn.h"
#include "core/kafka/protocol/messages/init_producer_id.h"
#include "core/kafka/protocol/messages/list_transactions.h"
#include "core/kafka/txn/producer_ids.h"
#include "core/kafka/txn/shard.h"

#include <re2/re2.h>

#include <algorithm>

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

class Coordinator::Handlers {
public:
    Handlers(Env& env, const metadata::Config& config, const metadata::Image& image,
             const replica::ReplicaManager& replicas, const raft::RaftNode& raft, BrokerEpoch epoch)
        : surroundings{env, config, image, {env, replicas, transactionsTopic, 5s}, {env, image}},
          producerIds(env, raft, epoch) {}

    Shard::Surroundings surroundings;
    ProducerIds producerIds;
    std::map<int32_t, Shard> shards;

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
        producerIds.whenStocked([this, request, answer = std::move(answer)]() mutable {
            if (request.transactionalId) {
                initialize(request, std::move(answer));
            } else if (const auto id = producerIds.take()) {
                answer(ErrorCode::None, {.producer = {*id, 0}});
            } else {
                answer(ErrorCode::CoordinatorLoadInProgress, {});
            }
        });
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
        struct Gathered {
            rpc::ReplyTo<AddPartitionsToTxnRequest> reply;
            size_t expected;
            AddPartitionsToTxnResponse response;
        };
        const auto gathered = std::make_shared<Gathered>(std::move(reply), request.transactions.size());
        for (const auto& wanted : request.transactions) {
            addPartitions(wanted, gathered->reply.context().version,
                          [gathered, id = wanted.transactionalId](TopicResults results) {
                              gathered->response.resultsByTransaction.push_back({id, std::move(results)});
                              if (gathered->response.resultsByTransaction.size() == gathered->expected) {
                                  gathered->reply(gathered->response);
                              }
                          });
        }
        if (request.transactions.empty()) {
            gathered->reply({});
        }
    }

    void handle(const AddOffsetsToTxnRequest& request, rpc::ReplyTo<AddOffsetsToTxnRequest> reply) {
        const TopicPartition offsets{std::string(offsetsTopic), partitionOf(request.groupId, offsetsTopic,
                                                                            "offsets.topic.num.partitions")};
        change(
            request.transactionalId,
            [&](Transaction& transaction) {
                return transaction.add({request.producerId, request.producerEpoch}, {offsets},
                                       surroundings.env.wallClock());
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
        ListTransactionsResponse response{.unknownStateFilters = request.stateFilters};
        // Kafka knows these too, though no transaction stays in them.
        std::erase(response.unknownStateFilters, "Dead");
        std::erase(response.unknownStateFilters, "PrepareEpochFence");
        for (int8_t state = 0; state <= raw(State::CompleteAbort); ++state) {
            std::erase(response.unknownStateFilters, stateName(static_cast<State>(state)));
        }
        for (const auto& [index, shard] : shards) {
            if (!shard.isLoaded()) {
                reply({.errorCode = ErrorCode::CoordinatorLoadInProgress});
                return;
            }
            for (const auto& [id, transaction] : shard.transactions()) {
                const bool oldEnough =
                    request.durationFilter < 0 ||
                    surroundings.env.wallClock() - transaction.started > request.durationFilter;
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
    using Answer = Callback<ErrorCode, const Transaction&>;

    TakeProducerId takeId() {
        return [this] { return producerIds.take(); };
    }

    int32_t partitionOf(const std::string& key, std::string_view topicName,
                        metadata::BrokerKey countSetting) const {
        const metadata::Topic* topic = surroundings.image.topic(topicName);
        return group::partitionFor(
            key, static_cast<int32_t>(topic != nullptr ? std::ssize(topic->partitions)
                                                       : surroundings.config[countSetting].number()));
    }

    std::expected<Shard*, ErrorCode> shardOf(const std::string& id) {
        if (id.empty()) {
            return std::unexpected(ErrorCode::InvalidRequest);
        }
        const auto found =
            shards.find(partitionOf(id, transactionsTopic, "transaction.state.log.num.partitions"));
        if (found == shards.end() || !found->second.isLoaded()) {
            return std::unexpected(found == shards.end() ? ErrorCode::NotCoordinator
                                                         : ErrorCode::CoordinatorLoadInProgress);
        }
        return &found->second;
    }

    /// Lets `edit` change a copy of what is known of `id`, stores that, and answers once it is committed.
    void change(const std::string& id, const std::function<ErrorCode(Transaction&)>& edit, Answer answer,
                bool mayCreate = false) {
        const auto shard = shardOf(id);
        if (!shard) {
            answer(shard.error(), {});
            return;
        }
        const auto found = (*shard)->transactions().find(id);
        const bool known = found != (*shard)->transactions().end();
        Transaction transaction = known ? found->second : Transaction();
        ErrorCode error = known || mayCreate ? edit(transaction) : ErrorCode::InvalidProducerIdMapping;
        if (error == ErrorCode::None) {
            error = (*shard)->store(id, transaction);
        } else if (error == ErrorCode::InvalidTxnState || error == ErrorCode::ProducerFenced ||
                   error == ErrorCode::InvalidProducerIdMapping) {
            // These end a producer, so a deposed coordinator must not give them from its stale memory.
            const ErrorCode written = (*shard)->restate(id);
            error = written == ErrorCode::None ? error : written;
        }
        (*shard)->afterCommit(error, [transaction = std::move(transaction), answer = std::move(answer)](
                                         ErrorCode outcome) mutable { answer(outcome, transaction); });
    }

    void initialize(const InitProducerIdRequest& request, Answer answer) {
        const std::string& id = request.transactionalId.value();
        if (!id.empty() &&
            (request.transactionTimeoutMs <= 0 ||
             request.transactionTimeoutMs > surroundings.config["transaction.max.timeout.ms"].number())) {
            answer(ErrorCode::InvalidTransactionTimeout, {});
            return;
        }
        const auto claimed = request.producerId != noProducer
                                 ? std::optional(Producer{request.producerId, request.producerEpoch})
                                 : std::nullopt;
        const auto edit = [&](Transaction& transaction) {
            const ErrorCode error = transaction.initialize(claimed, takeId());
            if (error == ErrorCode::ConcurrentTransactions && transaction.state == State::Ongoing &&
                claimed != transaction.previous) {
                shardOf(id).value()->fence(id, causes::NewIncarnation{});
            }
            transaction.timeoutMs = request.transactionTimeoutMs;
            return error;
        };
        change(id, edit, std::move(answer), true);
    }

    void addPartitions(const AddPartitionsToTxnRequest::Transaction& wanted, Version version,
                       Callback<TopicResults> done) {
        const auto partitions = partitionsIn(wanted.topics);
        const auto isUnknown = [&](const TopicPartition& partition) {
            return surroundings.image.partition(partition) == nullptr;
        };
        if (std::ranges::any_of(partitions, isUnknown)) {
            done(resultsFor(wanted.topics, [&](const auto& partition) {
                return isUnknown(partition) ? ErrorCode::UnknownTopicOrPartition
                                            : ErrorCode::OperationNotAttempted;
            }));
            return;
        }
        const Producer sender{wanted.producerId, wanted.producerEpoch};
        change(
            wanted.transactionalId,
            [&](Transaction& transaction) {
                return wanted.verifyOnly ? transaction.admit(sender)
                                         : transaction.add(sender, partitions, surroundings.env.wallClock());
            },
            [topics = wanted.topics, version, done = std::move(done)](ErrorCode error,
                                                                      const Transaction& result) mutable {
                done(resultsFor(topics, [&](const TopicPartition& partition) {
                    const bool missing = error == ErrorCode::None && !result.partitions.contains(partition);
                    return missing ? ErrorCode::TransactionAbortable : forVersion(error, version, 2);
                }));
            });
    }
};

Coordinator::Coordinator(Env& env, const metadata::Config& config, const metadata::Image& image,
                         const replica::ReplicaManager& replicas, const raft::RaftNode& raft,
                         BrokerEpoch epoch)
    : handlers_(std::make_unique<Handlers>(env, config, image, replicas, raft, epoch)) {}

Coordinator::~Coordinator() = default;

void Coordinator::serve(rpc::Router& router) {
    const auto handle = [this](auto request, auto reply) {
        handlers_->handle(std::move(request), std::move(reply));
    };
    router.on<InitProducerIdRequest>(handle);
    router.on<AddPartitionsToTxnRequest>(handle);
    router.on<AddOffsetsToTxnRequest>(handle);
    router.on<EndTxnRequest>(handle);
    router.on<DescribeTransactionsRequest>(handle);
    router.on<ListTransactionsRequest>(handle);
}

void Coordinator::onQuorumChanged() {
    handlers_->producerIds.onQuorumChanged();
}

void Coordinator::onLeadershipChanged(const replica::Partition& partition) {
    const int32_t index = partition.name().partition;
    handlers_->shards.erase(index);
    if (partition.isLeader()) {
        handlers_->shards.try_emplace(index, handlers_->surroundings, index, partition.state().leaderEpoch);
    }
}

} // namespace vitrine::txn
