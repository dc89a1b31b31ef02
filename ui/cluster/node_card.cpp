#include "ui/cluster/node_card.h"

#include "ui/cluster/chip.h"
#include "ui/model/format.h"

#include <QHelpEvent>
#include <QToolTip>

namespace vitrine::ui {
NodeCard::NodeCard(Performer& performer, Selector& selector, QWidget* page, NodeButtons::Form form)
    : Card(selector, page), viewer_(performer.viewer()), buttons_(new NodeButtons(performer, form)) {
    buttons_->setParent(this);
}

void NodeCard::present(const NodeFace& face, const QString& name, const QRect& heading) {
    standFor(face.id, name, Format::dotted({face.status.text, face.detail}));
    buttons_->showFor(*viewer_.view().node(face.id));
    // On a narrow card they would push out its name, or a broker's trouble. The inspector has them too.
    const int wordsWidth = !face.rows.empty() && face.status.tone != Tone::Good ? 150 : 88;
    const bool haveRoom = heading.width() - buttons_->sizeHint().width() >= wordsWidth;
    const QSize size = haveRoom ? buttons_->sizeHint() : QSize(0, 0);
    buttons_->setVisible(haveRoom);
    buttons_->setGeometry(heading.right() + 1 - size.width(),
                          heading.top() + ((heading.height() - size.height()) / 2), size.width(),
                          size.height());
    titleArea_ = heading.adjusted(0, 0, -size.width() - 2, 0);
    if (face != face_) {
        face_ = face;
        update();
    }
}

void ControllerCard::present(const NodeFace& face) {
    setObjectName("controller-" + Format::id(face.id));
    NodeCard::present(face, Wording::controller(face.id), QRect(12, (height() / 2) - 21, width() - 17, 26));
}

void ControllerCard::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    const Status& status = face().status;
    paintFrame(painter, status.tone == Tone::Muted && isAlive() ? colors().border : colorOf(status.tone),
               isAlive());
    painter.text(titleArea(), accessibleName(), sans(13, QFont::DemiBold),
                 isAlive() ? colors().text : colors().muted);
    painter.text(QRectF(12, (height() / 2.0) + 3, width() - 20, 16), accessibleDescription(), sans(12),
                 colorOf(status.tone));
}

void BrokerCard::present(const NodeFace& face, const ClusterLayout& layout) {
    constexpr int padding = ClusterLayout::cardPadding;
    setObjectName("broker-" + Format::id(face.id));
    NodeCard::present(face, Wording::broker(face.id),
                      QRect(padding, 0, width() - (2 * padding), layout.headingHeight));
    headingHeight_ = layout.headingHeight;
    rowPitch_ = layout.rowPitch;
    labelWidth_ = std::min(width() * 0.255, 200.0);
    if (std::exchange(selection_, selector().selection()) != selector().selection()) {
        update();
    }
}

QRectF BrokerCard::rowArea(size_t row) const {
    constexpr double padding = ClusterLayout::cardPadding;
    return {padding, headingHeight_ + (static_cast<double>(row) * rowPitch_), width() - (2 * padding),
            rowPitch_ - (rowPitch_ < 24 ? 3.0 : 4.0)};
}

ChipLine BrokerCard::chipLine(size_t row) const {
    return {rowArea(row).adjusted(labelWidth_, 0, 0, 0), howMany(face().rows[row].chips)};
}

QRectF BrokerCard::areaOf(const Selection& subject) const {
    const auto* partition = std::get_if<TopicPartition>(&subject);
    const auto* topic = std::get_if<TopicName>(&subject);
    const auto row = std::ranges::find(face().rows,
                                       partition != nullptr ? partition->topic
                                       : topic != nullptr   ? topic->name
                                                            : "",
                                       &ChipRow::topic);
    if (row == face().rows.end()) {
        return {};
    }
    const auto chip = partition != nullptr
                          ? std::ranges::find(row->chips, partition->partition, &Chip::partition)
                          : row->chips.begin();
    if (chip == row->chips.end()) {
        return {};
    }
    const auto index = static_cast<size_t>(row - face().rows.begin());
    const auto place = static_cast<int>(chip - row->chips.begin());
    return face().isHeatMap                                        ? heatMap().area()
           : partition != nullptr && place < chipLine(index).shown ? chipArea(index, place)
                                                                   : rowArea(index).adjusted(-4, 0, 0, 0);
}

std::pair<const ChipRow*, const Chip*> BrokerCard::hit(QPoint position) const {
    if (face().isHeatMap) {
        return heatMap().at(position);
    }
    for (size_t index = 0; index < face().rows.size(); ++index) {
        if (!rowArea(index).contains(position)) {
            continue;
        }
        const ChipRow& row = face().rows[index];
        const ChipLine line = chipLine(index);
        const double slot = (position.x() - line.area.left()) / line.pitch;
        return {&row, slot >= 0 && slot < line.shown ? &row.chips[static_cast<size_t>(slot)] : nullptr};
    }
    return {};
}

Selection BrokerCard::subjectAt(QPoint position) const {
    const auto [row, chip] = hit(position);
    if (chip != nullptr) {
        return TopicPartition{row->topic, chip->partition};
    }
    return row != nullptr ? TopicName{row->topic} : Card::subjectAt(position);
}

HeatMap BrokerCard::heatMap() const {
    constexpr int padding = ClusterLayout::cardPadding;
    return {face(), rect().adjusted(padding, headingHeight_ - 2, -padding, -6)};
}

bool BrokerCard::isMarked(const TopicPartition& partition) const {
    return selection_ == Selection(partition) || selector().isTouched(partition);
}

void BrokerCard::mousePressEvent(QMouseEvent* event) {
    const Selection subject = subjectAt(event->pos());
    const auto* partition = std::get_if<TopicPartition>(&subject);
    grabbed_ = partition != nullptr ? std::optional(*partition) : std::nullopt;
    grabbedAt_ = event->pos();
    NodeCard::mousePressEvent(event);
}

void BrokerCard::mouseMoveEvent(QMouseEvent* event) {
    if (grabbed_ && (dragging_ || (event->pos() - grabbedAt_).manhattanLength() > 8)) {
        dragging_ = true;
        Q_EMIT dragged(face().id, *grabbed_, mapToParent(event->pos()), false);
    }
}

void BrokerCard::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto partition = std::exchange(grabbed_, std::nullopt);
        std::exchange(dragging_, false) && partition) {
        Q_EMIT dragged(face().id, *partition, mapToParent(event->pos()), true);
    }
}

bool BrokerCard::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto [row, chip] = hit(static_cast<QHelpEvent*>(event)->pos());
        QString text = row != nullptr ? Format::text(row->topic) : QString();
        if (chip != nullptr) {
            text = Format::dotted(
                {Format::name({row->topic, chip->partition}), Wording::replica(chip->state).text,
                 chip->logEnd ? tr("log end %1").arg(Format::number(*chip->logEnd)) : QString()});
        }
        setToolTip(Format::tooltip(text));
    }
    return NodeCard::event(event);
}

void BrokerCard::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    paintFrame(painter, isAlive() ? colors().border : colorOf(face().status.tone), isAlive());
    paintHeading(painter);
    if (face().isHeatMap) {
        heatMap().paint(
            painter, [this](const TopicPartition& partition) { return isMarked(partition); },
            is<TopicPartition, EventId>(selection_));
        return;
    }
    for (size_t row = 0; row < face().rows.size(); ++row) {
        paintRow(painter, row);
    }
    if (face().foldedTopics > 0) {
        painter.text(rowArea(face().rows.size()),
                     tr("%Ln more topic(s), on the Partitions page", nullptr, face().foldedTopics), sans(12),
                     colors().muted);
    }
}

void BrokerCard::paintHeading(Painter& painter) const {
    const Status& status = face().status;
    QRectF area = titleArea();
    painter.dot({area.left() + 6, area.center().y()}, 5, colorOf(status.tone));
    area.adjust(19, 0, 0, 0);
    area.adjust(painter.text(area, accessibleName(), sans(15, QFont::DemiBold),
                             isAlive() ? colors().text : colors().muted) +
                    14,
                1, 0, 1);
    const bool fine = status.tone == Tone::Good;
    painter.text(area, fine ? face().detail : status.text, sans(12),
                 fine ? colors().muted : colorOf(status.tone));
}

void BrokerCard::paintRow(Painter& painter, size_t index) const {
    const ChipRow& row = face().rows[index];
    const ChipLine line = chipLine(index);
    if (selection_ == Selection(TopicName{row.topic})) {
        painter.box(rowArea(index).adjusted(-6, -2, 4, 2), 6, colors().selected, QPen(colors().accent, 1));
    }
    QRectF label = rowArea(index);
    label.setRight(line.area.left() - 6);
    painter.name(label, Format::text(row.topic), sans(width() < 500 ? 11 : 12, QFont::Medium),
                 isAlive() ? row.color : colors().muted);

    for (int i = 0; i < line.shown; ++i) {
        const Chip& chip = row.chips[static_cast<size_t>(i)];
        paintChip(painter, line.chip(i), chip, row.color);
        if (isMarked({row.topic, chip.partition})) {
            painter.box(line.chip(i).adjusted(-1, -1, 1, 1), line.pitch < 18 ? 2 : 5, Qt::NoBrush,
                        QPen(colors().text, 1.5));
        }
    }
    if (const int folded = howMany(row.chips) - line.shown; folded > 0) {
        painter.text(line.area, '+' + Format::number(folded), sans(11), colors().muted, Qt::AlignRight);
    }
}

} // namespace vitrine::ui
