#pragma once

#include "core/data/registry/catalog.h"
#include <expected>
#include <functional>

// The registry's rules. A change looks at the catalog, and returns the records that carry it out once they
// are stored in `_schemas`. All but `decide` throw `Refusal`, or `AvroError` for a schema that is invalid.

namespace vitrine::registry {

struct Refusal : std::runtime_error {
    /// `code` is Confluent's `error_code`, which starts with the HTTP status.
    Refusal(int code, const std::string& why) : runtime_error(why), code(code) {}

    int code;
};

struct NewSchema {
    std::string subject;
    std::string text;
    /// The version -1 means the latest.
    std::vector<Reference> references;
    /// Unless these are 0, the schema is refused if it would get another id or version.
    int32_t id = 0;
    int32_t version = 0;
};

/// A new schema, parsed, to be compared with the registered ones.
class Candidate {
public:
    Candidate(const Catalog& catalog, NewSchema given);

    const AvroSchema& schema() const { return *schema_; }
    /// The version that holds the same schema, or null.
    const Version* findIn(Catalog::Versions versions) const;
    /// What it is registered as. That version may exist already.
    Version asVersion() const;

private:
    bool isSameAs(const Version& version) const;

    const Catalog& catalog_;
    NewSchema given_;
    std::string spelling_;
    std::shared_ptr<const AvroSchema> schema_;
};

using Entries = std::vector<Entry>;

/// Also returns the schema's id. It needs no record if the subject has that schema already.
std::pair<Entries, int32_t> registerSchema(const Catalog& catalog, const NewSchema& schema);
/// The empty subject stands for all.
Entries setLevel(const Catalog& catalog, const std::string& subject, Level level);
/// Hides versions of one subject, or if `permanent`, erases hidden ones. It refuses with `code` if they are
/// hidden already, and with `code + 1` if they are not hidden yet.
Entries deleteVersions(const Catalog& catalog, const Catalog::Versions& doomed, bool permanent, int code);

/// Refuses a name that could be stored, but not shown or asked for again.
void checkSubject(const Catalog& catalog, const std::string& subject);
/// These two refuse where `levelNamed` and `Catalog::versionsOf` find nothing.
Level requireLevel(std::string_view name);
Catalog::Versions requireVersions(const Catalog& catalog, const std::string& subject, bool deletedToo);

/// What one call to the registry does with the catalog. One that only reads returns no records.
using Decision = std::function<Entries(const Catalog&)>;

std::expected<Entries, Refusal> decide(const Decision& decision, const Catalog& catalog);

} // namespace vitrine::registry
