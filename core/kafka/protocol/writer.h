#pragma once

#include "core/base/byte_io.h"
#include "core/env/network.h"
#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

/// Writes a message from its description. Large records are referred to, not copied.
class Writer {
public:
    Writer(Version version, bool flexible) : version_(version), flexible_(flexible) {}

    /// For headers, which have encodings of their own.
    Bytes& out() { return out_; }
    Payload takePayload();
    /// For messages that hold no records.
    Bytes takeBytes();
    /// The first error code that was written, at any depth.
    ErrorCode firstError() const { return firstError_; }

    template <typename T>
    void operator()(const char* /*name*/, const T& value, Versions versions = always) {
        if (!versions.contains(version_)) {
            return;
        }
        if constexpr (isA<T, std::optional>) {
            if (!value && version_ < versions.nullableFrom) {
                write(typename T::value_type{});
                return;
            }
        }
        write(value);
    }

    template <typename T>
    void tagged(uint32_t tag, const char* /*name*/, const T& value, Versions versions, const T& absent = {}) {
        if (flexible_ && versions.contains(version_) && value != absent) {
            Writer field(version_, true);
            field.write(value);
            addTag(tag, field.out_);
        }
    }

    template <typename T>
    void write(const T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            out_.push_back(value ? 1 : 0);
        } else if constexpr (std::is_integral_v<T>) {
            appendInteger(out_, value);
        } else if constexpr (std::is_same_v<T, ErrorCode>) {
            firstError_ = firstError_ == ErrorCode::None ? value : firstError_;
            appendInteger(out_, raw(value));
        } else if constexpr (std::is_enum_v<T>) {
            appendInteger(out_, raw(value));
        } else if constexpr (isA<T, std::vector>) {
            writeLength(static_cast<int64_t>(value.size()), true);
            for (const auto& element : value) {
                write(element);
            }
        } else {
            // One description serves reading and writing, so it cannot be const. Writing changes nothing.
            const_cast<T&>(value).describe(*this);
            writeTags();
        }
    }

    template <typename T>
    void write(const std::optional<T>& value) {
        if constexpr (requires(T& held) { held.describe(*this); }) {
            out_.push_back(value ? 1 : -1);
        } else if (!value) {
            writeLength(-1, !std::is_same_v<T, std::string>);
        }
        if (value) {
            write(*value);
        }
    }

    void write(const std::string& value);
    void write(const Blob& value);
    void write(const Records& value);
    void write(const Uuid& value);

private:
    void writeLength(int64_t length, bool wide);
    void addTag(uint32_t tag, ByteView field);
    void writeTags();
    void endRun();

    Payload parts_;
    Bytes out_;
    Bytes tags_;
    uint32_t tagCount_ = 0;
    ErrorCode firstError_ = ErrorCode::None;
    Version version_;
    bool flexible_;
};

} // namespace vitrine::protocol
