#pragma once

#include "core/base/bytes.h"
#include "core/data/formats/avro_schema.h"
#include <utility>

// The numbers and runs of bytes that Avro's binary encoding is made of. Only this folder includes it.

namespace vitrine::registry {

/// Throws `AvroError`.
class AvroInput {
public:
    explicit AvroInput(ByteView bytes) : rest_(bytes) {}

    ByteView rest() const { return rest_; }

    ByteView take(size_t count) {
        if (count > rest_.size()) {
            throw AvroError("It ends too soon for its schema.");
        }
        return std::exchange(rest_, rest_.substr(count)).substr(0, count);
    }

    int64_t number() {
        uint64_t zigzag = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const auto byte = static_cast<uint8_t>(take(1).front());
            zigzag |= uint64_t{byte & 0x7fU} << shift;
            if (byte < (shift < 63 ? 0x80 : 2)) {
                return static_cast<int64_t>((zigzag >> 1) ^ -(zigzag & 1));
            }
        }
        throw AvroError("It has a number of more than 64 bits.");
    }

    ByteView sized() { return take(static_cast<size_t>(number())); }

private:
    ByteView rest_;
};

inline Bytes avroNumber(int64_t value) {
    Bytes bytes;
    uint64_t zigzag = (static_cast<uint64_t>(value) << 1) ^ static_cast<uint64_t>(value >> 63);
    for (; zigzag >= 0x80; zigzag >>= 7) {
        bytes += static_cast<char>(zigzag | 0x80);
    }
    return bytes += static_cast<char>(zigzag);
}

inline Bytes avroSized(ByteView bytes) {
    return avroNumber(std::ssize(bytes)).append(bytes);
}

} // namespace vitrine::registry
