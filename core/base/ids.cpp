#include "core/base/ids.h"

#include <bitset>
#include <fmt/format.h>

namespace vitrine {
namespace {

constexpr std::string_view base64Url = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr size_t uuidLength = 22;
using UuidBits = std::bitset<uuidLength * 6>; // 128 bits, then 4 of padding

} // namespace

std::string Uuid::toString() const {
    UuidBits bits = (UuidBits(high) << 68) | (UuidBits(low) << 4);
    std::string text(uuidLength, ' ');
    for (size_t i = uuidLength; i-- > 0; bits >>= 6) {
        text[i] = base64Url[(bits & UuidBits(63)).to_ulong()];
    }
    return text;
}

std::optional<Uuid> Uuid::parse(std::string_view text) {
    if (text.size() != uuidLength || text.find_first_not_of(base64Url) != std::string_view::npos) {
        return std::nullopt;
    }
    UuidBits bits;
    for (const char digit : text) {
        bits = (bits << 6) | UuidBits(base64Url.find(digit));
    }
    return Uuid{(bits >> 68).to_ullong(), ((bits >> 4) & UuidBits(UINT64_MAX)).to_ullong()};
}

std::string TopicPartition::toString() const {
    return fmt::format("{}-{}", topic, partition);
}

std::string Endpoint::toString() const {
    return host.contains(':') ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

} // namespace vitrine
