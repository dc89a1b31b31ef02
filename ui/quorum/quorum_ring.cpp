#include "ui/quorum/quorum_ring.h"

#include "ui/model/format.h"
#include "ui/model/wording.h"

#include <QMouseEvent>
#include <cmath>
#include <numbers>

namespace vitrine::ui {

QuorumRing::QuorumRing(Viewer& viewer, Selector& selector) : viewer_(viewer), selector_(selector) {
    setObjectName("ring");
    setAccessibleName(tr("Who follows whom"));
    setFixedWidth(216);
}

double QuorumRing::radius() const {
    return std::ranges::count_if(viewer_.view().nodes,
                                 [](const auto& node) { return node.controller.has_value(); }) > 5
               ? 17
               : 25;
}

std::map<NodeId, QPointF> QuorumRing::places() const {
    std::map<NodeId, QPointF> all;
    for (const cluster::NodeView& node : viewer_.view().nodes) {
        if (node.controller) {
            all[node.id] = {};
        }
    }
    QPolygonF circle;
    for (size_t index = 0; index < all.size(); ++index) {
        const double angle =
            2 * std::numbers::pi * static_cast<double>(index) / static_cast<double>(all.size());
        circle << QPointF(std::sin(angle), -std::cos(angle));
    }
    const QRectF bounds = circle.boundingRect();
    const double scale = std::min((width() - (2 * radius()) - 12) / std::max(bounds.width(), 1.0),
                                  (height() - (2 * radius()) - 8) / std::max(bounds.height(), 1.0));
    for (qsizetype index = 0; auto& [id, place] : all) {
        place = QRectF(rect()).center() + ((circle[index++] - bounds.center()) * scale);
    }
    return all;
}

QRectF QuorumRing::discAt(QPointF center) const {
    return {center - QPointF(radius(), radius()), QSizeF(2 * radius(), 2 * radius())};
}

QRectF QuorumRing::areaOf(NodeId node) const {
    const std::map<NodeId, QPointF> all = places();
    return all.contains(node) ? discAt(all.at(node)) : QRectF();
}

void QuorumRing::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    const std::map<NodeId, QPointF> all = places();
    for (const auto& [id, center] : all) {
        paintLinks(painter, *viewer_.view().node(id), all);
    }
    for (const auto& [id, center] : all) {
        paintNode(painter, *viewer_.view().node(id), center);
    }
}

void QuorumRing::paintLinks(Painter& painter, const cluster::NodeView& node,
                            const std::map<NodeId, QPointF>& all) const {
    const QPointF from = all.at(node.id);
    if (node.quorum && isRunning(viewer_.view(), node.id)) {
        const bool follows = node.quorum->role == QuorumRole::Follower;
        if (const auto target = all.find(follows ? node.quorum->leader : node.quorum->votedFor);
            target != all.end() && target->first != node.id) {
            const QPointF margin =
                (target->second - from) * ((radius() + 3) / QLineF(from, target->second).length());
            painter.arrow(from + margin, target->second - margin,
                          follows ? QPen(colors().muted, 1.3) : dashed(colors().warning, 1.5));
            if (!follows) {
                painter.text(QRectF((from + target->second) / 2 - QPointF(30, 16), QSizeF(60, 14)),
                             tr("vote"), sans(11), colors().warning, Qt::AlignHCenter);
            }
        }
    }
    for (const auto& [other, to] : all) {
        if (viewer_.view().faults.cuts.contains({node.id, other})) {
            painter.line(from, to, dashed(faded(colors().bad, 0.6)));
            painter.cross((from + to) / 2, colors().bad, colors().panel);
        }
    }
}

void QuorumRing::paintNode(Painter& painter, const cluster::NodeView& node, QPointF center) const {
    const QColor color = colorOf(Wording::quorumRole(viewer_.view(), node).tone);
    const bool alive = isRunning(viewer_.view(), node.id);
    const bool leads = alive && node.quorum && node.quorum->role == QuorumRole::Leader;
    const QRectF disc = discAt(center);
    painter.box(disc, radius(), leads ? color : colors().card, alive ? QPen(color, 1.5) : dashed(color, 1.5));
    if (selector_.isSelected(node.id) || selector_.isTouched(node.id)) {
        painter.box(disc.adjusted(-4, -4, 4, 4), radius() + 4, Qt::NoBrush,
                    QPen(selector_.isTouched(node.id) ? colors().warning : colors().accent, 2));
    }
    const bool roomy = radius() > 20 && node.quorum;
    const QColor ink = leads ? colors().panel : alive ? colors().text : colors().muted;
    painter.text(disc.translated(0, roomy ? -6 : 0), Format::id(node.id), sans(13, QFont::DemiBold), ink,
                 Qt::AlignHCenter);
    if (roomy) {
        painter.text(disc.translated(0, 8), tr("epoch %1").arg(raw(node.quorum->epoch)), sans(9),
                     leads ? ink : colors().muted, Qt::AlignHCenter);
    }
}

void QuorumRing::mousePressEvent(QMouseEvent* event) {
    for (const auto& [id, center] : places()) {
        if (QLineF(center, event->position()).length() <= radius()) {
            selector_.select(id);
        }
    }
}

} // namespace vitrine::ui
