#pragma once

#include <cstdint>
#include <string_view>

namespace vitrine::coordinator {

/// The partition of a coordinator's topic that holds a group or a transactional id. It is Kafka's choice,
/// from Java's `String.hashCode`.
int32_t partitionFor(std::string_view key, size_t partitionCount);

} // namespace vitrine::coordinator
