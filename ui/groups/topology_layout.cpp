#include "ui/groups/topology_layout.h"

#include "ui/theme/painter.h"

#include <algorithm>
#include <cmath>

namespace vitrine::ui {
namespace {

using TopologyRow = TopologyPicture::Row;

constexpr double topologyMargin = 8;
constexpr double railPitch = 7;
/// From the nodes' left edge to the line that joins neighbours, and to the changelogs, which it passes.
constexpr double spineInset = 14;
constexpr double changelogInset = 32;
constexpr double taskChipHeight = 20;
constexpr double taskChipGap = 4;
constexpr double instancePadding = 7;

/// Whether the arrow passes nothing but changelogs.
bool runsOnSpine(const TopologyPicture& picture, const TopologyPicture::Arrow& arrow) {
    for (size_t row = arrow.from + 1; row < arrow.to; ++row) {
        if (picture.rows[row].kind != TopologyRow::Kind::Changelog) {
            return false;
        }
    }
    return arrow.from < arrow.to;
}

/// For each arrow, its rail to the left of the nodes, from 1. Those into one row share a rail. 0 is the
/// spine.
std::vector<int> railsOf(const TopologyPicture& picture) {
    constexpr int maxRails = 6;
    std::vector<int> rails;
    for (const TopologyPicture::Arrow& arrow : picture.arrows) {
        std::array<bool, maxRails + 1> taken{!runsOnSpine(picture, arrow)};
        for (size_t other = 0; taken[0] && other < rails.size(); ++other) {
            const auto [from, to] = picture.arrows[other];
            if (to != arrow.to && std::min(from, to) <= std::max(arrow.from, arrow.to) &&
                std::max(from, to) >= std::min(arrow.from, arrow.to)) {
                taken.at(static_cast<size_t>(rails[other])) = true;
            }
        }
        rails.push_back(
            std::min(static_cast<int>(std::ranges::find(taken, false) - taken.begin()), maxRails));
    }
    return rails;
}

QPolygonF routeOf(const QRectF& from, const QRectF& to, bool toChangelog, int rail) {
    const double spine = from.left() + spineInset;
    if (toChangelog) {
        return {{spine, from.bottom()}, {spine, to.center().y()}, {to.left(), to.center().y()}};
    }
    if (rail == 0) {
        return {{spine, from.bottom()}, {spine, to.top()}};
    }
    // It leaves lower than it arrives, so that the two can be told apart on one node.
    const double x = from.left() - 7 - (rail * railPitch);
    const double leaves = from.center().y() + 4;
    const double arrives = to.center().y() - 4;
    return {{from.left(), leaves}, {x, leaves}, {x, arrives}, {to.left(), arrives}};
}

double widthOfChip(const TopologyPicture::Chip& chip) {
    // With room for three digits, a lag that changes does not move the chips.
    const QFont font = TopologyLayout::chipFont();
    return TopologyLayout::taskWidth(chip) +
           (chip.lag.isEmpty() ? 0 : std::max(textWidth(chip.lag, font), textWidth("000", font)) + 8);
}

/// A column is never so narrow that it would cut a lag short.
double leastColumnWidthOf(const TopologyPicture& picture) {
    double widest = 70;
    for (const TopologyRow& row : picture.rows) {
        for (const TopologyPicture::Cell& cell : row.cells) {
            for (const TopologyPicture::Chip& chip : cell.chips) {
                widest = std::max(widest, widthOfChip(chip));
            }
        }
    }
    return std::min(widest, 200.0) + (2 * instancePadding);
}

/// Fills lines from `corner` on, and returns where the last one ends.
double placeChips(const TopologyPicture::Cell& cell, size_t row, QPointF corner, double width,
                  std::vector<TopologyLayout::PlacedChip>& placed) {
    QPointF next = corner;
    const auto place = [&](double wanted, const TopologyPicture::Chip* chip) {
        if (next.x() > corner.x() && next.x() + wanted > corner.x() + width) {
            next = {corner.x(), next.y() + taskChipHeight + taskChipGap};
        }
        placed.push_back(
            {QRectF(next, QSizeF(std::min(wanted, width), taskChipHeight)), row, chip, cell.more});
        next.rx() += wanted + taskChipGap;
    };
    for (const TopologyPicture::Chip& chip : cell.chips) {
        place(widthOfChip(chip), &chip);
    }
    if (cell.more > 0) {
        place(44, nullptr);
    }
    return next.y() + taskChipHeight;
}

} // namespace

QFont TopologyLayout::chipFont() {
    return mono(11);
}

double TopologyLayout::taskWidth(const TopologyPicture::Chip& chip) {
    return textWidth(chip.task, chipFont()) + 10;
}

TopologyLayout::TopologyLayout(const TopologyPicture& picture, double width) {
    constexpr double columnGap = 8;
    const std::vector<int> rails = railsOf(picture);
    const int railCount = rails.empty() ? 0 : std::ranges::max(rails);
    const double left = topologyMargin + (railCount > 0 ? 7 + (railCount * railPitch) : 0);
    const double count = std::max<double>(static_cast<double>(picture.instances.size()), 1);
    const double room = width - left - topologyMargin - 6;
    const double nodeWidth = std::floor(std::clamp(room - (count * 158), 216.0, 320.0));
    const double pitch =
        std::floor(std::clamp((room - nodeWidth) / count, leastColumnWidthOf(picture) + columnGap, 400.0));
    for (size_t index = 0; index < picture.instances.size(); ++index) {
        columns.emplace_back(left + nodeWidth + 6 + columnGap + (static_cast<double>(index) * pitch), 0,
                             pitch - columnGap, 0);
    }

    // The first row is a topic, which has nothing in the columns, so it stands beside their headers.
    const bool startsWithTopic =
        !picture.rows.empty() && picture.rows.front().kind == TopologyRow::Kind::Topic;
    double bottom = startsWithTopic ? -12 : headerHeight - 12;
    for (size_t index = 0; index < picture.rows.size(); ++index) {
        const TopologyRow& row = picture.rows[index];
        const bool isChangelog = row.kind == TopologyRow::Kind::Changelog;
        const double inset = isChangelog ? changelogInset : 0;
        const QRectF node(left + inset, bottom + (isChangelog ? 8 : 16), nodeWidth - inset,
                          row.kind == TopologyRow::Kind::Subtopology ? 32 : 24);
        nodes.push_back(node);
        bottom = node.bottom();
        for (size_t column = 0; column < row.cells.size(); ++column) {
            const QPointF corner(columns[column].left() + instancePadding,
                                 node.center().y() - (taskChipHeight / 2));
            bottom = std::max(bottom, placeChips(row.cells[column], index, corner,
                                                 columns[column].width() - (2 * instancePadding), chips) +
                                          2);
        }
    }
    bottom += 6;
    for (QRectF& column : columns) {
        column.setBottom(bottom);
    }
    for (size_t index = 0; index < rails.size(); ++index) {
        const auto [from, to] = picture.arrows[index];
        arrows.push_back(routeOf(nodes[from], nodes[to],
                                 picture.rows[to].kind == TopologyRow::Kind::Changelog, rails[index]));
    }
    omitted = QRectF(left, bottom, nodeWidth + pitch, picture.omitted.isEmpty() ? 0 : 22);
    size = {(columns.empty() ? left + nodeWidth : columns.back().right()) + topologyMargin,
            omitted.bottom() + 2};
}

} // namespace vitrine::ui
