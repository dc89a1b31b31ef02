#include "ui/cluster/heat_map.h"

#include <cmath>

namespace vitrine::ui {

HeatMap::HeatMap(const NodeFace& face, const QRectF& area) : face_(face), area_(area) {
    int64_t count = 0;
    for (const ChipRow& row : face.rows) {
        count += std::ssize(row.chips);
    }
    const auto fitting = [&](double length) { return std::max(1, static_cast<int>(length) / pitch_); };
    while (pitch_ > 2 && int64_t{fitting(area.width())} * fitting(area.height()) < count) {
        --pitch_;
    }
    columns_ = fitting(area.width());
}

uint8_t HeatMap::heatOf(double recordsPerSecond) {
    return recordsPerSecond <= 0
               ? 0
               : static_cast<uint8_t>(
                     std::clamp(1 + static_cast<int>(std::log10(std::max(recordsPerSecond, 1.0))), 1, 4));
}

QRectF HeatMap::cell(int index) const {
    const auto [line, place] = std::div(index, columns_);
    const double side = pitch_ - (pitch_ > 3 ? 1 : 0);
    return {area_.topLeft() + QPoint(place * pitch_, line * pitch_), QSizeF(side, side)};
}

std::pair<const ChipRow*, const Chip*> HeatMap::at(QPointF position) const {
    const QPoint inside = (position - area_.topLeft()).toPoint();
    if (!area_.contains(position) || inside.x() / pitch_ >= columns_) {
        return {};
    }
    int index = (inside.y() / pitch_ * columns_) + (inside.x() / pitch_);
    for (const ChipRow& row : face_.rows) {
        if (index < std::ssize(row.chips)) {
            return {&row, &row.chips[static_cast<size_t>(index)]};
        }
        index -= static_cast<int>(row.chips.size());
    }
    return {};
}

// Shapes tell the states too: a leader fills its cell, a follower the lower half, and one in trouble a bar or
// a dot.
void HeatMap::paintCell(Painter& painter, const QRect& area, const Chip& chip, const QColor& color) {
    const int third = area.width() / 3;
    if (chip.state == ReplicaState::Leader || chip.state == ReplicaState::InSync) {
        painter.fillRect(area.adjusted(0, chip.state == ReplicaState::Leader ? 0 : area.height() / 2, 0, 0),
                         faded(color, 0.24 + (0.19 * chip.heat)));
    } else if (chip.state == ReplicaState::OutOfSync || chip.state == ReplicaState::Throttled ||
               chip.state == ReplicaState::StaleLeader) {
        painter.fillRect(area.adjusted(third, 0, -third, 0), colors().warning);
    } else {
        painter.fillRect(area.adjusted(third, third, -third, -third), colors().faint);
    }
}

void HeatMap::paint(Painter& painter, const std::function<bool(const TopicPartition&)>& isMarked,
                    bool anyMarked) const {
    painter.setRenderHint(QPainter::Antialiasing, false);
    int index = 0;
    for (const ChipRow& row : face_.rows) {
        for (const Chip& chip : row.chips) {
            const QRect area = cell(index++).toRect();
            paintCell(painter, area, chip, row.color);
            if (anyMarked && isMarked({row.topic, chip.partition})) {
                painter.box(area.adjusted(-1, -1, 1, 1), 0, Qt::NoBrush, QPen(colors().text, 1));
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace vitrine::ui
