#pragma once

#include <string_view>

namespace vitrine::doctor {

/// Whether two topic names differ only in case and separators, or by one slip of the finger.
/// Names that differ by a number or a one-letter word, such as `orders-2` or `events.b`, differ on purpose.
bool isTypoOf(std::string_view name, std::string_view other);

} // namespace vitrine::doctor
