#include "core/base/text.h"

#include "core/base/json_tree.h"

#include <algorithm>
#include <charconv>

namespace vitrine {

std::string snakeCase(std::string_view name) {
    std::string result;
    for (const char letter : name) {
        const bool upper = letter >= 'A' && letter <= 'Z';
        if (upper && !result.empty()) {
            result += '_';
        }
        result += upper ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return result;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const size_t end = std::min(text.find_first_of(separators), text.size());
        if (const auto piece = trim(text.substr(0, end)); !piece.empty()) {
            pieces.push_back(piece);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::optional<int64_t> parseInteger(std::string_view text) {
    int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::optional<int64_t> numberInJson(std::string_view json, std::string_view key) try {
    const JsonNode object = JsonNode::parse(json);
    const JsonNode* member = object.find(key);
    return member != nullptr && member->isNumber() ? parseInteger(member->text) : std::nullopt;
} catch (const BadJson&) {
    return std::nullopt;
}

} // namespace vitrine
