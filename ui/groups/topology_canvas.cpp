#include "ui/groups/topology_canvas.h"

#include "ui/model/format.h"

#include <QHelpEvent>
#include <QMouseEvent>
#include <QPainterPath>
#include <QToolTip>

namespace vitrine::ui {

TopologyCanvas::TopologyCanvas(Viewer& viewer, Selector& selector) : viewer_(viewer), selector_(selector) {
    setObjectName("topology");
    setAccessibleName(tr("The topology, and its tasks on their instances"));
}

void TopologyCanvas::present(TopologyPicture picture) {
    picture_ = std::move(picture);
    setAccessibleDescription(picture_.spoken());
    fitInto(room_);
}

void TopologyCanvas::fitInto(int width) {
    room_ = width;
    layout_ = TopologyLayout(picture_, width);
    resize(std::max(qCeil(layout_.size.width()), width), qCeil(layout_.size.height()));
    update();
}

TopologyCanvas::Hit TopologyCanvas::hitAt(QPointF point) const {
    for (const TopologyLayout::PlacedChip& placed : layout_.chips) {
        if (placed.chip != nullptr && placed.rect.contains(point)) {
            return {ClientName{placed.chip->clientId}, placed.chip->meaning};
        }
    }
    for (size_t index = 0; index < layout_.nodes.size(); ++index) {
        if (const TopologyPicture::Row& row = picture_.rows[index]; layout_.nodes[index].contains(point)) {
            return {row.topic.empty() || !row.exists ? Selection() : TopicName{row.topic}, row.meaning};
        }
    }
    for (size_t index = 0; index < layout_.columns.size(); ++index) {
        if (const TopologyPicture::Instance& instance = picture_.instances[index];
            layout_.columns[index].contains(point)) {
            return {
                ClientName{instance.clientId},
                Format::dotted({instance.name, instance.threads}) + '\n' +
                    tr("One running copy of the application. Each of its threads is a member of the group.")};
        }
    }
    return {};
}

bool TopologyCanvas::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), Format::tooltip(hitAt(help->pos()).meaning), this);
    return true;
}

void TopologyCanvas::mousePressEvent(QMouseEvent* event) {
    if (Selection subject = hitAt(event->position()).subject; subject != Selection()) {
        selector_.select(std::move(subject));
    }
}

void TopologyCanvas::paintEvent(QPaintEvent* event) {
    Painter painter(this);
    const QRectF exposed = event->rect();
    for (size_t index = 0; index < layout_.columns.size(); ++index) {
        paintColumn(painter, index);
    }
    for (const QPolygonF& route : layout_.arrows) {
        paintArrow(painter, route);
    }
    for (size_t index = 0; index < layout_.nodes.size(); ++index) {
        paintNode(painter, index);
    }
    for (const TopologyLayout::PlacedChip& placed : layout_.chips) {
        if (placed.rect.intersects(exposed)) {
            paintChip(painter, placed);
        }
    }
    painter.text(layout_.omitted, picture_.omitted, sans(11), colors().muted);
}

void TopologyCanvas::paintColumn(Painter& painter, size_t index) const {
    const TopologyPicture::Instance& instance = picture_.instances[index];
    const QRectF column = layout_.columns[index];
    painter.box(column, 8, colors().card, QPen(colors().border, 1));
    const QRectF header(column.left() + 9, column.top() + 1, column.width() - 18,
                        TopologyLayout::headerHeight - 1);
    const QFont font = sans(12, QFont::DemiBold);
    painter.name(header, instance.name, font, colors().text);
    if (textWidth(instance.name, font) + textWidth(instance.threads, sans(11)) + 8 <= header.width()) {
        painter.text(header, instance.threads, sans(11), colors().muted, Qt::AlignRight);
    }
    painter.fill(QRectF(column.left() + 1, header.bottom(), column.width() - 2, 1), colors().border);
}

void TopologyCanvas::paintArrow(Painter& painter, const QPolygonF& route) {
    constexpr double bend = 5;
    const auto towards = [](QPointF from, QPointF to, double length) {
        return from + ((to - from) * length / std::max(QLineF(from, to).length(), length));
    };
    const QPen pen(colors().faint, 1.5);
    const QPointF neck = towards(route.last(), route[route.size() - 2], 8);
    QPainterPath path(route.first());
    for (qsizetype corner = 1; corner + 1 < route.size(); ++corner) {
        path.lineTo(towards(route[corner], route[corner - 1], bend));
        path.quadTo(route[corner], towards(route[corner], route[corner + 1], bend));
    }
    path.lineTo(neck);
    painter.strokePath(path, pen);
    painter.arrow(neck, route.last(), pen);
}

void TopologyCanvas::paintNode(Painter& painter, size_t index) const {
    const TopologyPicture::Row& row = picture_.rows[index];
    const QRectF node = layout_.nodes[index];
    const bool isSubtopology = row.kind == TopologyPicture::Row::Kind::Subtopology;
    if (isSubtopology) {
        painter.box(node, 7, faded(colors().accent, 0.12), QPen(colors().accent, 1.2));
    } else if (row.exists) {
        const QColor color = viewer_.colorOf(row.topic);
        const bool isSelected = selector_.isSelected(TopicName{row.topic});
        painter.box(node, 12, isSelected ? colors().selected : colors().card,
                    QPen(isSelected ? colors().accent : colors().border, 1));
        painter.dot(QPointF(node.left() + 14, node.center().y()), 4, color);
    } else {
        painter.box(node, 12, faded(colorOf(row.tone), 0.06), dashed(colorOf(row.tone)));
    }
    const QFont font = isSubtopology ? sans(12, QFont::DemiBold) : sans(12);
    QRectF room = node.adjusted(isSubtopology || !row.exists ? 11 : 24, 0, -10, 0);
    // A topic's name matters more than its size.
    const bool isMinor = row.kind == TopologyPicture::Row::Kind::Topic && row.tone == Tone::Muted;
    if (!isMinor || textWidth(row.title, font) + textWidth(row.aside, sans(11)) + 8 <= room.width()) {
        room.setRight(room.right() - 8 -
                      painter.text(room, row.aside, sans(11), colorOf(row.tone), Qt::AlignRight));
    }
    painter.name(room, row.title, font, row.exists ? colors().text : colorOf(row.tone));
}

void TopologyCanvas::paintActive(Painter& painter, const QRectF& rect) {
    painter.box(rect, 5, colors().accent);
}

void TopologyCanvas::paintStandby(Painter& painter, const QRectF& rect) {
    painter.box(rect, 5, faded(colors().accent, 0.08), dashed(colors().accent));
}

void TopologyCanvas::paintChip(Painter& painter, const TopologyLayout::PlacedChip& placed) const {
    const QFont font = TopologyLayout::chipFont();
    if (placed.chip == nullptr) {
        painter.text(placed.rect, '+' + Format::number(placed.more), font, colors().muted);
        return;
    }
    const TopologyPicture::Chip& chip = *placed.chip;
    QRectF name = placed.rect;
    name.setWidth(std::min(TopologyLayout::taskWidth(chip), name.width()));
    const bool isActive = picture_.rows[placed.row].kind == TopologyPicture::Row::Kind::Subtopology;
    if (!isActive) {
        paintStandby(painter, placed.rect);
    } else {
        if (!chip.lag.isEmpty()) {
            painter.box(placed.rect, 5, faded(colors().warning, 0.12), QPen(colors().warning, 1));
        }
        paintActive(painter, name);
    }
    painter.text(name, chip.task, font, isActive ? colors().panel : colors().text, Qt::AlignHCenter);
    painter.text(QRectF(name.topRight(), placed.rect.bottomRight() - QPointF(5, 0)), chip.lag, font,
                 colorOf(chip.tone), Qt::AlignRight);
}

} // namespace vitrine::ui
