#pragma once

#include "core/control/scenario/text.h"

namespace vitrine::scenario {

struct Term {
    /// As a step's `defines` names it.
    std::string id;
    Text name;
    /// The words that stand for it in a text, by language.
    std::map<std::string, std::vector<std::string>, std::less<>> forms;
    Text means;

    /// If it has none in that language, those of the other.
    const std::vector<std::string>& formsIn(std::string_view language) const;
};

/// docs/lessons.md has the format of glossary.yaml.
struct Glossary {
    /// In the file's order.
    std::vector<Term> terms;

    /// Throws `Mistake`.
    static Glossary parse(std::string_view yaml);

    /// Null if there is none.
    const Term* find(std::string_view id) const;
    /// A term of `more` replaces the one that has its id.
    void add(const Glossary& more);
};

} // namespace vitrine::scenario
