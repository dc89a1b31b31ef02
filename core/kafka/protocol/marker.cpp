#include "core/kafka/protocol/marker.h"

namespace vitrine::protocol {

Bytes Marker::toBatch(Timestamp now) const {
    Bytes value;
    appendInteger(value, int16_t{0});
    appendInteger(value, coordinatorEpoch);
    BatchBuilder batch({.producer = {producerId, producerEpoch}, .transactional = true});
    batch.addControl(now, commit ? ControlType::Commit : ControlType::Abort, value);
    return batch.finish();
}

std::optional<Marker> Marker::in(BatchView batch) {
    if (!batch.isControl() || !batch.isTransactional() || batch.recordCount() == 0) {
        return std::nullopt;
    }
    RecordReader reader(batch);
    const Record& record = *reader.next();
    ByteReader value(record.value.value_or(""));
    value.integer<int16_t>();
    return Marker{batch.producerId(), batch.producerEpoch(), controlTypeOf(record) == ControlType::Commit,
                  value.integer<int32_t>()};
}

} // namespace vitrine::protocol
