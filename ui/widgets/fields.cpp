#include "ui/widgets/fields.h"

#include "ui/model/format.h"
#include "ui/theme/theme.h"

#include <QAbstractItemView>

namespace vitrine::ui {

NumberField::NumberField(int64_t lowest, int64_t highest, int64_t first) {
    setDecimals(0);
    setGroupSeparatorShown(true);
    setRange(static_cast<double>(lowest), static_cast<double>(highest));
    setNumber(first);
}

void TimeField::setTimestamp(Timestamp time) {
    setDisplayFormat("yyyy-MM-dd HH:mm:ss");
    const QDateTime moment = Format::dateTime(time - (time % 1000));
    // The editor takes on the zone of the first time that it is given only with this.
    setProperty("timeSpec", moment.timeSpec());
    setDateTime(moment);
}

Choice::Choice(const QStringList& entries, int characters) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(characters);
    setMaxVisibleItems(16);
    addItems(entries);
}

void Choice::offer(const QStringList& entries) {
    bool same = count() == entries.size();
    for (int i = 0; same && i < count(); ++i) {
        same = itemText(i) == entries[i];
    }
    if (!same && !view()->isVisible()) {
        const QSignalBlocker quiet(this);
        const QString chosen = currentText();
        clear();
        addItems(entries);
        setCurrentText(chosen);
    }
}

QPlainTextEdit* codeField(int height, const QString& example) {
    auto* field = new QPlainTextEdit;
    field->setFont(mono(12));
    field->setMaximumHeight(height);
    field->setTabChangesFocus(true);
    field->setPlaceholderText(example);
    return field;
}

} // namespace vitrine::ui
