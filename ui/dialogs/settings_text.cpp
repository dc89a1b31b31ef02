#include "ui/dialogs/settings_text.h"

#include "ui/model/format.h"

namespace vitrine::ui {

std::expected<std::vector<std::pair<std::string, std::string>>, QString> parsePairs(const QString& text) {
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const QString& line : text.split('\n')) {
        if (line.contains('=')) {
            pairs.emplace_back(line.section('=', 0, 0).trimmed().toStdString(),
                               line.section('=', 1).trimmed().toStdString());
        } else if (!line.trimmed().isEmpty()) {
            return std::unexpected(
                QCoreApplication::translate("Settings", "“%1” lacks a value. Write it as name=value.")
                    .arg(Format::text(line.toStdString())));
        }
    }
    return pairs;
}

} // namespace vitrine::ui
