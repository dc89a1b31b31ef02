#include "ui/export/export_menu.h"

namespace vitrine::ui {

void fillExportMenu(QMenu& /*menu*/, MainWindow& /*window*/) {}

} // namespace vitrine::ui
