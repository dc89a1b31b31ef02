#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace vitrine::registry {

/// A schema, or data for one, that is wrong. It says where and why.
struct AvroError : std::runtime_error {
    using runtime_error::runtime_error;
};

struct AvroType {
    enum class Kind : uint8_t {
        Null,
        Boolean,
        Int,
        Long,
        Float,
        Double,
        Bytes,
        String,
        Record,
        Enum,
        Fixed,
        Array,
        Map,
        Union
    };

    enum class Logical : uint8_t {
        None,
        Decimal,
        BigDecimal,
        Uuid,
        Date,
        Time,
        Timestamp,
        LocalTimestamp,
        Duration
    };

    /// The attributes that Avro's parser only passes on, each with its JSON.
    using Properties = std::vector<std::pair<std::string, std::string>>;

    struct Field {
        std::string name;
        std::vector<std::string> aliases;
        const AvroType* type = nullptr;
        /// As JSON.
        std::optional<std::string> fallback;
        std::optional<std::string> doc;
        std::string order = "ascending";
        Properties properties;
    };

    Kind kind = Kind::Null;
    /// These have their namespaces.
    std::string name;
    std::vector<std::string> aliases;
    std::vector<Field> fields;
    std::vector<std::string> symbols;
    std::optional<std::string> fallbackSymbol;
    size_t size = 0;
    /// A union's branches, or what an array or a map holds.
    std::vector<const AvroType*> parts;
    /// A record that is spelt `error`.
    bool isError = false;
    std::optional<std::string> doc;
    Properties properties;
    /// None for one that is unknown or does not fit its type, which Avro ignores.
    Logical logical = Logical::None;
    /// A decimal's digits, and how many of them, or of a time's seconds, follow the point.
    int precision = 0;
    int scale = 0;

    std::string_view kindName() const;
    /// What tells it from a union's other branches: its name, or else its kind's.
    std::string label() const;
    /// For people: `array<string>`, `null | long`.
    std::string describe() const;
};

/// Its types point at each other, so it is shared rather than copied.
class AvroSchema {
public:
    /// Each of `referenced` may use the names of those before it. It takes all that a registry may hold.
    /// Throws `AvroError`.
    static std::shared_ptr<const AvroSchema> parse(const std::string& text,
                                                   const std::vector<std::string>& referenced = {});

    const AvroType& root() const { return *root_; }
    /// Throws `AvroError` for a name or a default that Avro's specification forbids.
    void checkAsNew() const;

    /// As Java's `Schema.toString()` writes it, with its references by name, or else written out.
    std::string text() const;
    std::string resolvedText() const;
    /// The same for all spellings of a schema. Throws `AvroError`, as do those two, if references nest it too
    /// deeply.
    const std::string& identity() const;

    /// The same for all JSON that differs only in whitespace or the order of members. Throws `AvroError`.
    static std::string identityOf(const std::string& json);

private:
    std::deque<AvroType> types_;
    /// The types before it come from references.
    size_t firstOwn_ = 0;
    const AvroType* root_ = nullptr;
    std::set<std::string> referencedNames_;
    /// Made when it is first asked for.
    mutable std::string identity_;
};

} // namespace vitrine::registry
