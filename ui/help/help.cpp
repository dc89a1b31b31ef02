#include "ui/help/help.h"

namespace vitrine::ui {

void openHelp(MainWindow& /*window*/, const std::string& /*term*/) {}

} // namespace vitrine::ui
