#include "core/control/drill/ids.h"

#include "core/base/digits.h"
#include "core/base/json_text.h"
#include "core/base/json_tree.h"
#include "core/base/text.h"
#include <algorithm>
#include <fmt/format.h>

namespace vitrine::drill {

namespace {

/// Four times what a broker takes by default. The tree of a larger value could fill the memory.
constexpr size_t maxIdCarrierBytes = size_t{4} * 1024 * 1024;

std::optional<JsonNode> carrierTree(std::string_view json) try {
    return json.size() > maxIdCarrierBytes || isNestedTooDeeply(json) ? std::nullopt
                                                                      : std::optional(JsonNode::parse(json));
} catch (const BadJson&) {
    return std::nullopt;
}

/// A member by its name, or an item by its number from 0.
const JsonNode* childNamed(const JsonNode& node, std::string_view name) {
    const int64_t index = node.isArray() ? parseInteger(name).value_or(-1) : -1;
    return index >= 0 && index < std::ssize(node.items) ? &node.items[static_cast<size_t>(index)]
                                                        : node.find(name);
}

/// Avro's JSON may name the branch of a union, as in `{"long": 7}`.
const JsonNode& withoutBranchName(const JsonNode& node) {
    const bool isNamed =
        node.items.size() == 1 && (node.find("string") != nullptr || node.find("long") != nullptr);
    return isNamed ? node.items.front() : node;
}

/// How far a path leads into a value.
struct PathEnd {
    const JsonNode* node = nullptr;
    /// What is left of the path, because `node` lacks it.
    std::string_view rest;

    /// A name may hold dots itself, as a CSV column's often does. The longest name wins.
    static PathEnd of(const JsonNode& node, std::string_view path) {
        for (size_t end = path.size(); end != 0 && end != std::string_view::npos;
             end = path.rfind('.', end - 1)) {
            if (const JsonNode* child = childNamed(node, path.substr(0, end))) {
                return end == path.size() ? PathEnd{&withoutBranchName(*child)}
                                          : of(*child, path.substr(end + 1));
            }
        }
        return {&node, path};
    }

    bool canTakeId() const {
        return rest.empty() ? node->isString() || node->isNumber() || node->isNull() : node->isObject();
    }
};

/// `"a":{"b":VALUE}` for `a.b`.
std::string memberAtPath(std::string_view path, const std::string& value) {
    const size_t dot = path.find('.');
    return jsonString(path.substr(0, dot)) + ':' +
           (dot == std::string_view::npos ? value : '{' + memberAtPath(path.substr(dot + 1), value) + '}');
}

/// It edits the text, so that all else stays as it was written.
std::string jsonWithId(const std::string& json, bool isRow, std::string_view path, const std::string& id) {
    const JsonNode root = JsonNode::parse(json);
    const auto [node, rest] = PathEnd::of(root, path);
    const auto start = static_cast<size_t>(node->source.data() - json.data());
    if (rest.empty()) {
        return std::string(json).replace(start, node->source.size(), node->isNumber() ? id : jsonString(id));
    }
    const std::string member =
        isRow ? jsonString(rest) + ':' + jsonString(id) : memberAtPath(rest, jsonString(id));
    return std::string(json).insert(start + node->source.size() - 1,
                                    (node->items.empty() ? "" : ",") + member);
}

cluster::Phrase whyNoIdField(const std::optional<Bytes>& value, std::string_view path) {
    using cluster::phrase;
    if (!value) {
        return phrase("Events", "Record %1 is a tombstone, so it has no field “%2” for the id. Remove the "
                                "record, or put the id in the key or in a header.");
    }
    if (value->size() > maxIdCarrierBytes || isNestedTooDeeply(*value)) {
        return phrase("Events", "Record %1 is larger than 4 MiB, or nested more than 100 levels deep, so its "
                                "field “%2” cannot hold the id. Use a simpler record.");
    }
    const auto root = carrierTree(*value);
    if (!root || (!root->isObject() && !root->isArray())) {
        return phrase("Events", "The value of record %1 is not a JSON object, so it has no field “%2” for "
                                "the id. Put the id in the key or in a header.");
    }
    if (!PathEnd::of(*root, path).canTakeId()) {
        return phrase("Events", "In record %1, “%2” does not lead to a string or a number, so it cannot hold "
                                "the id. Name another field.");
    }
    return {};
}

/// A program that holds numbers as doubles may write 1234500 as `1.2345E6` or `1234500.0`.
std::optional<std::string> idOfScalar(const JsonNode& node) {
    const auto digits = node.isNumber() ? Digits::parse(node.text) : std::nullopt;
    if (const auto whole = digits ? digits->toInteger() : std::nullopt) {
        return std::to_string(*whole);
    }
    return node.isString() || node.isNumber() ? std::optional(node.text) : std::nullopt;
}

std::optional<std::string> idInField(ByteView value, std::string_view path,
                                     const registry::Catalog& schemas) {
    const Bytes json = schemas.readable(value, {});
    const auto root = carrierTree(json);
    if (!root) {
        return std::nullopt;
    }
    const auto [node, rest] = PathEnd::of(*root, path);
    return rest.empty() ? idOfScalar(*node) : std::nullopt;
}

/// A program that writes Avro often writes its keys as Avro too.
std::optional<std::string> idInKey(const Bytes& key, const registry::Catalog& schemas) {
    const Bytes json = schemas.readable(key, {});
    const auto root = json != key ? carrierTree(json) : std::nullopt;
    return root ? idOfScalar(withoutBranchName(*root)) : key;
}

} // namespace

Result<IdPlace> parseIdPlace(std::string_view text) {
    if (text == "key") {
        return IdPlace{IdPlace::Kind::Key, ""};
    }
    const bool isHeader = text.starts_with("header:");
    const std::string name(trim(text.substr(text.find(':') + 1)));
    if ((!isHeader && !text.starts_with("field:")) || name.empty() || !isUtf8(name)) {
        return fail("An id's place is key, header:NAME or field:PATH, such as field:order.id.");
    }
    if (isHeader) {
        return IdPlace{IdPlace::Kind::Header, name};
    }
    if (('.' + name + '.').contains("..") || name.starts_with("$.") || name.contains('[')) {
        return fail(
            "A field's path is names with one dot between them, such as field:order.id or field:items.0.id.");
    }
    if (std::ranges::count(name, '.') >= maxJsonNesting) {
        return fail(fmt::format("A field's path has at most {} names.", maxJsonNesting));
    }
    return IdPlace{IdPlace::Kind::Field, name};
}

std::string toString(const IdPlace& place) {
    return place.kind == IdPlace::Kind::Key
               ? "key"
               : (place.kind == IdPlace::Kind::Header ? "header:" : "field:") + place.name;
}

cluster::Phrase whyUnfit(const record_files::Records& patterns, const IdPlace& place) {
    for (size_t at = 0; at < patterns.size() && place.kind == IdPlace::Kind::Field; ++at) {
        if (const cluster::Phrase why = whyNoIdField(patterns[at].value, place.name); !why.text.empty()) {
            return why.with(std::to_string(at + 1), place.name);
        }
    }
    return {};
}

record_files::Record withId(record_files::Record pattern, const IdPlace& place, const std::string& id) {
    switch (place.kind) {
    case IdPlace::Kind::Key:
        pattern.key = id;
        break;
    case IdPlace::Kind::Header:
        std::erase_if(pattern.headers, [&](const auto& header) { return header.first == place.name; });
        pattern.headers.emplace_back(place.name, id);
        break;
    case IdPlace::Kind::Field:
        pattern.value = jsonWithId(pattern.value.value_or("{}"), pattern.isRow, place.name, id);
        break;
    }
    return pattern;
}

std::optional<std::string> idIn(const inspect::StoredRecord& record, const IdPlace& place,
                                const registry::Catalog& schemas) {
    std::optional<std::string> id;
    if (place.kind == IdPlace::Kind::Key && record.key) {
        id = idInKey(*record.key, schemas);
    } else if (place.kind == IdPlace::Kind::Field && record.value) {
        id = idInField(*record.value, place.name, schemas);
    } else if (place.kind == IdPlace::Kind::Header) {
        // The last one counts, as with Kafka's `lastHeader`.
        for (const auto& [name, value] : record.headers) {
            id = name == place.name ? value : id;
        }
    }
    return id == "" ? std::nullopt : id;
}

} // namespace vitrine::drill
