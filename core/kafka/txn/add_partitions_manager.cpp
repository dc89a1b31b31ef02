#include "core/kafka/txn/add_partitions_manager.h"

#include "core/kafka/coordinator/partition_for.h"
#include "core/kafka/txn/transaction.h"

#include <algorithm>

namespace vitrine::txn {

using namespace protocol;

namespace {

ErrorCode asProduceError(ErrorCode answer) {
    switch (answer) {
    case ErrorCode::ProducerFenced:
        return ErrorCode::InvalidProducerEpoch;
    case ErrorCode::NotCoordinator:
    case ErrorCode::CoordinatorLoadInProgress:
    case ErrorCode::UnknownTopicOrPartition:
    case ErrorCode::OperationNotAttempted:
        return ErrorCode::CoordinatorNotAvailable;
    default:
        return answer;
    }
}

} // namespace

std::optional<AddPartitionsManager::Guard> AddPartitionsManager::guardOf(const TopicPartition& name,
                                                                         ProducerId producer) const {
    const auto leader = replicas_.findLeader(name);
    if (!leader) {
        return std::nullopt;
    }
    const auto* known = (*leader)->log().producers().find(producer);
    return Guard{(*leader)->state().leaderEpoch, known != nullptr ? known->lastMarker : noOffset};
}

bool AddPartitionsManager::mustAsk(const Request& request) const {
    return std::ranges::any_of(request.partitions, [&](const TopicPartition& name) {
        const auto leader = replicas_.findLeader(name);
        const auto* known = leader ? (*leader)->log().producers().find(request.producerId) : nullptr;
        return leader && (known == nullptr || !known->openedAt || known->epoch != request.epoch);
    });
}

void AddPartitionsManager::addOrVerify(Request request, Callback<Errors> done) {
    // These must stay refused, even if this broker becomes their leader before the answer comes.
    Errors refused;
    std::erase_if(request.partitions, [&](const TopicPartition& name) {
        const auto leader = replicas_.findLeader(name);
        if (!leader) {
            refused[name] = leader.error();
        }
        return !leader;
    });
    ask({.request = std::move(request), .done = std::move(done), .refused = std::move(refused)});
}

void AddPartitionsManager::addOrVerifyOffsets(const std::string& transactionalId, ProducerId producer,
                                              int16_t epoch, int32_t partition, bool addIfMissing,
                                              Callback<ErrorCode> done) {
    Request request{transactionalId, producer, epoch, {{std::string(offsetsTopic), partition}}, addIfMissing};
    env_.post(lifetime_.guard([this, request = std::move(request), done = std::move(done)]() mutable {
        if (!mustAsk(request)) {
            done(ErrorCode::None);
            return;
        }
        addOrVerify(std::move(request),
                    [done = std::move(done)](const Errors& errors) mutable { done(errors.begin()->second); });
    }));
}

void AddPartitionsManager::ask(Attempt attempt) {
    const Request& wanted = attempt.request;
    for (const TopicPartition& name : wanted.partitions) {
        attempt.guards[name] = guardOf(name, wanted.producerId).value_or(Guard{noEpoch, noOffset});
    }
    const metadata::Topic* topic = image_.topic(transactionsTopic);
    const NodeId leader =
        topic != nullptr
            ? topic->partitions[coordinator::partitionFor(wanted.transactionalId, topic->partitions.size())]
                  .leader
            : noNode;
    if (leader == noNode) {
        env_.post(lifetime_.guard(
            [this, attempt = std::move(attempt)]() mutable { onAnswer(std::move(attempt), {}); }));
        return;
    }
    const AddPartitionsToTxnRequest request{
        .transactions = {{wanted.transactionalId, wanted.producerId, wanted.epoch, !wanted.addIfMissing,
                          byTopic<AddPartitionsToTxnRequest::Topic>(wanted.partitions)}}};
    peers_[leader].send(request, 7s,
                        [this, attempt = std::move(attempt)](
                            const rpc::Outcome<AddPartitionsToTxnResponse>& response) mutable {
                            onAnswer(std::move(attempt), response.value_or(AddPartitionsToTxnResponse()));
                        });
}

void AddPartitionsManager::onAnswer(Attempt attempt, const AddPartitionsToTxnResponse& response) {
    Errors answers;
    for (const auto& transaction : response.resultsByTransaction) {
        for (const auto& topic : transaction.topicResults) {
            for (const auto& [index, error] : topic.resultsByPartition) {
                answers[{topic.name, index}] = asProduceError(error);
            }
        }
    }
    Errors errors = attempt.refused;
    bool askAgain = false;
    for (const auto& [name, guard] : attempt.guards) {
        ErrorCode& error = errors[name] =
            answers.contains(name) ? answers[name] : ErrorCode::CoordinatorNotAvailable;
        const auto now = guardOf(name, attempt.request.producerId);
        if (!now) {
            error = ErrorCode::NotLeaderOrFollower;
        } else if (error == ErrorCode::None && now != guard) {
            error = ErrorCode::ConcurrentTransactions;
        }
        askAgain |= error == ErrorCode::ConcurrentTransactions;
    }
    // The last transaction's markers take a few round trips, which is less than a client's back-off.
    constexpr int32_t maxRetries = 12;
    if (askAgain && attempt.retries < maxRetries) {
        const Duration wait = ++attempt.retries * 1ms;
        env_.schedule(wait, lifetime_.guard(
                                [this, attempt = std::move(attempt)]() mutable { ask(std::move(attempt)); }));
    } else {
        attempt.done(std::move(errors));
    }
}

} // namespace vitrine::txn
