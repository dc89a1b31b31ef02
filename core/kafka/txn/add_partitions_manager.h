#pragma once

#include "core/kafka/coordinator/peers.h"
#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/add_partitions_to_txn.h"
#include "core/kafka/replica/replica_manager.h"

namespace vitrine::txn {

/// Before a partition takes the first write of a transaction, its leader asks the coordinator (KIP-890).
/// Otherwise a late write could open a transaction that no marker will ever end.
class AddPartitionsManager {
public:
    struct Request {
        std::string transactionalId;
        ProducerId producerId{};
        int16_t epoch = 0;
        std::set<TopicPartition> partitions;
        /// Newer producers leave it to the leader to add partitions. For older ones, it only checks.
        bool addIfMissing = false;
    };

    /// For each partition. `CoordinatorNotAvailable` is worth a retry,
    /// and `TransactionAbortable` means that the partition is not in the transaction.
    using Errors = std::map<TopicPartition, ErrorCode>;

    AddPartitionsManager(Env& env, const metadata::Image& image, const replica::ReplicaManager& replicas)
        : env_(env), image_(image), replicas_(replicas), peers_(env, image, protocol::transactionsClientId) {}

    /// False if the transaction is already open in each of the partitions that this broker leads.
    bool mustAsk(const Request& request) const;
    /// Call it only if it `mustAsk`. Write within `done`: by a later turn, a marker may have come.
    void addOrVerify(Request request, Callback<Errors> done);
    /// For TxnOffsetCommit.
    void addOrVerifyOffsets(const std::string& transactionalId, ProducerId producer, int16_t epoch,
                            int32_t partition, bool addIfMissing, Callback<ErrorCode> done);

private:
    /// The leader epoch, and the producer's last marker. If either changes while the coordinator is asked,
    /// its answer may be about a transaction that has since ended. Kafka calls this the verification guard.
    using Guard = std::pair<LeaderEpoch, Offset>;

    struct Attempt {
        Request request;
        std::map<TopicPartition, Guard> guards;
        Callback<Errors> done;
        /// Of the partitions that this broker does not lead.
        Errors refused;
        int32_t retries = 0;
    };

    std::optional<Guard> guardOf(const TopicPartition& name, ProducerId producer) const;
    void ask(Attempt attempt);
    void onAnswer(Attempt attempt, const protocol::AddPartitionsToTxnResponse& response);

    Env& env_;
    const metadata::Image& image_;
    const replica::ReplicaManager& replicas_;
    coordinator::Peers peers_;
    Lifetime lifetime_;
};

} // namespace vitrine::txn
