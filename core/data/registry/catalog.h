#pragma once

#include "core/base/bytes.h"
#include "core/data/formats/avro_compatibility.h"
#include "core/kafka/metadata/schemas_topic.h"
#include <map>
#include <set>
#include <utility>

namespace vitrine::registry {

using metadata::schemasTopic;

enum class Level : uint8_t {
    None,
    Backward,
    BackwardTransitive,
    Forward,
    ForwardTransitive,
    Full,
    FullTransitive
};

inline constexpr auto levelNames = std::to_array<std::string_view>(
    {"NONE", "BACKWARD", "BACKWARD_TRANSITIVE", "FORWARD", "FORWARD_TRANSITIVE", "FULL", "FULL_TRANSITIVE"});

/// The name may be in upper or lower case.
std::optional<Level> levelNamed(std::string_view name);
inline std::string_view nameOf(Level level) {
    return levelNames.at(std::to_underlying(level));
}

struct Reference {
    std::string name;
    std::string subject;
    int32_t version = 0;

    auto operator<=>(const Reference&) const = default;
};

struct Version {
    std::string subject;
    int32_t number = 0;
    int32_t id = 0;
    std::string schema;
    std::vector<Reference> references;
    /// It is hidden, but its id still finds the schema.
    bool deleted = false;
    /// Another registry may also hold `JSON` and `PROTOBUF`.
    std::string type = "AVRO";
};

/// The `:.name:` that a subject starts with, in a registry that has contexts. Empty for the default one.
std::string contextOf(const std::string& subject);

/// A record of `_schemas`, in the JSON of Confluent's registry.
struct Entry {
    Bytes key;
    std::optional<Bytes> value;

    static Entry of(const Version& version);
    static Entry erasing(const Version& version);
    /// The empty subject stands for all. Without a level, it goes back to the default.
    static Entry ofLevel(const std::string& subject, std::optional<Level> level);
    /// So that no id is given again, once compaction has removed an erased version.
    static Entry ofLastId(int32_t id);
};

/// Why a new schema does not go with one that is registered.
struct Objection {
    int32_t version = 0;
    /// Whether it is the new schema that cannot read.
    bool backward = true;
    Conflict conflict;
};

std::vector<std::string> sentencesOf(const std::vector<Objection>& objections);

/// What `_schemas` holds, whether Vitrine's registry wrote it or Confluent's.
class Catalog {
public:
    using Versions = std::vector<const Version*>;

    /// Ignores what it does not understand.
    void apply(const Entry& entry);
    /// These two are for a catalog that does not come from `_schemas`. Without a level, the default holds.
    void put(Version version);
    void setLevel(const std::string& subject, std::optional<Level> level) { levels_[subject] = level; }
    /// No id up to this one is given from now on.
    void reserveIds(int32_t last) { lastId_ = std::max(lastId_, last); }

    std::vector<std::string> subjects(bool deletedToo = false) const;
    /// Oldest first.
    Versions versionsOf(const std::string& subject, bool deletedToo = false) const;
    /// Of all subjects, deleted ones too.
    Versions all() const;
    /// Deleted ones too.
    Versions allWithId(int32_t id) const;
    /// Each context counts its own ids, so it looks first for a subject of `topic`, then in the default
    /// context, and then in the only one that has the id. Null if there is none.
    const Version* withId(int32_t id, std::string_view topic = {}) const;
    /// What a reference from `subject` means, or null.
    const Version* resolve(const Reference& reference, const std::string& subject) const;
    /// The ids of the schemas that refer to `version`, but for those in `apart`.
    std::set<int32_t> referrersOf(const Version& version, bool deletedToo, const Versions& apart = {}) const;
    int32_t lastId() const { return lastId_; }
    std::optional<Level> ownLevelOf(const std::string& subject) const;
    Level levelOf(const std::string& subject) const;

    /// These throw `AvroError`.
    std::shared_ptr<const AvroSchema> parse(const std::string& schema,
                                            const std::vector<Reference>& references,
                                            const std::string& subject = {}) const;
    std::shared_ptr<const AvroSchema> parse(const Version& version) const;
    /// A level that is not transitive looks only at the last of `earlier`.
    std::vector<Objection> objectionsTo(const AvroSchema& schema, const Versions& earlier, Level level) const;
    /// As `jsonToAvro`, with the subject's latest version.
    Bytes encode(const std::string& subject, std::string_view json, bool isRow = false) const;
    /// As JSON. Nothing unless it starts with the id of an Avro schema.
    std::optional<std::string> decode(ByteView bytes, std::string_view topic = {}) const;

    /// Avro as JSON. Anything else stays as it is.
    Bytes readable(ByteView bytes, std::string_view topic) const;

private:
    /// A subject and a version's number.
    using Place = std::pair<std::string, int32_t>;

    void erase(const Place& place);
    void gather(const std::vector<Reference>& references, const std::string& subject,
                std::set<const Version*>& seen, std::vector<std::string>& texts) const;

    std::map<std::string, std::map<int32_t, Version>> subjects_;
    std::map<int32_t, std::set<Place>> placesById_;
    std::map<std::string, std::optional<Level>> levels_;
    int32_t lastId_ = 0;
    mutable std::map<Place, std::shared_ptr<const AvroSchema>> parsed_;
};

} // namespace vitrine::registry
