#pragma once

#include "core/base/bytes.h"

#include <cstdint>

namespace vitrine::client {

/// The hash of Java's default partitioner.
int32_t murmur2(ByteView bytes);

inline int32_t partitionForKey(ByteView key, int32_t partitions) {
    return (murmur2(key) & INT32_MAX) % partitions;
}

/// As librdkafka's default partitioner has it, by CRC-32. It places an empty key at random.
int32_t librdkafkaPartitionForKey(ByteView key, int32_t partitions);

} // namespace vitrine::client
