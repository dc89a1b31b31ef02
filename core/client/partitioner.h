#pragma once

#include "core/base/bytes.h"

#include <cstdint>

namespace vitrine::client {

/// The hash of Java's default partitioner.
int32_t murmur2(ByteView bytes);

inline int32_t partitionForKey(ByteView key, int32_t partitions) {
    return (murmur2(key) & INT32_MAX) % partitions;
}

} // namespace vitrine::client
