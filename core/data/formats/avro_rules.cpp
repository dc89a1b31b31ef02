#include "core/base/json_tree.h"
#include "core/base/text.h"
#include "core/data/formats/avro_schema.h"
#include <algorithm>
#include <fmt/format.h>
#include <ranges>
#include <utility>

// What Confluent's registry asks of a new schema, but not of those that it holds.

namespace vitrine::registry {

namespace {

void checkName(std::string_view name, std::string_view whole) {
    const auto isDigit = [](char byte) { return byte >= '0' && byte <= '9'; };
    const auto isAllowed = [&](char byte) {
        return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_' || isDigit(byte);
    };
    if (name.empty() || isDigit(name.front()) || !std::ranges::all_of(name, isAllowed)) {
        throw AvroError(
            fmt::format("'{}'{} is no name. Use the letters A to Z, digits and '_', and no digit first.",
                        name, name == whole ? "" : fmt::format(" in '{}'", whole)));
    }
}

class DefaultChecker {
public:
    bool suits(const AvroType& type, const JsonNode& value, int depth = 0) {
        using enum AvroType::Kind;
        // A record's missing fields take their own defaults, which may go round in a circle.
        if (--budget_ < 0 || depth > 300) {
            throw AvroError("A default is too large, or holds itself.");
        }
        const auto integer = value.isNumber() ? parseInteger(value.text) : std::nullopt;
        switch (type.kind) {
        case Null:
            return value.isNull();
        case Boolean:
            return value.kind == JsonNode::Kind::Boolean;
        case Int:
        case Long:
            return integer && (type.kind == Long || std::in_range<int32_t>(*integer));
        case Float:
        case Double:
            return value.isNumber() || value.text == "NaN" || value.text == "Infinity" ||
                   value.text == "-Infinity";
        case Array:
        case Map:
            return (type.kind == Array ? value.isArray() : value.isObject()) &&
                   std::ranges::all_of(value.items, [&](const JsonNode& item) {
                       return suits(*type.parts.front(), item, depth + 1);
                   });
        case Union:
            return std::ranges::any_of(
                type.parts, [&](const AvroType* branch) { return suits(*branch, value, depth + 1); });
        case Record:
            return value.isObject() && std::ranges::all_of(type.fields, [&](const AvroType::Field& field) {
                       const JsonNode* given = value.find(field.name);
                       return given != nullptr
                                  ? suits(*field.type, *given, depth + 1)
                                  : field.fallback &&
                                        suits(*field.type, JsonNode::parse(*field.fallback), depth + 1);
                   });
        default:
            return value.isString();
        }
    }

private:
    int64_t budget_ = 1'000'000;
};

} // namespace

void AvroSchema::checkAsNew() const {
    DefaultChecker defaults;
    for (const AvroType& type : types_ | std::views::drop(firstOwn_)) {
        for (const auto part : std::views::split(type.name, '.')) {
            checkName({part.begin(), part.end()}, type.name);
        }
        for (const std::string& alias : type.aliases) {
            checkName(alias.substr(alias.rfind('.') + 1), alias);
        }
        for (const std::string& symbol : type.symbols) {
            checkName(symbol, symbol);
        }
        if (type.size > INT32_MAX) {
            throw AvroError(fmt::format("The size of {} is above 2 GiB.", type.name));
        }
        for (const AvroType::Field& field : type.fields) {
            checkName(field.name, field.name);
            if (field.order != "ascending" && field.order != "descending" && field.order != "ignore") {
                throw AvroError(fmt::format("The order of {}.{} must be ascending, descending or ignore.",
                                            type.name, field.name));
            }
            if (field.fallback && !defaults.suits(*field.type, JsonNode::parse(*field.fallback))) {
                throw AvroError(fmt::format("The default of {}.{} does not suit its type, {}.", type.name,
                                            field.name, field.type->describe()));
            }
        }
    }
}

} // namespace vitrine::registry
