#pragma once

#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

/// The name of what a page shows, a line of facts, and the page's main action.
class PageHeading : public QWidget {
    Q_OBJECT

public:
    explicit PageHeading(QPushButton* action);
    /// Before the main one.
    void addSecondAction(QPushButton* action);
    void present(const QString& title, const QString& state, Tone tone, const QStringList& facts);

private:
    Label* title_;
    Label* state_;
    Label* facts_;
};

} // namespace vitrine::ui
