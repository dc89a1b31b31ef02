#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace vitrine {

struct BadJson : std::runtime_error {
    BadJson(size_t position, const std::string& why) : runtime_error(why), position(position) {}

    size_t position;
};

/// JSON as it was written: no number is rounded, and no member moved or merged. It points into its text.
struct JsonNode {
    enum class Kind : uint8_t { Null, Boolean, Number, String, Array, Object };

    Kind kind = Kind::Null;
    std::string_view source;
    /// A string's content, or how any other scalar is written.
    std::string text;
    /// Of an object's member.
    std::string key;
    std::vector<JsonNode> items;

    /// Throws `BadJson`, also beyond `maxJsonNesting`.
    static JsonNode parse(std::string_view json, bool mayHaveComments = false);
    /// As `parse`, without the memory for a tree.
    static void check(std::string_view json, bool mayHaveComments = false);

    bool isNull() const { return kind == Kind::Null; }
    bool isNumber() const { return kind == Kind::Number; }
    bool isString() const { return kind == Kind::String; }
    bool isArray() const { return kind == Kind::Array; }
    bool isObject() const { return kind == Kind::Object; }
    /// The last member of that name, or null.
    const JsonNode* find(std::string_view name) const;
};

bool isUtf8(std::string_view text);

/// With its quotes. Throws `BadJson` unless it is UTF-8.
std::string jsonString(std::string_view text);

} // namespace vitrine
