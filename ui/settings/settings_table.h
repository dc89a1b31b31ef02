#pragma once

#include "core/base/error.h"
#include "ui/settings/setting_row.h"
#include "ui/widgets/search_field.h"

class QScrollArea;
class QVBoxLayout;

namespace vitrine::ui {

/// Settings with their values, defaults, sources and help, to search and to edit. Those that are set come
/// first, and stay where they are while they are edited.
class SettingsTable : public QWidget {
    Q_OBJECT

public:
    explicit SettingsTable(std::vector<Setting> settings);

    /// All that the subject is to set for itself.
    Settings own() const;
    /// What was edited. One without a value was reset.
    std::map<std::string, std::optional<std::string>> changes() const;
    /// Shows it at the row of the setting that it names. False if it names none.
    bool showRefusal(const Error& error);

private:
    SettingRow* addRow(Setting setting);
    void narrow();
    /// Goes to the first match. `name=value` sets that value.
    void enter();
    void reveal(SettingRow& row);

    SearchField* search_;
    QScrollArea* area_;
    QVBoxLayout* list_;
    Label* nothing_;
    std::vector<SettingRow*> rows_;
    Settings before_;
};

} // namespace vitrine::ui
