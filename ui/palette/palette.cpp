#include "ui/palette/palette.h"

namespace vitrine::ui {

void openPalette(MainWindow& /*window*/) {}

} // namespace vitrine::ui
