#pragma once

#include "ui/dialogs/settings_dialog.h"
#include "ui/model/worlds.h"
#include "ui/widgets/fields.h"

namespace vitrine::ui {

/// Adds a built-in application, or restarts one with other settings.
class AppDialog : public SettingsDialog {
    Q_OBJECT

public:
    /// One without a name is new.
    AppDialog(Performer& performer, QWidget* parent, const workload::AppSpec& app);

private:
    static QString titleFor(const workload::AppSpec& app);
};

/// Starts another simulated run.
class NewRunDialog : public Dialog {
    Q_OBJECT

public:
    NewRunDialog(Worlds& worlds, QWidget* parent);
};

} // namespace vitrine::ui
