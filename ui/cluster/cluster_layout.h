#pragma once

#include <QRect>

#include <vector>

namespace vitrine::ui {

/// All that the Cluster page's geometry depends on.
struct ClusterShape {
    int controllers = 0;
    /// For each broker, its lines of chips.
    std::vector<int> brokerRows;
    int producers = 0;
    /// The right column holds the groups, then clients that read without one.
    int groups = 0;
    int readers = 0;
    /// Asks for room under the brokers, to say that there are no topics.
    bool hint = false;
    /// All brokers should be in sight at once, even if that cramps them.
    bool isCompact = false;
    bool operator==(const ClusterShape&) const = default;
};

/// Where everything on the Cluster page goes. Rows shrink to fit the viewport, and past that the page grows.
struct ClusterLayout {
    static constexpr int minWidth = 440;
    /// A narrower page leaves out a side column that is empty.
    static constexpr int roomyWidth = 640;
    static constexpr int captionHeight = 22;
    static constexpr int cardPadding = 12;
    static constexpr int minRowPitch = 19;
    static constexpr int maxRowPitch = 42;

    ClusterLayout() = default;
    ClusterLayout(const ClusterShape& shape, QSize viewport);

    /// Moves the side columns down with a page that is scrolled, as far as the page goes.
    void keepSidesInSight(int scrolled);
    /// The middle of a broker's line of chips, or of its heading for a line that is folded away.
    int rowCenter(size_t broker, int row) const;

    QSize size;
    /// Each column starts under its caption.
    QRect quorum, producerColumn, brokerColumn, consumerColumn;
    /// The gaps that traffic crosses.
    QRect inbound, outbound;
    QRect hint;
    std::vector<QRect> controllers, producers, brokers, consumers;
    int headingHeight = 0;
    int rowPitch = 0;
};

/// One topic's chips in a line. They narrow as there are more, and the rest is folded into a count.
struct ChipLine {
    static constexpr double minPitch = 6;
    static constexpr double foldWidth = 48;

    ChipLine(const QRectF& area, int count);
    QRectF chip(int index) const;

    QRectF area;
    int shown = 0;
    double pitch = 0;
    double gap = 0;
};

} // namespace vitrine::ui
