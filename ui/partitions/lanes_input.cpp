#include "ui/model/format.h"
#include "ui/partitions/replica_lanes.h"
#include "ui/records/record_text.h"

#include <QMouseEvent>
#include <cmath>

namespace vitrine::ui {

void ReplicaLanes::zoom(double factor, std::optional<Offset> around) {
    moveAway();
    const OffsetAxis before = axis();
    const Offset anchor =
        std::clamp(around.value_or(pick_ ? pick_->offset : before.end()), before.start(), before.end());
    const double share = (before.x(anchor) - before.x(before.start())) /
                         std::max(before.x(before.end()) - before.x(before.start()), 1.0);
    const auto shown = static_cast<double>(before.end() - before.start());
    const auto length = std::max<int64_t>(
        1, static_cast<int64_t>(factor < 1 ? std::floor(shown * factor) : std::ceil(shown * factor)));
    showWindow(anchor - std::min(std::llround(share * static_cast<double>(length)),
                                 anchor < before.end() ? length - 1LL : length + 0LL),
               length);
}

void ReplicaLanes::showAll() {
    moveAway();
    showWindow(start_, INT64_MAX);
}

void ReplicaLanes::showWindow(Offset from, int64_t length) {
    window_.reset();
    if (length < end_ - start_) {
        from = std::clamp(from, start_, end_ - length);
        window_ = {from, length, from + length == end_};
    }
    readCells();
    gatherMarks();
    describe();
    update();
}

void ReplicaLanes::pick(std::optional<Pick> pick) {
    if (pick) {
        moveAway();
    }
    if (std::exchange(pick_, pick) != pick) {
        Q_EMIT picked(pick);
        update();
    }
}

std::optional<ReplicaLanes::Pick> ReplicaLanes::pickAt(QPoint position) const {
    const OffsetAxis scale = axis();
    const Offset offset = scale.offsetAt(position.x());
    for (size_t index = 0; index < lanes_.size(); ++index) {
        const auto& report = lanes_[index].report;
        if (report && laneRect(index).contains(position) && position.x() >= gutter &&
            offset >= report->logStart && offset < std::min(report->logEnd, scale.end())) {
            return Pick{lanes_[index].broker, offset};
        }
    }
    return std::nullopt;
}

std::optional<ReplicaLanes::Pick> ReplicaLanes::segmentAt(QPoint position) const {
    const std::optional<Pick> under = pickAt(position);
    const auto lane = std::ranges::find(lanes_, under ? under->broker : noNode, &Lane::broker);
    if (!under || position.y() < stripOf(laneRect(static_cast<size_t>(lane - lanes_.begin()))).bottom() + 5) {
        return std::nullopt;
    }
    const std::vector<SegmentReport>& segments = lane->report->segments;
    const auto next = std::ranges::upper_bound(segments, under->offset, {}, &SegmentReport::baseOffset);
    return next != segments.begin() ? std::optional(Pick{lane->broker, std::prev(next)->baseOffset})
                                    : std::nullopt;
}

void ReplicaLanes::movePick(int64_t records, int lanes) {
    const auto current =
        std::ranges::find(lanes_, pick_ ? pick_->broker : noNode, &Lane::broker) - lanes_.begin();
    const Lane& lane = lanes_.at(
        static_cast<size_t>(pick_ ? std::clamp<ptrdiff_t>(current + lanes, 0, std::ssize(lanes_) - 1) : 0));
    if (!lane.report || lane.report->logEnd == lane.report->logStart) {
        return;
    }
    const Offset offset = std::clamp(pick_ ? pick_->offset + records : axis().end(), lane.report->logStart,
                                     lane.report->logEnd - 1);
    pick(Pick{lane.broker, offset});
    if (window_ && (offset < window_->from || offset >= window_->from + window_->length)) {
        showWindow(offset - (window_->length / 2), window_->length);
    }
}

bool ReplicaLanes::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const std::optional<Pick> under = pickAt(static_cast<QHelpEvent*>(event)->pos());
        const Cells* cells = under ? cellsOf(under->broker) : nullptr;
        QStringList parts{under ? tr("offset %1").arg(Format::number(under->offset)) : QString()};
        if (const inspect::StoredRecord* record = cells != nullptr ? cells->at(under->offset) : nullptr) {
            parts << (record->key && record->isData() ? Format::content(*record->key) : QString())
                  << RecordText::kind(*record,
                                      std::ranges::find(lanes_, under->broker, &Lane::broker)->report.get())
                         .text;
        } else if (cells != nullptr && cells->isGap(under->offset)) {
            parts << tr("removed by compaction");
        }
        if (const auto segment = segmentAt(static_cast<QHelpEvent*>(event)->pos())) {
            parts = {segmentFileName(segment->offset), tr("click to see its bytes")};
        }
        setToolTip(Format::tooltip(Format::dotted(parts)));
    }
    return QWidget::event(event);
}

void ReplicaLanes::mousePressEvent(QMouseEvent* event) {
    drag_ = {.start = event->pos(), .windowStart = axis().start()};
    for (size_t index = 0; index < markers_.size(); ++index) {
        if (markerRect(index).contains(event->pos())) {
            drag_->group = markers_[index].group;
        }
    }
}

void ReplicaLanes::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_ || (!drag_->hasMoved && (event->pos() - drag_->start).manhattanLength() < 5)) {
        return;
    }
    const OffsetAxis scale = axis();
    drag_->hasMoved = true;
    drag_->at = std::clamp(scale.offsetAt(event->pos().x()), logStart_, std::max(logStart_, highWatermark_));
    if (!drag_->group && window_) {
        moveAway();
        const double perRecord =
            (scale.x(scale.end()) - scale.x(scale.start())) / static_cast<double>(window_->length);
        showWindow(drag_->windowStart + std::llround((drag_->start.x() - event->pos().x()) / perRecord),
                   window_->length);
    }
    update();
}

void ReplicaLanes::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    update();
    if (!drag || (drag->hasMoved && !drag->group)) {
        return;
    }
    if (drag->group) {
        drag->hasMoved ? Q_EMIT markerDropped(*drag->group, raw(drag->at))
                       : selector_.select(GroupName{*drag->group});
        return;
    }
    if (const auto segment = segmentAt(event->pos())) {
        Q_EMIT segmentChosen(segment->broker, raw(segment->offset));
        return;
    }
    const std::optional<Pick> under = pickAt(event->pos());
    pick(under == pick_ ? std::nullopt : under);
    for (size_t index = 0; !under && index < lanes_.size(); ++index) {
        if (laneRect(index).contains(event->pos())) {
            selector_.select(lanes_[index].broker);
        }
    }
}

// Beside the lanes, the wheel scrolls the page.
void ReplicaLanes::wheelEvent(QWheelEvent* event) {
    const QPointF position = event->position();
    if (position.x() < gutter || position.y() > laneRect(lanes_.size()).top() ||
        event->angleDelta().y() == 0) {
        event->ignore();
        return;
    }
    zoom(std::pow(0.5, event->angleDelta().y() / 120.0), axis().offsetAt(position.x()));
}

void ReplicaLanes::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int64_t stride = event->modifiers().testFlag(Qt::ShiftModifier)
                               ? std::max<int64_t>((axis().end() - axis().start()) / 4, 1)
                               : 1;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        movePick(key == Qt::Key_Left ? -stride : stride, 0);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        movePick(0, key == Qt::Key_Up ? -1 : 1);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 4 : 0.25);
    } else if (key == Qt::Key_0) {
        showAll();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace vitrine::ui
