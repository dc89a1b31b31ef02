#pragma once

#include "ui/model/selector.h"
#include "ui/model/viewer.h"
#include "ui/theme/painter.h"

#include <QWidget>

namespace vitrine::ui {

/// The controllers in a circle. Each points at the leader that it follows, or else at the one that has its
/// vote.
class QuorumRing : public QWidget {
    Q_OBJECT

public:
    QuorumRing(Viewer& viewer, Selector& selector);

    /// Empty unless it is a controller.
    QRectF areaOf(NodeId node) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    double radius() const;
    QRectF discAt(QPointF center) const;
    std::map<NodeId, QPointF> places() const;
    void paintLinks(Painter& painter, const cluster::NodeView& node,
                    const std::map<NodeId, QPointF>& all) const;
    void paintNode(Painter& painter, const cluster::NodeView& node, QPointF center) const;

    Viewer& viewer_;
    Selector& selector_;
};

} // namespace vitrine::ui
