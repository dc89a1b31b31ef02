#pragma once

#include <QString>
#include <expected>
#include <vector>

namespace vitrine::ui {

/// One `name=value` in each line. Skips blank lines. An error quotes the line that is wrong.
std::expected<std::vector<std::pair<std::string, std::string>>, QString> parsePairs(const QString& text);

} // namespace vitrine::ui
