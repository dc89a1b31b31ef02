#pragma once

#include "core/control/scenario/glossary.h"

#include <QString>

#include <set>

namespace vitrine::ui {

/// Anyone's text, for an element or an attribute.
QString escapedHtml(const QString& text);

/// A lesson's texts as HTML. It links the glossary's terms, and remembers which were used.
class HandoutText {
public:
    explicit HandoutText(const scenario::Glossary& glossary) : glossary_(glossary) {}

    QString operator()(const scenario::Text& text);
    /// The used terms and their meanings, in alphabetical order. Empty if there are none.
    QString definitions() const;

private:
    QString anchorOf(const scenario::Term& term) const;

    const scenario::Glossary& glossary_;
    std::set<const scenario::Term*> used_;
};

/// In the theme's colours on a screen, and black on white on paper.
QString handoutStyle();

} // namespace vitrine::ui
