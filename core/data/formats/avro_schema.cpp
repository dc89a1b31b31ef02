#include "core/data/formats/avro_schema.h"

#include "core/base/json_tree.h"
#include "core/base/letter_case.h"
#include "core/base/text.h"
#include "core/data/formats/avro_logical.h"
#include "core/data/formats/avro_printer.h"
#include <algorithm>
#include <fmt/ranges.h>
#include <map>
#include <utility>

namespace vitrine::registry {

namespace {

using Kind = AvroType::Kind;

constexpr auto kindNames =
    std::to_array<std::string_view>({"null", "boolean", "int", "long", "float", "double", "bytes", "string",
                                     "record", "enum", "fixed", "array", "map", "union"});
constexpr auto typeAttributes = std::to_array<std::string_view>(
    {"type", "name", "namespace", "doc", "aliases", "fields", "symbols", "size", "items", "values"});
constexpr auto fieldAttributes =
    std::to_array<std::string_view>({"type", "name", "doc", "aliases", "default", "order"});

std::optional<Kind> kindNamed(std::string_view name) {
    const auto* found = std::ranges::find(kindNames, name == "error" ? "record" : name);
    return found < kindNames.end() - 1 ? std::optional(static_cast<Kind>(found - kindNames.begin()))
                                       : std::nullopt;
}

JsonNode parseSchemaJson(const std::string& text) try {
    return JsonNode::parse(text, true);
} catch (const BadJson& error) {
    throw AvroError(fmt::format("It is not JSON: line {}: {}.",
                                1 + std::ranges::count(text.substr(0, error.position), '\n'), error.what()));
}

const JsonNode& attribute(const JsonNode& object, const char* key,
                          std::optional<JsonNode::Kind> wanted = {}) {
    constexpr std::array jsonKinds{"null", "boolean", "number", "string", "array", "object"};
    const JsonNode* found = object.find(key);
    if (found == nullptr || found->kind != wanted.value_or(found->kind)) {
        throw AvroError(fmt::format(
            "{} needs '{}'{}.", excerptOf(object), key,
            wanted ? std::string(", of JSON type ") + jsonKinds.at(std::to_underlying(*wanted)) : ""));
    }
    return *found;
}

const std::string& textAt(const JsonNode& object, const char* key) {
    return attribute(object, key, JsonNode::Kind::String).text;
}

std::optional<std::string> textIfAny(const JsonNode& object, const char* key) {
    const JsonNode* found = object.find(key);
    return found != nullptr && found->isString() ? std::optional(found->text) : std::nullopt;
}

std::vector<std::string> textsOf(const JsonNode& object, const char* key) {
    std::vector<std::string> texts;
    for (const JsonNode& item : attribute(object, key, JsonNode::Kind::Array).items) {
        texts.push_back(item.isString()
                            ? item.text
                            : throw AvroError(fmt::format("'{}' must be a list of strings.", key)));
    }
    return texts;
}

std::string qualified(const std::string& name, const std::string& space) {
    return name.starts_with('.')                 ? name.substr(1)
           : name.contains('.') || space.empty() ? name
                                                 : space + '.' + name;
}

std::vector<std::string> aliasesOf(const JsonNode& object, const std::string& space) {
    std::vector<std::string> aliases;
    std::set<std::string> seen;
    for (const std::string& alias :
         object.find("aliases") != nullptr ? textsOf(object, "aliases") : std::vector<std::string>()) {
        if (seen.insert(qualified(alias, space)).second) {
            aliases.push_back(qualified(alias, space));
        }
    }
    return aliases;
}

AvroType::Properties propertiesOf(const JsonNode& object, std::span<const std::string_view> reserved) {
    AvroType::Properties properties;
    for (const JsonNode* member : distinctMembersOf(object)) {
        if (std::ranges::count(reserved, member->key) == 0) {
            properties.emplace_back(member->key, printJson(*member));
        }
    }
    return properties;
}

void addOnce(std::set<std::string>& seen, const std::string& name, std::string_view where) {
    if (!seen.insert(name).second) {
        throw AvroError(fmt::format("{} has '{}' twice.", where, name));
    }
}

/// Equal for definitions that Avro takes for the same.
std::string outlineOf(const AvroType& type) {
    std::string outline =
        fmt::format("{} {} {} {}", type.kindName(), type.size, type.properties, type.symbols);
    for (const AvroType::Field& field : type.fields) {
        outline += fmt::format(" {}:{}:{}:{}", field.name, field.type->describe(), field.type->properties,
                               field.fallback.value_or(""));
    }
    return outline;
}

class SchemaReader {
public:
    explicit SchemaReader(std::deque<AvroType>& types) : types_(types) {}

    const AvroType* read(const JsonNode& json, const std::string& space) {
        if (json.isArray()) {
            return readUnion(json, space);
        }
        const std::string& word = json.isString() ? json.text : textAt(json, "type");
        const std::optional<Kind> kind = kindNamed(word);
        if (!kind || (json.isString() && kind > Kind::String)) {
            return lookUp(word, space);
        }
        AvroType& type = types_.emplace_back(*kind);
        type.isError = word == "error";
        type.properties = propertiesOf(json, typeAttributes);
        if (kind > Kind::String && kind < Kind::Array) {
            return readNamed(json, space, type);
        }
        if (kind >= Kind::Array) {
            type.parts = {read(attribute(json, kind == Kind::Array ? "items" : "values"), space)};
        }
        recognizeLogicalType(type);
        return &type;
    }

private:
    const AvroType* lookUp(const std::string& name, const std::string& space) const {
        const auto found =
            named_.contains(qualified(name, space)) ? named_.find(qualified(name, space)) : named_.find(name);
        return found != named_.end()
                   ? found->second
                   : throw AvroError(fmt::format(
                         "There is no type '{}'. Define it before it is used, or add a reference.", name));
    }

    const AvroType* readUnion(const JsonNode& branches, const std::string& space) {
        AvroType& type = types_.emplace_back(Kind::Union);
        std::set<std::string> labels;
        for (const JsonNode& branch : branches.items) {
            if (branch.isArray()) {
                throw AvroError("A union cannot hold another union.");
            }
            addOnce(labels, type.parts.emplace_back(read(branch, space))->label(), "A union");
        }
        return &type;
    }

    const AvroType* readNamed(const JsonNode& json, std::string space, AvroType& type) {
        type.name = qualified(textAt(json, "name"), textIfAny(json, "namespace").value_or(space));
        space = namespaceOf(type.name);
        if (type.name.empty()) {
            throw AvroError(fmt::format("{} needs a name.", excerptOf(json)));
        }
        const AvroType* first = named_.emplace(type.name, &type).first->second;
        const auto redefined = [&] { return AvroError(fmt::format("'{}' is defined already.", type.name)); };
        if (kindNamed(type.name).value_or(Kind::Record) <= Kind::String ||
            !unfinished_.insert(first).second) {
            throw redefined();
        }
        type.doc = textIfAny(json, "doc");
        type.aliases = aliasesOf(json, space);
        if (type.kind == Kind::Fixed) {
            const int64_t size =
                parseInteger(attribute(json, "size", JsonNode::Kind::Number).text).value_or(-1);
            type.size = size >= 0
                            ? static_cast<size_t>(size)
                            : throw AvroError(fmt::format("The size of {} is no count of bytes.", type.name));
            recognizeLogicalType(type);
        } else if (type.kind == Kind::Enum) {
            readSymbols(json, type);
        } else {
            readFields(json, space, type);
        }
        unfinished_.erase(first);
        // Avro writes a type from within a reference out again, and takes that back.
        return first == &type || outlineOf(*first) == outlineOf(type) ? first : throw redefined();
    }

    static void readSymbols(const JsonNode& json, AvroType& type) {
        std::set<std::string> seen;
        type.symbols = textsOf(json, "symbols");
        for (const std::string& symbol : type.symbols) {
            addOnce(seen, symbol, type.name);
        }
        std::erase_if(type.properties, [](const auto& property) { return property.first == "default"; });
        type.fallbackSymbol = textIfAny(json, "default");
        if (type.fallbackSymbol && !seen.contains(*type.fallbackSymbol)) {
            throw AvroError(fmt::format("The default of {} is none of its symbols.", type.name));
        }
    }

    void readFields(const JsonNode& json, const std::string& space, AvroType& type) {
        std::set<std::string> seen;
        for (const JsonNode& each : attribute(json, "fields", JsonNode::Kind::Array).items) {
            AvroType::Field field{.name = textAt(each, "name"),
                                  .aliases = aliasesOf(each, ""),
                                  .type = read(attribute(each, "type"), space),
                                  .doc = textIfAny(each, "doc"),
                                  .properties = propertiesOf(each, fieldAttributes)};
            addOnce(seen, field.name, type.name);
            if (const JsonNode* order = each.find("order")) {
                field.order = lowerCase(order->text);
            }
            if (const JsonNode* fallback = each.find("default")) {
                const bool isReal = field.type->kind == Kind::Float || field.type->kind == Kind::Double;
                field.fallback = (isReal && fallback->isString() ? printReal(fallback->text) : std::nullopt)
                                     .value_or(printJson(*fallback));
            }
            type.fields.push_back(std::move(field));
        }
    }

    std::deque<AvroType>& types_;
    std::map<std::string, const AvroType*> named_;
    std::set<const AvroType*> unfinished_;
};

} // namespace

std::string_view AvroType::kindName() const {
    return kindNames.at(std::to_underlying(kind));
}

std::string AvroType::label() const {
    return name.empty() ? std::string(kindName()) : name;
}

std::string AvroType::describe() const {
    std::vector<std::string> inner;
    std::ranges::transform(parts, std::back_inserter(inner), &AvroType::describe);
    return kind == Kind::Union ? fmt::to_string(fmt::join(inner, " | "))
           : inner.empty()     ? label()
                               : label() + '<' + inner.front() + '>';
}

std::shared_ptr<const AvroSchema> AvroSchema::parse(const std::string& text,
                                                    const std::vector<std::string>& referenced) {
    const auto schema = std::make_shared<AvroSchema>();
    SchemaReader reader(schema->types_);
    for (const std::string& each : referenced) {
        schema->referencedNames_.insert(reader.read(parseSchemaJson(each), "")->name);
    }
    schema->firstOwn_ = schema->types_.size();
    schema->root_ = reader.read(parseSchemaJson(text), "");
    return schema;
}

std::string AvroSchema::text() const {
    return printSchema(*root_, referencedNames_, false);
}

std::string AvroSchema::resolvedText() const {
    return printSchema(*root_, {}, false);
}

const std::string& AvroSchema::identity() const {
    return identity_.empty() ? identity_ = printSchema(*root_, {}, true) : identity_;
}

std::string AvroSchema::identityOf(const std::string& json) {
    return printJson(parseSchemaJson(json), true);
}

} // namespace vitrine::registry
