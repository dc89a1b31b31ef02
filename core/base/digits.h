#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace vitrine {

/// A decimal number of any length, exactly. Numbers of one value are equal, however they were written.
struct Digits {
    /// Never for zero.
    bool isNegative = false;
    /// Without zeros at either end, so empty for zero.
    std::string significant;
    /// The power of ten of the last digit.
    int64_t exponent = 0;

    bool operator==(const Digits&) const = default;

    /// Such as `-1.5e3`, `+007` or `.5`.
    static std::optional<Digits> parse(std::string_view text);

    /// The digits of it times ten to the `scale`, if that is whole and has at most `most`. Zero has none.
    std::optional<std::string> scaled(int64_t scale, int64_t most) const;
    /// If it is whole, and fits.
    std::optional<int64_t> toInteger() const;
};

} // namespace vitrine
