#include "core/env/network.h"

namespace vitrine {

size_t sizeOf(const Payload& payload) {
    size_t size = 0;
    for (const auto& part : payload) {
        const auto* range = std::get_if<FileRange>(&part);
        size += range != nullptr ? range->length : std::get<SharedBytes>(part).size();
    }
    return size;
}

} // namespace vitrine
