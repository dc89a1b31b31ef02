#include "core/kafka/txn/producer_ids.h"

#include "core/kafka/protocol/messages/allocate_producer_ids.h"

namespace vitrine::txn {

std::optional<ProducerId> ProducerIds::take() {
    if (next_ < end_) {
        return ProducerId{next_++};
    }
    restock();
    return std::nullopt;
}

void ProducerIds::whenStocked(Task task) {
    if (next_ < end_) {
        task();
    } else {
        waiting_.push_back(std::move(task));
        restock();
    }
}

void ProducerIds::restock() {
    if (std::exchange(restocking_, true)) {
        return;
    }
    controller_.send(protocol::AllocateProducerIdsRequest{self_, epoch_}, 2s,
                     [this](const protocol::AllocateProducerIdsResponse& block) {
                         restocking_ = false;
                         if (block.errorCode == ErrorCode::None) {
                             next_ = raw(block.producerIdStart);
                             end_ = next_ + block.producerIdLen;
                         }
                         for (Task& task : std::exchange(waiting_, {})) {
                             task();
                         }
                     });
}

} // namespace vitrine::txn
