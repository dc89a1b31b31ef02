#include "core/kafka/client/transactional_producer.h"

#include "core/base/check.h"
#include "core/kafka/protocol/messages/end_txn.h"
#include "core/kafka/protocol/messages/find_coordinator.h"
#include "core/kafka/protocol/messages/init_producer_id.h"
#include "core/kafka/protocol/messages/txn_offset_commit.h"

#include <array>
#include <fmt/format.h>

namespace vitrine::client {

using namespace protocol;

namespace {

constexpr int8_t groupKeyType = 0;
constexpr int8_t transactionKeyType = 1;

std::string explainWrite(const Error& error) {
    switch (error.code) {
    case ErrorCode::InvalidProducerEpoch:
    case ErrorCode::ProducerFenced:
        return "It has timed out, or another producer has taken its id.";
    case ErrorCode::IllegalGeneration:
    case ErrorCode::UnknownMemberId:
    case ErrorCode::FencedInstanceId:
        return "The consumer's group has rebalanced, so its offsets were refused.";
    default:
        return error.message;
    }
}

} // namespace

TransactionalProducer::TransactionalProducer(Env& env, const ProducerConfig& config,
                                             TransactionConfig transactions)
    : env_(env), config_(std::move(transactions)), producer_(env, config), connections_(env, config.client),
      retrier_(env, config.client), advance_(env) {
    VITRINE_CHECK(config.isIdempotent());
}

void TransactionalProducer::locate(const CoordinatorKey& key, Done<Endpoint> done) {
    connections_.send(
        connections_.any(), FindCoordinatorRequest{.key = key.second, .keyType = key.first},
        andThen(std::move(done), [this, key](const FindCoordinatorResponse& found, Done<Endpoint> answer) {
            if (const auto checked = check(found.errorCode, found.errorMessage); !checked) {
                answer(std::unexpected(checked.error()));
                return;
            }
            const Endpoint coordinator{found.host, static_cast<uint16_t>(found.port)};
            connections_.learn(coordinator);
            coordinators_[key] = coordinator;
            answer(coordinator);
        }));
}

// `done` gets only a response without an error.
template <typename Request>
void TransactionalProducer::ask(const CoordinatorKey& key, Request request,
                                Done<typename Request::Response> done) {
    using Response = typename Request::Response;
    auto send = [this, request = std::move(request)](const Endpoint& coordinator, Done<Response> answer) {
        connections_.send(coordinator, request, std::move(answer));
    };
    retrier_.run<Response>(
        [this, key, send = std::move(send)](Done<Response> answer) {
            Done<Response> checkResponse = [this, key, asked = connections_.any(),
                                            answer = std::move(answer)](Result<Response> response) mutable {
                const Result<> checked = checkAll(response);
                if (checked) {
                    answer(std::move(response));
                    return;
                }
                if (isRetriable(checked.error().code) &&
                    checked.error().code != ErrorCode::ConcurrentTransactions) {
                    coordinators_.erase(key);
                    connections_.moveOnFrom(asked);
                }
                answer(std::unexpected(checked.error()));
            };
            const auto known = coordinators_.find(key);
            known != coordinators_.end() ? send(known->second, std::move(checkResponse))
                                         : locate(key, andThen(std::move(checkResponse), send));
        },
        std::move(done));
}

Error TransactionalProducer::refusal(std::string_view call) const {
    if (state_ == State::MustAbort || state_ == State::Failed) {
        return error_;
    }
    constexpr auto reasons = std::to_array<std::string_view>(
        {"the producer has not been initialised", "no transaction is open", "a transaction is open", "",
         "the transaction is being committed", "the transaction is being aborted"});
    return {ErrorCode::InvalidTxnState, fmt::format("Cannot {} now: {}.", call, reasons.at(raw(state_)))};
}

void TransactionalProducer::refuse(std::string_view call, Done<> done) {
    env_.post(lifetime_.guard(
        [error = refusal(call), done = std::move(done)]() mutable { done(std::unexpected(error)); }));
}

// The coordinator raises the id's epoch. That fences every earlier producer with this id, and aborts what it
// left open (KIP-98).
void TransactionalProducer::init(Done<> done) {
    if (state_ != State::New || done_) {
        refuse("initialise again", std::move(done));
        return;
    }
    done_ = std::move(done);
    ask({transactionKeyType, config_.id},
        InitProducerIdRequest{.transactionalId = config_.id,
                              .transactionTimeoutMs = static_cast<int32_t>(toMilliseconds(config_.timeout))},
        [this](const Result<InitProducerIdResponse>& response) {
            if (response) {
                stamp_ = {response->producerId, response->producerEpoch, 0};
            }
            finish(checkAll(response));
        });
}

Result<> TransactionalProducer::begin() {
    if (state_ != State::Ready) {
        return std::unexpected(refusal("begin a transaction"));
    }
    state_ = State::Open;
    hasWritten_ = false;
    producer_.beginTransaction({config_.id, stamp_});
    return {};
}

Result<> TransactionalProducer::send(ProducerRecord record, Done<Delivery> done) {
    if (state_ != State::Open) {
        return std::unexpected(refusal("send a record"));
    }
    Result<> accepted =
        producer_.send(std::move(record), [this, done = std::move(done)](Result<Delivery> delivery) mutable {
            onWritten(delivery ? Result<>() : std::unexpected(delivery.error()));
            done(std::move(delivery));
        });
    if (accepted) {
        hasWritten_ = true;
        ++writesUnderWay_;
    }
    return accepted;
}

Result<> TransactionalProducer::sendOffsets(const Positions& positions, const GroupMetadata& group,
                                            Done<> done) {
    if (state_ != State::Open) {
        return std::unexpected(refusal("send offsets"));
    }
    if (sendingOffsets_) {
        return fail(ErrorCode::InvalidTxnState, "Cannot send offsets now: the last are still under way.");
    }
    if (positions.empty()) {
        env_.post(lifetime_.guard([done = std::move(done)]() mutable { done({}); }));
        return {};
    }
    TxnOffsetCommitRequest request{config_.id,       group.groupId,  stamp_.id,       stamp_.epoch,
                                   group.generation, group.memberId, group.instanceId};
    for (const auto& [partition, position] : positions) {
        entryFor(request.topics, &TxnOffsetCommitRequest::Topic::name, partition.topic)
            .partitions.push_back({partition.partition, position.offset, position.epoch, ""});
    }
    hasWritten_ = true;
    sendingOffsets_ = true;
    ++writesUnderWay_;
    ask({groupKeyType, group.groupId}, std::move(request),
        [this, done = std::move(done)](const Result<TxnOffsetCommitResponse>& response) mutable {
            const Result<> result = checkAll(response);
            sendingOffsets_ = false;
            onWritten(result);
            done(result);
        });
    return {};
}

// A failed write only calls for an abort. Whether the producer is fenced, the coordinator says in its answer
// to that (KIP-588).
void TransactionalProducer::onWritten(const Result<>& result) {
    VITRINE_CHECK(writesUnderWay_ > 0);
    --writesUnderWay_;
    if (!result && (state_ == State::Open || state_ == State::Committing)) {
        state_ = State::MustAbort;
        error_ = {ErrorCode::TransactionAbortable,
                  "The transaction must be aborted. " + explainWrite(result.error())};
    }
    advance();
}

void TransactionalProducer::commit(Done<> done) {
    if ((state_ != State::Open && state_ != State::Committing) || done_) {
        refuse("commit", std::move(done));
        return;
    }
    state_ = State::Committing;
    done_ = std::move(done);
    advance();
}

// Each end of a transaction raises the epoch (KIP-890). So a write that is still on its way is either aborted
// with the rest, or refused: it cannot slip into the next transaction.
void TransactionalProducer::abort(Done<> done) {
    if (state_ == State::MustAbort && done_) {
        // A commit is still waiting to be told that it failed.
        refuse("commit", std::exchange(done_, nullptr));
    }
    if ((state_ != State::Open && state_ != State::MustAbort && state_ != State::Aborting) || done_) {
        refuse("abort", std::move(done));
        return;
    }
    state_ = State::Aborting;
    done_ = std::move(done);
    if (writesUnderWay_ > 0) {
        producer_.failAll({ErrorCode::TransactionAbortable, "The record's transaction was aborted."});
    }
    advance();
}

void TransactionalProducer::advance() {
    if (!done_ || ending_) {
        return;
    }
    advance_.start(0s, [this] {
        if (state_ == State::MustAbort) {
            std::exchange(done_, nullptr)(std::unexpected(error_));
        } else if (writesUnderWay_ == 0) {
            // The coordinator has not heard of a transaction without writes.
            hasWritten_ ? end() : finish({});
        }
    });
}

void TransactionalProducer::end() {
    ending_ = true;
    ask({transactionKeyType, config_.id},
        EndTxnRequest{config_.id, stamp_.id, stamp_.epoch, state_ == State::Committing},
        [this](const Result<EndTxnResponse>& response) {
            ending_ = false;
            if (response) {
                stamp_ = {response->producerId, response->producerEpoch, 0};
            }
            finish(checkAll(response));
        });
}

void TransactionalProducer::finish(Result<> result) {
    if (result) {
        state_ = State::Ready;
    } else if (Error& error = result.error(); !isRetriable(error.code)) {
        if (error.code == ErrorCode::ProducerFenced || error.code == ErrorCode::InvalidProducerEpoch) {
            error = {
                ErrorCode::ProducerFenced,
                fmt::format("The producer is fenced: another has taken the id '{}', or its transaction was "
                            "open for more than {} ms. Only a new producer can go on.",
                            config_.id, toMilliseconds(config_.timeout))};
        }
        const bool mayAbort = error.code == ErrorCode::TransactionAbortable && state_ == State::Committing;
        state_ = mayAbort ? State::MustAbort : State::Failed;
        error_ = error;
    }
    std::exchange(done_, nullptr)(std::move(result));
}

} // namespace vitrine::client
