#include "core/data/formats/avro_printer.h"

#include "core/base/digits.h"
#include <algorithm>
#include <charconv>
#include <cmath>
#include <fmt/ranges.h>
#include <map>

namespace vitrine::registry {

namespace {

class SchemaPrinter {
public:
    SchemaPrinter(std::set<std::string> known, bool sorted) : known_(std::move(known)), sorted_(sorted) {}

    std::string out;

    void print(const AvroType& type, const std::string& space, int depth) {
        using enum AvroType::Kind;
        if (depth > 1000) {
            throw AvroError("With its references, it is nested too deeply.");
        }
        if (type.kind == Union) {
            out += '[';
            for (const AvroType* branch : type.parts) {
                separate();
                print(*branch, space, depth + 1);
            }
            out += ']';
        } else if (!type.name.empty() && !known_.insert(type.name).second) {
            // Without the dot, it would read as its namesake in this namespace.
            const bool isHidden = !type.name.contains('.') && known_.contains(space + '.' + type.name);
            out += jsonString(isHidden ? '.' + type.name : shortened(type.name, space));
        } else if (type.kind <= String && type.properties.empty()) {
            out += jsonString(type.kindName());
        } else {
            printDefinition(type, space, depth);
        }
    }

private:
    static std::string shortened(const std::string& name, const std::string& space) {
        static const std::set<std::string> taken{"null",   "boolean", "int",    "long",   "float",
                                                 "double", "bytes",   "string", "record", "enum",
                                                 "fixed",  "array",   "map",    "union"};
        const std::string own = name.substr(name.rfind('.') + 1);
        return namespaceOf(name) == space && !taken.contains(own) ? own : name;
    }

    void separate() { out += out.ends_with('[') || out.ends_with('{') ? "" : ","; }

    void put(std::string_view key, std::string_view json = {}) {
        separate();
        out += jsonString(key) + ':';
        out += json;
    }

    void putText(std::string_view key, const std::optional<std::string>& text) {
        if (text) {
            put(key, jsonString(*text));
        }
    }

    void putList(std::string_view key, std::vector<std::string> texts) {
        std::ranges::transform(texts, texts.begin(), jsonString);
        put(key, fmt::format("[{}]", fmt::join(texts, ",")));
    }

    void putAliases(std::vector<std::string> aliases, const std::string& space) {
        if (sorted_) {
            std::ranges::sort(aliases);
        }
        for (std::string& alias : aliases) {
            alias = shortened(alias, space);
        }
        if (!aliases.empty()) {
            putList("aliases", std::move(aliases));
        }
    }

    void putProperties(AvroType::Properties properties) {
        if (sorted_) {
            std::ranges::sort(properties);
        }
        for (const auto& [key, json] : properties) {
            put(key, sorted_ ? AvroSchema::identityOf(json) : json);
        }
    }

    void printDefinition(const AvroType& type, const std::string& outer, int depth) {
        using enum AvroType::Kind;
        const std::string space = type.name.empty() ? outer : namespaceOf(type.name);
        out += '{';
        put("type", jsonString(type.isError ? "error" : type.kindName()));
        if (!type.name.empty()) {
            putText("name", type.name.substr(type.name.rfind('.') + 1));
            putText("namespace", space != outer ? std::optional(space) : std::nullopt);
            putText("doc", type.doc);
        }
        if (type.kind == Record) {
            put("fields", "[");
            for (const AvroType::Field& field : type.fields) {
                printField(field, space, depth);
            }
            out += ']';
        } else if (type.kind == Enum) {
            putList("symbols", type.symbols);
            putText("default", type.fallbackSymbol);
        } else if (type.kind == Fixed) {
            put("size", std::to_string(type.size));
        } else if (!type.parts.empty()) {
            put(type.kind == Array ? "items" : "values");
            print(*type.parts.front(), space, depth + 1);
        }
        putProperties(type.properties);
        putAliases(type.aliases, space);
        out += '}';
    }

    void printField(const AvroType::Field& field, const std::string& space, int depth) {
        separate();
        out += '{';
        putText("name", field.name);
        put("type");
        print(*field.type, space, depth + 1);
        putText("doc", field.doc);
        if (field.fallback) {
            put("default", sorted_ ? AvroSchema::identityOf(*field.fallback) : *field.fallback);
        }
        putText("order", field.order != "ascending" ? std::optional(field.order) : std::nullopt);
        putAliases(field.aliases, "");
        putProperties(field.properties);
        out += '}';
    }

    std::set<std::string> known_;
    bool sorted_;
};

} // namespace

std::string printSchema(const AvroType& root, std::set<std::string> known, bool sorted) {
    SchemaPrinter printer(std::move(known), sorted);
    printer.print(root, "", 0);
    return std::move(printer.out);
}

std::string printJson(const JsonNode& json, bool sorted) {
    std::vector<std::string> items;
    if (json.isObject()) {
        for (const JsonNode* member : distinctMembersOf(json)) {
            items.push_back(jsonString(member->key) + ':' + printJson(*member, sorted));
        }
        std::sort(items.begin(), sorted ? items.end() : items.begin());
        return fmt::format("{{{}}}", fmt::join(items, ","));
    }
    if (json.isArray()) {
        for (const JsonNode& item : json.items) {
            items.push_back(printJson(item, sorted));
        }
        return fmt::format("[{}]", fmt::join(items, ","));
    }
    if (json.source == "-0") {
        return "0";
    }
    const bool isReal = json.isNumber() && json.text.find_first_of(".eE") != std::string::npos;
    return json.isString() ? jsonString(json.text)
           : isReal        ? printReal(json.text).value_or(json.text)
                           : json.text;
}

std::optional<std::string> printReal(std::string_view number) {
    double value = 0;
    const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), value);
    if (error != std::errc() || end != number.data() + number.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    const std::string shortest = fmt::to_string(value);
    if (value == 0 || (std::abs(value) >= 1e-3 && std::abs(value) < 1e7)) {
        return shortest.contains('.') ? shortest : shortest + ".0";
    }
    const auto [isNegative, digits, exponent] = Digits::parse(shortest).value();
    return fmt::format("{}{}.{}E{}", isNegative ? "-" : "", digits.front(),
                       digits.size() > 1 ? digits.substr(1) : "0", exponent + std::ssize(digits) - 1);
}

std::string excerptOf(const JsonNode& json) {
    std::string text = json.isNumber() ? json.text : printJson(json);
    size_t end = std::min<size_t>(text.size(), 80);
    // Not in the middle of a character.
    while (end < text.size() && (text[end] & 0xc0) == 0x80) {
        --end;
    }
    text.resize(end);
    return text;
}

std::vector<const JsonNode*> distinctMembersOf(const JsonNode& object) {
    std::vector<const JsonNode*> members;
    std::map<std::string_view, size_t> places;
    for (const JsonNode& member : object.items) {
        const auto [place, isNew] = places.emplace(member.key, members.size());
        (isNew ? members.emplace_back() : members[place->second]) = &member;
    }
    return members;
}

std::string namespaceOf(const std::string& fullName) {
    return fullName.contains('.') ? fullName.substr(0, fullName.rfind('.')) : "";
}

} // namespace vitrine::registry
