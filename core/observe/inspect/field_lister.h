#pragma once

#include "core/kafka/protocol/message.h"
#include "core/observe/inspect/field.h"

#include <algorithm>

namespace vitrine::inspect {

/// Turns a message into fields, from the same description that reads and writes it.
class FieldLister {
public:
    /// Of each array. The rest is only counted.
    static constexpr size_t maxElements = 200;

    FieldLister(Decoded& whole, std::vector<Field>& fields, protocol::Version version)
        : whole_(whole), fields_(fields), version_(version) {}

    template <typename T>
    void operator()(const char* name, T& value, protocol::Versions versions = protocol::always) {
        if (versions.contains(version_)) {
            fill(fields_.emplace_back(name), value);
        }
    }

    template <typename T>
    void tagged(uint32_t /*tag*/, const char* name, T& value, protocol::Versions versions,
                const T& absent = {}) {
        if (value != absent) {
            (*this)(name, value, versions);
        }
    }

private:
    void fill(Field& field, ErrorCode& code);
    void fill(Field& field, protocol::Records& records);
    static void fill(Field& field, protocol::Blob& blob);
    static void fill(Field& field, bool& flag) { field.value = flag ? "true" : "false"; }
    static void fill(Field& field, std::string& text) { field.value = '"' + text + '"'; }
    static void fill(Field& field, Uuid& id) { field.value = id.toString(); }

    template <typename T>
    void fill(Field& field, T& value) {
        if constexpr (std::is_enum_v<T>) {
            field.value = std::to_string(raw(value));
        } else if constexpr (std::is_integral_v<T>) {
            field.value = std::to_string(value);
        } else if constexpr (isA<T, std::optional>) {
            value ? fill(field, *value) : void(field.value = "null");
        } else if constexpr (isA<T, std::vector>) {
            for (auto& element : std::span(value).first(std::min(value.size(), maxElements))) {
                fill(field.children.emplace_back(std::to_string(field.children.size())), element);
            }
            closeArray(field, value.size());
        } else {
            FieldLister inner(whole_, field.children, version_);
            value.describe(inner);
        }
    }

    /// Puts an array of plain values on one line.
    static void closeArray(Field& field, size_t length);

    Decoded& whole_;
    std::vector<Field>& fields_;
    protocol::Version version_;
};

template <typename Message>
void listFields(Decoded& decoded, Message message, protocol::Version version) {
    FieldLister lister(decoded, decoded.fields, version);
    message.describe(lister);
}

} // namespace vitrine::inspect
