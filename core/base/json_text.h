#pragma once

#include <string>
#include <string_view>
#include <vector>

// What is better done to JSON's text than to its tree, which would round numbers and recurse without limit.

namespace vitrine {

/// Deeper JSON is refused everywhere.
inline constexpr int maxJsonNesting = 100;

bool isNestedTooDeeply(std::string_view json);

/// These two take valid JSON.
std::string withoutWhitespace(std::string_view json);
std::vector<std::string_view> itemsOfArray(std::string_view json);

} // namespace vitrine
