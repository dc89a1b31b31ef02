#pragma once

#include <QPushButton>

namespace vitrine::ui {

/// The buttons that turn a workspace to its pages, in their order. That of the page in view is checked.
inline QList<QPushButton*> pageButtons(const QWidget& workspace) {
    QList<QPushButton*> pages = workspace.findChild<QWidget*>("navigation")->findChildren<QPushButton*>();
    pages.removeIf([](const QPushButton* each) {
        return !each->isCheckable() || !each->objectName().startsWith("show");
    });
    return pages;
}

} // namespace vitrine::ui
