#include "ui/topic/topic_picture.h"

#include "ui/model/format.h"
#include "ui/theme/painter.h"

#include <QHelpEvent>
#include <QPainterPath>
#include <QToolTip>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace vitrine::ui {

namespace {

constexpr size_t mostKeysColoured = 1000;
/// The colours of keys are light in both themes.
const QColor inkOnKeys{0x10151b};

QColor colorOfKey(const std::optional<Bytes>& key) {
    // All pictures share it, so that a key keeps its colour in the next topic and in the other run. Keys
    // count in the order in which they were first drawn, so that those seen together differ most.
    static std::map<Bytes, size_t> keys;
    if (!key) {
        return {0xb4bfcc};
    }
    if (keys.size() >= mostKeysColoured) {
        keys.clear();
    }
    const size_t index = keys.try_emplace(*key, keys.size()).first->second;
    // The golden angle keeps each new hue far from those just before it. Near hues come 5, 8 and 13 apart.
    const double hue = std::fmod(0.59 + (static_cast<double>(index) * 0.381966), 1.0);
    return QColor::fromHslF(static_cast<float>(hue), 0.68F, std::array{0.72F, 0.62F, 0.83F}.at(index % 3));
}

} // namespace

TopicPicture::TopicPicture(Viewer& viewer, Selector& selector) : viewer_(viewer), selector_(selector) {
    setObjectName("topicPicture");
    setAccessibleName(tr("The topic’s partitions and records"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&viewer, &Viewer::jumped, this, [this] { records_.clear(); });
}

int32_t TopicPicture::room() const {
    return std::max(
        1, static_cast<int32_t>((height() - TopicLayout::captionHeight) / TopicLayout::leastLaneHeight));
}

void TopicPicture::present(const std::string& topic, int32_t first, const scenario::Pointer& pointer) {
    if (std::exchange(topic_, topic) != topic) {
        records_.clear();
        back_ = 0;
    }
    if (std::exchange(pointer_, pointer) != pointer && pointer.kind != scenario::Pointer::Kind::Nothing) {
        back_ = 0;
    }
    const cluster::ClusterView& view = viewer_.view();
    const int32_t end = std::min(first + room(), howMany(view.topic(topic)->partitions));
    std::erase_if(records_, [&](const auto& entry) { return entry.first < first || entry.first >= end; });
    for (int32_t index = first; index < end; ++index) {
        records_.try_emplace(index, viewer_, TopicPartition{topic, index}, [this] { arrange(); })
            .first->second.follow(view, pointer, back_);
    }
    arrange();
}

void TopicPicture::arrange() {
    const cluster::ClusterView& view = viewer_.view();
    // Records may arrive after their topic has gone.
    const bool exists = !records_.empty() && view.partition({topic_, records_.rbegin()->first}) != nullptr;
    layout_ = exists ? TopicLayout(view, topic_, records_, pointer_, size()) : TopicLayout();
    dims_ = !layout_.spots().empty();
    describe();
    update();
}

void TopicPicture::describe() {
    QStringList lines;
    for (const TopicLayout::Lane& lane : layout_.lanes) {
        QStringList parts{tr("Partition %1").arg(lane.partition.partition)};
        for (const TopicLayout::Cell& cell : lane.cells) {
            if (cell.record.isData()) {
                parts << QString("%1 %2").arg(Format::number(cell.record.offset),
                                              Format::content(cell.record.key.value_or("")));
            }
        }
        std::ranges::transform(lane.marks, std::back_inserter(parts), &TopicLayout::Mark::text);
        lines << parts.join(", ");
    }
    for (const auto* cards : {&layout_.producers, &layout_.members}) {
        for (const TopicLayout::Card& card : *cards) {
            lines << card.title + ": " + card.detail;
        }
    }
    setAccessibleDescription(lines.join('\n'));
}

void TopicPicture::emphasise(Painter& painter, bool isLit) const {
    painter.setOpacity(isLit || !dims_ ? 1 : 0.42);
}

void TopicPicture::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    for (const TopicLayout::Caption& caption : layout_.captions) {
        painter.text(caption.area, caption.text, sans(12, QFont::DemiBold), colors().muted);
    }
    for (const TopicLayout::Card& card : layout_.producers) {
        paintCard(painter, card, true);
    }
    for (const TopicLayout::Card& card : layout_.members) {
        paintCard(painter, card, false);
    }
    for (const TopicLayout::Lane& lane : layout_.lanes) {
        paintLane(painter, lane);
    }
}

void TopicPicture::paintLane(Painter& painter, const TopicLayout::Lane& lane) {
    const auto reads = [&](const TopicLayout::Card& card) {
        return card.isLit && std::ranges::count(card.partitions, lane.partition.partition) > 0;
    };
    const bool isWhollyLit = lane.isLit || std::ranges::any_of(layout_.members, reads) ||
                             std::ranges::any_of(layout_.producers, &TopicLayout::Card::isLit) ||
                             std::ranges::any_of(lane.marks, &TopicLayout::Mark::isLit);
    const QRectF& area = lane.area;
    emphasise(painter, isWhollyLit || std::ranges::any_of(lane.cells, &TopicLayout::Cell::isLit));
    painter.box(area, 9, colors().card, lane.isLit ? QPen(colors().warning, 2) : QPen(colors().border, 1));
    const double middle = area.center().y();
    painter.text({area.left() + 10, middle - 18, 76, 19}, tr("Partition %1").arg(lane.partition.partition),
                 sans(12, QFont::DemiBold), colors().text);
    painter.text({area.left() + 10, middle + 1, 76, 16}, lane.leader, sans(11), colors().muted);
    if (lane.isEmpty) {
        painter.text(area.adjusted(104, 0, -8, 0), tr("No records"), sans(12), colors().faint);
    }
    for (const TopicLayout::Cell& cell : lane.cells) {
        emphasise(painter, isWhollyLit || cell.isLit);
        paintCell(painter, cell, &cell == &lane.cells.front());
    }
    for (const TopicLayout::Mark& mark : lane.marks) {
        emphasise(painter, isWhollyLit);
        const QColor color = mark.isLit ? colors().warning : colorOf(mark.tone);
        painter.box(mark.line, 1, color);
        painter.text(mark.caption, mark.text, sans(11, QFont::DemiBold), color);
    }
}

void TopicPicture::paintCell(Painter& painter, const TopicLayout::Cell& cell, bool isFirst) {
    using Kind = inspect::RecordKind;
    const inspect::StoredRecord& record = cell.record;
    const QRectF& area = cell.area;
    const QString number = (cell.followsGap ? "… " : "") + Format::number(record.offset);
    const QString named = tr("offset %1").arg(Format::number(record.offset));
    painter.text({area.left(), area.top() - 16, area.width(), 15},
                 isFirst && !cell.followsGap && textWidth(named, mono(11)) < area.width() ? named : number,
                 mono(11), colors().muted, Qt::AlignHCenter);

    const bool isAborted = record.kind == Kind::Aborted;
    const bool isSolid = record.isData() && !isAborted && cell.isReplicated && record.value;
    const QColor color = record.isData()                    ? colorOfKey(record.key)
                         : record.kind == Kind::AbortMarker ? colors().bad
                                                            : colors().good;
    painter.box(area, record.isData() ? 6 : std::min(14.0, area.height() / 2),
                faded(color, isSolid ? 1 : 0.16),
                cell.isLit           ? QPen(colors().warning, 3)
                : !cell.isReplicated ? dashed(color, 1.5)
                : isSolid            ? QPen(Qt::NoPen)
                                     : QPen(color, 1));
    const QString value = record.value ? Format::content(*record.value) : tr("tombstone");
    const QString first = !record.isData() ? (record.kind == Kind::AbortMarker ? tr("abort") : tr("commit"))
                          : record.key     ? Format::content(*record.key)
                                           : value;
    const QString second = !record.isData() ? tr("marker") : record.key ? value : tr("no key");
    const QColor ink = isSolid ? inkOnKeys : colors().text;
    const bool hasTwoLines = area.height() >= 32;
    const QRectF line(area.left() + 3, area.center().y() - (hasTwoLines ? 16 : 8), area.width() - 6, 16);
    const QFont bold = sans(area.width() < 70 ? 11 : 13, QFont::DemiBold);
    // Keys of one family differ at their end.
    painter.text(
        line,
        QFontMetricsF(bold).elidedText(first, record.key ? Qt::ElideLeft : Qt::ElideRight, line.width()),
        bold, ink, Qt::AlignHCenter);
    if (hasTwoLines) {
        painter.text(line.translated(0, 16), second, sans(11), ink, Qt::AlignHCenter);
    }
    if (isAborted) {
        painter.line(area.bottomLeft() + QPointF(3, -3), area.topRight() + QPointF(-3, 3),
                     QPen(colors().bad, 2));
    } else if (cell.isOpen) {
        painter.box({area.left(), area.bottom() - 5, area.width(), 5}, 2, colors().warning.darker(125));
    }
}

void TopicPicture::paintCard(Painter& painter, const TopicLayout::Card& card, bool isProducer) const {
    const QRectF& area = card.area;
    // Less faint than the records, since a text often quotes a card's figure.
    painter.setOpacity(card.isLit || !dims_ ? 1 : 0.75);
    for (const TopicLayout::Lane& lane : layout_.lanes) {
        if (isProducer || std::ranges::count(card.partitions, lane.partition.partition) > 0) {
            const QPointF from(isProducer ? area.right() : area.left(), area.center().y());
            const QPointF to(isProducer ? lane.area.left() : lane.area.right(), lane.area.center().y());
            const double bend = (from.x() + to.x()) / 2;
            QPainterPath path(from);
            path.cubicTo({bend, from.y()}, {bend, to.y()}, to);
            painter.strokePath(path, QPen(card.isLit   ? colors().warning
                                          : isProducer ? colors().faint
                                                       : colors().good,
                                          card.isLit ? 2.5 : 1.5));
        }
    }
    painter.box(area, 8, colors().card, card.isLit ? QPen(colors().warning, 2) : QPen(colors().border, 1));
    const bool hasTwoLines = area.height() >= 38;
    const QRectF line(area.left() + 11, area.center().y() - (hasTwoLines ? 18 : 9), area.width() - 18, 18);
    painter.name(line, card.title, sans(13, QFont::DemiBold),
                 card.client.empty() ? colors().muted : colors().text);
    if (hasTwoLines) {
        painter.text(line.translated(0, 18), card.detail, sans(12), colors().muted);
    }
}

std::pair<TopicPartition, const TopicLayout::Cell*> TopicPicture::cellAt(QPointF point) const {
    for (const TopicLayout::Lane& lane : layout_.lanes) {
        for (const TopicLayout::Cell& cell : lane.cells) {
            if (cell.area.contains(point) && cell.record.isData()) {
                return {lane.partition, &cell};
            }
        }
    }
    return {};
}

bool TopicPicture::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const TopicLayout::Cell* cell = cellAt(help->pos()).second;
    QToolTip::showText(
        help->globalPos(),
        cell == nullptr ? QString()
                        : Format::tooltip(Format::dotted({Format::content(cell->record.key.value_or("")),
                                                          Format::content(cell->record.value.value_or(""))})),
        this);
    return true;
}

void TopicPicture::resizeEvent(QResizeEvent* /*event*/) {
    Q_EMIT resized();
}

void TopicPicture::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto [partition, cell] = cellAt(event->position()); cell != nullptr) {
        return selector_.follow(partition, cell->record.offset, cell->record.epoch);
    }
    for (const auto* cards : {&layout_.producers, &layout_.members}) {
        for (const TopicLayout::Card& card : *cards) {
            if (card.area.contains(event->position())) {
                return selector_.select(card.client.empty() ? Selection(GroupName{card.group})
                                                            : ClientName{card.client});
            }
        }
    }
}

void TopicPicture::wheelEvent(QWheelEvent* event) {
    constexpr int anglePerRecord = 40;
    int64_t longest = 0;
    for (const auto& [index, records] : records_) {
        longest = std::max(longest, records.logEnd() - records.logStart());
    }
    back_ = std::clamp<int64_t>(
        back_ + ((event->angleDelta().y() + event->angleDelta().x()) / anglePerRecord), 0, longest);
    Q_EMIT movedAway();
}

} // namespace vitrine::ui
