#pragma once

#include "core/spec/faults.h"

#include <QWidget>

namespace vitrine::ui {

class ClusterScene;
struct ClusterLayout;

/// Lies over the Cluster page, and draws the links that are cut or delayed.
class FaultOverlay : public QWidget {
    Q_OBJECT

public:
    explicit FaultOverlay(QWidget* page);

    /// It hides itself while there are none.
    void present(const cluster::Faults& faults, const ClusterScene& scene, const ClusterLayout& layout);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Link {
        QPolygonF path;
        QPointF mark;
        /// Empty for a cut.
        QString delay;
        bool oneWay = false;
        bool operator==(const Link&) const = default;
    };

    std::vector<Link> links_;
};

} // namespace vitrine::ui
