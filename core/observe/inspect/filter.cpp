#include "core/observe/inspect/filter.h"

#include "core/base/digits.h"
#include "core/base/json_tree.h"
#include "core/base/text.h"

#include <algorithm>

namespace vitrine::inspect {

namespace {

bool hasJsonField(ByteView bytes, std::string_view path, std::optional<std::string_view> wanted) try {
    const JsonNode document = JsonNode::parse(bytes);
    const JsonNode* field = &document;
    for (const std::string_view step : split(path, ".")) {
        const int64_t index = field->isArray() ? parseInteger(step).value_or(-1) : -1;
        field = index >= 0 && index < std::ssize(field->items) ? &field->items[static_cast<size_t>(index)]
                                                               : field->find(step);
        if (field == nullptr) {
            return false;
        }
    }
    if (!wanted || field->isArray() || field->isObject()) {
        return !wanted;
    }
    const auto number = field->isNumber() ? Digits::parse(field->text) : std::nullopt;
    return field->text == *wanted || (number && number == Digits::parse(*wanted)) ||
           (field->isString() && wanted->starts_with('"') && JsonNode::parse(*wanted).text == field->text);
} catch (const BadJson&) {
    return false;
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
