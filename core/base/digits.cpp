#include "core/base/digits.h"

#include "core/base/text.h"

#include <algorithm>

namespace vitrine {

namespace {

/// Removes the sign, and returns whether it was a minus.
bool takeSign(std::string_view& text) {
    const bool isMinus = text.starts_with('-');
    text.remove_prefix(isMinus || text.starts_with('+') ? 1 : 0);
    return isMinus;
}

bool isAllDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

} // namespace

std::optional<Digits> Digits::parse(std::string_view text) {
    constexpr size_t longestPower = 9;
    const bool isMinus = takeSign(text);
    const size_t mark = text.find_first_of("eE");
    std::string_view power = mark == std::string_view::npos ? "0" : text.substr(mark + 1);
    const int64_t direction = takeSign(power) ? -1 : 1;
    std::string digits(text.substr(0, mark));
    const size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    if (!isAllDigits(digits) || !isAllDigits(power) || power.size() > longestPower) {
        return std::nullopt;
    }
    const size_t first = digits.find_first_not_of('0');
    const size_t end = digits.find_last_not_of('0') + 1;
    return first == std::string::npos ? Digits()
                                      : Digits{isMinus, digits.substr(first, end - first),
                                               (direction * parseInteger(power).value()) +
                                                   static_cast<int64_t>(point) - static_cast<int64_t>(end)};
}

std::optional<std::string> Digits::scaled(int64_t scale, int64_t most) const {
    const int64_t zeros = significant.empty() ? 0 : exponent + scale;
    return zeros >= 0 && std::ssize(significant) + zeros <= most
               ? std::optional(significant + std::string(static_cast<size_t>(zeros), '0'))
               : std::nullopt;
}

std::optional<int64_t> Digits::toInteger() const {
    const auto whole = scaled(0, 19);
    return whole ? parseInteger((isNegative ? "-0" : "0") + *whole) : std::nullopt;
}

} // namespace vitrine
