#include "ui/cluster/cluster_legend.h"

#include "ui/cluster/chip.h"
#include "ui/cluster/heat_map.h"

#include <set>

namespace vitrine::ui {

namespace {

constexpr int lineSwatchWidth = 22;

QPointF leftMiddle(const QRectF& area) {
    return {area.left(), area.center().y()};
}

QPointF rightMiddle(const QRectF& area) {
    return {area.right(), area.center().y()};
}

auto trafficSwatch(Tone tone, bool hasHead) {
    return [=](Painter& painter, const QRectF& area) {
        const QPen pen(faded(colorOf(tone), 0.7), 1.3);
        hasHead ? painter.arrow(leftMiddle(area), rightMiddle(area), pen)
                : painter.line(leftMiddle(area), rightMiddle(area), pen);
        painter.dot(area.center() - QPointF(hasHead ? 3 : 0, 0), 2.8, colorOf(tone));
    };
}

auto faultSwatch(Tone tone) {
    return [tone](Painter& painter, const QRectF& area) {
        painter.line(leftMiddle(area), rightMiddle(area), dashed(colorOf(tone), 1.3));
    };
}

} // namespace

QString ClusterLegend::meaningOf(ReplicaState state) {
    switch (state) {
    case ReplicaState::Leader:
        return tr("Clients write to this replica, and read from it.");
    case ReplicaState::InSync:
        return tr("A follower in the ISR.");
    case ReplicaState::OutOfSync:
        return tr("A running follower outside the ISR.");
    case ReplicaState::Throttled:
        return tr("A follower outside the ISR, which copies only as fast as a replication throttle allows.");
    case ReplicaState::StaleLeader:
        return tr("The broker believes that it is the leader, but the metadata names another broker.");
    case ReplicaState::Frozen:
    case ReplicaState::Offline:
        break;
    }
    return tr("The broker is frozen or down. This is what it reported last.");
}

std::vector<Legend::Entry> ClusterLegend::ofReplicas(const ClusterScene& scene) {
    std::set<ReplicaState> states;
    const bool isHeatMap = !scene.brokers.empty() && scene.brokers.front().isHeatMap;
    for (const NodeFace& broker : scene.brokers) {
        for (const ChipRow& row : broker.rows) {
            std::ranges::transform(row.chips, std::inserter(states, states.end()), &Chip::state);
        }
    }
    std::vector<Entry> entries;
    if (!states.empty() && !isHeatMap) {
        entries.push_back(
            {tr("partition 0"),
             [](Painter& painter, const QRectF& area) {
                 painter.text(area, "P0", sans(11, QFont::DemiBold), colors().text);
             },
             tr("Each box is one replica of a partition. The number at its right is its log end offset."),
             16});
    }
    for (const ReplicaState state : states) {
        entries.push_back({Wording::replica(state).text,
                           [state, isHeatMap](Painter& painter, const QRectF& area) {
                               isHeatMap ? HeatMap::paintCell(painter, area.toRect(),
                                                              {.state = state, .heat = 3}, colors().accent)
                                         : paintChipBox(painter, area, state, colors().accent);
                           },
                           meaningOf(state), isHeatMap ? 14 : 18});
    }
    if (isHeatMap) {
        entries.push_back({tr("less or more traffic"),
                           [](Painter& painter, const QRectF& area) {
                               for (const int step : {0, 1, 2}) {
                                   HeatMap::paintCell(painter,
                                                      area.toRect().adjusted(step * 8, 0, (step * 8) - 16, 0),
                                                      {.state = ReplicaState::Leader,
                                                       .heat = static_cast<uint8_t>(step * 2)},
                                                      colors().accent);
                               }
                           },
                           {},
                           23});
    }
    return entries;
}

void ClusterLegend::present(const ClusterScene& scene, const std::vector<Replication::Link>& links,
                            const cluster::Faults& faults) {
    std::vector<Entry> entries = ofReplicas(scene);
    const auto addIf = [&](bool isShown, const QString& caption, auto swatch, const QString& meaning) {
        if (isShown) {
            entries.push_back({caption, swatch, meaning, lineSwatchWidth});
        }
    };
    addIf(!scene.producers.empty() || !scene.consumers.empty(), tr("clients’ traffic"),
          trafficSwatch(Tone::Accent, false),
          tr("It has the colour of its topic. More dots mean more bytes."));
    addIf(!links.empty(), tr("replication"), trafficSwatch(Tone::Good, true),
          tr("The arrow goes from a leader to a follower that copies from it. It has dots while records "
             "travel."));
    addIf(std::ranges::any_of(links, &Replication::Link::isBehind), tr("to a follower that is behind"),
          trafficSwatch(Tone::Warning, true), meaningOf(ReplicaState::OutOfSync));
    addIf(!faults.cuts.empty(), tr("cut link"), faultSwatch(Tone::Bad), {});
    addIf(!faults.linkDelaysMs.empty(), tr("delayed link"), faultSwatch(Tone::Warning), {});
    Legend::present(std::move(entries));
}

} // namespace vitrine::ui
