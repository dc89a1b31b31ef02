#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/settings/setting.h"

namespace vitrine::ui {

class SettingsTable;

/// A dialog that ends in a table of settings, where a refusal is shown at its row.
class SettingsDialog : public Dialog {
    Q_OBJECT

protected:
    SettingsDialog(Performer& performer, QWidget* parent, const QString& name, const QString& title,
                   const QString& introduction);

    void addTable(std::vector<Setting> settings, int height);
    SettingsTable& table() const { return *table_; }
    /// As `submit`, but it refuses at once what Vitrine's own checks would. A lesson takes the Action over
    /// and closes the dialog, so a typing mistake would otherwise cost all that was typed.
    void submitChecked(const cluster::Action& action, const Result<>& checked,
                       const std::function<void()>& succeeded = {});
    void showRefusal(const Error& error) override;

private:
    Performer& performer_;
    SettingsTable* table_ = nullptr;
};

/// Edits what a topic, a broker or a group sets for itself.
class ConfigureDialog : public SettingsDialog {
    Q_OBJECT

public:
    using Subject = SettingLists::Subject;

    /// A topic or a broker must exist.
    ConfigureDialog(Performer& performer, QWidget* parent, const QString& title, const Subject& subject);

private:
    static QString introductionFor(const cluster::ClusterView& view, const Subject& subject);
};

} // namespace vitrine::ui
