#pragma once

#include <string_view>

namespace vitrine::scenario {

/// The file `name`.yaml of resources/lessons. Empty if there is none.
std::string_view builtInFile(std::string_view name);

/// Vitrine's own.
std::string_view version();

} // namespace vitrine::scenario
