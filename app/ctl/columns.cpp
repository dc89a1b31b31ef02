#include "app/ctl/columns.h"

#include "app/ctl/style.h"

#include <algorithm>

#include <fmt/chrono.h>

namespace vitrine::ctl {
namespace {

constexpr size_t maxSectionRows = 60;

} // namespace

size_t widthOf(std::string_view text) {
    return static_cast<size_t>(std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }));
}

std::string columns(const std::vector<Row>& rows) {
    std::vector<size_t> widths(rows.front().size());
    for (const Row& row : rows) {
        for (size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], widthOf(row[column]));
        }
    }
    std::string text;
    for (const Row& row : rows) {
        for (size_t column = 0; column < row.size(); ++column) {
            text += row[column] + std::string(widths[column] - widthOf(row[column]) + 2, ' ');
        }
        text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
}

std::string section(std::vector<Row> rows) {
    const size_t hidden = rows.size() - std::min(rows.size(), maxSectionRows + 1);
    rows.resize(rows.size() - hidden);
    const std::string more = hidden == 0 ? "" : fmt::format("... and {} more, which --json lists\n", hidden);
    return rows.size() < 2 ? "" : "\n" + columns(rows) + more;
}

std::string idOrDash(NodeId node) {
    return node == noNode ? "-" : fmt::to_string(raw(node));
}

std::string textOrDash(std::string_view text) {
    return text.empty() ? "-" : printable(text);
}

std::string clockOf(Timestamp time) {
    return fmt::format("{:%H:%M:%S}.{:03}", fmt::localtime(time / 1000), time % 1000);
}

} // namespace vitrine::ctl
