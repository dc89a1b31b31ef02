#pragma once

#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/protocol/messages/fetch_snapshot.h"
#include "core/kafka/raft/metadata_log.h"
#include "core/kafka/raft/quorum_state_store.h"
#include "core/kafka/rpc/client.h"

namespace vitrine::raft {

/// Fetches the log from `source`, which this voter or observer believes to lead the current epoch.
class Follower {
public:
    /// Its calls keep the rule of `Callback`.
    class Owner {
    public:
        virtual ~Owner() = default;
        /// The leader answered, and the log or its high watermark may have moved.
        virtual void onFetched() = 0;
        /// `source` does not lead in our epoch. It reports this epoch and leader instead.
        virtual void onRedirected(NodeId source, LeaderEpoch epoch, NodeId leader) = 0;
        virtual void onFetchFailed(NodeId source, rpc::Failure failure) = 0;
    };

    Follower(Env& env, const Options& options, MetadataLog& log, QuorumStateStore& store, Owner& owner,
             NodeId source);

private:
    void fetchWhenDurable();
    void fetch();
    void onResponse(const rpc::Outcome<protocol::FetchResponse>& response);
    void onRecords(const protocol::FetchResponse::PartitionData& partition);
    void truncate(Offset to, LeaderEpoch lastShared);
    void fetchSnapshot(LogEnd id, Bytes received);
    void retry();

    Env& env_;
    const Options& options_;
    MetadataLog& log_;
    QuorumStateStore& store_;
    Owner& owner_;
    NodeId source_;
    LeaderEpoch epoch_;
    rpc::Client client_;
    Timer backoff_;
    int32_t failures_ = 0;
    Offset leadersHighWatermark_ = noOffset;
    Lifetime lifetime_;
};

} // namespace vitrine::raft
