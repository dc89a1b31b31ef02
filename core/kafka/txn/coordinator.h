#pragma once

#include "core/kafka/coordinator/runtime.h"
#include "core/kafka/txn/producer_ids.h"
#include "core/kafka/txn/shard.h"

namespace vitrine::txn {

/// One broker's transaction coordinator, over the partitions of `__transaction_state` that it leads.
/// It also gives idempotent producers their ids.
class TransactionCoordinator : public coordinator::Runtime<Shard, Services> {
public:
    TransactionCoordinator(Services services, const raft::RaftNode& raft, BrokerEpoch epoch)
        : Runtime(transactionsTopic, std::move(services)), producerIds_(services_.env, raft, epoch) {}

    void serve(rpc::Router& router);
    /// The open transactions, up to a thousand.
    std::vector<TransactionReport> report() const;
    /// Aborts an open transaction as if it had timed out. `done` is called once that is committed.
    void expireEarly(const std::string& id, std::optional<ProducerId> producer,
                     std::optional<Timestamp> startedAt, Callback<Result<>> done);
    void onQuorumChanged() { producerIds_.onQuorumChanged(); }

private:
    class Handlers;

    ProducerIds producerIds_;
};

} // namespace vitrine::txn
