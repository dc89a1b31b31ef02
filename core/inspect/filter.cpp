#include "core/inspect/filter.h"

#include "core/base/text.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace vitrine::inspect {

namespace {

bool hasJsonField(ByteView bytes, std::string_view path, std::optional<std::string_view> wanted) {
    using nlohmann::json;
    const json document = json::parse(bytes, nullptr, false);
    const json* field = &document;
    for (const std::string_view step : split(path, ".")) {
        const auto index = parseInteger(step);
        if (field->is_array() && index && *index >= 0 && *index < std::ssize(*field)) {
            field = &field->at(static_cast<size_t>(*index));
        } else if (field->contains(step)) {
            field = &field->at(step);
        } else {
            return false;
        }
    }
    if (!wanted || !field->is_primitive()) {
        return !wanted && !field->is_discarded();
    }
    return *field == json::parse(*wanted, nullptr, false) ||
           (field->is_string() && field->get_ref<const std::string&>() == *wanted);
}

} // namespace

bool Filter::matches(const protocol::Record& record) const {
    const auto has = [this](std::optional<ByteView> bytes) { return bytes && bytes->contains(text); };
    const size_t equals = text.find('=');
    const std::string_view name = trim(std::string_view(text).substr(0, equals));
    const auto value = equals == std::string::npos
                           ? std::nullopt
                           : std::optional(trim(std::string_view(text).substr(equals + 1)));
    switch (kind) {
    case Kind::Key:
        return has(record.key);
    case Kind::Header:
        return std::ranges::any_of(record.headers, [&](const auto& header) {
            return header.key == name && (!value || header.value == value);
        });
    case Kind::JsonField:
        return record.value && hasJsonField(*record.value, name, value);
    case Kind::Text:
        break;
    }
    return has(record.key) || has(record.value) ||
           std::ranges::any_of(record.headers,
                               [&](const auto& header) { return has(header.key) || has(header.value); });
}

} // namespace vitrine::inspect
