#include "core/registry/rest_api.h"

#include "core/base/json_text.h"
#include "core/base/text.h"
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

struct Refusal : std::runtime_error {
    Refusal(int code, const std::string& why) : runtime_error(why), code(code) {}

    int code;
};

Body listOf(const std::vector<Reference>& references) {
    Body list = Body::array();
    for (const Reference& each : references) {
        list.push_back({{"name", each.name}, {"subject", each.subject}, {"version", each.version}});
    }
    return list;
}

Body bodyOf(const Version& version, bool withSubject = true) {
    Body body = withSubject
                    ? Body{{"subject", version.subject}, {"version", version.number}, {"id", version.id}}
                    : Body::object();
    if (!version.references.empty()) {
        body["references"] = listOf(version.references);
    }
    body["schema"] = version.schema;
    return body;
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
                const Body body = (this->*handler)();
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
    bool wants(const std::string& name) const { return option(name) == "true" || option(name) == "True"; }

    Body sent() const {
        Body body = isNestedTooDeeply(request_.body) ? Body() : Body::parse(request_.body, nullptr, false);
        return body.is_object() ? body : throw Refusal(400, "The body is not a JSON object.");
    }

    /// So that no record of `_schemas` holds what cannot be shown or asked for again.
    void checkSubject() const {
        constexpr size_t longest = 1000;
        if (subject().size() > longest || Body::parse(textOf(subject())) != subject() ||
            std::ranges::any_of(subject(), [](unsigned char byte) { return byte < ' ' || byte == 0x7f; })) {
            throw Refusal(42208, "A subject is UTF-8 text of up to 1,000 bytes, without control characters.");
        }
    }

    Version offered() const {
        const Body body = sent();
        if (const Body type = body.value("schemaType", Body()); !type.is_null() && type != "AVRO") {
            throw Refusal(42201,
                          fmt::format("Vitrine's registry takes only AVRO schemas, not {}.", textOf(type)));
        }
        if (!body.contains("schema") || !body["schema"].is_string()) {
            throw Refusal(42201, "The body needs 'schema', a string that holds the schema's JSON.");
        }
        Version version{.subject = subject(), .schema = body["schema"]};
        for (const Body& each : body.value("references", Body())) {
            version.references.push_back({each.at("name"), each.at("subject"), each.at("version")});
            if (const Versions latest = catalog_.versionsOf(version.references.back().subject);
                each.at("version") == -1 && !latest.empty()) {
                version.references.back().version = latest.back()->number;
            }
        }
        catalog_.parse(version.schema, version.references);
        version.schema = textOf(Body::parse(version.schema, nullptr, true, true));
        return version;
    }

    static const Version* sameAs(const Version& wanted, const Versions& versions) {
        const std::string identity = AvroSchema::identityOf(wanted.schema);
        const auto found = std::ranges::find_if(versions, [&](const Version* each) {
            return each->identity == identity && each->references == wanted.references;
        });
        return found != versions.end() ? *found : nullptr;
    }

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

    std::set<int32_t> referrersOf(const Version& version) const {
        std::set<int32_t> ids;
        for (const Version* each : catalog_.all()) {
            if (!each->deleted && std::ranges::any_of(each->references, [&](const Reference& to) {
                    return to.subject == version.subject && to.version == version.number;
                })) {
                ids.insert(each->id);
            }
        }
        return ids;
    }

    Body root() { return Body::object(); }
    Body listTypes() { return Body::array({"AVRO"}); }
    Body getMode() { return {{"mode", "READWRITE"}}; }
    Body getById() { return bodyOf(byId(), false); }
    Body getVersion() { return bodyOf(version(wants("deleted"))); }
    Body listVersions() { return numbersOf(versions(wants("deleted"))); }
    Body listReferrers() { return referrersOf(version(false)); }

    Body listSubjects() {
        std::vector<std::string> names = catalog_.subjects(wants("deleted"));
        std::erase_if(names, [prefix = option("subjectPrefix")](const std::string& name) {
            return prefix != ":*:" && !name.starts_with(prefix);
        });
        return names;
    }

    Body listSchemas() {
        Body list = Body::array();
        for (const std::string name : listSubjects()) {
            const Versions all = catalog_.versionsOf(name, wants("deleted"));
            std::transform(wants("latestOnly") ? all.end() - 1 : all.begin(), all.end(),
                           std::back_inserter(list), [](const Version* each) { return bodyOf(*each); });
        }
        return list;
    }

    Body listUses() {
        Body list = Body::array();
        for (const int32_t id = byId().id; const Version* each : catalog_.all()) {
            if (each->id == id && (!each->deleted || wants("deleted"))) {
                list.push_back(request_.path.back() == "subjects"
                                   ? Body(each->subject)
                                   : Body{{"subject", each->subject}, {"version", each->number}});
            }
        }
        return list;
    }

    Body lookUp() {
        const Versions all = versions(wants("deleted"));
        const Version* found = sameAs(offered(), all);
        return found != nullptr ? bodyOf(*found) : throw Refusal(40403, "Schema not found.");
    }

    Body registerSchema() {
        checkSubject();
        Version fresh = offered();
        const Versions earlier = catalog_.versionsOf(subject());
        if (const Version* same = sameAs(fresh, earlier)) {
            return {{"id", same->id}};
        }
        const Level level = catalog_.levelOf(subject());
        if (const auto objections =
                catalog_.objectionsTo(*catalog_.parse(fresh.schema, fresh.references), earlier, level);
            !objections.empty()) {
            throw Refusal(409,
                          fmt::format("The schema is incompatible with an earlier one of '{}', under {}. {}",
                                      subject(), levelNames.at(std::to_underlying(level)),
                                      fmt::join(sentencesOf(objections), " ")));
        }
        const Version* elsewhere = sameAs(fresh, catalog_.all());
        const Versions ever = catalog_.versionsOf(subject(), true);
        fresh.id = elsewhere != nullptr ? elsewhere->id : catalog_.lastId() + 1;
        fresh.number = ever.empty() ? 1 : ever.back()->number + 1;
        entries_.push_back(Entry::of(fresh));
        return {{"id", fresh.id}};
    }

    Body testCompatibility() {
        const bool againstAll =
            given_[1].empty() || (given_[1] == "latest" && catalog_.versionsOf(subject()).empty());
        const Versions earlier = againstAll ? catalog_.versionsOf(subject()) : Versions{&version(false)};
        const Version fresh = offered();
        const auto objections = catalog_.objectionsTo(*catalog_.parse(fresh.schema, fresh.references),
                                                      earlier, catalog_.levelOf(subject()));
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
            if (const auto ids = referrersOf(*each); !ids.empty()) {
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
        const std::optional<Level> level = levelNamed(sent().value("compatibility", ""));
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

Reply Reply::failure(int code, const std::string& message) {
    return {code < 1000 ? code : code / 100, textOf({{"error_code", code}, {"message", message}}), message};
}

Reply answer(const Catalog& catalog, const Request& request) try {
    return Exchange(catalog, request).run();
} catch (const Refusal& refusal) {
    return Reply::failure(refusal.code, refusal.what());
} catch (const AvroError& error) {
    return Reply::failure(42201, std::string("The schema is invalid. ") + error.what());
} catch (const Body::exception& error) {
    return Reply::failure(400, std::string("A field of the body is missing, or of the wrong type: ") +
                                   error.what());
}

} // namespace vitrine::registry
