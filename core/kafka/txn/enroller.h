#pragma once

#include "core/kafka/protocol/messages/add_partitions_to_txn.h"
#include "core/kafka/replica/replica_manager.h"
#include "core/kafka/txn/peers.h"

namespace vitrine::txn {

/// Before a partition takes the first write of a transaction, its leader asks the coordinator (KIP-890).
/// Otherwise a late write could open a transaction that no marker will ever end.
class Enroller {
public:
    struct Enrolment {
        std::string transactionalId;
        ProducerId producerId{};
        int16_t epoch = 0;
        std::set<TopicPartition> partitions;
        /// Newer producers leave it to the leader to add partitions. For older ones, it only checks.
        bool addIfMissing = false;
    };

    /// Of the partitions that had to be asked about. `CoordinatorNotAvailable` is worth a retry,
    /// and `TransactionAbortable` means that the partition is not in the transaction.
    using Verdicts = std::map<TopicPartition, ErrorCode>;

    Enroller(Env& env, const metadata::Image& image, const replica::ReplicaManager& replicas)
        : env_(env), image_(image), replicas_(replicas), peers_(env, image) {}

    /// The verdicts hold only within `done`, which may be called at once.
    void enrol(Enrolment enrolment, Callback<Verdicts> done);
    /// For TxnOffsetCommit.
    void enrolOffsets(const std::string& transactionalId, ProducerId producer, int16_t epoch,
                      int32_t partition, bool addIfMissing, Callback<ErrorCode> done);

private:
    /// What must be unchanged when the answer comes: the leader epoch, and the producer's last marker.
    using Guard = std::pair<LeaderEpoch, Offset>;

    struct Inquiry {
        Enrolment enrolment;
        std::map<TopicPartition, Guard> guards;
        Callback<Verdicts> done;
        int32_t retries = 0;
    };

    std::optional<Guard> guardOf(const TopicPartition& name, ProducerId producer) const;
    void ask(Inquiry inquiry);
    void onAnswer(Inquiry inquiry, const protocol::AddPartitionsToTxnResponse& response);

    Env& env_;
    const metadata::Image& image_;
    const replica::ReplicaManager& replicas_;
    Peers peers_;
    Lifetime lifetime_;
};

} // namespace vitrine::txn
