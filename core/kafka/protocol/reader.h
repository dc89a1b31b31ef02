#pragma once

#include "core/base/byte_io.h"
#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

/// Fills a message from its description. Throws `DecodeError`.
class Reader {
public:
    /// Bounds the memory that a short message can claim.
    static constexpr size_t maxElements = 2'000'000;

    /// With a `source` that holds `bytes`, records refer to it. Without, they are copied.
    Reader(ByteView bytes, Version version, bool flexible, const SharedBytes* source = nullptr)
        : in_(bytes), source_(source), version_(version), flexible_(flexible) {}

    ByteView rest() const { return in_.rest(); }

    template <typename T>
    void operator()(const char* /*name*/, T& value, Versions versions = always) {
        if (versions.contains(version_)) {
            read(value);
        }
    }

    template <typename T>
    void tagged(uint32_t tag, const char* /*name*/, T& value, Versions versions, const T& /*absent*/ = {}) {
        if (const auto field = flexible_ && versions.contains(version_) ? findTag(tag) : std::nullopt) {
            const ByteReader outer = std::exchange(in_, ByteReader(*field));
            read(value);
            in_ = outer;
        }
    }

    template <typename T>
    void read(T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            value = in_.integer<int8_t>() != 0;
        } else if constexpr (std::is_integral_v<T>) {
            value = in_.integer<T>();
        } else if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(in_.integer<std::underlying_type_t<T>>());
        } else if constexpr (isA<T, std::optional>) {
            value = typename T::value_type{};
            if (!readNullable(*value)) {
                value.reset();
            }
        } else if constexpr (requires { value.describe(*this); }) {
            value.describe(*this);
            skipTags();
        } else if (!readNullable(value)) {
            throw DecodeError("a field that must have a value is null");
        }
    }

    void skipTags();

private:
    bool readNullable(std::string& value);
    bool readNullable(Blob& value);
    bool readNullable(Records& value);
    bool readNullable(Uuid& value);

    template <typename T>
    bool readNullable(std::vector<T>& values) {
        const auto count = elementCount();
        values.resize(count.value_or(0));
        for (T& value : values) {
            read(value);
        }
        return count.has_value();
    }

    template <typename Struct>
    bool readNullable(Struct& value) {
        const bool present = in_.integer<int8_t>() >= 0;
        if (present) {
            read(value);
        }
        return present;
    }

    std::optional<size_t> length(bool wide);
    std::optional<size_t> elementCount();
    /// Looks ahead in the tagged section, which starts at the current position.
    std::optional<ByteView> findTag(uint32_t tag) const;

    ByteReader in_;
    const SharedBytes* source_;
    Version version_;
    bool flexible_;
    size_t elements_ = 0;
};

} // namespace vitrine::protocol
