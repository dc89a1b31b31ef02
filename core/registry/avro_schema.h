#pragma once

#include <deque>
#include <memory>
#include <optional>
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

    struct Field {
        std::string name;
        std::vector<std::string> aliases;
        const AvroType* type = nullptr;
        /// As JSON.
        std::optional<std::string> fallback;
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

    /// What tells it from a union's other branches: its name, or else its kind's.
    std::string label() const;
    /// For people: `array<string>`, `null | long`.
    std::string describe() const;
};

/// Its types point at each other, so it is shared rather than copied.
class AvroSchema {
public:
    /// Each of `referenced` may use the names of those before it. Throws `AvroError`.
    static std::shared_ptr<const AvroSchema> parse(const std::string& text,
                                                   const std::vector<std::string>& referenced = {});

    const AvroType& root() const { return *root_; }

    /// The same for all that differ only in whitespace, the order of attributes, or how a primitive is spelt.
    static std::string identityOf(const std::string& text);

private:
    std::deque<AvroType> types_;
    const AvroType* root_ = nullptr;
};

} // namespace vitrine::registry
