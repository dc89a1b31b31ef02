#pragma once

#include "core/kafka/protocol/record_batch.h"

namespace vitrine::protocol {

/// The control record that ends a producer's transaction in one partition.
struct Marker {
    ProducerId producerId{};
    int16_t producerEpoch = 0;
    bool commit = false;
    int32_t coordinatorEpoch = 0;

    Bytes toBatch(Timestamp now) const;
    /// Nothing for any other batch. A control batch must be whole.
    static std::optional<Marker> in(BatchView batch);
};

} // namespace vitrine::protocol
