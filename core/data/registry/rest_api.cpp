#include "core/data/registry/rest_api.h"

#include "core/base/json_tree.h"
#include "core/base/letter_case.h"
#include "core/base/text.h"
#include "core/data/registry/registry.h"
#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace vitrine::registry {

namespace {

using Body = nlohmann::ordered_json;
using Versions = Catalog::Versions;

std::string textOf(const Body& body) {
    return body.dump(-1, ' ', false, Body::error_handler_t::replace);
}

Body listOf(const std::vector<Reference>& references) {
    Body list = Body::array();
    for (const Reference& each : references) {
        list.push_back({{"name", each.name}, {"subject", each.subject}, {"version", each.version}});
    }
    return list;
}

Body numbersOf(const Versions& versions) {
    Body list = Body::array();
    std::ranges::transform(versions, std::back_inserter(list), &Version::number);
    return list;
}

/// For an option that Confluent's registry would act on, and this one cannot.
Refusal unsupported(std::string_view name) {
    return {42205, fmt::format("Vitrine's registry does not support '{}'. Leave it out.", name)};
}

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

class Exchange {
public:
    Exchange(const Catalog& catalog, const Request& request) : catalog_(catalog), request_(request) {}

    /// Fills `reply` in, and returns the records that must be stored before it is given.
    Entries run(Reply& reply) {
        static const std::vector<std::tuple<std::string_view, std::string_view, Body (Exchange::*)()>> routes{
            {"GET", "", &Exchange::root},
            {"GET", "schemas", &Exchange::listSchemas},
            {"GET", "schemas/types", &Exchange::listTypes},
            {"GET", "schemas/ids/*", &Exchange::getById},
            {"GET", "schemas/ids/*/schema", &Exchange::getById},
            {"GET", "schemas/ids/*/subjects", &Exchange::listUses},
            {"GET", "schemas/ids/*/versions", &Exchange::listUses},
            {"GET", "subjects", &Exchange::listSubjects},
            {"POST", "subjects/*", &Exchange::lookUp},
            {"DELETE", "subjects/*", &Exchange::deleteSubject},
            {"GET", "subjects/*/versions", &Exchange::listVersions},
            {"POST", "subjects/*/versions", &Exchange::postSchema},
            {"GET", "subjects/*/versions/*", &Exchange::getVersion},
            {"GET", "subjects/*/versions/*/schema", &Exchange::getVersion},
            {"GET", "subjects/*/versions/*/referencedby", &Exchange::listReferrers},
            {"DELETE", "subjects/*/versions/*", &Exchange::deleteVersion},
            {"POST", "compatibility/subjects/*/versions", &Exchange::testCompatibility},
            {"POST", "compatibility/subjects/*/versions/*", &Exchange::testCompatibility},
            {"GET", "config", &Exchange::getLevel},
            {"GET", "config/*", &Exchange::getLevel},
            {"PUT", "config", &Exchange::putLevel},
            {"PUT", "config/*", &Exchange::putLevel},
            {"DELETE", "config", &Exchange::deleteLevel},
            {"DELETE", "config/*", &Exchange::deleteLevel},
            {"GET", "mode", &Exchange::getMode},
            {"GET", "mode/*", &Exchange::getMode}};
        bool isKnown = false;
        for (const auto& [method, pattern, handler] : routes) {
            const bool fits = matches(pattern);
            isKnown |= fits;
            if (fits && method == request_.method) {
                checkOptions();
                Body body = (this->*handler)();
                body = method == "GET" && body.is_array() ? pageOf(body) : std::move(body);
                reply.body = pattern.ends_with("/schema") ? body["schema"].get<std::string>() : textOf(body);
                return std::move(entries_);
            }
        }
        throw isKnown ? Refusal(405, "HTTP 405 Method Not Allowed") : Refusal(404, "HTTP 404 Not Found");
    }

private:
    bool matches(std::string_view pattern) {
        given_.clear();
        const bool fits = std::ranges::equal(split(pattern, "/"), request_.path,
                                             [this](std::string_view wanted, const std::string& part) {
                                                 given_.insert(given_.end(), wanted == "*" ? 1 : 0, part);
                                                 return wanted == "*" || wanted == part;
                                             });
        given_.resize(2);
        return fits;
    }

    const std::string& subject() const { return given_[0]; }
    std::string option(const std::string& name) const {
        return request_.query.contains(name) ? request_.query.at(name) : "";
    }
    bool wants(const std::string& name) const { return lowerCase(option(name)) == "true"; }

    void checkOptions() const {
        for (const char* name :
             {"findTags", "referenceFormat", "ruleType", "resourceType", "associationType", "lifecycle"}) {
            if (!option(name).empty()) {
                throw unsupported(name);
            }
        }
        if (wants("force")) {
            throw unsupported("force");
        }
    }

    Body pageOf(const Body& list) const {
        const auto number = [&](const std::string& name) {
            const auto given = option(name).empty() ? 0 : parseInteger(option(name));
            return given ? *given : throw Refusal(400, fmt::format("'{}' takes a whole number.", name));
        };
        const int64_t first = std::clamp<int64_t>(number("offset"), 0, std::ssize(list));
        const int64_t rest = std::ssize(list) - first;
        return Body::array_t(list.begin() + first,
                             list.begin() + first +
                                 (number("limit") > 0 ? std::min(number("limit"), rest) : rest));
    }

    std::string schemaOf(const Version& version) const try {
        const auto schema = catalog_.parse(version);
        return lowerCase(option("format")) == "resolved" ? schema->resolvedText() : schema->text();
    } catch (const AvroError&) {
        return version.schema;
    }

    Body bodyOf(const Version& version, bool withSubject = true) const {
        Body body = withSubject
                        ? Body{{"subject", version.subject}, {"version", version.number}, {"id", version.id}}
                        : Body::object();
        if (version.type != "AVRO") {
            body["schemaType"] = version.type;
        }
        if (!version.references.empty()) {
            body["references"] = listOf(version.references);
        }
        body["schema"] = schemaOf(version);
        if (withSubject && version.deleted) {
            body["deleted"] = true;
        }
        return body;
    }

    Candidate candidate() const { return {catalog_, schemaIn(request_.body, subject())}; }
    Versions versions(bool deletedToo) const { return requireVersions(catalog_, subject(), deletedToo); }

    const Version& version(bool deletedToo) const {
        const int64_t number = given_[1] == "latest" ? -1 : parseInteger(given_[1]).value_or(0);
        if (number == 0 || number < -1 || number > INT32_MAX) {
            throw Refusal(42202,
                          fmt::format("'{}' is no version. Give a number from 1, or latest.", given_[1]));
        }
        const Versions all = versions(deletedToo);
        const auto found = number == -1 ? all.end() - 1 : std::ranges::find(all, number, &Version::number);
        return found != all.end() ? **found
                                  : throw Refusal(40402, fmt::format("Version {} not found.", number));
    }

    const Version& byId() const {
        const int64_t id = parseInteger(given_[0]).value_or(0);
        const Version* found =
            id <= INT32_MAX && id > 0 ? catalog_.withId(static_cast<int32_t>(id)) : nullptr;
        return found != nullptr ? *found
                                : throw Refusal(40403, fmt::format("Schema {} not found.", given_[0]));
    }

    Body root() { return Body::object(); }
    Body listTypes() { return Body::array({"AVRO"}); }
    Body getMode() { return {{"mode", "READWRITE"}}; }
    Body getVersion() { return bodyOf(version(wants("deleted"))); }
    Body listReferrers() { return catalog_.referrersOf(version(true), wants("deleted")); }

    Body getById() {
        Body body = bodyOf(byId(), false);
        if (wants("fetchMaxId")) {
            body["maxId"] = catalog_.lastId();
        }
        return body;
    }

    Body listVersions() {
        Body list = Body::array();
        for (const Version* each :
             versions(wants("deleted") || wants("deletedOnly") || wants("deletedAsNegative"))) {
            if (each->deleted || !wants("deletedOnly")) {
                list.push_back(each->deleted && wants("deletedAsNegative") ? -each->number : each->number);
            }
        }
        return list.empty()
                   ? throw Refusal(40401, fmt::format("Subject '{}' has no deleted version.", subject()))
                   : list;
    }

    Body listSubjects() {
        std::vector<std::string> names = catalog_.subjects(wants("deleted") || wants("deletedOnly"));
        const std::string given = option("subjectPrefix");
        const std::string prefix = given.substr(given.starts_with(":*:") || given.starts_with(":.:") ? 3 : 0);
        std::erase_if(names, [&](const std::string& name) {
            return !name.starts_with(prefix) || (wants("deletedOnly") && !catalog_.versionsOf(name).empty());
        });
        return names;
    }

    Body listSchemas() {
        Body list = Body::array();
        for (const std::string name : listSubjects()) {
            const Versions all = catalog_.versionsOf(name, wants("deleted") || wants("deletedOnly"));
            std::transform(wants("latestOnly") ? all.end() - 1 : all.begin(), all.end(),
                           std::back_inserter(list), [this](const Version* each) { return bodyOf(*each); });
        }
        return list;
    }

    Body listUses() {
        Body list = Body::array();
        for (const Version* each : catalog_.allWithId(byId().id)) {
            if (!each->deleted || wants("deleted")) {
                list.push_back(request_.path.back() == "subjects"
                                   ? Body(each->subject)
                                   : Body{{"subject", each->subject}, {"version", each->number}});
            }
        }
        return list;
    }

    Body lookUp() {
        const Versions all = versions(wants("deleted"));
        const Version* found = candidate().findIn(all);
        return found != nullptr ? bodyOf(*found) : throw Refusal(40403, "Schema not found.");
    }

    // Here and in `putLevel`, a bad subject is reported before a bad body.
    Body postSchema() {
        checkSubject(catalog_, subject());
        int32_t id = 0;
        std::tie(entries_, id) = registerSchema(catalog_, schemaIn(request_.body, subject()));
        return {{"id", id}};
    }

    Body testCompatibility() {
        const bool againstAll =
            given_[1].empty() || (given_[1] == "latest" && catalog_.versionsOf(subject()).empty());
        const Versions earlier = againstAll ? catalog_.versionsOf(subject()) : Versions{&version(false)};
        const Candidate offer = candidate();
        if (offer.findIn(earlier) == nullptr) {
            offer.schema().checkAsNew();
        }
        const auto objections = catalog_.objectionsTo(offer.schema(), earlier, catalog_.levelOf(subject()));
        Body verdict{{"is_compatible", objections.empty()}};
        if (wants("verbose")) {
            verdict["messages"] = sentencesOf(objections);
        }
        return verdict;
    }

    Body deleteSubject() {
        const Versions doomed = versions(catalog_.versionsOf(subject()).empty());
        entries_ = deleteVersions(catalog_, doomed, wants("permanent"), 40404);
        return numbersOf(doomed);
    }

    Body deleteVersion() {
        const Version& doomed = version(given_[1] != "latest" || wants("permanent"));
        entries_ = deleteVersions(catalog_, {&doomed}, wants("permanent"), 40406);
        return doomed.number;
    }

    Body getLevel() {
        if (!subject().empty() && !catalog_.ownLevelOf(subject()) && !wants("defaultToGlobal")) {
            throw Refusal(40408,
                          fmt::format("Subject '{}' has no compatibility level of its own.", subject()));
        }
        return {{"compatibilityLevel", nameOf(catalog_.levelOf(subject()))}};
    }

    Body putLevel() {
        checkSubject(catalog_, subject());
        const Level level = levelIn(request_.body);
        entries_ = setLevel(catalog_, subject(), level);
        return {{"compatibility", nameOf(level)}};
    }

    Body deleteLevel() {
        if (!subject().empty() && !catalog_.ownLevelOf(subject())) {
            throw Refusal(40401, fmt::format("Subject '{}' not found.", subject()));
        }
        entries_.push_back(Entry::ofLevel(subject(), std::nullopt));
        return getLevel();
    }

    const Catalog& catalog_;
    const Request& request_;
    /// What stood for the stars of the route.
    std::vector<std::string> given_;
    Entries entries_;
};

bool isWrite(const Request& request) {
    return request.method == "POST" ? request.path.size() == 3 && request.path.front() == "subjects"
                                    : request.method != "GET";
}

} // namespace

Reply Reply::failure(int code, const std::string& message) {
    return {code < 1000 ? code : code / 100, textOf({{"error_code", code}, {"message", message}})};
}

Entries answer(const Catalog& catalog, const Request& request, Reply& reply) {
    return Exchange(catalog, request).run(reply);
}

void serve(Registry& registry, Request request, Callback<Reply> done) {
    const auto reply = std::make_shared<Reply>();
    const auto access = isWrite(request) ? Registry::Access::Write : Registry::Access::Read;
    registry.run(
        access,
        [request = std::move(request), reply](const Catalog& catalog) {
            return answer(catalog, request, *reply);
        },
        [reply, done = std::move(done)](const std::optional<Refusal>& refusal) mutable {
            done(refusal ? Reply::failure(refusal->code, refusal->what()) : std::move(*reply));
        });
}

} // namespace vitrine::registry
