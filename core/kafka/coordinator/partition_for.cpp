#include "core/kafka/coordinator/partition_for.h"

#include <bit>

namespace vitrine::coordinator {

int32_t partitionFor(std::string_view key, size_t partitionCount) {
    // Java hashes UTF-16 code units.
    uint32_t hash = 0;
    for (size_t at = 0; at < key.size();) {
        const auto lead = static_cast<uint8_t>(key[at++]);
        const int length = std::countl_one(lead);
        uint32_t point = lead & (0x7fU >> length);
        for (int taken = 1; taken < length && at < key.size(); ++taken) {
            point = point << 6 | (static_cast<uint8_t>(key[at++]) & 0x3fU);
        }
        if (point > 0xffff) {
            hash = hash * 31 + 0xd800 + ((point - 0x10000) >> 10);
            point = 0xdc00 + (point & 0x3ff);
        }
        hash = hash * 31 + point;
    }
    // Kafka's `Utils.abs`, which makes the lowest integer 0.
    const uint32_t magnitude = (hash >> 31 != 0 ? 0 - hash : hash) & 0x7fffffff;
    return static_cast<int32_t>(magnitude % partitionCount);
}

} // namespace vitrine::coordinator
