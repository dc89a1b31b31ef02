#include "core/data/registry/offer.h"

#include "core/base/json_text.h"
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

} // namespace

Refusal Refusal::unsupported(std::string_view name) {
    return {42205, fmt::format("Vitrine's registry does not support '{}'. Leave it out.", name)};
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
            throw Refusal::unsupported(member.key);
        }
    }
}

Offer::Offer(const Catalog& catalog, std::string subject, const JsonNode& body)
    : catalog_(catalog), subject_(std::move(subject)), id_(std::max(numberIn(body, "id"), 0)),
      number_(std::max(numberIn(body, "version"), 0)) {
    refuseUnsupported(body, {"metadata", "ruleSet", "schemaTagsToAdd", "schemaTagsToRemove"});
    if (const JsonNode* type = body.find("schemaType");
        type != nullptr && !type->isNull() && type->text != "AVRO") {
        throw Refusal(42201,
                      fmt::format("Vitrine's registry takes only AVRO schemas, not {}.", type->source));
    }
    const JsonNode* text = body.find("schema");
    if (text == nullptr || !text->isString()) {
        throw Refusal(42201, "The body needs 'schema', a string that holds the schema's JSON.");
    }
    if (const JsonNode* list = body.find("references"); list != nullptr && !list->isNull()) {
        for (const JsonNode& each :
             list->isArray() ? list->items : throw Refusal(400, "'references' takes a list.")) {
            Reference& reference = references_.emplace_back(textIn(each, "name"), textIn(each, "subject"),
                                                            numberIn(each, "version"));
            if (const auto latest = catalog.versionsOf(reference.subject);
                reference.version == -1 && !latest.empty()) {
                reference.version = latest.back()->number;
            }
        }
    }
    spelling_ = withoutWhitespace(text->text);
    schema_ = catalog.parse(text->text, references_, subject_);
    // Too deep a schema is refused here, rather than stored and never found.
    schema_->identity();
}

// Within a subject, a schema with its references written out is the same schema.
bool Offer::isSameAs(const Version& version) const try {
    return (std::ranges::is_permutation(references_, version.references) ||
            (references_.empty() && version.subject == subject_)) &&
           catalog_.parse(version)->identity() == schema_->identity();
} catch (const AvroError&) {
    return false;
}

// Where a topic holds one schema under several ids, each spelling keeps its own.
const Version* Offer::findIn(Catalog::Versions versions) const {
    std::erase_if(versions, [this](const Version* each) { return !isSameAs(*each); });
    const auto fitness = [this](const Version* each) {
        return std::tuple(!each->deleted, each->references == references_, each->schema == spelling_,
                          each->number);
    };
    return versions.empty() ? nullptr : std::ranges::max(versions, {}, fitness);
}

Version Offer::asVersion() const {
    const Version* same = findIn(catalog_.versionsOf(subject_));
    const Catalog::Versions ever = catalog_.versionsOf(subject_, true);
    Version version = same != nullptr ? *same
                                      : Version{subject_, ever.empty() ? 1 : ever.back()->number + 1,
                                                catalog_.lastId() + 1, schema_->text(), references_};
    if (same == nullptr) {
        Catalog::Versions others = catalog_.all();
        std::erase_if(others,
                      [this](const Version* each) { return each->references.size() != references_.size(); });
        if (const Version* twin = findIn(std::move(others))) {
            version.id = twin->id;
            version.schema = twin->schema;
            version.references = twin->references;
        }
        // Written out, a type from within a reference may nest it beyond what is read back.
        catalog_.parse(version.schema, version.references, subject_);
    }
    if (id_ != 0 && id_ != version.id) {
        throw Refusal(42205,
                      "Vitrine's registry has no import mode, and gives each 'id' itself. Leave it out.");
    }
    if (number_ != 0 && number_ != version.number) {
        throw Refusal(42201, fmt::format("This would be version {}, not {}.", version.number, number_));
    }
    return version;
}

} // namespace vitrine::registry
