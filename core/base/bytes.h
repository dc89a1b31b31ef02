#pragma once

#include <bit>
#include <concepts>
#include <cstring>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace vitrine {

using Bytes = std::string;
using ByteView = std::string_view;

/// Bytes from a peer or a disk that do not follow their format.
struct DecodeError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A slice of a reference-counted buffer, so that records go from socket to file without a copy.
class SharedBytes {
public:
    SharedBytes() = default;
    explicit SharedBytes(Bytes bytes) {
        auto owner = std::make_shared<Bytes>(std::move(bytes));
        span_ = *owner;
        owner_ = std::move(owner);
    }

    /// A new buffer with unspecified contents.
    static SharedBytes allocate(size_t size) {
        SharedBytes bytes;
        auto owner = std::make_shared_for_overwrite<char[]>(size); // NOLINT(*-avoid-c-arrays)
        bytes.span_ = {owner.get(), size};
        bytes.owner_ = std::move(owner);
        return bytes;
    }

    ByteView view() const { return {span_.data(), span_.size()}; }
    /// Writing shows through every slice of the same bytes.
    std::span<char> span() const { return span_; }
    size_t size() const { return span_.size(); }
    bool empty() const { return span_.empty(); }
    /// Whether another slice keeps the same buffer alive.
    bool isShared() const { return owner_.use_count() > 1; }

    SharedBytes slice(size_t position, size_t length = std::dynamic_extent) const {
        SharedBytes part = *this;
        part.span_ = span_.subspan(position, length);
        return part;
    }

private:
    std::shared_ptr<void> owner_;
    std::span<char> span_;
};

template <std::integral T>
T loadBigEndian(const char* source) {
    T value;
    std::memcpy(&value, source, sizeof value);
    return std::endian::native == std::endian::little ? std::byteswap(value) : value;
}

template <std::integral T>
void storeBigEndian(char* target, T value) {
    value = std::endian::native == std::endian::little ? std::byteswap(value) : value;
    std::memcpy(target, &value, sizeof value);
}

} // namespace vitrine
