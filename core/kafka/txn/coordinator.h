#pragma once

#include "core/kafka/replica/replica_manager.h"
#include "core/kafka/rpc/router.h"

namespace vitrine::txn {

/// One broker's transaction coordinator: a `Shard` for each partition of `__transaction_state` that it leads.
/// It also gives idempotent producers their ids. It may be destroyed at any moment.
class Coordinator {
public:
    Coordinator(Env& env, const metadata::Config& config, const metadata::Image& image,
                const replica::ReplicaManager& replicas, const raft::RaftNode& raft, BrokerEpoch epoch);
    ~Coordinator();

    void serve(rpc::Router& router);
    void onQuorumChanged();
    /// For a partition of `__transaction_state`.
    void onLeadershipChanged(const replica::Partition& partition);

private:
    class Handlers;
    std::unique_ptr<Handlers> handlers_;
};

} // namespace vitrine::txn
