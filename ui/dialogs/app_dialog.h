#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/model/worlds.h"
#include "ui/widgets/fields.h"

namespace vitrine::ui {

/// Adds a built-in application, or restarts one with other settings.
class AppDialog : public Dialog {
    Q_OBJECT

public:
    /// One without a name is new.
    AppDialog(Performer& performer, QWidget* parent, const workload::AppSpec& app);

private:
    static QString titleFor(const workload::AppSpec& app);
    QWidget* makeSettings(const workload::AppSpec& app);

    /// Each is empty for its default.
    std::map<std::string, std::function<QString()>> settings_;
};

/// Starts another simulated run.
class NewRunDialog : public Dialog {
    Q_OBJECT

public:
    NewRunDialog(Worlds& worlds, QWidget* parent);
};

} // namespace vitrine::ui
