#include "ui/partitions/replica_lanes.h"

namespace vitrine::ui {

const ReplicaLanes::Lane* ReplicaLanes::pointedLane() const {
    const auto lane = std::ranges::find(lanes_, subject_.broker, &Lane::broker);
    return lane != lanes_.end() ? &*lane : nullptr;
}

std::optional<std::pair<Offset, Offset>> ReplicaLanes::pointedSegment() const {
    const Lane* lane = pointedLane();
    if (subject_.kind != LaneSubject::Kind::Segment || lane == nullptr || !lane->report) {
        return std::nullopt;
    }
    const std::vector<SegmentReport>& segments = lane->report->segments;
    const auto next =
        std::ranges::upper_bound(segments, subject_.offsets.front(), {}, &SegmentReport::baseOffset);
    if (next == segments.begin()) {
        return std::nullopt;
    }
    return std::pair(std::prev(next)->baseOffset,
                     next == segments.end() ? lane->report->logEnd : next->baseOffset);
}

std::optional<ReplicaLanes::Window> ReplicaLanes::windowForSubject() const {
    using enum LaneSubject::Kind;
    constexpr double narrowestReadable = 24;
    constexpr double narrowestNamed = 90;
    const OffsetAxis whole(start_, end_, gutter, axisEnd());
    const auto cellsOfWidth = [&](double wide) {
        return std::max<int64_t>(3, static_cast<int64_t>((axisEnd() - gutter) / wide));
    };
    if (subject_.kind == Records && !subject_.offsets.empty()) {
        const int64_t span = subject_.offsets.back() - subject_.offsets.front() + 1;
        const int64_t length =
            std::clamp(span + 2, cellsOfWidth(OffsetAxis::maxCell), cellsOfWidth(narrowestReadable));
        return Window{subject_.offsets.front() - (std::max<int64_t>(length - span, 0) / 2), length};
    }
    if (const auto segment = pointedSegment();
        segment && whole.x(segment->second) - whole.x(segment->first) < narrowestNamed) {
        const int64_t span = std::max<int64_t>(segment->second - segment->first, 1);
        return Window{segment->first - span, 3 * span};
    }
    // What lies beyond a marker is what it holds back, so that gets the room.
    if (subject_.kind == Marker && subject_.marker != scenario::Pointer::Marker::LogStart &&
        subject_.offsets.front() < whole.tailStart()) {
        const Offset from =
            subject_.offsets.front() - std::max<int64_t>((end_ - subject_.offsets.front()) / 4, 4);
        return Window{from, end_ - from};
    }
    return std::nullopt;
}

void ReplicaLanes::aim() {
    const bool wasAimed = std::exchange(isAimed_, subject_.kind != LaneSubject::Kind::Nothing);
    if (isAimed_ || wasAimed) {
        window_ = windowForSubject();
    }
    window_ ? showWindow(window_->followsEnd ? end_ : window_->from, window_->length)
            : showWindow(start_, INT64_MAX);
}

void ReplicaLanes::moveAway() {
    isAimed_ = false;
    if (std::exchange(subject_, {}).kind != LaneSubject::Kind::Nothing) {
        Q_EMIT movedAway();
    }
}

std::vector<QRectF> ReplicaLanes::recordSpots(const OffsetAxis& axis, const QRectF& lane) const {
    std::vector<QRectF> areas;
    const Cells* cells = cellsOf(subject_.broker);
    for (const Offset offset : subject_.offsets) {
        if (offset < axis.tailStart() || offset >= axis.end() || cells == nullptr ||
            cells->at(offset) == nullptr) {
            continue;
        }
        const QRectF cell(QPointF(axis.x(offset), stripOf(lane).top()),
                          QPointF(axis.x(offset + 1), stripOf(lane).bottom()));
        if (!areas.empty() && areas.back().right() + 1 > cell.left()) {
            areas.back() |= cell;
        } else {
            areas.push_back(cell);
        }
    }
    return areas;
}

// Its label, and in all lanes the records around it and all those beyond it.
QRectF ReplicaLanes::markerSpot(const OffsetAxis& axis) const {
    constexpr double reach = 36;
    if (!axis.shows(subject_.offsets.front())) {
        return {};
    }
    const Boundary boundary = boundaries(axis).front();
    const double right = subject_.marker == scenario::Pointer::Marker::LogStart
                             ? boundary.x + reach
                             : axis.x(end_) + width() - axisEnd();
    double left = std::min(boundary.x - reach, boundary.label.left() - 6);
    // Its edge does not cut through a cell, or through a short bar's label.
    left = left < gutter + (2 * reach) ? std::min(left, gutter - 6.0) : axis.x(axis.offsetAt(left)) + 2;
    return QRectF(QPointF(left, 1),
                  QPointF(std::min(std::max(right, boundary.label.right() + 6), width() - 4.0),
                          laneRect(lanes_.size() - 1).bottom()));
}

std::vector<QRectF> ReplicaLanes::context() const {
    std::vector<QRectF> areas{QRectF(2, 2, width() - 4, top - 8),
                              QRectF(2, 2, gutter - 10, laneRect(lanes_.size()).top() - 6)};
    // What a marker means to a group shows in where that group stands.
    for (size_t index = 0; subject_.kind == LaneSubject::Kind::Marker && index < markers_.size(); ++index) {
        areas.push_back(markerRect(index));
    }
    return areas;
}

std::vector<QRectF> ReplicaLanes::spots() const {
    const OffsetAxis scale = axis();
    const Lane* lane = pointedLane();
    const QRectF place = lane != nullptr ? laneRect(static_cast<size_t>(lane - lanes_.data())) : QRectF();
    std::vector<QRectF> areas;
    switch (lanes_.empty() ? LaneSubject::Kind::Nothing : subject_.kind) {
    case LaneSubject::Kind::AllLanes:
        areas = {QRectF(4, 2, width() - 8, laneRect(lanes_.size() - 1).bottom())};
        break;
    case LaneSubject::Kind::Lane:
        areas = {place.adjusted(4, 0, -4, 0)};
        break;
    case LaneSubject::Kind::Records:
        areas = recordSpots(scale, place);
        break;
    case LaneSubject::Kind::Marker:
        areas = {markerSpot(scale)};
        break;
    case LaneSubject::Kind::Group:
        if (const auto marker = std::ranges::find(markers_, subject_.group, &Marker::group);
            marker != markers_.end()) {
            areas = {markerRect(static_cast<size_t>(marker - markers_.begin()))};
        }
        break;
    case LaneSubject::Kind::Segment:
        if (const auto segment = pointedSegment()) {
            areas = {QRectF(QPointF(scale.x(segment->first) - 2, place.top()),
                            QPointF(scale.x(segment->second) + 2, place.bottom()))};
        }
        break;
    case LaneSubject::Kind::Nothing:
        break;
    }
    std::erase_if(areas, std::mem_fn(&QRectF::isEmpty));
    return areas;
}

} // namespace vitrine::ui
