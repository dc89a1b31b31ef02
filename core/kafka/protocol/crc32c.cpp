#include "core/kafka/protocol/crc32c.h"

#include "core/base/check.h"

#include <isa-l/crc.h>
#include <utility>

namespace vitrine::protocol {

uint32_t crc32c(ByteView bytes, uint32_t before) {
    VITRINE_CHECK(std::in_range<int>(bytes.size()));
    // ISA-L only reads the buffer, and leaves both inversions to its caller.
    auto* data = reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.data()));
    return ~crc32_iscsi(data, static_cast<int>(bytes.size()), ~before);
}

} // namespace vitrine::protocol
