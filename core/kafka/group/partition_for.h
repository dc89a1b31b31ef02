#pragma once

#include <cstdint>
#include <string_view>

namespace vitrine::group {

/// The partition of `__consumer_offsets` that holds a group: Kafka's choice, from Java's `String.hashCode`.
int32_t partitionFor(std::string_view groupId, int32_t partitionCount);

} // namespace vitrine::group
