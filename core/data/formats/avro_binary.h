#pragma once

#include "core/base/byte_io.h"

// Avro writes numbers as the zigzag varints of Kafka's records, and a run of bytes behind its length. Only
// this folder includes it.

namespace vitrine::registry {

inline Bytes avroNumber(int64_t value) {
    Bytes bytes;
    appendVarint(bytes, value);
    return bytes;
}

inline Bytes avroSized(ByteView bytes) {
    return avroNumber(std::ssize(bytes)).append(bytes);
}

/// Throws `DecodeError`.
inline int64_t readAvroNumber(ByteReader& in) {
    const ByteView start = in.rest();
    const int64_t number = in.varint();
    // A tenth byte has room for one bit, and `varint` would drop the others.
    return start.size() - in.rest().size() < 10 || start[9] < 2
               ? number
               : throw DecodeError("a number has more than 64 bits");
}

inline ByteView readAvroSized(ByteReader& in) {
    return in.take(static_cast<size_t>(readAvroNumber(in)));
}

} // namespace vitrine::registry
