#include "core/kafka/txn/marker_delivery.h"

#include "core/base/check.h"

namespace vitrine::txn {

using namespace protocol;

MarkerDelivery::MarkerDelivery(Env& env, const metadata::Image& image, coordinator::Peers& peers,
                               const Transaction& transaction, LeaderEpoch coordinatorEpoch, Task done)
    : image_(image), peers_(peers),
      marker_{.producerId = transaction.producer.id,
              .producerEpoch = transaction.producer.epoch,
              .transactionResult = transaction.state == State::PrepareCommit,
              .coordinatorEpoch = raw(coordinatorEpoch),
              .transactionVersion = static_cast<int8_t>(transaction.endBumpsEpoch ? 2 : 0)},
      missing_(transaction.partitions), done_(std::move(done)), timer_(env) {
    VITRINE_CHECK(transaction.isEnding());
    sendAgain();
}

void MarkerDelivery::sendAgain() {
    timer_.start(missing_.empty() ? 0ms : std::min<Duration>(rounds_++ * 5ms, 200ms), [this] { send(); });
}

void MarkerDelivery::send() {
    std::erase_if(missing_,
                  [&](const TopicPartition& partition) { return image_.partition(partition) == nullptr; });
    if (missing_.empty()) {
        std::exchange(done_, nullptr)();
        return;
    }
    std::map<NodeId, std::set<TopicPartition>> byLeader;
    for (const TopicPartition& partition : missing_) {
        byLeader[image_.partition(partition)->leader].insert(partition);
    }
    byLeader.erase(noNode);
    inFlight_ = byLeader.size();
    for (const auto& [leader, partitions] : byLeader) {
        marker_.topics = byTopic<WriteTxnMarkersRequest::WritableTxnMarkerTopic>(partitions);
        peers_[leader].send(WriteTxnMarkersRequest{{marker_}}, 7s,
                            lifetime_.guard([this](const auto& response) { onResponse(response); }));
    }
    if (byLeader.empty()) {
        sendAgain();
    }
}

void MarkerDelivery::onResponse(const rpc::Outcome<WriteTxnMarkersResponse>& response) {
    if (response && response->markers.size() == 1) {
        for (const auto& topic : response->markers[0].topics) {
            for (const auto& [index, error] : topic.partitions) {
                // A partition that knows a later epoch has had this marker from an earlier coordinator.
                if (error == ErrorCode::None || error == ErrorCode::InvalidProducerEpoch) {
                    missing_.erase({topic.name, index});
                }
            }
        }
    }
    if (--inFlight_ == 0) {
        sendAgain();
    }
}

} // namespace vitrine::txn
