#pragma once

#include "ui/cluster/card.h"
#include "ui/cluster/heat_map.h"
#include "ui/model/selector.h"
#include "ui/widgets/node_buttons.h"

namespace vitrine::ui {

class NodeCard : public Card {
    Q_OBJECT

public:
    const NodeFace& face() const { return face_; }
    /// What the buttons leave of the heading.
    QRectF titleArea() const { return titleArea_; }

protected:
    NodeCard(Performer& performer, Selector& selector, QWidget* page, NodeButtons::Form form);
    /// Its buttons go to the right of `heading`.
    void present(const NodeFace& face, const QString& name, const QRect& heading);

    bool isAlive() const { return face_.state == cluster::ProcessState::Running; }

private:
    const Viewer& viewer_;
    NodeButtons* buttons_;
    NodeFace face_;
    QRect titleArea_;
};

class ControllerCard : public NodeCard {
    Q_OBJECT

public:
    ControllerCard(Performer& performer, Selector& selector, QWidget* page)
        : NodeCard(performer, selector, page, NodeButtons::Form::Brief) {}
    void present(const NodeFace& face);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A line of chips for each topic, and a chip for each replica that the broker stores.
class BrokerCard : public NodeCard {
    Q_OBJECT

public:
    BrokerCard(Performer& performer, Selector& selector, QWidget* page)
        : NodeCard(performer, selector, page, NodeButtons::Form::Heading) {}
    void present(const NodeFace& face, const ClusterLayout& layout);
    QRectF chipArea(size_t row, int index) const { return chipLine(row).chip(index); }

    /// Of a partition's chip, or a topic's line. Empty for anything else, and if the broker stores none of
    /// it.
    QRectF areaOf(const Selection& subject) const;

Q_SIGNALS:
    /// A replica is being dragged, and is now at that place on the page.
    void dragged(vitrine::NodeId from, const vitrine::TopicPartition& partition, QPoint position,
                 bool dropped);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    Selection subjectAt(QPoint position) const override;

private:
    QRectF rowArea(size_t row) const;
    HeatMap heatMap() const;
    bool isMarked(const TopicPartition& partition) const;
    ChipLine chipLine(size_t row) const;
    /// Either may be null.
    std::pair<const ChipRow*, const Chip*> hit(QPoint position) const;
    void paintHeading(Painter& painter) const;
    void paintRow(Painter& painter, size_t index) const;

    int headingHeight_ = 0;
    int rowPitch_ = 0;
    double labelWidth_ = 0;
    Selection selection_;
    std::optional<TopicPartition> grabbed_;
    QPoint grabbedAt_;
    bool dragging_ = false;
};

} // namespace vitrine::ui
