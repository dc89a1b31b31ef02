#include "ui/cluster/cluster_layout.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace vitrine::ui {
namespace {

constexpr int cardGap = 10;
constexpr int brokerFoot = 8;
constexpr int hintHeight = 150;

/// Spreads cards evenly down `column`, and runs past its end if they need more.
std::vector<QRect> spreadDown(const QRect& column, const std::vector<int>& heights) {
    const auto count = static_cast<int>(heights.size());
    const int spare = column.height() - std::reduce(heights.begin(), heights.end());
    const int gap = std::max(cardGap, spare / std::max(count, 1));
    int y = column.top() + std::max(0, (spare - (gap * (count - 1))) / 2);
    std::vector<QRect> cards;
    for (const int height : heights) {
        cards.emplace_back(column.left(), y, column.width(), height);
        y += height + gap;
    }
    return cards;
}

/// Centres the controllers over the brokers, in as many lines as they need.
std::vector<QRect> placeQuorum(int count, int pageWidth, const QRect& brokers, int height) {
    const int narrowest = std::min(168, (pageWidth - (2 * cardGap)) / 3);
    const int width = std::max(narrowest, (brokers.width() - (2 * cardGap)) / 3);
    const int fitting = std::max(1, (pageWidth + cardGap) / (width + cardGap));
    const int lines = (count + fitting - 1) / fitting;
    const int perLine = (count + lines - 1) / std::max(lines, 1);
    const int span = (perLine * (width + cardGap)) - cardGap;
    const int left = span <= brokers.width() ? brokers.left() : (pageWidth - span) / 2;
    std::vector<QRect> cards;
    cards.reserve(static_cast<size_t>(count));
    for (int i = 0; i < count; ++i) {
        cards.emplace_back(left + (i % perLine * (width + cardGap)),
                           ClusterLayout::captionHeight + (i / perLine * (height + cardGap)), width, height);
    }
    return cards;
}

QRect boundsOf(const std::vector<QRect>& cards) {
    return std::reduce(cards.begin(), cards.end(), QRect(), std::bit_or());
}

} // namespace

ClusterLayout::ClusterLayout(const ClusterShape& shape, QSize viewport) {
    const int width = std::max(viewport.width(), minWidth);
    const bool tight = viewport.height() < 560;
    const bool narrow = width < roomyWidth;
    const int side = std::clamp(width * 16 / 100, narrow ? 100 : 120, 230);
    const int left = narrow && shape.producers == 0 ? 0 : side;
    const int right = narrow && shape.groups + shape.readers == 0 ? 0 : side;
    const int lane = std::clamp((width - 500) * 13 / 100, narrow ? 30 : 44, 150);
    brokerColumn = QRect(left + lane, 0, width - left - right - (2 * lane), 1);

    controllers = placeQuorum(shape.controllers, width, brokerColumn, tight ? 46 : 52);
    quorum = boundsOf(controllers);
    const int top = quorum.bottom() + 1 + (tight ? 8 : 12) + captionHeight;
    const int room = viewport.height() - top;

    const auto count = static_cast<int>(shape.brokerRows.size());
    const int rows = std::max(1, std::reduce(shape.brokerRows.begin(), shape.brokerRows.end()));
    // With the quorum scrolled out of sight, would tight cards still be too high?
    const bool cramped = shape.isCompact && (count * 48) + (rows * minRowPitch) > viewport.height() - 12;
    const int gap = cramped ? 4 : tight ? 8 : cardGap;
    const int foot = cramped ? 2 : tight ? brokerFoot - 2 : brokerFoot;
    headingHeight = cramped ? 26 : tight ? 34 : 42;
    rowPitch = (room + gap - (count * (headingHeight + foot + gap))) / rows;
    // Once the page scrolls anyway, there is no use in being cramped.
    rowPitch =
        rowPitch < minRowPitch ? minRowPitch + (shape.isCompact ? 0 : 5) : std::min(rowPitch, maxRowPitch);
    int y = top;
    for (const int lines : shape.brokerRows) {
        const int height = headingHeight + (lines > 0 ? (lines * rowPitch) + foot : 0);
        brokers.emplace_back(brokerColumn.left(), y, brokerColumn.width(), height);
        y += height + gap;
    }
    if (shape.hint) {
        hint =
            QRect(brokerColumn.left(), y, brokerColumn.width(), std::max(hintHeight, viewport.height() - y));
    }

    // The side columns keep to the first screen, however long the brokers' is.
    const int clientHeight = tight ? 66 : 74;
    const int wanted = std::max(
        {y - gap - top, shape.producers * (clientHeight + cardGap), (shape.groups + shape.readers) * 130});
    const int beside = std::max(clientHeight, std::min(wanted, room));
    brokerColumn = QRect(brokerColumn.left(), top, brokerColumn.width(), y - gap - top);
    producerColumn = QRect(0, top, left, beside);
    consumerColumn = QRect(width - right, top, right, beside);
    producers = spreadDown(producerColumn, std::vector(static_cast<size_t>(shape.producers), clientHeight));
    const int forGroups = beside + cardGap - (shape.readers * (clientHeight + cardGap));
    std::vector heights(static_cast<size_t>(shape.groups),
                        std::clamp((forGroups / std::max(shape.groups, 1)) - cardGap, 84, 160));
    heights.insert(heights.end(), static_cast<size_t>(shape.readers), clientHeight);
    consumers = spreadDown(consumerColumn, heights);

    const QRect all = brokerColumn | hint | boundsOf(producers) | boundsOf(consumers);
    size = QSize(width, std::max(viewport.height(), all.bottom() + 1));
    inbound = QRect(left, top, lane, size.height() - top);
    outbound = inbound.translated(lane + brokerColumn.width(), 0);
}

void ClusterLayout::keepSidesInSight(int scrolled) {
    for (auto [column, cards] : {std::tie(producerColumn, producers), std::tie(consumerColumn, consumers)}) {
        const int spare = size.height() - 1 - (column | boundsOf(cards)).bottom();
        const int shift = std::max(0, std::min(scrolled + captionHeight - column.top(), spare));
        column.translate(0, shift);
        for (QRect& card : cards) {
            card.translate(0, shift);
        }
    }
}

int ClusterLayout::rowCenter(size_t broker, int row) const {
    return brokers.at(broker).top() +
           (row < 0 ? headingHeight / 2 : headingHeight + (row * rowPitch) + (rowPitch / 2) - 2);
}

ChipLine::ChipLine(const QRectF& area, int count) : area(area), shown(count) {
    double width = area.width();
    if (count * minPitch > width) {
        width -= foldWidth;
        shown = std::max(0, static_cast<int>(width / minPitch));
    }
    const int slots = std::max(shown, 3);
    gap = width / slots > 40 ? 5 : 2;
    pitch = (width + gap) / slots;
}

QRectF ChipLine::chip(int index) const {
    const int left = qRound(area.left() + (index * pitch));
    const int right = qRound(area.left() + ((index + 1) * pitch) - gap);
    return {static_cast<double>(left), area.top(), static_cast<double>(right - left), area.height()};
}

} // namespace vitrine::ui
