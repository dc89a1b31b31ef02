#include "app/ctl/prose.h"

#include "app/ctl/columns.h"
#include "app/ctl/json.h"
#include "core/control/drill/report.h"
#include "core/worlds/os/console.h"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

/// A piece that is too long has a line to itself.
std::string flow(std::string_view start, const auto& pieces, size_t width, std::string_view lineEnd) {
    const size_t margin = widthOf(start);
    std::string text(start);
    size_t column = margin;
    for (const auto& piece : pieces) {
        if (column > margin && column + 1 + widthOf(piece) + lineEnd.size() > width) {
            text += fmt::format("{}\n{:{}}", lineEnd, "", margin);
            column = margin;
        } else if (column > margin) {
            text += ' ';
            ++column;
        }
        text += piece;
        column += widthOf(piece);
    }
    return text + '\n';
}

} // namespace

size_t lineWidthOf(std::FILE* stream) {
    constexpr size_t narrowest = 60;
    constexpr size_t widest = 100;
    const size_t columns = live::terminalColumns(stream);
    return columns == 0 ? widest : std::clamp(columns, narrowest, widest);
}

std::string paragraph(std::string_view start, std::string_view words, size_t width) {
    return flow(start, split(words, " "), width, "");
}

std::string wellFormed(const std::string& text) {
    return Json::parse(dump(text)).get<std::string>();
}

std::string printableLines(const std::string& text, std::string_view margin) {
    std::istringstream lines(wellFormed(text));
    std::string shown;
    for (std::string line; std::getline(lines, line);) {
        line.erase(line.find_last_not_of("\r\t ") + 1);
        for (size_t tab = 0; (tab = line.find('\t', tab)) != std::string::npos;) {
            line.replace(tab, 1, "    ");
        }
        shown += fmt::format("{}{}\n", margin, printable(line));
    }
    return shown;
}

std::string reflowed(const std::string& text, size_t width) {
    std::istringstream lines(printableLines(text));
    std::string shown;
    for (std::string line; std::getline(lines, line);) {
        shown += widthOf(line) <= width || line.starts_with(' ') ? line + '\n' : paragraph("", line, width);
    }
    return shown;
}

std::string commandLine(std::string_view start, const std::vector<std::string>& words, size_t width) {
    std::vector<std::string> pieces;
    bool followsFlag = false;
    for (const std::string& word : words) {
        // A flag keeps its value on its line.
        if (followsFlag && !word.starts_with('-')) {
            pieces.back() += ' ' + drill::shellWord(word);
        } else {
            pieces.push_back(drill::shellWord(word));
        }
        followsFlag = word.starts_with('-');
    }
    return flow(start, pieces, width, " \\");
}

} // namespace vitrine::ctl
