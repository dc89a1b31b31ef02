#include "ui/partitions/replica_lanes.h"

#include "ui/model/format.h"

#include <QMouseEvent>

#include <cmath>
#include <ranges>

namespace vitrine::ui {
namespace {

constexpr int laneGutter = 116;
constexpr int lanesTop = 46;
constexpr int laneGap = 8;
constexpr int markerPitch = 27;

} // namespace

QString segmentFileName(Offset baseOffset) {
    return QString("%1.log").arg(raw(baseOffset), 20, 10, QChar('0'));
}

void ReplicaLanes::present(const TopicPartition& name, int pageHeight) {
    const cluster::PartitionView& partition = *session_.view().partition(name);
    logStart_ = partition.logStart;
    highWatermark_ = partition.highWatermark;
    gatherLanes(partition);
    gatherMarkers(name);
    constexpr int restOfPage = 385;
    lanePitch_ = std::clamp((pageHeight - restOfPage) / std::max(howMany(lanes_), 1), 58, 72);
    setFixedHeight(static_cast<int>(markerLine(std::max<size_t>(markers_.size(), 1)).top()) + 2);

    QStringList spoken{tr("high watermark %1").arg(Format::number(highWatermark_))};
    for (const Lane& lane : lanes_) {
        spoken << tr("%1: %2").arg(Wording::broker(lane.broker), lane.status.text);
    }
    setAccessibleName(tr("Replicas of %1").arg(Format::name(name)));
    setAccessibleDescription(Format::dotted(spoken));
    update();
}

void ReplicaLanes::gatherLanes(const cluster::PartitionView& partition) {
    const auto leader =
        std::ranges::find(partition.replicas, partition.leader, &cluster::ReplicaView::broker);
    const ReplicaReport* leading = leader == partition.replicas.end() ? nullptr : leader->report.get();
    epochs_ = leading != nullptr ? leading->epochs : std::vector<EpochStart>();
    start_ = logStart_;
    end_ = highWatermark_;
    lanes_.clear();
    for (const cluster::ReplicaView& replica : partition.replicas) {
        const ReplicaState state = stateOf(session_.view(), partition, replica);
        Lane& lane = lanes_.emplace_back(replica.broker, state, Wording::replica(state), replica.report);
        if (!replica.report) {
            continue;
        }
        // Its report may be a moment older than the leader's, whose watermark proves that it has this much.
        if (state == ReplicaState::InSync && leading != nullptr &&
            replica.report->leaderEpoch == leading->leaderEpoch && replica.report->logEnd < highWatermark_) {
            const auto proven = std::make_shared<ReplicaReport>(*replica.report);
            proven->logEnd = highWatermark_;
            proven->epochs = epochs_;
            lane.report = proven;
        }
        start_ = std::min(start_, replica.report->logStart);
        end_ = std::max(end_, replica.report->logEnd);
        lane.spans = spansOf(*lane.report, epochs_, highWatermark_);
    }
}

void ReplicaLanes::gatherMarkers(const TopicPartition& name) {
    markers_.clear();
    for (const cluster::GroupView& group : session_.view().groups) {
        const auto entry = std::ranges::find(group.partitions, name, &cluster::GroupPartitionView::partition);
        if (entry != group.partitions.end() && entry->committed && markers_.size() < maxGroups) {
            markers_.push_back({group.id, *entry->committed, entry->lag, lagTone(group.lag)});
        }
    }
}

OffsetAxis ReplicaLanes::axis() const {
    const double label = textWidth(tr("end %1").arg(Format::number(end_)), mono(11));
    return {start_, end_, laneGutter, width() - label - 18};
}

QRectF ReplicaLanes::laneRect(size_t index) const {
    return {0, lanesTop + (static_cast<double>(index) * lanePitch_), static_cast<double>(width()),
            static_cast<double>(lanePitch_ - laneGap)};
}

QRectF ReplicaLanes::markerLine(size_t index) const {
    return {0, laneRect(lanes_.size()).top() + 6 + (static_cast<double>(index) * markerPitch),
            static_cast<double>(width()), markerPitch - 4};
}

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
    paintScale(painter, scale);
    for (size_t index = 0; index < lanes_.size(); ++index) {
        paintLane(painter, scale, index);
    }
    paintBoundaries(painter, scale);
    paintMarkers(painter, scale);
}

void ReplicaLanes::paintScale(Painter& painter, const OffsetAxis& axis) const {
    const double spacing = textWidth(Format::number(end_), mono(10)) + 16;
    for (const Offset tick : axis.ticks(spacing)) {
        const double x = axis.x(tick) + (tick >= axis.tailStart() ? axis.cell() / 2 : 0);
        painter.text(QRectF(x - spacing, lanesTop - 21, 2 * spacing, 14), Format::number(tick), mono(10),
                     colors().muted, Qt::AlignHCenter);
        painter.fillRect(QRectF(std::round(x), lanesTop - 6, 1, 4), colors().faint);
    }
}

void ReplicaLanes::paintLane(Painter& painter, const OffsetAxis& axis, size_t index) const {
    const Lane& lane = lanes_[index];
    const QRectF rect = laneRect(index);
    const bool alive = lane.state != ReplicaState::Offline && lane.state != ReplicaState::Frozen;
    const bool selected = session_.selection() == Selection(lane.broker);
    const QRectF name(8, rect.center().y() - 19, laneGutter - 16, 18);
    painter.text(name, Wording::broker(lane.broker), sans(14, QFont::DemiBold),
                 selected ? colors().accent
                 : alive  ? colors().text
                          : colors().muted);
    painter.text(name.translated(0, 19), lane.status.text, sans(12), colorOf(lane.status.tone));
    if (!lane.report) {
        painter.text(rect.adjusted(laneGutter, 0, 0, 0), tr("It has not reported this log yet."), sans(12),
                     colors().muted);
        return;
    }
    paintSegments(painter, axis, *lane.report, rect);
    const QRectF strip = rect.adjusted(0, 5, 0, -21);
    for (const RecordSpan& span : lane.spans) {
        paintSpan(painter, axis, span, strip, alive);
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
    if (report.logEnd == report.logStart) {
        return;
    }
    painter.box(between(report.logStart, report.logEnd).adjusted(-4, 0, 4, 0), 7, colors().card,
                QPen(colors().border, 1));
    for (size_t i = 0; i < segments.size(); ++i) {
        const bool active = i + 1 == segments.size();
        const QRectF box =
            between(segments[i].baseOffset, active ? report.logEnd : segments[i + 1].baseOffset);
        if (segments[i].baseOffset > report.logStart) {
            painter.fillRect(QRectF(box.left(), box.top(), 1, box.height()), colors().faint);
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

void ReplicaLanes::paintSpan(Painter& painter, const OffsetAxis& axis, const RecordSpan& span,
                             const QRectF& strip, bool alive) const {
    const bool solid = span.kind == RecordSpan::Kind::Committed;
    const bool diverged = span.kind == RecordSpan::Kind::Diverged;
    const QColor color = diverged ? colors().bad : epochColor(span.epoch);
    const auto draw = [&](Offset from, Offset to) {
        const double left = std::round(axis.x(from)) + 1;
        const QRectF rect(left, strip.top(), std::max(std::round(axis.x(to)) - left - 1, 1.0),
                          strip.height());
        painter.box(rect, 3, solid ? color.darker(alive ? 100 : 230) : faded(color, 0.18),
                    solid      ? QPen(Qt::NoPen)
                    : diverged ? QPen(color, 1)
                               : dashed(color));
        return rect;
    };
    if (span.from < axis.tailStart()) {
        const Offset to = std::min(span.to, axis.tailStart());
        const QRectF rect = draw(span.from, to);
        const QString label =
            diverged ? tr("diverged") : tr("%Ln offset(s)", nullptr, howMany(to - span.from));
        if (textWidth(label, sans(11, QFont::Medium)) + 12 < rect.width()) {
            painter.text(rect, label, sans(11, QFont::Medium),
                         !solid  ? color
                         : alive ? colors().window
                                 : faded(colors().text, 0.7),
                         Qt::AlignHCenter);
        }
    }
    for (Offset offset = std::max(span.from, axis.tailStart()); offset < span.to; offset = offset + 1) {
        const QRectF rect = draw(offset, offset + 1);
        if (diverged) {
            painter.text(rect, "×", sans(11, QFont::Bold), color, Qt::AlignHCenter);
        }
    }
}

// The labels share one line. Where two would overlap, the more telling one stays.
void ReplicaLanes::paintBoundaries(Painter& painter, const OffsetAxis& axis) const {
    const double bottom = laneRect(lanes_.size() - 1).bottom() + 2;
    std::vector<QRectF> taken;
    const auto label = [&](double x, const QString& text, const QFont& font, const QColor& color) {
        const double wide = textWidth(text, font);
        const QRectF rect(std::max(8.0, std::min(x - (wide / 2), width() - wide - 8)), 2, wide, 16);
        if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(rect); })) {
            painter.text(rect, text, font, color);
            taken.push_back(rect.adjusted(-10, 0, 10, 0));
        }
    };
    const double watermark = std::round(axis.x(highWatermark_));
    label(watermark, tr("high watermark %1").arg(Format::number(highWatermark_)), sans(12, QFont::DemiBold),
          colors().good);
    for (const EpochStart& epoch : std::views::reverse(epochs_)) {
        if (epoch.startOffset > logStart_) {
            const double x = std::round(axis.x(epoch.startOffset)) + 0.5;
            painter.line({x, lanesTop - 6}, {x, bottom}, dashed(colors().text));
            label(x, tr("epoch %1 begins").arg(Format::number(raw(epoch.epoch))), sans(12), colors().muted);
        }
    }
    label(axis.x(logStart_), tr("log start %1").arg(Format::number(logStart_)), sans(12), colors().muted);
    painter.line({watermark, lanesTop - 6}, {watermark, bottom}, QPen(colors().good, 2));
}

void ReplicaLanes::paintMarkers(Painter& painter, const OffsetAxis& axis) const {
    const QRectF first = markerLine(0);
    painter.text(first.adjusted(8, 0, 0, 0), tr("Committed"), sans(13, QFont::DemiBold), colors().text);
    if (markers_.empty()) {
        painter.text(first.adjusted(laneGutter, 0, 0, 0), tr("No group has committed an offset here."),
                     sans(12), colors().muted);
    }
    // From the lowest up, so that each marker covers the stems that pass behind it.
    for (size_t index = markers_.size(); index-- > 0;) {
        const Marker& marker = markers_[index];
        const QColor color = colorOf(marker.tone);
        const QFont font = sans(12, QFont::Medium);
        const QString name = QFontMetrics(font).elidedText(Format::text(marker.group), Qt::ElideRight, 180);
        const QString text = Format::dotted({name, tr("lag %1").arg(Format::number(marker.lag))});
        const double x = std::round(axis.x(marker.committed)) + 0.5;
        const double wide = textWidth(text, font) + 22;
        const QRectF line = markerLine(index);
        const QRectF pill(
            std::round(std::max<double>(laneGutter - 14, std::min(x - (wide / 2), width() - wide - 4))),
            line.top(), wide, line.height());
        const double tip = first.top() - 11;
        painter.line({x, tip + 4}, {x, pill.top()}, QPen(color, 1));
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF{{x, tip}, {x + 4, tip + 6}, {x - 4, tip + 6}});
        painter.box(pill, pill.height() / 2, colors().panel);
        const bool selected = session_.selection() == Selection(GroupName{marker.group});
        painter.box(pill, pill.height() / 2, faded(color, 0.13), QPen(color, selected ? 2 : 1));
        painter.text(pill, text, font, color, Qt::AlignHCenter);
    }
}

void ReplicaLanes::mousePressEvent(QMouseEvent* event) {
    std::optional<Selection> subject;
    for (size_t index = 0; index < lanes_.size(); ++index) {
        subject = laneRect(index).contains(event->pos()) ? lanes_[index].broker : subject;
    }
    for (size_t index = 0; index < markers_.size(); ++index) {
        subject = markerLine(index).contains(event->pos()) ? GroupName{markers_[index].group} : subject;
    }
    if (subject) {
        session_.select(*subject);
    }
}

} // namespace vitrine::ui
