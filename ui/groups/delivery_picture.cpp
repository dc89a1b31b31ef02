#include "ui/groups/delivery_picture.h"

#include "core/observe/view/holdings.h"
#include "ui/model/format.h"
#include "ui/model/wording.h"
#include "ui/topic/lane_records.h"

#include <QHelpEvent>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace vitrine::ui {

namespace {

constexpr double deliveryLaneGap = 6;
constexpr double slimmestDeliveryLane = 22;
constexpr size_t deliveryLanesSpoken = 50;

QString spanOfOffsets(const DeliveryRun& run) {
    return Format::number(run.from) + (run.to - run.from > 1 ? "–" + Format::number(run.to - 1) : QString());
}

/// A cell may stand for several runs. Null for an offset outside all of them.
const DeliveryRun* reportedRunAt(const cluster::GroupPartitionView& progress, Offset offset) {
    if (!progress.window) {
        return nullptr;
    }
    const auto& runs = offset < progress.window->start ? progress.window->passed : progress.window->runs;
    const auto found = std::ranges::find_if(
        runs, [offset](const DeliveryRun& run) { return run.from <= offset && offset < run.to; });
    return found != runs.end() ? &*found : nullptr;
}

} // namespace

DeliveryPicture::DeliveryPicture(Selector& selector) : selector_(selector) {
    setObjectName("deliveryPicture");
    setAccessibleName(tr("The state of each record"));
    setFocusPolicy(Qt::TabFocus);
}

void DeliveryPicture::present(ViewPtr view, const cluster::GroupView& group, const scenario::Pointer& pointer,
                              int room) {
    view_ = std::move(view);
    group_ = &group;
    pointer_ = pointer;
    room_ = room;
    style_ = {group, view_->time};
    arrange();
    describe();
    update();
}

void DeliveryPicture::arrange() {
    constexpr int leastColumnWidth = 270;
    const auto rows = [this] {
        return std::ceil(static_cast<double>(laneCount()) / static_cast<double>(columns_));
    };
    columns_ = 1;
    while (rows() * slimmestDeliveryLane > room_ && std::cmp_less(columns_, width() / leastColumnWidth)) {
        ++columns_;
    }
    const double share = (room_ + deliveryLaneGap) / std::max(rows(), 1.0);
    const double roomy = DeliveryLane::roomyHeight + deliveryLaneGap;
    // An attached cluster has too little to show for a roomy lane.
    const bool isRoomy = (share >= roomy || laneCount() == 1) && !(view_ && view_->attachment);
    pitch_ =
        std::floor(isRoomy ? std::clamp(share, roomy, 146.0) : std::clamp(share, slimmestDeliveryLane, 58.0));
    setFixedHeight(laneCount() == 0 ? 0 : qCeil(placeOf(laneCount() - 1).bottom()));
}

QRectF DeliveryPicture::placeOf(size_t index) const {
    const double across = (width() + deliveryLaneGap) / static_cast<double>(columns_);
    const size_t row = index / columns_;
    return {std::round(across * static_cast<double>(index % columns_)), pitch_ * static_cast<double>(row),
            std::floor(across - deliveryLaneGap), pitch_ - (pitch_ < 44 ? 2 : deliveryLaneGap)};
}

DeliveryLane DeliveryPicture::lane(size_t index) const {
    const cluster::GroupPartitionView& progress = group_->partitions.at(index);
    return {progress, placeOf(index),
            namesPartition(pointer_, progress.partition) ? pointer_.from : std::nullopt};
}

std::optional<size_t> DeliveryPicture::laneAt(QPointF point) const {
    for (size_t index = 0; index < laneCount(); ++index) {
        if (placeOf(index).contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

bool DeliveryPicture::isPointedAt(size_t index, const DeliveryCell& cell) const {
    using enum scenario::Pointer::Kind;
    if (pointer_.kind == Records) {
        return namesPartition(pointer_, group_->partitions[index].partition) && !pointer_.key &&
               !pointer_.with && cell.run.to > pointer_.from.value_or(cell.run.from) &&
               cell.run.from <= pointer_.to.value_or(cell.run.from);
    }
    const auto holder = std::ranges::find(group_->members, cell.run.member, &MemberReport::memberId);
    return (pointer_.kind == Member || pointer_.kind == App || pointer_.kind == Client) &&
           cell.look == DeliveryLook::Held && holder != group_->members.end() &&
           holder->clientId == pointer_.name;
}

std::vector<Spot> DeliveryPicture::spots() const {
    using enum scenario::Pointer::Kind;
    std::vector<Spot> found;
    for (size_t index = 0; index < laneCount(); ++index) {
        const DeliveryLane drawn = lane(index);
        const bool isNamed = namesPartition(pointer_, group_->partitions[index].partition);
        if (isNamed && (pointer_.kind == Partition || pointer_.kind == Topic)) {
            found.push_back({this, drawn.area});
        } else if (isNamed && pointer_.kind == Marker && drawn.start &&
                   pointer_.marker == scenario::Pointer::Marker::Committed) {
            found.push_back({this, drawn.isRoomy() ? startCaption(drawn) | drawn.window : drawn.area});
        }
        for (const DeliveryCell& cell : drawn.cells) {
            if (isPointedAt(index, cell)) {
                // With its pill above it, and its offset below.
                const double above = cell.run.deliveryCount > 1 ? 7 : 1;
                found.push_back({this, drawn.isRoomy() ? cell.area.adjusted(-1, -above, 1, 16) : cell.area});
            }
        }
    }
    return found;
}

QString DeliveryPicture::factsOf(size_t index) const {
    const cluster::GroupPartitionView& progress = group_->partitions[index];
    QString lag = progress.lag ? tr("lag %1").arg(Format::number(*progress.lag)) : QString();
    const SharePartitionReport* report = progress.window.get();
    if (!progress.committed || report == nullptr || report->end < report->start) {
        return lag;
    }
    if (report->lockMs == 0) {
        return Format::dotted({tr("as stored: nobody fetches"), lag});
    }
    const bool isFull = report->end - report->start >= report->maxLocks && report->maxLocks > 0;
    return Format::dotted({isFull ? tr("the window is full") : QString(),
                           tr("%Ln held", nullptr, howMany(heldIn(progress))),
                           tr("%Ln waiting", nullptr, howMany(progress.highWatermark - report->end)), lag});
}

void DeliveryPicture::describe() {
    QStringList lines;
    for (size_t index = 0; index < std::min(laneCount(), deliveryLanesSpoken); ++index) {
        lines << Format::name(group_->partitions[index].partition) + ": " + factsOf(index);
        // The cells of all lanes would be too much to hear, and to put into words ten times a second.
        for (const DeliveryCell& cell :
             index == cursorLane_ ? lane(index).cells : std::vector<DeliveryCell>()) {
            lines << spanOfOffsets(cell.run) + ": " + style_.describe(cell.run, cell.look);
        }
    }
    setAccessibleDescription(lines.join('\n'));
}

void DeliveryPicture::paintEvent(QPaintEvent* event) {
    Painter painter(this);
    for (size_t index = 0; index < laneCount(); ++index) {
        if (placeOf(index).intersects(event->rect())) {
            paintLane(painter, index);
        }
    }
}

void DeliveryPicture::paintLane(Painter& painter, size_t index) const {
    const cluster::GroupPartitionView& progress = group_->partitions[index];
    const DeliveryLane drawn = lane(index);
    const QRectF& area = drawn.area;
    const QString name = Format::name(progress.partition);
    if (drawn.isRoomy()) {
        painter.box(area, 9, colors().card, QPen(colors().border, 1));
        QRectF top(area.left() + 11, area.top() + 5, area.width() - 22, 18);
        top.setRight(top.right() - 8 -
                     painter.text(top.adjusted(90, 0, 0, 0), factsOf(index), sans(11), colors().muted,
                                  Qt::AlignRight));
        painter.name(top, name, sans(12, QFont::DemiBold), colors().text);
    } else {
        painter.box(area, 5, colors().card);
        painter.name({area.left() + 8, area.top(), DeliveryLane::nameWidth - 12, area.height()}, name,
                     sans(11, QFont::Medium), colors().text);
        painter.text({drawn.track.right(), area.top(), DeliveryLane::lagWidth - 6, area.height()},
                     progress.lag ? Format::number(*progress.lag) : QString(), mono(10),
                     colorOf(progress.backlog > ordinaryLag ? Tone::Warning : Tone::Muted), Qt::AlignRight);
    }
    if (!drawn.start) {
        painter.text(drawn.track.adjusted(3, 0, 0, 0), tr("No member has fetched here yet."), sans(11),
                     colors().muted);
        return;
    }
    paintWindow(painter, drawn);
    for (const DeliveryCell& cell : drawn.cells) {
        style_.paint(painter, cell);
    }
    if (drawn.isRoomy()) {
        paintOffsets(painter, drawn);
    }
    if (!drawn.isRoomy() && !drawn.end && drawn.track.width() >= 300) {
        painter.text(drawn.track.adjusted(14, 0, 0, 0), tr("start %1").arg(Format::number(*drawn.start)),
                     sans(11, QFont::DemiBold), colors().accent);
    }
    if (drawn.isRoomy() && progress.lag == 0) {
        painter.text({drawn.window.topRight(), drawn.track.bottomRight()}, tr("Nothing waits."), sans(12),
                     colors().muted, Qt::AlignHCenter);
    }
    if (hasFocus() && index == cursorLane_) {
        painter.box(
            drawn.cells.empty()
                ? area
                : drawn.cells[std::min(cursorCell_, drawn.cells.size() - 1)].area.adjusted(-2, -2, 2, 2),
            6, Qt::NoBrush, QPen(colors().text, 1.5));
    }
}

// It ends at its line, over the finished records, if there is room.
QRectF DeliveryPicture::startCaption(const DeliveryLane& drawn) {
    const double wide =
        textWidth(tr("start %1").arg(Format::number(*drawn.start)), sans(11, QFont::DemiBold));
    const double left = drawn.window.left() - wide - 5;
    return {left >= drawn.area.left() + 4 ? left : drawn.window.left() + 6, drawn.track.top() - 22, wide, 15};
}

void DeliveryPicture::paintWindow(Painter& painter, const DeliveryLane& drawn) const {
    const QRectF band =
        drawn.isRoomy() ? drawn.window.adjusted(0, -20, 0, 17) : drawn.window.adjusted(0, -3, 0, 3);
    const QColor color = colors().accent;
    painter.fill(band, faded(color, 0.1));
    painter.fill({band.left() - 1, band.top(), 2, band.height()}, color);
    painter.fill({band.right() - 0.5, band.top(), 1, band.height()}, color);
    if (!drawn.isRoomy()) {
        return;
    }
    const QFont font = sans(11, QFont::DemiBold);
    const QRectF caption = startCaption(drawn);
    painter.text(caption, tr("start %1").arg(Format::number(*drawn.start)), font, color);
    if (drawn.end > drawn.start) {
        const double left = std::max(band.right(), caption.right()) + 6;
        painter.text({left, caption.top(), drawn.area.right() - left, caption.height()},
                     tr("end %1").arg(Format::number(*drawn.end)), font, color);
    }
    const QString length = drawn.end ? tr("window of %1").arg(Format::number(*drawn.end - *drawn.start)) : "";
    const QRectF between(QPointF(std::max(band.left(), caption.right()) + 4, caption.top()),
                         QPointF(band.right() - 4, caption.bottom()));
    if (textWidth(length, sans(11)) <= between.width()) {
        painter.text(between, length, sans(11), color, Qt::AlignHCenter);
    }
}

void DeliveryPicture::paintOffsets(Painter& painter, const DeliveryLane& drawn) {
    for (const DeliveryCell& cell : drawn.cells) {
        const QRectF below(cell.area.left() - 1, cell.area.bottom() + 2, cell.area.width() + 2, 14);
        const QString first = Format::number(cell.run.from) + (cell.count() > 1 ? "…" : "");
        for (const QString& text : {spanOfOffsets(cell.run), first}) {
            if (textWidth(text, mono(10)) <= below.width()) {
                painter.text(below, text, mono(10), colors().muted, Qt::AlignHCenter);
                break;
            }
        }
    }
}

QString DeliveryPicture::tipAt(QPointF point) const {
    const auto index = laneAt(point);
    if (!index) {
        return {};
    }
    const cluster::GroupPartitionView& progress = group_->partitions[*index];
    const DeliveryLane drawn = lane(*index);
    const DeliveryCell* cell = drawn.cellAt(point);
    if (cell == nullptr) {
        return Format::name(progress.partition) + ": " + factsOf(*index) + '\n' +
               tr("All records before the window’s start are finished, and none from its end on was ever "
                  "delivered.");
    }
    const Offset offset = cell->offsetAt(point.x());
    const DeliveryRun* run = reportedRunAt(progress, offset);
    return tr("Offset %1 of %2").arg(Format::number(offset), Format::name(progress.partition)) + '\n' +
           style_.describe(run != nullptr ? *run : cell->run, cell->look) +
           (view_->attachment ? QString() : '\n' + tr("Click to follow this record."));
}

bool DeliveryPicture::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), Format::tooltip(tipAt(help->pos())), this);
    return true;
}

void DeliveryPicture::mouseReleaseEvent(QMouseEvent* event) {
    const auto index = laneAt(event->position());
    if (!index || event->button() != Qt::LeftButton) {
        return;
    }
    const TopicPartition partition = group_->partitions[*index].partition;
    const DeliveryLane drawn = lane(*index);
    if (const DeliveryCell* cell = drawn.cellAt(event->position()); cell != nullptr && !view_->attachment) {
        selector_.follow(partition, cell->offsetAt(event->position().x()));
    } else {
        selector_.select(partition);
    }
}

void DeliveryPicture::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool moves = key >= Qt::Key_Left && key <= Qt::Key_Down;
    if (laneCount() == 0 || !(moves || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        return QWidget::keyPressEvent(event);
    }
    const auto step = [key](size_t at, size_t count, Qt::Key back, Qt::Key forward) {
        const size_t last = std::max<size_t>(count, 1) - 1;
        at = std::min(at, last);
        return key == back ? std::max<size_t>(at, 1) - 1 : key == forward ? std::min(at + 1, last) : at;
    };
    cursorLane_ = step(cursorLane_, laneCount(), Qt::Key_Up, Qt::Key_Down);
    const DeliveryLane drawn = lane(cursorLane_);
    cursorCell_ = step(cursorCell_, drawn.cells.size(), Qt::Key_Left, Qt::Key_Right);
    bringIntoView({{this, drawn.area}});
    describe();
    update();
    if (!moves && !drawn.cells.empty() && !view_->attachment) {
        selector_.follow(TopicPartition(group_->partitions[cursorLane_].partition),
                         drawn.cells[cursorCell_].run.from);
    }
}

void DeliveryPicture::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
    describe();
}

} // namespace vitrine::ui
