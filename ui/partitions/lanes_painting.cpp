#include "ui/model/format.h"
#include "ui/partitions/record_cell.h"
#include "ui/partitions/replica_lanes.h"

#include <cmath>
#include <ranges>

namespace vitrine::ui {

// By number, so that an epoch keeps its colour; but never that of the one before it.
QColor ReplicaLanes::epochColor(LeaderEpoch epoch) const {
    const size_t count = colors().epochs.size();
    const auto byNumber = [&](LeaderEpoch any) { return static_cast<size_t>(std::max(raw(any), 0)) % count; };
    size_t previous = count;
    for (const EpochStart& entry : epochs_) {
        previous = byNumber(entry.epoch) == previous ? (previous + 1) % count : byNumber(entry.epoch);
        if (entry.epoch == epoch) {
            return colors().epochs.at(previous);
        }
    }
    return colors().epochs.at(byNumber(epoch));
}

void ReplicaLanes::paintEvent(QPaintEvent* /*event*/) {
    if (lanes_.empty()) {
        return;
    }
    Painter painter(this);
    const OffsetAxis scale = axis();
    paintCaption(painter);
    paintScale(painter, scale);
    for (size_t index = 0; index < lanes_.size(); ++index) {
        paintLane(painter, scale, index);
    }
    paintBoundaries(painter, scale);
    // Last, because a truncation is always where an epoch's line is.
    for (size_t index = 0; index < lanes_.size(); ++index) {
        if (const Lane& lane = lanes_[index]; lane.report && lane.news) {
            paintNews(painter, scale, lane.news->event, laneRect(index));
        }
    }
    paintMarkers(painter, scale);
    if (hasFocus()) {
        painter.box(rect(), 6, Qt::NoBrush, QPen(colors().border, 1));
    }
}

// Newcomers take the lanes for partitions, so a caption and a bracket say that they are one.
void ReplicaLanes::paintCaption(Painter& painter) const {
    painter.setFont(sans(12, QFont::Medium));
    painter.setPen(colors().muted);
    painter.drawText(QRectF(8, 0, gutter - 32, top - 6), Qt::AlignBottom | Qt::TextWordWrap,
                     tr("%Ln (copy|copies) of partition %1", nullptr, howMany(lanes_)).arg(name_.partition));
    painter.box(QRectF(QPointF(8, top + 2), QPointF(11, laneRect(lanes_.size() - 1).bottom() - 2)), 1.5,
                colors().faint);
}

void ReplicaLanes::paintScale(Painter& painter, const OffsetAxis& axis) const {
    const double spacing = textWidth(Format::number(end_), mono(10)) + 16;
    for (const Offset tick : axis.ticks(spacing)) {
        const double x = axis.x(tick) + (tick >= axis.tailStart() ? axis.cell() / 2 : 0);
        painter.text(QRectF(x - spacing, top - 21, 2 * spacing, 14), Format::number(tick), mono(10),
                     colors().muted, Qt::AlignHCenter);
        painter.fillRect(QRectF(std::round(x), top - 6, 1, 4), colors().faint);
    }
}

void ReplicaLanes::paintLane(Painter& painter, const OffsetAxis& axis, size_t index) const {
    const Lane& lane = lanes_[index];
    const QRectF rect = laneRect(index);
    const bool alive = lane.state != ReplicaState::Offline && lane.state != ReplicaState::Frozen;
    const bool selected = selector_.isSelected(lane.broker);
    const QRectF name(19, rect.center().y() - 18, gutter - 24, 18);
    painter.text(name, Wording::broker(lane.broker), sans(14, QFont::DemiBold),
                 selector_.isTouched(lane.broker) ? colors().warning
                 : selected                       ? colors().accent
                 : alive                          ? colors().text
                                                  : colors().muted);
    painter.text(name.translated(0, 18), lane.status.text, sans(12), colorOf(lane.status.tone));
    if (!lane.report) {
        painter.text(rect.adjusted(gutter + 10, 0, 0, 0), tr("It has not reported this log yet."), sans(12),
                     colors().muted);
        return;
    }
    paintSegments(painter, axis, *lane.report, rect);
    const QRectF strip = stripOf(rect);
    for (const RecordSpan& span : lane.spans) {
        paintSpan(painter, axis, lane, span, strip);
    }
    paintEnd(painter, axis, lane, strip);
}

void ReplicaLanes::paintEnd(Painter& painter, const OffsetAxis& axis, const Lane& lane,
                            const QRectF& strip) const {
    // Past the high watermark's line, if that would cross it.
    const QString end = tr("end %1").arg(Format::number(lane.report->logEnd));
    double x = axis.x(lane.report->logEnd) + 9;
    if (const double watermark = axis.x(highWatermark_);
        watermark > x - 9 && watermark < x + textWidth(end, mono(11))) {
        x = watermark + 9;
    }
    x += painter.text(strip.adjusted(x, 0, 0, 0), lane.spans.empty() ? tr("empty") : end, mono(11),
                      colors().muted) +
         10;
    const QString behind = tr("%1 behind").arg(Format::number(highWatermark_ - lane.report->logEnd));
    if (x + textWidth(behind, sans(11)) + 4 < axis.x(highWatermark_)) {
        painter.text(strip.adjusted(x, 0, 0, 0), behind, sans(11), colors().warning);
    }
}

void ReplicaLanes::paintSegments(Painter& painter, const OffsetAxis& axis, const ReplicaReport& report,
                                 const QRectF& lane) const {
    const std::vector<SegmentReport>& segments = report.segments;
    const auto between = [&](Offset from, Offset to) {
        return QRectF(QPointF(std::round(axis.x(from)), lane.top()),
                      QPointF(std::round(axis.x(to)), lane.bottom()));
    };
    if (std::min(report.logEnd, axis.end()) <= std::max(report.logStart, axis.start())) {
        return;
    }
    painter.box(between(report.logStart, report.logEnd).adjusted(-4, 0, 4, 0), 7, colors().card,
                QPen(colors().border, 1));
    for (size_t i = 0; i < segments.size(); ++i) {
        const bool active = i + 1 == segments.size();
        const QRectF box =
            between(segments[i].baseOffset, active ? report.logEnd : segments[i + 1].baseOffset);
        if (segments[i].baseOffset > report.logStart && axis.shows(segments[i].baseOffset)) {
            painter.fillRect(QRectF(box.left(), box.top(), 1, box.height()), colors().faint);
        }
        if (stripOf(lane).bottom() > lane.bottom() - 19) {
            continue;
        }
        const QString name = segmentFileName(segments[i].baseOffset);
        const QString brief =
            "…" + QString::number(raw(segments[i].baseOffset)).rightJustified(4, '0') + ".log";
        const QString state = active ? tr("active") : QString();
        const QRectF label(box.left() + 5, box.bottom() - 19, box.width() - 7, 16);
        for (const QString& text : {Format::dotted({name, state}), Format::dotted({brief, state}),
                                    active ? state : brief, active ? QString() : brief.chopped(4)}) {
            if (textWidth(text, mono(10)) <= label.width()) {
                painter.text(label, text, mono(10), colors().muted);
                break;
            }
        }
    }
}

void ReplicaLanes::paintSpan(Painter& painter, const OffsetAxis& axis, const Lane& lane,
                             const RecordSpan& span, const QRectF& strip) const {
    const SpanStyle style(span.kind, epochColor(span.epoch),
                          lane.state != ReplicaState::Offline && lane.state != ReplicaState::Frozen);
    const auto between = [&](Offset from, Offset to) {
        const double left = std::round(axis.x(from)) + 1;
        return QRectF(left, strip.top(), std::max(std::round(axis.x(to)) - left - 1, 1.0), strip.height());
    };
    const Offset from = std::max(span.from, axis.start());
    const Offset to = std::min(span.to, axis.end());
    // A segment that is pointed at has a bar of its own, so that the bar's count is the segment's.
    const auto [first, last] = pointedSegment().value_or(std::pair(to, to));
    Offset barFrom = from;
    for (const Offset cut : {first, last, to}) {
        const Offset barTo = std::min({cut, to, axis.tailStart()});
        if (barFrom >= barTo) {
            continue;
        }
        const QRectF rect = between(barFrom, barTo);
        const QString label = span.kind == RecordSpan::Kind::Diverged
                                  ? tr("diverged")
                                  : tr("%Ln offset(s)", nullptr, howMany(barTo - barFrom));
        barFrom = barTo;
        painter.box(rect, 3, style.fill, style.outline);
        if (textWidth(label, sans(11, QFont::Medium)) + 12 < rect.width()) {
            painter.text(rect, label, sans(11, QFont::Medium), style.ink, Qt::AlignHCenter);
        }
    }
    for (Offset offset = std::max(from, axis.tailStart()); offset < to; offset = offset + 1) {
        RecordCell cell = cellAt(lane, offset);
        cell.area = between(offset, offset + 1);
        cell.kind = span.kind;
        cell.paint(painter, style);
    }
    if (pick_ && pick_->broker == lane.broker && pick_->offset >= from && pick_->offset < to) {
        painter.box(between(pick_->offset, pick_->offset + 1).adjusted(-2, -2, 2, 2), 4, Qt::NoBrush,
                    QPen(colors().text, 2));
    }
}

void ReplicaLanes::paintNews(Painter& painter, const OffsetAxis& axis, const Event& news,
                             const QRectF& lane) {
    const auto [offset, text] = std::visit(
        Overloaded{
            [](const events::SegmentRolled& rolled) { return std::pair(rolled.baseOffset, tr("rolled")); },
            [](const events::SegmentsDeleted& deleted) {
                return std::pair(deleted.logStart, tr("%Ln segment(s) deleted", nullptr, deleted.segments));
            },
            [](const events::LogTruncated& cut) {
                return std::pair(cut.to, tr("%Ln offset(s) truncated", nullptr, howMany(cut.from - cut.to)));
            },
            [](const events::LogCompacted& compacted) {
                return std::pair(Offset{}, tr("compacted, %1 → %2")
                                               .arg(Format::bytes(compacted.bytesBefore),
                                                    Format::bytes(compacted.bytesAfter)));
            },
            [](const auto&) { return std::pair(Offset{}, QString()); }},
        news.body);
    const double wide = textWidth(text, sans(10, QFont::Medium)) + 12;
    const QRectF pill(std::clamp(axis.x(offset) - (wide / 2), gutter - 4.0,
                                 std::max(gutter - 4.0, lane.right() - wide - 4)),
                      lane.bottom() - 18, wide, 16);
    painter.box(pill, 8,
                std::holds_alternative<events::LogTruncated>(news.body) ? colors().bad : colors().warning);
    painter.text(pill, text, sans(10, QFont::Medium), colors().panel, Qt::AlignHCenter);
}

// The labels share one line. Where two would overlap, the more telling one stays.
std::vector<ReplicaLanes::Boundary> ReplicaLanes::boundaries(const OffsetAxis& axis) const {
    using enum scenario::Pointer::Marker;
    std::vector<Boundary> all;
    const auto add = [&](Offset offset, const QString& text, const QPen& line, bool isStrong) {
        if (!axis.shows(offset) || std::ranges::count(all, text, &Boundary::text) > 0) {
            return;
        }
        Boundary added{text, std::round(axis.x(offset)), line, isStrong ? line.color() : colors().muted,
                       isStrong};
        const double wide = textWidth(text, sans(12, isStrong ? QFont::DemiBold : QFont::Normal));
        // One that meets another moves aside, as long as it still reaches its line.
        for (const double left : {added.x - (wide / 2), added.x - wide, added.x}) {
            const QRectF place(std::max(gutter - 16.0, std::min(left, width() - wide - 8)), 2, wide, 16);
            if (std::ranges::none_of(all, [&](const Boundary& other) {
                    return other.label.intersects(place.adjusted(-10, 0, 10, 0));
                })) {
                added.label = place;
                break;
            }
        }
        all.push_back(added);
    };
    const auto addMarker = [&](scenario::Pointer::Marker marker, Offset offset) {
        const QString text = marker == HighWatermark      ? tr("high watermark %1")
                             : marker == LastStableOffset ? tr("last stable %1")
                             : marker == LogStart         ? tr("log start %1")
                                                          : tr("log end %1");
        add(offset, text.arg(Format::number(offset)),
            marker == HighWatermark      ? QPen(colors().good, 2)
            : marker == LastStableOffset ? dashed(colors().warning, 2)
                                         : QPen(colors().text, 2),
            true);
    };
    if (subject_.kind == LaneSubject::Kind::Marker) {
        addMarker(subject_.marker, subject_.offsets.front());
    }
    addMarker(HighWatermark, highWatermark_);
    if (lastStableOffset_ < highWatermark_) {
        addMarker(LastStableOffset, lastStableOffset_);
    }
    for (const EpochStart& epoch : std::views::reverse(epochs_)) {
        if (epoch.startOffset > logStart_) {
            add(epoch.startOffset, tr("leader epoch %1").arg(Format::number(raw(epoch.epoch))),
                dashed(colors().text), false);
        }
    }
    add(logStart_, tr("log start %1").arg(Format::number(logStart_)), Qt::NoPen, false);
    return all;
}

void ReplicaLanes::paintBoundaries(Painter& painter, const OffsetAxis& axis) const {
    const double bottom = laneRect(lanes_.size() - 1).bottom() + 2;
    for (const Boundary& boundary : boundaries(axis)) {
        const double x = boundary.x + (boundary.isStrong ? 0 : 0.5);
        painter.line({x, top - 6}, {x, bottom}, boundary.line);
        painter.text(boundary.label, boundary.text,
                     sans(12, boundary.isStrong ? QFont::DemiBold : QFont::Normal), boundary.ink);
    }
}

// While it is dragged, where it would go.
ReplicaLanes::Marker ReplicaLanes::shownMarker(size_t index) const {
    const Marker& marker = markers_[index];
    return drag_ && drag_->hasMoved && drag_->group == marker.group
               ? Marker{marker.group, drag_->at, highWatermark_ - drag_->at, Tone::Accent}
               : marker;
}

QString ReplicaLanes::labelOf(const Marker& marker) {
    const QString name =
        QFontMetrics(sans(12, QFont::Medium)).elidedText(Format::text(marker.group), Qt::ElideRight, 180);
    return Format::dotted(
        {name, marker.isOfShareGroup ? tr("window from %1").arg(Format::number(marker.committed)) : QString(),
         marker.tone == Tone::Accent ? tr("to %1").arg(Format::number(marker.committed)) : QString(),
         tr("lag %1").arg(Format::number(marker.lag))});
}

QRectF ReplicaLanes::markerRect(size_t index) const {
    const Marker marker = shownMarker(index);
    const double wide = textWidth(labelOf(marker), sans(12, QFont::Medium)) + 22;
    const double left =
        std::max<double>(gutter - 14, std::min(axis().x(marker.committed) - (wide / 2), width() - wide - 4));
    return {std::round(left), laneRect(lanes_.size()).top() + 8 + (static_cast<double>(index) * 27), wide,
            23};
}

void ReplicaLanes::paintMarkers(Painter& painter, const OffsetAxis& axis) const {
    const QRectF first(0, laneRect(lanes_.size()).top() + 8, width(), 23);
    painter.text(first.adjusted(8, 0, 0, 0),
                 std::ranges::any_of(markers_, &Marker::isOfShareGroup) ? tr("Groups") : tr("Committed"),
                 sans(13, QFont::DemiBold), colors().text);
    if (markers_.empty()) {
        painter.text(first.adjusted(gutter, 0, 0, 0), tr("No group has committed an offset here."), sans(12),
                     colors().muted);
    }
    // From the lowest up, so that each marker covers the stems that pass behind it.
    for (size_t index = markers_.size(); index-- > 0;) {
        const Marker marker = shownMarker(index);
        const QColor color = colorOf(marker.tone);
        const QRectF pill = markerRect(index);
        if (axis.shows(marker.committed)) {
            const double x = std::round(axis.x(marker.committed)) + 0.5;
            const double tip = first.top() - 11;
            painter.line({x, tip + 4}, {x, pill.top()}, QPen(color, 1));
            painter.setBrush(color);
            painter.drawPolygon(QPolygonF{{x, tip}, {x + 4, tip + 6}, {x - 4, tip + 6}});
        }
        const bool selected = selector_.isSelected(GroupName{marker.group});
        painter.box(pill, pill.height() / 2, colors().panel);
        painter.box(pill, pill.height() / 2, faded(color, 0.13), QPen(color, selected ? 2 : 1));
        painter.text(pill, labelOf(marker), sans(12, QFont::Medium), color, Qt::AlignHCenter);
    }
}

} // namespace vitrine::ui
