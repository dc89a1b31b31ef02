#include "core/data/registry/rest_api.h"

#include "core/base/letter_case.h"
#include "core/base/text.h"
#include "core/data/registry/offer.h"
#include <algorithm>
#include <fmt/ranges.h>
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

std::vector<std::string> sentencesOf(const std::vector<Objection>& objections) {
    std::vector<std::string> sentences;
    for (const auto& [version, backward, conflict] : objections) {
        sentences.push_back(fmt::format(
            fmt::runtime(backward ? "It cannot read version {}. {}" : "Version {} cannot read it. {}"),
            version, conflict.describe()));
    }
    return sentences;
}

class Exchange {
public:
    Exchange(const Catalog& catalog, const Request& request) : catalog_(catalog), request_(request) {}

    Reply run() {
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
            {"POST", "subjects/*/versions", &Exchange::registerSchema},
            {"GET", "subjects/*/versions/*", &Exchange::getVersion},
            {"GET", "subjects/*/versions/*/schema", &Exchange::getVersion},
            {"GET", "subjects/*/versions/*/referencedby", &Exchange::listReferrers},
            {"DELETE", "subjects/*/versions/*", &Exchange::deleteVersion},
            {"POST", "compatibility/subjects/*/versions", &Exchange::testCompatibility},
            {"POST", "compatibility/subjects/*/versions/*", &Exchange::testCompatibility},
            {"GET", "config", &Exchange::getLevel},
            {"GET", "config/*", &Exchange::getLevel},
            {"PUT", "config", &Exchange::setLevel},
            {"PUT", "config/*", &Exchange::setLevel},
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
                return {.body =
                            pattern.ends_with("/schema") ? body["schema"].get<std::string>() : textOf(body),
                        .entries = std::move(entries_)};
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
                throw Refusal::unsupported(name);
            }
        }
        if (wants("force")) {
            throw Refusal::unsupported("force");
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

    /// So that no record of `_schemas` holds what cannot be shown or asked for again.
    void checkSubject() const {
        constexpr size_t longest = 1000;
        if (subject().size() > longest || Body::parse(textOf(subject())) != subject() ||
            std::ranges::any_of(subject(), [](unsigned char byte) { return byte < ' ' || byte == 0x7f; })) {
            throw Refusal(42208, "A subject is UTF-8 text of up to 1,000 bytes, without control characters.");
        }
        if (subject().starts_with(":.") && catalog_.versionsOf(subject(), true).empty()) {
            throw Refusal(
                42208, "Vitrine's registry has no contexts. Give a subject that does not start with ':.'.");
        }
    }

    Offer offered() const { return {catalog_, subject(), parseBody(request_.body)}; }

    Versions versions(bool deletedToo) const {
        const Versions found = catalog_.versionsOf(subject(), deletedToo);
        return found.empty() ? throw Refusal(40401, fmt::format("Subject '{}' not found.", subject()))
                             : found;
    }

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

    /// Leaves out those in `apart`.
    std::set<int32_t> referrersOf(const Version& version, bool deletedToo, const Versions& apart = {}) const {
        std::set<int32_t> ids;
        for (const Version* each : catalog_.all()) {
            const auto isToIt = [&](const Reference& to) {
                return catalog_.resolve(to, each->subject) == &version;
            };
            if ((deletedToo || !each->deleted) && std::ranges::any_of(each->references, isToIt) &&
                std::ranges::count(apart, each) == 0) {
                ids.insert(each->id);
            }
        }
        return ids;
    }

    Body root() { return Body::object(); }
    Body listTypes() { return Body::array({"AVRO"}); }
    Body getMode() { return {{"mode", "READWRITE"}}; }
    Body getVersion() { return bodyOf(version(wants("deleted"))); }
    Body listReferrers() { return referrersOf(version(true), wants("deleted")); }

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
        const Version* found = offered().findIn(all);
        return found != nullptr ? bodyOf(*found) : throw Refusal(40403, "Schema not found.");
    }

    Body registerSchema() {
        checkSubject();
        const Offer offer = offered();
        const Version fresh = offer.asVersion();
        const Versions earlier = catalog_.versionsOf(subject());
        if (std::ranges::count(earlier, fresh.number, &Version::number) > 0) {
            return {{"id", fresh.id}};
        }
        offer.schema().checkAsNew();
        const Level level = catalog_.levelOf(subject());
        if (const auto objections = catalog_.objectionsTo(offer.schema(), earlier, level);
            !objections.empty()) {
            throw Refusal(409,
                          fmt::format("The schema is incompatible with an earlier one of '{}', under {}. {}",
                                      subject(), levelNames.at(std::to_underlying(level)),
                                      fmt::join(sentencesOf(objections), " ")));
        }
        entries_.push_back(Entry::of(fresh));
        return {{"id", fresh.id}};
    }

    Body testCompatibility() {
        const bool againstAll =
            given_[1].empty() || (given_[1] == "latest" && catalog_.versionsOf(subject()).empty());
        const Versions earlier = againstAll ? catalog_.versionsOf(subject()) : Versions{&version(false)};
        const Offer offer = offered();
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

    /// The codes are for what is hidden already, and the next for what is not hidden yet.
    void remove(const Versions& doomed, int code) {
        const bool isHidden = std::ranges::all_of(doomed, &Version::deleted);
        if (isHidden != wants("permanent")) {
            throw isHidden ? Refusal(code, "That was soft deleted. Set permanent=true to delete it for good.")
                           : Refusal(code + 1, "That must be soft deleted before it is deleted for good.");
        }
        if (isHidden) {
            entries_.push_back(Entry::ofLastId(catalog_.lastId()));
        }
        for (const Version* each : doomed) {
            if (const auto ids = referrersOf(*each, isHidden, doomed); !ids.empty()) {
                throw Refusal(42206, fmt::format("Version {} of '{}' is referred to by the schemas {}.",
                                                 each->number, each->subject, fmt::join(ids, ", ")));
            }
            Version hidden = *each;
            hidden.deleted = true;
            entries_.push_back(isHidden ? Entry::erasing(hidden) : Entry::of(hidden));
        }
        if (catalog_.ownLevelOf(subject()) &&
            doomed.size() >= catalog_.versionsOf(subject(), isHidden).size()) {
            entries_.push_back(Entry::ofLevel(subject(), std::nullopt));
        }
    }

    Body deleteSubject() {
        const Versions doomed = versions(catalog_.versionsOf(subject()).empty());
        remove(doomed, 40404);
        return numbersOf(doomed);
    }

    Body deleteVersion() {
        const Version& doomed = version(given_[1] != "latest" || wants("permanent"));
        remove({&doomed}, 40406);
        return doomed.number;
    }

    Body getLevel() {
        if (!subject().empty() && !catalog_.ownLevelOf(subject()) && !wants("defaultToGlobal")) {
            throw Refusal(40408,
                          fmt::format("Subject '{}' has no compatibility level of its own.", subject()));
        }
        return {{"compatibilityLevel", levelNames.at(std::to_underlying(catalog_.levelOf(subject())))}};
    }

    Body setLevel() {
        checkSubject();
        // `normalize` is taken, since schemas are always compared that way.
        const JsonNode body = parseBody(request_.body);
        refuseUnsupported(body, {"alias", "aliasForDeks", "compatibilityGroup", "compatibilityPolicy",
                                 "validateFields", "validateRules", "defaultMetadata", "overrideMetadata",
                                 "defaultRuleSet", "overrideRuleSet"});
        if (const JsonNode* checks = body.find("validateNewSchemas");
            checks != nullptr && checks->text == "false") {
            throw Refusal(42205,
                          "Vitrine's registry always checks new schemas. Leave 'validateNewSchemas' out.");
        }
        const JsonNode* name = body.find("compatibility");
        const std::optional<Level> level = name != nullptr ? levelNamed(name->text) : std::nullopt;
        if (!level) {
            throw Refusal(42203,
                          fmt::format("The compatibility level is one of {}.", fmt::join(levelNames, ", ")));
        }
        if (level != catalog_.ownLevelOf(subject())) {
            entries_.push_back(Entry::ofLevel(subject(), level));
        }
        return {{"compatibility", levelNames.at(std::to_underlying(*level))}};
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
    std::vector<Entry> entries_;
};

} // namespace

Request Request::registering(const std::string& subject, const std::string& schema,
                             const std::vector<Reference>& references) {
    return {"POST",
            {"subjects", subject, "versions"},
            {},
            textOf({{"schema", schema}, {"references", listOf(references)}})};
}

Request Request::settingLevel(const std::string& subject, const std::string& level) {
    return {"PUT", {"config", subject}, {}, textOf({{"compatibility", level}})};
}

bool Request::isWrite() const {
    return method == "POST" ? path.size() == 3 && path.front() == "subjects" : method != "GET";
}

Reply Reply::failure(int code, const std::string& message) {
    return {code < 1000 ? code : code / 100, textOf({{"error_code", code}, {"message", message}}), message};
}

Reply answer(const Catalog& catalog, const Request& request) try {
    return Exchange(catalog, request).run();
} catch (const Refusal& refusal) {
    return Reply::failure(refusal.code, refusal.what());
} catch (const AvroError& error) {
    return Reply::failure(42201, std::string("The schema is invalid. ") + error.what());
}

} // namespace vitrine::registry
