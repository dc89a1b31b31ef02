#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vitrine {

/// `leaderEpoch` and `LeaderEpoch` both become `leader_epoch`.
std::string snakeCase(std::string_view name);

std::string_view trim(std::string_view text);

/// The trimmed pieces of `text` that are not empty.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// Nothing unless all of `text` is a decimal number.
std::optional<int64_t> parseInteger(std::string_view text);

/// A whole number in one of Kafka's one-line files, which hold a flat JSON object of numbers and ids.
std::optional<int64_t> numberInJson(std::string_view json, std::string_view key);

} // namespace vitrine
