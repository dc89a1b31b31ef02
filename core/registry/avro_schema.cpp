#include "core/registry/avro_schema.h"

#include "core/base/json_text.h"
#include <algorithm>
#include <fmt/ranges.h>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

namespace vitrine::registry {

namespace {

using Kind = AvroType::Kind;
using SchemaJson = nlohmann::json;

constexpr auto kindNames =
    std::to_array<std::string_view>({"null", "boolean", "int", "long", "float", "double", "bytes", "string",
                                     "record", "enum", "fixed", "array", "map", "union"});

std::optional<Kind> kindNamed(std::string_view name) {
    const auto* found = std::ranges::find(kindNames, name == "error" ? "record" : name);
    return found < kindNames.end() - 1 ? std::optional(static_cast<Kind>(found - kindNames.begin()))
                                       : std::nullopt;
}

SchemaJson parseSchemaJson(const std::string& text) try {
    return isNestedTooDeeply(text) ? throw AvroError("It is nested too deeply.")
                                   : SchemaJson::parse(text, nullptr, true, true);
} catch (const SchemaJson::exception& error) {
    const std::string_view why = error.what();
    throw AvroError(fmt::format("It is not JSON: {}.", why.substr(why.find(']') + 2)));
}

std::string checkedName(std::string name) {
    // Java takes any letter, and those beyond ASCII are not told apart here.
    const auto isLetter = [](unsigned char byte) {
        return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80;
    };
    if (name.empty() || std::isdigit(static_cast<unsigned char>(name[0])) != 0 ||
        !std::ranges::all_of(name, isLetter)) {
        throw AvroError(
            fmt::format("'{}' is no name. Use letters, digits and '_', and no digit first.", name));
    }
    return name;
}

const SchemaJson& attribute(const SchemaJson& object, const char* key,
                            SchemaJson::value_t wanted = SchemaJson::value_t::discarded) {
    if (!object.contains(key) || (wanted != SchemaJson::value_t::discarded && object[key].type() != wanted)) {
        throw AvroError(fmt::format("{} needs '{}'{}.", object.dump(-1, ' ', true).substr(0, 80), key,
                                    wanted == SchemaJson::value_t::discarded
                                        ? ""
                                        : std::string(", of JSON type ") + SchemaJson(wanted).type_name()));
    }
    return object[key];
}

std::vector<std::string> textsOf(const SchemaJson& object, const char* key) {
    const SchemaJson& list = attribute(object, key, SchemaJson::value_t::array);
    if (!std::ranges::all_of(list, &SchemaJson::is_string)) {
        throw AvroError(fmt::format("'{}' must be a list of strings.", key));
    }
    return list;
}

void addOnce(std::set<std::string>& seen, const std::string& name, std::string_view where) {
    if (!seen.insert(name).second) {
        throw AvroError(fmt::format("{} has '{}' twice.", where, name));
    }
}

class SchemaReader {
public:
    explicit SchemaReader(std::deque<AvroType>& types) : types_(types) {}

    const AvroType* read(const SchemaJson& json, const std::string& space) {
        if (json.is_array()) {
            return readUnion(json, space);
        }
        const std::string word =
            json.is_string() ? json : attribute(json, "type", SchemaJson::value_t::string);
        const std::optional<Kind> kind = kindNamed(word);
        if (!kind || (json.is_string() && kind > Kind::String)) {
            return lookUp(word, space);
        }
        AvroType& type = types_.emplace_back(*kind);
        if (kind >= Kind::Array) {
            type.parts = {read(attribute(json, kind == Kind::Array ? "items" : "values"), space)};
        } else if (kind > Kind::String) {
            readNamed(json, space, type);
        }
        return &type;
    }

private:
    static std::string qualified(const std::string& name, const std::string& space) {
        return name.starts_with('.')                 ? name.substr(1)
               : name.contains('.') || space.empty() ? name
                                                     : space + '.' + name;
    }

    const AvroType* lookUp(const std::string& name, const std::string& space) const {
        const auto found =
            named_.contains(qualified(name, space)) ? named_.find(qualified(name, space)) : named_.find(name);
        return found != named_.end()
                   ? found->second
                   : throw AvroError(fmt::format(
                         "There is no type '{}'. Define it before it is used, or add a reference.", name));
    }

    const AvroType* readUnion(const SchemaJson& branches, const std::string& space) {
        AvroType& type = types_.emplace_back(Kind::Union);
        std::set<std::string> labels;
        for (const SchemaJson& branch : branches) {
            if (branch.is_array()) {
                throw AvroError("A union cannot hold another union.");
            }
            addOnce(labels, type.parts.emplace_back(read(branch, space))->label(), "A union");
        }
        return &type;
    }

    void readNamed(const SchemaJson& json, std::string space, AvroType& type) {
        space = json.contains("namespace") && json["namespace"].is_string()
                    ? json["namespace"].get<std::string>()
                    : space;
        type.name = qualified(attribute(json, "name", SchemaJson::value_t::string), space);
        const size_t dot = type.name.rfind('.');
        space = dot == std::string::npos ? "" : type.name.substr(0, dot);
        checkedName(type.name.substr(dot + 1));
        if (kindNamed(type.name).value_or(Kind::Record) <= Kind::String ||
            !named_.emplace(type.name, &type).second) {
            throw AvroError(fmt::format("'{}' is defined already.", type.name));
        }
        for (const std::string& alias :
             json.contains("aliases") ? textsOf(json, "aliases") : std::vector<std::string>()) {
            type.aliases.push_back(qualified(alias, space));
        }
        if (type.kind == Kind::Fixed) {
            type.size = attribute(json, "size", SchemaJson::value_t::number_unsigned);
        } else if (type.kind == Kind::Enum) {
            readSymbols(json, type);
        } else {
            readFields(json, space, type);
        }
    }

    static void readSymbols(const SchemaJson& json, AvroType& type) {
        std::set<std::string> seen;
        type.symbols = textsOf(json, "symbols");
        for (const std::string& symbol : type.symbols) {
            addOnce(seen, checkedName(symbol), type.name);
        }
        if (json.contains("default") && !seen.contains(type.fallbackSymbol.emplace(
                                            attribute(json, "default", SchemaJson::value_t::string)))) {
            throw AvroError(fmt::format("The default of {} is none of its symbols.", type.name));
        }
    }

    void readFields(const SchemaJson& json, const std::string& space, AvroType& type) {
        std::set<std::string> seen;
        for (const SchemaJson& each : attribute(json, "fields", SchemaJson::value_t::array)) {
            AvroType::Field field{checkedName(attribute(each, "name", SchemaJson::value_t::string))};
            addOnce(seen, field.name, type.name);
            field.aliases = each.contains("aliases") ? textsOf(each, "aliases") : field.aliases;
            field.type = read(attribute(each, "type"), space);
            field.fallback = each.contains("default") ? std::optional(each["default"].dump()) : std::nullopt;
            type.fields.push_back(std::move(field));
        }
    }

    std::deque<AvroType>& types_;
    std::map<std::string, const AvroType*> named_;
};

void simplify(SchemaJson& json) {
    if (json.is_array()) {
        std::ranges::for_each(json, simplify);
    } else if (json.is_object() && json.size() == 1 && json.contains("type")) {
        json = SchemaJson(json["type"]);
    } else {
        for (const char* key : {"type", "fields", "items", "values"}) {
            if (json.contains(key)) {
                simplify(json[key]);
            }
        }
    }
}

} // namespace

std::string AvroType::label() const {
    return name.empty() ? std::string(kindNames.at(std::to_underlying(kind))) : name;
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
        reader.read(parseSchemaJson(each), "");
    }
    schema->root_ = reader.read(parseSchemaJson(text), "");
    return schema;
}

std::string AvroSchema::identityOf(const std::string& text) {
    SchemaJson json = parseSchemaJson(text);
    simplify(json);
    return json.dump();
}

} // namespace vitrine::registry
