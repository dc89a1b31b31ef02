#include "core/kafka/txn/producer_ids.h"

#include "core/kafka/protocol/messages/allocate_producer_ids.h"

namespace vitrine::txn {

std::optional<ProducerId> ProducerIds::take() {
    if (isEmpty()) {
        requestBlock([] {});
        return std::nullopt;
    }
    return ProducerId{next_++};
}

void ProducerIds::requestBlock(Task done) {
    waiting_.push_back(std::move(done));
    if (std::exchange(requesting_, true)) {
        return;
    }
    controller_.send(protocol::AllocateProducerIdsRequest{self_, epoch_}, 2s,
                     [this](const protocol::AllocateProducerIdsResponse& block) {
                         requesting_ = false;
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
