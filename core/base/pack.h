#pragma once

#include "core/base/byte_io.h"
#include "core/base/fields.h"

#include <map>
#include <optional>
#include <variant>
#include <vector>

// A compact encoding of `VITRINE_FIELDS` structs, for Vitrine's own processes of one build.
// It has no versions, so nothing is ever stored in it.

namespace vitrine {

template <typename T>
void packInto(Bytes& out, const T& value) {
    if constexpr (HasFields<T>) {
        value.withFields([&](const auto&... fields) { (packInto(out, fields), ...); });
    } else if constexpr (std::is_floating_point_v<T>) {
        appendInteger(out, std::bit_cast<uint64_t>(value));
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        appendVarint(out, static_cast<int64_t>(value));
    } else if constexpr (std::is_same_v<T, std::string>) {
        appendUnsignedVarint(out, value.size());
        out += value;
    } else if constexpr (isA<T, std::optional>) {
        packInto(out, value.has_value());
        if (value) {
            packInto(out, *value);
        }
    } else if constexpr (isA<T, std::variant>) {
        appendUnsignedVarint(out, value.index());
        std::visit([&](const auto& held) { packInto(out, held); }, value);
    } else if constexpr (isA<T, std::pair>) {
        packInto(out, value.first);
        packInto(out, value.second);
    } else {
        appendUnsignedVarint(out, value.size());
        for (const auto& element : value) {
            packInto(out, element);
        }
    }
}

template <typename T>
void unpackFrom(ByteReader& in, T& value) {
    if constexpr (HasFields<T>) {
        value.withFields([&](auto&... fields) { (unpackFrom(in, fields), ...); });
    } else if constexpr (std::is_floating_point_v<T>) {
        value = std::bit_cast<T>(in.integer<uint64_t>());
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        value = static_cast<T>(in.varint());
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = in.take(in.unsignedVarint());
    } else if constexpr (isA<T, std::optional>) {
        value.reset();
        if (in.varint() != 0) {
            value = typename T::value_type{};
            unpackFrom(in, *value);
        }
    } else if constexpr (isA<T, std::variant>) {
        const uint64_t index = in.unsignedVarint();
        const bool known = [&]<size_t... Indices>(std::index_sequence<Indices...>) {
            return ((index == Indices && (unpackFrom(in, value.template emplace<Indices>()), true)) || ...);
        }(std::make_index_sequence<std::variant_size_v<T>>());
        if (!known) {
            throw DecodeError("unknown kind of message");
        }
    } else if constexpr (isA<T, std::pair>) {
        unpackFrom(in, value.first);
        unpackFrom(in, value.second);
    } else if constexpr (isA<T, std::map>) {
        value.clear();
        for (uint64_t left = in.unsignedVarint(); left > 0; --left) {
            typename T::key_type key{};
            unpackFrom(in, key);
            unpackFrom(in, value[key]);
        }
    } else {
        value.clear();
        for (uint64_t left = in.unsignedVarint(); left > 0; --left) {
            typename T::value_type element{};
            unpackFrom(in, element);
            value.insert(value.end(), std::move(element));
        }
    }
}

template <typename T>
Bytes pack(const T& value) {
    Bytes out;
    packInto(out, value);
    return out;
}

/// Throws `DecodeError`.
template <typename T>
T unpack(ByteView bytes) {
    ByteReader in(bytes);
    T value{};
    unpackFrom(in, value);
    return value;
}

} // namespace vitrine
