#pragma once

#include "ui/cluster/cluster_scene.h"
#include "ui/theme/painter.h"

namespace vitrine::ui {

/// A broker's replicas as small cells, in place of chips. The more is written to one, the stronger its
/// colour.
class HeatMap {
public:
    /// `face` must outlive it.
    HeatMap(const NodeFace& face, const QRectF& area);

    /// 0 for no traffic, and one more for each tenfold, up to 4.
    static uint8_t heatOf(double recordsPerSecond);

    static void paintCell(Painter& painter, const QRect& area, const Chip& chip, const QColor& color);
    QRectF area() const { return area_; }
    /// Both are null outside the cells.
    std::pair<const ChipRow*, const Chip*> at(QPointF position) const;
    void paint(Painter& painter, const std::function<bool(const TopicPartition&)>& isMarked,
               bool anyMarked) const;

private:
    QRectF cell(int index) const;

    const NodeFace& face_;
    QRectF area_;
    int pitch_ = 18;
    int columns_ = 1;
};

} // namespace vitrine::ui
