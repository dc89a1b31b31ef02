#pragma once

#include "core/base/bytes.h"

#include <algorithm>
#include <array>

namespace vitrine::rpc {

/// `TLS`, `HTTP` or `Kafka`, by the first bytes that a client sends. Empty if they do not say, or not yet.
inline std::string_view protocolOf(ByteView start) {
    using namespace std::string_view_literals;
    // Read as Kafka's size field, each of these two is several hundred megabytes.
    constexpr std::array methods{"GET "sv, "POST"sv, "PUT "sv, "HEAD"sv, "DELE"sv,
                                 "OPTI"sv, "PATC"sv, "CONN"sv, "PRI "sv};
    constexpr std::string_view handshake = "\x16\x03";
    // After a small size: ApiVersions, Metadata or SaslHandshake.
    constexpr std::array firstApis{"\0\x12"sv, "\0\x03"sv, "\0\x11"sv};
    if (start.starts_with(handshake)) {
        return "TLS";
    }
    if (std::ranges::find(methods, start.substr(0, 4)) != methods.end()) {
        return "HTTP";
    }
    const bool isKafka = start.size() >= 6 && start.starts_with("\0\0"sv) &&
                         std::ranges::find(firstApis, start.substr(4, 2)) != firstApis.end();
    return isKafka ? "Kafka" : "";
}

} // namespace vitrine::rpc
