#pragma once

#include "core/base/bytes.h"

#include <cstdint>

namespace vitrine::protocol {

/// CRC-32C (Castagnoli), as in record batches.
uint32_t crc32c(ByteView bytes);

} // namespace vitrine::protocol
