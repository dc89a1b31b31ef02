#include "ui/cluster/fault_overlay.h"

#include "ui/cluster/cluster_scene.h"
#include "ui/model/format.h"
#include "ui/theme/painter.h"

namespace vitrine::ui {

namespace {

/// Lays each link on a track of its own: under the controllers, and down the brokers' left side.
class Tracks {
public:
    Tracks(const ClusterScene& scene, const ClusterLayout& layout) : scene_(scene), layout_(layout) {}

    QPolygonF between(NodeId from, NodeId to) {
        const int track = count_++;
        const double x = layout_.brokerColumn.left() - 16.5 -
                         (track % std::max((layout_.inbound.width() - 18) / 6, 1) * 6);
        const double y = layout_.quorum.bottom() + 4.5 + (track % 3 * 2);
        const auto leg = [&](NodeId node) {
            if (const auto broker = std::ranges::find(scene_.brokers, node, &NodeFace::id);
                broker != scene_.brokers.end()) {
                const QRect& card = layout_.brokers.at(static_cast<size_t>(broker - scene_.brokers.begin()));
                const double height =
                    card.top() + 12.5 + (uses_[node]++ * 17 % std::max(card.height() - 20, 1));
                return QPolygonF{{card.left() + 0.0, height}, {x, height}};
            }
            const QRect& card = layout_.controllers.at(static_cast<size_t>(
                std::ranges::find(scene_.controllers, node, &NodeFace::id) - scene_.controllers.begin()));
            const double across = card.right() - 20.5 - (uses_[node]++ * 18 % 90);
            return QPolygonF{{across, card.bottom() + 1.0}, {across, y}};
        };
        QPolygonF path = leg(from);
        const QPolygonF end = leg(to);
        if ((path.last().x() == x) != (end.last().x() == x)) {
            path << QPointF(x, y);
        }
        return path << end.last() << end.first();
    }

private:
    const ClusterScene& scene_;
    const ClusterLayout& layout_;
    int count_ = 0;
    std::map<NodeId, int> uses_;
};

} // namespace

FaultOverlay::FaultOverlay(QWidget* page) : QWidget(page) {
    setObjectName("faultyLinks");
    setAccessibleName(tr("Faulty links"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void FaultOverlay::present(const cluster::Faults& faults, const ClusterScene& scene,
                           const ClusterLayout& layout) {
    const auto exists = [&](NodeId node) {
        return std::ranges::count(scene.brokers, node, &NodeFace::id) +
                   std::ranges::count(scene.controllers, node, &NodeFace::id) >
               0;
    };
    Tracks tracks(scene, layout);
    std::vector<Link> links;
    QStringList spoken;
    const auto add = [&](NodeId from, NodeId to, const QString& delay, bool oneWay) {
        if (exists(from) && exists(to)) {
            const QPolygonF path = tracks.between(from, to);
            const qsizetype longest = QLineF(path[1], path[2]).length() >=
                                              QLineF(path[path.size() - 3], path[path.size() - 2]).length()
                                          ? 1
                                          : path.size() - 3;
            links.push_back({path, (path[longest] + path[longest + 1]) / 2, delay, oneWay});
            spoken << (!delay.isEmpty() ? tr("%1 to %2 is delayed")
                       : oneWay         ? tr("%1 to %2 is cut one way")
                                        : tr("%1 to %2 is cut"))
                          .arg(Format::id(from), Format::id(to));
        }
    };
    for (const auto& [from, to] : faults.cuts) {
        if (const bool oneWay = !faults.cuts.contains({to, from}); oneWay || from < to) {
            add(from, to, {}, oneWay);
        }
    }
    for (const auto& [ends, ms] : faults.linkDelaysMs) {
        add(ends.first, ends.second, '+' + Format::elapsed(ms), false);
    }
    setGeometry(QRect({}, layout.size));
    if (links != links_) {
        links_ = std::move(links);
        setAccessibleDescription(Format::dotted(spoken));
        setVisible(!links_.empty());
        raise();
        update();
    }
}

void FaultOverlay::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    for (const Link& link : links_) {
        const QPen pen = dashed(link.delay.isEmpty() ? colors().bad : colors().warning, 1.3);
        painter.curve(link.path, pen);
        if (link.oneWay) {
            painter.arrow(link.path[link.path.size() - 2], link.path.last(), pen);
        }
    }
    for (const Link& link : links_) {
        if (link.delay.isEmpty()) {
            painter.cross(link.mark, colors().bad, colors().window);
        } else {
            const double wide = textWidth(link.delay, sans(11)) + 10;
            const QRectF pill(link.mark - QPointF(wide / 2, 9), QSizeF(wide, 18));
            painter.box(pill, 9, colors().window, QPen(colors().warning, 1));
            painter.text(pill, link.delay, sans(11), colors().warning, Qt::AlignHCenter);
        }
    }
}

} // namespace vitrine::ui
