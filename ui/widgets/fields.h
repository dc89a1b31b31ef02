#pragma once

#include "core/base/time.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace vitrine::ui {

/// A whole number. A QSpinBox ends at 32 bits, which offsets pass.
class NumberField : public QDoubleSpinBox {
public:
    static constexpr int64_t largest = 1'000'000'000'000'000;

    NumberField(int64_t lowest, int64_t highest, int64_t first);

    int64_t number() const { return static_cast<int64_t>(value()); }
    void setNumber(int64_t number) { setValue(static_cast<double>(number)); }
};

/// On the clock of the world that is shown.
class TimeField : public QDateTimeEdit {
public:
    explicit TimeField(Timestamp first) { setTimestamp(first); }

    Timestamp timestamp() const { return dateTime().toMSecsSinceEpoch(); }
    void setTimestamp(Timestamp time);
};

/// A list whose width does not follow its longest entry.
class Choice : public QComboBox {
public:
    explicit Choice(const QStringList& entries = {}, int characters = 12);

    /// Keeps the chosen text if it is still there. It leaves an open list alone, and emits nothing.
    void offer(const QStringList& entries);
};

/// Several lines in a fixed-width font.
QPlainTextEdit* codeField(int height, const QString& example = {});

/// Gives a widget that has no caption its object name, and a name for screen readers.
template <typename Widget>
Widget* named(Widget* widget, const QString& name, const QString& accessibleName) {
    widget->setObjectName(name);
    widget->setAccessibleName(accessibleName);
    return widget;
}

} // namespace vitrine::ui
