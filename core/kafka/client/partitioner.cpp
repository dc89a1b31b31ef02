#include "core/kafka/client/partitioner.h"

#include <zlib.h>

namespace vitrine::client {
namespace {

uint32_t littleEndianWord(ByteView bytes) {
    uint32_t word = 0;
    for (size_t at = 0; at < bytes.size(); ++at) {
        word |= uint32_t{static_cast<unsigned char>(bytes[at])} << (8 * at);
    }
    return word;
}

} // namespace

int32_t murmur2(ByteView bytes) {
    constexpr uint32_t kafkaSeed = 0x9747b28c;
    constexpr uint32_t multiplier = 0x5bd1e995;
    uint32_t hash = kafkaSeed ^ static_cast<uint32_t>(bytes.size());
    for (; bytes.size() >= 4; bytes.remove_prefix(4)) {
        const uint32_t word = littleEndianWord(bytes.substr(0, 4)) * multiplier;
        hash = (hash * multiplier) ^ ((word ^ (word >> 24)) * multiplier);
    }
    if (!bytes.empty()) {
        hash = (hash ^ littleEndianWord(bytes)) * multiplier;
    }
    hash = (hash ^ (hash >> 13)) * multiplier;
    return static_cast<int32_t>(hash ^ (hash >> 15));
}

int32_t librdkafkaPartitionForKey(ByteView key, int32_t partitions) {
    const uLong hash = crc32_z(0, reinterpret_cast<const Bytef*>(key.data()), key.size());
    return static_cast<int32_t>(hash % static_cast<uLong>(partitions));
}

} // namespace vitrine::client
