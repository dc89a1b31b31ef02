#include "core/registry/catalog.h"

#include "core/base/json_text.h"
#include "core/registry/avro_data.h"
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
                    AvroSchema::identityOf(value.at("schema"))};
    for (const EntryJson& each : value.value("references", EntryJson::array())) {
        version.references.push_back({each.at("name"), each.at("subject"), each.at("version")});
    }
    return version;
}

} // namespace

std::optional<Level> levelNamed(std::string name) {
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::toupper(letter); });
    const auto* found = std::ranges::find(levelNames, name);
    return found != levelNames.end() ? std::optional(static_cast<Level>(found - levelNames.begin()))
                                     : std::nullopt;
}

Entry Entry::of(const Version& version) {
    EntryJson value{{"subject", version.subject}, {"version", version.number}, {"id", version.id}};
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
            level ? std::optional(
                        EntryJson{{"compatibilityLevel", levelNames.at(std::to_underlying(*level))}}.dump())
                  : std::nullopt};
}

Entry Entry::ofLastId(int32_t id) {
    return {EntryJson{{"keytype", "NOOP"}, {"subject", "last id"}, {"magic", 0}}.dump(),
            EntryJson{{"id", id}}.dump()};
}

void Catalog::apply(const Entry& entry) try {
    if (isNestedTooDeeply(entry.key) || isNestedTooDeeply(entry.value.value_or(""))) {
        return;
    }
    const EntryJson key = EntryJson::parse(entry.key);
    const EntryJson value = entry.value ? EntryJson::parse(*entry.value) : EntryJson::object();
    const std::string subject = key.at("subject").is_null() ? "" : key.at("subject");
    const std::string kind = key.at("keytype");
    lastId_ = std::max(lastId_, value.value("id", 0));
    if (kind == "SCHEMA" && entry.value) {
        Version version = versionIn(value);
        subjects_[subject][key.at("version")] = std::move(version);
    } else if (kind == "SCHEMA") {
        subjects_[subject].erase(key.at("version").get<int32_t>());
    } else if (const auto level = levelNamed(value.value("compatibilityLevel", ""));
               kind == "CONFIG" && level) {
        levels_[subject] = *level;
    } else if (kind == "CONFIG") {
        levels_.erase(subject);
    }
} catch (const std::exception&) {
    // Anybody can write to the topic.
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

const Version* Catalog::withId(int32_t id) const {
    const Versions versions = all();
    const auto found = std::ranges::find(versions, id, &Version::id);
    return found != versions.end() ? *found : nullptr;
}

std::optional<Level> Catalog::ownLevelOf(const std::string& subject) const {
    return levels_.contains(subject) ? std::optional(levels_.at(subject)) : std::nullopt;
}

Level Catalog::levelOf(const std::string& subject) const {
    return ownLevelOf(subject).value_or(ownLevelOf("").value_or(Level::Backward));
}

void Catalog::gather(const std::vector<Reference>& references, std::set<const Version*>& seen,
                     std::vector<std::string>& texts) const {
    constexpr size_t mostReferences = 1000;
    for (const Reference& each : references) {
        const Versions versions = versionsOf(each.subject, true);
        const auto found = std::ranges::find(versions, each.version, &Version::number);
        if (found == versions.end() || seen.size() > mostReferences) {
            throw AvroError(found == versions.end()
                                ? fmt::format("It refers to version {} of '{}', which is not registered.",
                                              each.version, each.subject)
                                : "It has over 1,000 references.");
        }
        if (seen.insert(*found).second) {
            gather((*found)->references, seen, texts);
            texts.push_back((*found)->schema);
        }
    }
}

std::shared_ptr<const AvroSchema> Catalog::parse(const std::string& schema,
                                                 const std::vector<Reference>& references) const {
    std::set<const Version*> seen;
    std::vector<std::string> texts;
    gather(references, seen, texts);
    return AvroSchema::parse(schema, texts);
}

std::shared_ptr<const AvroSchema> Catalog::parse(const Version& version) const {
    auto& known = parsed_[version.id];
    return known ? known : known = parse(version.schema, version.references);
}

std::vector<Objection> Catalog::objectionsTo(const AvroSchema& schema, const Versions& earlier,
                                             Level level) const {
    const std::string_view name = levelNames.at(std::to_underlying(level));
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

Bytes Catalog::encode(const std::string& subject, std::string_view json) const {
    const Versions versions = versionsOf(subject);
    if (versions.empty()) {
        throw AvroError(fmt::format("The registry has no subject '{}'.", subject));
    }
    return jsonToAvro(*parse(*versions.back()), versions.back()->id, json);
}

std::optional<std::string> Catalog::decode(ByteView bytes) const {
    const Version* version = schemaIdOf(bytes) ? withId(*schemaIdOf(bytes)) : nullptr;
    return version != nullptr ? std::optional(avroToJson(*parse(*version), bytes)) : std::nullopt;
}

} // namespace vitrine::registry
