#pragma once

#include "ui/settings/setting.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/label.h"

class QPushButton;

namespace vitrine::ui {

/// A line of the settings table, with its help below. Its field has the setting's name.
class SettingRow : public QWidget {
    Q_OBJECT

public:
    enum Column : uint8_t { Name, Value, Reading, Default, Source, Reset };
    static constexpr int fullWidth = 860;
    /// Where a column is in the first line.
    static QRect cell(Column column);

    explicit SettingRow(Setting setting);

    /// Its `own` is as it was typed.
    const Setting& setting() const { return setting_; }
    /// Nothing goes back to the inherited value. A locked setting says why it cannot.
    void set(const std::optional<std::string>& value);
    /// An empty text ends that.
    void refuse(const QString& why);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void makeField();
    void take(const QString& typed);
    void showValue();
    void showState();
    QString value() const;
    QString source() const;

    Setting setting_;
    /// One of these two, unless it is locked.
    QLineEdit* text_ = nullptr;
    Choice* choice_ = nullptr;
    QPushButton* reset_ = nullptr;
    Label* refusal_ = nullptr;
};

} // namespace vitrine::ui
