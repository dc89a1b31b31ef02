#pragma once

#include <string>

namespace vitrine::ui {

class MainWindow;

/// Opens the help on the page that is shown: F1. With the id of a `term`, it opens the glossary there.
void openHelp(MainWindow& window, const std::string& term = {});

} // namespace vitrine::ui
