#include "core/data/registry/rest_body.h"

#include "core/base/json_tree.h"
#include "core/base/text.h"
#include <algorithm>
#include <fmt/format.h>

namespace vitrine::registry {

namespace {

/// Clients send empty forms of what they do not use.
bool saysSomething(const JsonNode& value) {
    return value.isArray() || value.isObject()
               ? std::ranges::any_of(value.items, saysSomething)
               : !value.isNull() && !value.text.empty() && value.source != "false";
}

const std::string& textIn(const JsonNode& object, std::string_view name) {
    const JsonNode* member = object.find(name);
    return member != nullptr && member->isString()
               ? member->text
               : throw Refusal(400, fmt::format("A reference needs '{}', a string.", name));
}

/// 0 without one.
int32_t numberIn(const JsonNode& object, std::string_view name) {
    const JsonNode* member = object.find(name);
    const auto number = member == nullptr || member->isNull() ? 0 : parseInteger(member->text);
    return number && std::in_range<int32_t>(*number)
               ? static_cast<int32_t>(*number)
               : throw Refusal(400, fmt::format("'{}' takes a whole number.", name));
}

JsonNode parseBody(const std::string& body) try {
    JsonNode json = JsonNode::parse(body);
    return json.isObject() ? std::move(json) : throw Refusal(400, "The body is not a JSON object.");
} catch (const BadJson& error) {
    throw Refusal(400, fmt::format("The body is not JSON: {}.", error.what()));
}

void refuseUnsupported(const JsonNode& body, std::initializer_list<std::string_view> names) {
    for (const JsonNode& member : body.items) {
        if (std::ranges::count(names, member.key) > 0 && saysSomething(member)) {
            throw unsupported(member.key);
        }
    }
}

} // namespace

NewSchema schemaIn(const std::string& body, const std::string& subject) {
    const JsonNode json = parseBody(body);
    NewSchema schema{.subject = subject,
                     .id = std::max(numberIn(json, "id"), 0),
                     .version = std::max(numberIn(json, "version"), 0)};
    refuseUnsupported(json, {"metadata", "ruleSet", "schemaTagsToAdd", "schemaTagsToRemove"});
    if (const JsonNode* type = json.find("schemaType");
        type != nullptr && !type->isNull() && type->text != "AVRO") {
        throw Refusal(42201,
                      fmt::format("Vitrine's registry takes only AVRO schemas, not {}.", type->source));
    }
    const JsonNode* text = json.find("schema");
    if (text == nullptr || !text->isString()) {
        throw Refusal(42201, "The body needs 'schema', a string that holds the schema's JSON.");
    }
    schema.text = text->text;
    if (const JsonNode* list = json.find("references"); list != nullptr && !list->isNull()) {
        for (const JsonNode& each :
             list->isArray() ? list->items : throw Refusal(400, "'references' takes a list.")) {
            schema.references.emplace_back(textIn(each, "name"), textIn(each, "subject"),
                                           numberIn(each, "version"));
        }
    }
    return schema;
}

Level levelIn(const std::string& body) {
    const JsonNode json = parseBody(body);
    // `normalize` is taken, since schemas are always compared that way.
    refuseUnsupported(json, {"alias", "aliasForDeks", "compatibilityGroup", "compatibilityPolicy",
                             "validateFields", "validateRules", "defaultMetadata", "overrideMetadata",
                             "defaultRuleSet", "overrideRuleSet"});
    if (const JsonNode* checks = json.find("validateNewSchemas");
        checks != nullptr && checks->text == "false") {
        throw Refusal(42205, "Vitrine's registry always checks new schemas. Leave 'validateNewSchemas' out.");
    }
    const JsonNode* name = json.find("compatibility");
    return requireLevel(name != nullptr ? name->text : "");
}

Refusal unsupported(std::string_view name) {
    return {42205, fmt::format("Vitrine's registry does not support '{}'. Leave it out.", name)};
}

} // namespace vitrine::registry
