#include "core/data/registry/changes.h"

#include "core/base/json_text.h"
#include "core/base/json_tree.h"
#include <algorithm>
#include <fmt/ranges.h>

namespace vitrine::registry {

Candidate::Candidate(const Catalog& catalog, NewSchema given)
    : catalog_(catalog), given_(std::move(given)), spelling_(withoutWhitespace(given_.text)) {
    for (Reference& reference : given_.references) {
        if (const auto latest = catalog.versionsOf(reference.subject);
            reference.version == -1 && !latest.empty()) {
            reference.version = latest.back()->number;
        }
    }
    schema_ = catalog.parse(given_.text, given_.references, given_.subject);
    // Too deep a schema is refused here, rather than stored and never found.
    schema_->identity();
}

// Within a subject, a schema with its references written out is the same schema.
bool Candidate::isSameAs(const Version& version) const try {
    return (std::ranges::is_permutation(given_.references, version.references) ||
            (given_.references.empty() && version.subject == given_.subject)) &&
           catalog_.parse(version)->identity() == schema_->identity();
} catch (const AvroError&) {
    return false;
}

// Where a topic holds one schema under several ids, each spelling keeps its own.
const Version* Candidate::findIn(Catalog::Versions versions) const {
    std::erase_if(versions, [this](const Version* each) { return !isSameAs(*each); });
    const auto fitness = [this](const Version* each) {
        return std::tuple(!each->deleted, each->references == given_.references, each->schema == spelling_,
                          each->number);
    };
    return versions.empty() ? nullptr : std::ranges::max(versions, {}, fitness);
}

Version Candidate::asVersion() const {
    const Version* same = findIn(catalog_.versionsOf(given_.subject));
    const Catalog::Versions ever = catalog_.versionsOf(given_.subject, true);
    Version version = same != nullptr ? *same
                                      : Version{given_.subject, ever.empty() ? 1 : ever.back()->number + 1,
                                                catalog_.lastId() + 1, schema_->text(), given_.references};
    if (same == nullptr) {
        Catalog::Versions others = catalog_.all();
        std::erase_if(others, [this](const Version* each) {
            return each->references.size() != given_.references.size();
        });
        if (const Version* twin = findIn(std::move(others))) {
            version.id = twin->id;
            version.schema = twin->schema;
            version.references = twin->references;
        }
        // Written out, a type from within a reference may nest it beyond what is read back.
        catalog_.parse(version.schema, version.references, given_.subject);
    }
    if (given_.id != 0 && given_.id != version.id) {
        throw Refusal(42205,
                      "Vitrine's registry has no import mode, and gives each 'id' itself. Leave it out.");
    }
    if (given_.version != 0 && given_.version != version.number) {
        throw Refusal(42201,
                      fmt::format("This would be version {}, not {}.", version.number, given_.version));
    }
    return version;
}

std::pair<Entries, int32_t> registerSchema(const Catalog& catalog, const NewSchema& schema) {
    checkSubject(catalog, schema.subject);
    const Candidate candidate(catalog, schema);
    const Version fresh = candidate.asVersion();
    const Catalog::Versions earlier = catalog.versionsOf(schema.subject);
    if (std::ranges::count(earlier, fresh.number, &Version::number) > 0) {
        return {Entries(), fresh.id};
    }
    candidate.schema().checkAsNew();
    const Level level = catalog.levelOf(schema.subject);
    if (const auto objections = catalog.objectionsTo(candidate.schema(), earlier, level);
        !objections.empty()) {
        throw Refusal(409,
                      fmt::format("The schema is incompatible with an earlier one of '{}', under {}. {}",
                                  schema.subject, nameOf(level), fmt::join(sentencesOf(objections), " ")));
    }
    return {Entries{Entry::of(fresh)}, fresh.id};
}

Entries setLevel(const Catalog& catalog, const std::string& subject, Level level) {
    checkSubject(catalog, subject);
    return level != catalog.ownLevelOf(subject) ? Entries{Entry::ofLevel(subject, level)} : Entries();
}

Entries deleteVersions(const Catalog& catalog, const Catalog::Versions& doomed, bool permanent, int code) {
    if (std::ranges::all_of(doomed, &Version::deleted) != permanent) {
        throw permanent ? Refusal(code + 1, "That must be soft deleted before it is deleted for good.")
                        : Refusal(code, "That was soft deleted. Set permanent=true to delete it for good.");
    }
    Entries entries;
    if (permanent) {
        entries.push_back(Entry::ofLastId(catalog.lastId()));
    }
    for (const Version* each : doomed) {
        if (const auto ids = catalog.referrersOf(*each, permanent, doomed); !ids.empty()) {
            throw Refusal(42206, fmt::format("Version {} of '{}' is referred to by the schemas {}.",
                                             each->number, each->subject, fmt::join(ids, ", ")));
        }
        Version hidden = *each;
        hidden.deleted = true;
        entries.push_back(permanent ? Entry::erasing(hidden) : Entry::of(hidden));
    }
    const std::string& subject = doomed.front()->subject;
    if (catalog.ownLevelOf(subject) && doomed.size() >= catalog.versionsOf(subject, permanent).size()) {
        entries.push_back(Entry::ofLevel(subject, std::nullopt));
    }
    return entries;
}

void checkSubject(const Catalog& catalog, const std::string& subject) {
    constexpr size_t longest = 1000;
    if (subject.size() > longest || !isUtf8(subject) ||
        std::ranges::any_of(subject, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; })) {
        throw Refusal(42208, "A subject is UTF-8 text of up to 1,000 bytes, without control characters.");
    }
    if (subject.starts_with(":.") && catalog.versionsOf(subject, true).empty()) {
        throw Refusal(42208,
                      "Vitrine's registry has no contexts. Give a subject that does not start with ':.'.");
    }
}

Level requireLevel(std::string_view name) {
    const std::optional<Level> level = levelNamed(name);
    return level ? *level
                 : throw Refusal(42203, fmt::format("The compatibility level is one of {}.",
                                                    fmt::join(levelNames, ", ")));
}

Catalog::Versions requireVersions(const Catalog& catalog, const std::string& subject, bool deletedToo) {
    const Catalog::Versions found = catalog.versionsOf(subject, deletedToo);
    return found.empty() ? throw Refusal(40401, fmt::format("Subject '{}' not found.", subject)) : found;
}

std::expected<Entries, Refusal> decide(const Decision& decision, const Catalog& catalog) try {
    return decision(catalog);
} catch (const Refusal& refusal) {
    return std::unexpected(refusal);
} catch (const AvroError& error) {
    return std::unexpected(Refusal(42201, std::string("The schema is invalid. ") + error.what()));
}

} // namespace vitrine::registry
