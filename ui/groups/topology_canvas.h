#pragma once

#include "ui/groups/topology_layout.h"
#include "ui/model/selector.h"
#include "ui/theme/painter.h"

#include <QWidget>

namespace vitrine::ui {

/// Paints a topology. A click selects a topic, or the client that has a task.
class TopologyCanvas : public QWidget {
    Q_OBJECT

public:
    TopologyCanvas(Viewer& viewer, Selector& selector);

    void present(TopologyPicture picture);
    /// Lays the picture out for that width, and takes the size that it then needs.
    void fitInto(int width);
    const TopologyLayout& places() const { return layout_; }

    static void paintActive(Painter& painter, const QRectF& rect);
    static void paintStandby(Painter& painter, const QRectF& rect);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Hit {
        Selection subject;
        QString meaning;
    };

    Hit hitAt(QPointF point) const;
    void paintColumn(Painter& painter, size_t index) const;
    void paintNode(Painter& painter, size_t index) const;
    void paintChip(Painter& painter, const TopologyLayout::PlacedChip& placed) const;
    static void paintArrow(Painter& painter, const QPolygonF& route);

    Viewer& viewer_;
    Selector& selector_;
    TopologyPicture picture_;
    TopologyLayout layout_;
    int room_ = 0;
};

} // namespace vitrine::ui
