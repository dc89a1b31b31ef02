#pragma once

#include <QWidget>

namespace vitrine::ui {

/// The bars of a lesson or an incident, which tell the learner what to do. A dialog must leave them readable.
class Instructions {
public:
    explicit Instructions(const QWidget& window);

    // These two are in the screen's coordinates.
    /// The tallest strip of the window that is free of them.
    QRect room() const;
    bool areCoveredBy(const QRect& area) const;
    /// The step's text, and the hint if one is shown.
    const QString& prompt() const { return prompt_; }

private:
    QRect window_;
    /// From the top down.
    QList<QRect> areas_;
    QString prompt_;
};

} // namespace vitrine::ui
