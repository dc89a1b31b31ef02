#pragma once

class QMenu;

namespace vitrine::ui {

class MainWindow;

/// Adds the entries that save the page as a picture, the run as an animation, and a lesson as a handout.
void fillExportMenu(QMenu& menu, MainWindow& window);

} // namespace vitrine::ui
