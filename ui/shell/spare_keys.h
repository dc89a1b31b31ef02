#pragma once

#include <QShortcut>

namespace vitrine::ui {

/// Shortcuts that are switched on and off together. They start off.
class SpareKeys {
public:
    void add(const QKeySequence& key, QWidget* host, const std::function<void()>& act);
    /// One for each key of a button in `part`, since Qt ignores those of a hidden button.
    void standInFor(const QWidget& part, QWidget* host);
    void setEnabled(bool enabled);

private:
    std::vector<QShortcut*> shortcuts_;
};

} // namespace vitrine::ui
