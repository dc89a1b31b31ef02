#pragma once

#include "core/base/bytes.h"

#include <cstdint>

namespace vitrine {

/// Reads Kafka's primitive encodings. Throws `DecodeError` rather than pass the end.
class ByteReader {
public:
    explicit ByteReader(ByteView bytes) : rest_(bytes) {}

    ByteView rest() const { return rest_; }

    ByteView take(size_t count) {
        if (count > rest_.size()) {
            throw DecodeError("the data ends in the middle of a field");
        }
        const ByteView taken(rest_.data(), count);
        rest_.remove_prefix(count);
        return taken;
    }

    template <std::integral T>
    T integer() {
        return loadBigEndian<T>(take(sizeof(T)).data());
    }

    uint64_t unsignedVarint() {
        uint64_t value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const auto byte = integer<uint8_t>();
            value |= uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80) {
                return value;
            }
        }
        throw DecodeError("a varint is longer than ten bytes");
    }

    /// Zigzag-encoded, as inside records.
    int64_t varint() {
        const uint64_t value = unsignedVarint();
        return static_cast<int64_t>((value >> 1) ^ (0 - (value & 1)));
    }

private:
    ByteView rest_;
};

template <std::integral T>
void appendInteger(Bytes& out, T value) {
    out.resize(out.size() + sizeof value);
    storeBigEndian(&out[out.size() - sizeof value], value);
}

inline void appendUnsignedVarint(Bytes& out, uint64_t value) {
    for (; value >= 0x80; value >>= 7) {
        out.push_back(static_cast<char>(value | 0x80));
    }
    out.push_back(static_cast<char>(value));
}

inline void appendVarint(Bytes& out, int64_t value) {
    appendUnsignedVarint(out, (static_cast<uint64_t>(value) << 1) ^ static_cast<uint64_t>(value >> 63));
}

} // namespace vitrine
