#pragma once

#include <string>
#include <string_view>

namespace vitrine {

/// The same in every locale. It knows the letters of ASCII and of Latin-1, in UTF-8.
inline std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (size_t at = 0; at < lower.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        const bool isAccented =
            at > 0 && text[at - 1] == '\xc3' && byte >= 0x80 && byte <= 0x9e && byte != 0x97;
        lower[at] = static_cast<char>((byte >= 'A' && byte <= 'Z') || isAccented ? byte + ('a' - 'A') : byte);
    }
    return lower;
}

} // namespace vitrine
