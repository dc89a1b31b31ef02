#pragma once

#include "core/base/bytes.h"

#include <cstdint>

namespace vitrine::protocol {

/// CRC-32C (Castagnoli), as in record batches. `before` is that of the bytes that came first, if any did.
uint32_t crc32c(ByteView bytes, uint32_t before = 0);

} // namespace vitrine::protocol
