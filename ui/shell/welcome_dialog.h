#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/model/session.h"

namespace vitrine::ui {

class Workspace;

/// Offers three ways to begin, on the first start.
class WelcomeDialog : public Dialog {
    Q_OBJECT

public:
    WelcomeDialog(Session& session, Workspace& workspace);

private:
    void addChoice(QBoxLayout* line, const QString& name, const QString& title, const QString& about,
                   const QString& verb, const std::function<void()>& enter);
};

} // namespace vitrine::ui
