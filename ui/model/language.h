#pragma once

#include <QString>
#include <string>

namespace vitrine::ui {

/// `en` or `pt_BR`, or empty for the system's. Widgets that exist keep their texts.
void applyLanguage(const QString& choice);

/// What that came to, as scenario files name it.
std::string language();

} // namespace vitrine::ui
