#pragma once

#include "ui/dialogs/dialog.h"

namespace vitrine::ui {

class Workspace;

/// The three doors of a first start.
class WelcomeDialog : public Dialog {
    Q_OBJECT

public:
    WelcomeDialog(Session& session, Workspace& workspace);

private:
    void addDoor(QBoxLayout* line, const QString& name, const QString& title, const QString& about,
                 const QString& verb, const std::function<void()>& enter);
};

} // namespace vitrine::ui
