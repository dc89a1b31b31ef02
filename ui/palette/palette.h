#pragma once

namespace vitrine::ui {

class MainWindow;

/// Opens the box that finds any topic, group, client, node, page, lesson, term or action: Ctrl+K.
void openPalette(MainWindow& window);

} // namespace vitrine::ui
