#include "core/data/registry/catalog.h"

#include "core/base/json_text.h"
#include "core/base/letter_case.h"
#include "core/data/formats/avro_data.h"
#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <ranges>

namespace vitrine::registry {

namespace {

using EntryJson = nlohmann::ordered_json;

Bytes keyOf(const Version& version) {
    return EntryJson{
        {"keytype", "SCHEMA"}, {"subject", version.subject}, {"version", version.number}, {"magic", 1}}
        .dump();
}

Version versionIn(const EntryJson& value) {
    Version version{value.at("subject"),
                    value.at("version"),
                    value.at("id"),
                    value.at("schema"),
                    {},
                    value.value("deleted", false),
                    value.value("schemaType", EntryJson()).is_null() ? "AVRO" : value.at("schemaType")};
    for (const EntryJson& each : value.value("references", EntryJson::array())) {
        version.references.push_back({each.at("name"), each.at("subject"), each.at("version")});
    }
    return version;
}

} // namespace

std::optional<Level> levelNamed(std::string_view name) {
    const auto* found = std::ranges::find(levelNames, lowerCase(name), lowerCase);
    return found != levelNames.end() ? std::optional(static_cast<Level>(found - levelNames.begin()))
                                     : std::nullopt;
}

std::string contextOf(const std::string& subject) {
    return subject.starts_with(":.") && !subject.starts_with(":.:")
               ? subject.substr(0, subject.find(':', 1) + 1)
               : "";
}

Entry Entry::of(const Version& version) {
    EntryJson value{{"subject", version.subject}, {"version", version.number}, {"id", version.id}};
    if (version.type != "AVRO") {
        value["schemaType"] = version.type;
    }
    for (const Reference& each : version.references) {
        value["references"].push_back(
            {{"name", each.name}, {"subject", each.subject}, {"version", each.version}});
    }
    value["schema"] = version.schema;
    value["deleted"] = version.deleted;
    return {keyOf(version), value.dump()};
}

Entry Entry::erasing(const Version& version) {
    return {keyOf(version)};
}

Entry Entry::ofLevel(const std::string& subject, std::optional<Level> level) {
    return {EntryJson{{"keytype", "CONFIG"},
                      {"subject", subject.empty() ? EntryJson() : EntryJson(subject)},
                      {"magic", 0}}
                .dump(),
            level ? std::optional(EntryJson{{"compatibilityLevel", nameOf(*level)}}.dump()) : std::nullopt};
}

Entry Entry::ofLastId(int32_t id) {
    return {EntryJson{{"keytype", "NOOP"}, {"subject", "last id"}, {"magic", 0}}.dump(),
            EntryJson{{"id", id}}.dump()};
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

void Catalog::apply(const Entry& entry) try {
    if (isNestedTooDeeply(entry.key) || isNestedTooDeeply(entry.value.value_or(""))) {
        return;
    }
    const EntryJson key = EntryJson::parse(entry.key);
    const EntryJson value = entry.value ? EntryJson::parse(*entry.value) : EntryJson::object();
    const std::string subject = key.at("subject").is_null() ? "" : key.at("subject");
    const std::string kind = key.at("keytype");
    reserveIds(value.value("id", 0));
    if (kind == "SCHEMA" && entry.value) {
        put(versionIn(value));
    } else if (kind == "SCHEMA") {
        erase({subject, key.at("version")});
    } else if (kind == "DELETE_SUBJECT" && entry.value) {
        for (auto& [number, version] : subjects_[subject]) {
            version.deleted |= number <= value.at("version").get<int32_t>();
        }
    } else if (kind == "CLEAR_SUBJECT" && entry.value) {
        for (const Version* each : subject.empty() ? all() : versionsOf(subject, true)) {
            if (each->deleted) {
                erase({each->subject, each->number});
            }
        }
    } else if (kind == "CONFIG") {
        setLevel(subject, levelNamed(value.value("compatibilityLevel", "")));
    }
} catch (const std::exception&) {
    // Anybody can write to the topic.
}

void Catalog::put(Version version) {
    const Place place{version.subject, version.number};
    erase(place);
    reserveIds(version.id);
    placesById_[version.id].insert(place);
    subjects_[place.first][place.second] = std::move(version);
}

void Catalog::erase(const Place& place) {
    if (const auto gone = subjects_[place.first].extract(place.second)) {
        placesById_[gone.mapped().id].erase(place);
        // Any of them may have referred to it.
        parsed_.clear();
    }
}

std::vector<std::string> Catalog::subjects(bool deletedToo) const {
    std::vector<std::string> names;
    std::ranges::copy_if(std::views::keys(subjects_), std::back_inserter(names),
                         [&](const std::string& name) { return !versionsOf(name, deletedToo).empty(); });
    return names;
}

Catalog::Versions Catalog::versionsOf(const std::string& subject, bool deletedToo) const {
    Versions found;
    if (subjects_.contains(subject)) {
        for (const auto& [number, version] : subjects_.at(subject)) {
            found.insert(found.end(), deletedToo || !version.deleted ? 1 : 0, &version);
        }
    }
    return found;
}

Catalog::Versions Catalog::all() const {
    Versions found;
    for (const auto& [subject, versions] : subjects_) {
        for (const auto& [number, version] : versions) {
            found.push_back(&version);
        }
    }
    return found;
}

Catalog::Versions Catalog::allWithId(int32_t id) const {
    Versions found;
    if (const auto places = placesById_.find(id); places != placesById_.end()) {
        for (const auto& [subject, number] : places->second) {
            found.push_back(&subjects_.at(subject).at(number));
        }
    }
    return found;
}

const Version* Catalog::withId(int32_t id, std::string_view topic) const {
    const auto places = placesById_.find(id);
    if (places == placesById_.end() || places->second.empty()) {
        return nullptr;
    }
    // This runs for each record, and thousands of subjects may share an id.
    if (const auto qualified = places->second.lower_bound({":.", 0});
        qualified == places->second.end() || !qualified->first.starts_with(":.")) {
        return &subjects_.at(places->second.begin()->first).at(places->second.begin()->second);
    }
    const Versions found = allWithId(id);
    const auto isInFirstContext = [&](const Version* each) {
        return contextOf(each->subject) == contextOf(found.front()->subject);
    };
    if (std::ranges::all_of(found, isInFirstContext)) {
        return found.front();
    }
    const auto fitness = [&](const Version* each) {
        const std::string context = contextOf(each->subject);
        const std::string name = each->subject.substr(context.size());
        const bool isOfTopic = name == fmt::format("{}-value", topic) || name == fmt::format("{}-key", topic);
        return (isOfTopic ? 2 : 0) + (context.empty() ? 1 : 0);
    };
    const Version* best = std::ranges::max(found, {}, fitness);
    return fitness(best) > 0 ? best : nullptr;
}

const Version* Catalog::resolve(const Reference& reference, const std::string& subject) const {
    const std::string& name = reference.subject;
    for (const std::string& each :
         {name.starts_with(":.:") ? name.substr(3) : contextOf(subject) + name, name}) {
        if (const auto versions = subjects_.find(each);
            versions != subjects_.end() && versions->second.contains(reference.version)) {
            return &versions->second.at(reference.version);
        }
    }
    return nullptr;
}

std::set<int32_t> Catalog::referrersOf(const Version& version, bool deletedToo, const Versions& apart) const {
    std::set<int32_t> ids;
    for (const Version* each : all()) {
        const auto isToIt = [&](const Reference& to) { return resolve(to, each->subject) == &version; };
        if ((deletedToo || !each->deleted) && std::ranges::any_of(each->references, isToIt) &&
            std::ranges::count(apart, each) == 0) {
            ids.insert(each->id);
        }
    }
    return ids;
}

std::optional<Level> Catalog::ownLevelOf(const std::string& subject) const {
    return levels_.contains(subject) ? levels_.at(subject) : std::nullopt;
}

Level Catalog::levelOf(const std::string& subject) const {
    return ownLevelOf(subject).value_or(
        ownLevelOf(contextOf(subject)).value_or(ownLevelOf("").value_or(Level::Backward)));
}

void Catalog::gather(const std::vector<Reference>& references, const std::string& subject,
                     std::set<const Version*>& seen, std::vector<std::string>& texts) const {
    constexpr size_t mostReferences = 1000;
    for (const Reference& each : references) {
        const Version* found = resolve(each, subject);
        if (found == nullptr || seen.size() > mostReferences) {
            throw AvroError(found == nullptr
                                ? fmt::format("It refers to version {} of '{}', which is not registered.",
                                              each.version, each.subject)
                                : "It has over 1,000 references.");
        }
        if (seen.insert(found).second) {
            gather(found->references, found->subject, seen, texts);
            texts.push_back(found->schema);
        }
    }
}

std::shared_ptr<const AvroSchema> Catalog::parse(const std::string& schema,
                                                 const std::vector<Reference>& references,
                                                 const std::string& subject) const {
    std::set<const Version*> seen;
    std::vector<std::string> texts;
    gather(references, subject, seen, texts);
    return AvroSchema::parse(schema, texts);
}

std::shared_ptr<const AvroSchema> Catalog::parse(const Version& version) const {
    if (version.type != "AVRO") {
        throw AvroError(fmt::format("Version {} of '{}' is a {} schema, and Vitrine reads only Avro.",
                                    version.number, version.subject, version.type));
    }
    auto& known = parsed_[{version.subject, version.number}];
    return known ? known : known = parse(version.schema, version.references, version.subject);
}

std::vector<Objection> Catalog::objectionsTo(const AvroSchema& schema, const Versions& earlier,
                                             Level level) const {
    const std::string_view name = nameOf(level);
    std::vector<Objection> all;
    for (const Version* old : earlier | std::views::reverse |
                                  std::views::take(name.ends_with("TRANSITIVE") ? earlier.size() : 1)) {
        for (const bool backward : {true, false}) {
            if (name.starts_with("FULL") || name.starts_with(backward ? "BACKWARD" : "FORWARD")) {
                for (Conflict& conflict : backward ? conflictsBetween(schema, *parse(*old))
                                                   : conflictsBetween(*parse(*old), schema)) {
                    all.push_back({old->number, backward, std::move(conflict)});
                }
            }
        }
    }
    return all;
}

Bytes Catalog::encode(const std::string& subject, std::string_view json, bool isRow) const {
    const Versions versions = versionsOf(subject);
    if (versions.empty()) {
        throw AvroError(fmt::format("The registry has no subject '{}'.", subject));
    }
    return jsonToAvro(*parse(*versions.back()), versions.back()->id, json, isRow);
}

std::optional<std::string> Catalog::decode(ByteView bytes, std::string_view topic) const {
    const Version* version = schemaIdOf(bytes) ? withId(*schemaIdOf(bytes), topic) : nullptr;
    return version != nullptr && version->type == "AVRO" ? std::optional(avroToJson(*parse(*version), bytes))
                                                         : std::nullopt;
}

Bytes Catalog::readable(ByteView bytes, std::string_view topic) const try {
    auto json = decode(bytes, topic);
    return json ? std::move(*json) : Bytes(bytes);
} catch (const AvroError&) {
    // It only starts as Avro would.
    return Bytes(bytes);
}

} // namespace vitrine::registry
