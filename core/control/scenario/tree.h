#pragma once

#include "core/events/reports.h"
#include <stdexcept>
#include <string>
#include <vector>

namespace vitrine::scenario {

/// Something that is wrong in a file: its line, the cause, and where there is one, a suggestion.
struct Mistake : std::runtime_error {
    Mistake(int line, const std::string& why) : runtime_error("Line " + std::to_string(line) + ": " + why) {}
};

using Words = std::vector<std::string_view>;

/// `Did you mean 'x'?` if one of `known` is close, and otherwise all of them.
std::string suggestionFor(std::string_view word, const Words& known);

/// A part of a YAML file. Whatever expects it to be something throws a `Mistake` if it is not.
struct Tree {
    static constexpr size_t maxFileBytes = size_t{8} * 1024 * 1024;

    enum class Kind : uint8_t { Null, Text, List, Map };

    Kind kind = Kind::Null;
    std::string text;
    std::vector<Tree> items;
    /// Its key, or for an item of a list, the list's.
    std::string key;
    int line = 0;

    static Tree parse(std::string_view yaml);
    static Tree of(std::string text) { return {Kind::Text, std::move(text)}; }
    /// Each item of a list is on one line.
    std::string toYaml() const;
    /// Makes this a map, or with an empty key, a list.
    Tree& add(std::string name, Tree item);

    [[noreturn]] void reject(const std::string& why) const { throw Mistake(line, why); }
    void require(const auto& result) const {
        if (!result) {
            reject(result.error().message);
        }
    }
    /// It must be a map, with no other keys.
    void allow(const Words& keys) const;
    /// Null if the map lacks it.
    const Tree* find(std::string_view name) const;
    const Tree& at(std::string_view name) const;

    const std::string& scalar() const;
    int64_t number(int64_t lowest, int64_t highest) const;
    bool flag() const { return choice({"false", "true"}) == 1; }
    size_t choice(const Words& choices) const;
    const std::vector<Tree>& entries() const;
    /// One value counts as a list of one.
    std::vector<Tree> list() const;
    /// Empty if the map lacks it.
    std::vector<Tree> listAt(std::string_view name) const {
        return find(name) != nullptr ? at(name).list() : std::vector<Tree>();
    }
    Settings settings() const;
};

} // namespace vitrine::scenario
