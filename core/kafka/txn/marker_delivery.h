#pragma once

#include "core/kafka/coordinator/peers.h"
#include "core/kafka/protocol/messages/write_txn_markers.h"
#include "core/kafka/txn/transaction.h"

namespace vitrine::txn {

/// Gets one ending transaction's marker into each of its partitions, whoever leads them and however long it
/// takes. The marker carries the coordinator's epoch, by which a partition refuses one from a deposed
/// coordinator (KIP-98).
class MarkerDelivery {
public:
    MarkerDelivery(Env& env, const metadata::Image& image, coordinator::Peers& peers,
                   const Transaction& transaction, LeaderEpoch coordinatorEpoch, Task done);

private:
    void send();
    void onResponse(const rpc::Outcome<protocol::WriteTxnMarkersResponse>& response);
    void sendAgain();

    const metadata::Image& image_;
    coordinator::Peers& peers_;
    protocol::WriteTxnMarkersRequest::WritableTxnMarker marker_;
    std::set<TopicPartition> missing_;
    Task done_;
    size_t inFlight_ = 0;
    int64_t rounds_ = 0;
    Timer timer_;
    Lifetime lifetime_;
};

} // namespace vitrine::txn
