#include "core/kafka/txn/enroller.h"

#include "core/kafka/group/partition_for.h"
#include "core/kafka/txn/transaction.h"

#include <algorithm>

namespace vitrine::txn {

using namespace protocol;

namespace {

ErrorCode verdictOf(ErrorCode answer) {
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

std::optional<Enroller::Guard> Enroller::guardOf(const TopicPartition& name, ProducerId producer) const {
    const auto leader = replicas_.findLeader(name);
    if (!leader) {
        return std::nullopt;
    }
    const auto* known = (*leader)->log().producers().find(producer);
    return Guard{(*leader)->state().leaderEpoch, known != nullptr ? known->lastMarker : noOffset};
}

void Enroller::enrol(Enrolment enrolment, Callback<Verdicts> done) {
    // Where this broker does not lead, the write fails anyway, unless it takes over in the meantime.
    Verdicts elsewhere;
    std::erase_if(enrolment.partitions, [&](const TopicPartition& name) {
        const auto leader = replicas_.findLeader(name);
        if (!leader) {
            elsewhere[name] = leader.error();
        }
        return !leader;
    });
    const bool allOpen = std::ranges::all_of(enrolment.partitions, [&](const TopicPartition& name) {
        const auto* known = replicas_.find(name)->log().producers().find(enrolment.producerId);
        return known != nullptr && known->openedAt && known->epoch == enrolment.epoch;
    });
    if (allOpen) {
        done(std::move(elsewhere));
        return;
    }
    ask({.enrolment = std::move(enrolment),
         .done = [elsewhere = std::move(elsewhere), done = std::move(done)](Verdicts verdicts) mutable {
             verdicts.merge(elsewhere);
             done(std::move(verdicts));
         }});
}

void Enroller::enrolOffsets(const std::string& transactionalId, ProducerId producer, int16_t epoch,
                            int32_t partition, bool addIfMissing, Callback<ErrorCode> done) {
    Enrolment enrolment{
        transactionalId, producer, epoch, {{std::string(offsetsTopic), partition}}, addIfMissing};
    env_.schedule(0ms,
                  lifetime_.guard([this, enrolment = std::move(enrolment), done = std::move(done)]() mutable {
                      enrol(std::move(enrolment), [done = std::move(done)](const Verdicts& verdicts) mutable {
                          done(verdicts.empty() ? ErrorCode::None : verdicts.begin()->second);
                      });
                  }));
}

void Enroller::ask(Inquiry inquiry) {
    const Enrolment& enrolment = inquiry.enrolment;
    for (const TopicPartition& name : enrolment.partitions) {
        inquiry.guards[name] = guardOf(name, enrolment.producerId).value_or(Guard{noEpoch, noOffset});
    }
    const metadata::Topic* topic = image_.topic(transactionsTopic);
    const NodeId coordinator =
        topic != nullptr ? topic
                               ->partitions[group::partitionFor(
                                   enrolment.transactionalId, static_cast<int32_t>(topic->partitions.size()))]
                               .leader
                         : noNode;
    if (coordinator == noNode) {
        onAnswer(std::move(inquiry), {});
        return;
    }
    const AddPartitionsToTxnRequest request{
        .transactions = {{enrolment.transactionalId, enrolment.producerId, enrolment.epoch,
                          !enrolment.addIfMissing,
                          byTopic<AddPartitionsToTxnRequest::Topic>(enrolment.partitions)}}};
    peers_[coordinator].send(request, 7s,
                             [this, inquiry = std::move(inquiry)](
                                 const rpc::Outcome<AddPartitionsToTxnResponse>& response) mutable {
                                 onAnswer(std::move(inquiry),
                                          response.value_or(AddPartitionsToTxnResponse()));
                             });
}

void Enroller::onAnswer(Inquiry inquiry, const AddPartitionsToTxnResponse& response) {
    Verdicts answers;
    for (const auto& transaction : response.resultsByTransaction) {
        for (const auto& topic : transaction.topicResults) {
            for (const auto& [index, error] : topic.resultsByPartition) {
                answers[{topic.name, index}] = verdictOf(error);
            }
        }
    }
    Verdicts verdicts;
    bool askAgain = false;
    for (const auto& [name, guard] : inquiry.guards) {
        ErrorCode& verdict = verdicts[name] =
            answers.contains(name) ? answers[name] : ErrorCode::CoordinatorNotAvailable;
        const auto now = guardOf(name, inquiry.enrolment.producerId);
        if (!now) {
            verdict = ErrorCode::NotLeaderOrFollower;
        } else if (verdict == ErrorCode::None && now != guard) {
            verdict = ErrorCode::ConcurrentTransactions;
        }
        askAgain |= verdict == ErrorCode::ConcurrentTransactions;
    }
    // The last transaction's markers take a few round trips, which is less than a client's back-off.
    constexpr int32_t maxRetries = 12;
    if (askAgain && inquiry.retries < maxRetries) {
        const Duration wait = ++inquiry.retries * 1ms;
        env_.schedule(wait, lifetime_.guard(
                                [this, inquiry = std::move(inquiry)]() mutable { ask(std::move(inquiry)); }));
    } else {
        inquiry.done(std::move(verdicts));
    }
}

} // namespace vitrine::txn
