#pragma once

#include "ui/groups/topology_picture.h"

#include <QPolygonF>

namespace vitrine::ui {

/// Where each part of a picture goes. It is wider than it was asked to be if the instances need that.
struct TopologyLayout {
    struct PlacedChip {
        QRectF rect;
        size_t row = 0;
        /// Null for the one that counts the chips that are left out.
        const TopologyPicture::Chip* chip = nullptr;
        int more = 0;
    };

    static constexpr double headerHeight = 30;

    TopologyLayout() = default;
    /// The layout points into `picture`.
    TopologyLayout(const TopologyPicture& picture, double width);

    static QFont chipFont();
    /// The part of a chip that holds the task's name.
    static double taskWidth(const TopologyPicture::Chip& chip);

    /// These three are in the order of the picture's lists.
    std::vector<QRectF> nodes;
    std::vector<QRectF> columns;
    std::vector<QPolygonF> arrows;
    std::vector<PlacedChip> chips;
    QRectF omitted;
    QSizeF size;
};

} // namespace vitrine::ui
