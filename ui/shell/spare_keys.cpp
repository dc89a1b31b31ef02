#include "ui/shell/spare_keys.h"

#include <QAbstractButton>

namespace vitrine::ui {

void SpareKeys::add(const QKeySequence& key, QWidget* host, const std::function<void()>& act) {
    QShortcut* shortcut = shortcuts_.emplace_back(new QShortcut(key, host));
    shortcut->setEnabled(false);
    QObject::connect(shortcut, &QShortcut::activated, host, act);
}

void SpareKeys::standInFor(const QWidget& part, QWidget* host) {
    for (QAbstractButton* control : part.findChildren<QAbstractButton*>()) {
        const auto* own = control->findChild<QShortcut*>();
        if (const QKeySequence key = own != nullptr ? own->key() : control->shortcut(); !key.isEmpty()) {
            add(key, host, [control] { control->click(); });
        }
    }
}

void SpareKeys::setEnabled(bool enabled) {
    for (QShortcut* shortcut : shortcuts_) {
        shortcut->setEnabled(enabled);
    }
}

} // namespace vitrine::ui
