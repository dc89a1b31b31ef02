#pragma once

#include "core/events/reports.h"

#include <QString>
#include <expected>

namespace vitrine::ui {

/// One `name=value` in each line.
QString settingsText(const Settings& settings);
/// Skips blank lines. An error quotes the line that is wrong.
std::expected<std::vector<std::pair<std::string, std::string>>, QString> parsePairs(const QString& text);

} // namespace vitrine::ui
