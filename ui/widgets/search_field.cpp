#include "ui/widgets/search_field.h"

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QKeyEvent>

namespace vitrine::ui {

SearchField::SearchField(const QString& prompt) {
    setObjectName("search");
    setAccessibleName(prompt);
    setPlaceholderText(prompt);
}

void SearchField::goToFirst() const {
    list_->setCurrentIndex(list_->model()->index(0, 0));
    list_->scrollToTop();
}

void SearchField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool moves =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (list_ != nullptr && (moves || (enters && list_->currentIndex().isValid()))) {
        QKeyEvent plain(QEvent::KeyPress, key, Qt::NoModifier);
        QCoreApplication::sendEvent(list_, &plain);
    } else {
        QLineEdit::keyPressEvent(event);
    }
    event->setAccepted(event->isAccepted() || enters);
}

} // namespace vitrine::ui
