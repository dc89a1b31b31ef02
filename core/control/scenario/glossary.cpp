#include "core/control/scenario/glossary.h"

#include "core/base/text.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::scenario {

namespace {

std::vector<std::string> formsListedIn(const Tree& tree) {
    std::vector<std::string> forms;
    for (const Tree& form : tree.list()) {
        if (forms.emplace_back(trim(form.scalar())).empty()) {
            form.reject("A form cannot be empty. Remove it.");
        }
    }
    return forms;
}

Term termIn(const Tree& entry) {
    entry.allow({"term", "name", "forms", "means"});
    const Tree& name = entry.find("name") != nullptr ? entry.at("name") : entry.at("term");
    Term term{entry.at("term").scalar(), Text(name), {}, Text(entry.at("means"))};
    const Tree& forms = entry.find("forms") != nullptr ? entry.at("forms") : name;
    if (forms.kind != Tree::Kind::Map) {
        term.forms["en"] = formsListedIn(forms);
        return term;
    }
    forms.allow({"en", "pt_BR"});
    for (const Tree& language : forms.items) {
        term.forms[language.key] = formsListedIn(language);
    }
    return term;
}

} // namespace

const std::vector<std::string>& Term::formsIn(std::string_view language) const {
    static const std::vector<std::string> none;
    const auto found = forms.contains(language) ? forms.find(language) : forms.begin();
    return found != forms.end() ? found->second : none;
}

Glossary Glossary::parse(std::string_view yaml) {
    Glossary glossary;
    for (Tree& entry : Tree::parse(yaml).list()) {
        entry.key = "a term";
        Term term = termIn(entry);
        if (glossary.find(term.id) != nullptr) {
            entry.reject(fmt::format("The term '{}' is given twice. Keep one.", term.id));
        }
        glossary.terms.push_back(std::move(term));
    }
    return glossary;
}

const Term* Glossary::find(std::string_view id) const {
    const auto found = std::ranges::find(terms, id, &Term::id);
    return found != terms.end() ? &*found : nullptr;
}

void Glossary::add(const Glossary& more) {
    std::erase_if(terms, [&](const Term& term) { return more.find(term.id) != nullptr; });
    terms.insert(terms.end(), more.terms.begin(), more.terms.end());
}

} // namespace vitrine::scenario
