#pragma once

#include <QWidget>

namespace vitrine::ui {

/// The parts of a window that tell the learner what to do, which a dialog must leave readable. They have the
/// property `instruction`, and the words of a turn have the property `prompt`.
class Instructions {
public:
    explicit Instructions(const QWidget& window);

    // These two are in the screen's coordinates.
    /// The tallest strip of the window that is free of them.
    QRect room() const;
    bool areCoveredBy(const QRect& area) const;
    const QString& prompt() const { return prompt_; }

private:
    QRect window_;
    /// From the top down.
    QList<QRect> areas_;
    QString prompt_;
};

} // namespace vitrine::ui
