#include "ui/cluster/cluster_scene.h"

#include "ui/cluster/heat_map.h"
#include "ui/model/format.h"

#include <set>

namespace vitrine::ui {
namespace {

/// The peaks of the last minute and a half, without the sawtooth that periodic commits make.
std::vector<cluster::LagSample> sparklineOf(const std::vector<cluster::LagSample>& history) {
    constexpr Timestamp spanMs = 90'000;
    constexpr Timestamp stepMs = 2000;
    std::vector<cluster::LagSample> peaks;
    for (const cluster::LagSample& sample : history) {
        const Timestamp step = sample.time - (sample.time % stepMs);
        if (!peaks.empty() && peaks.back().time == step) {
            peaks.back().lag = std::max(peaks.back().lag, sample.lag);
        } else if (step >= history.back().time - spanMs) {
            peaks.push_back({step, sample.lag});
        }
    }
    return peaks;
}

/// The user's own come first, and the demo's follow their topics, so that fewer curves cross.
std::vector<const cluster::ClientView*> inShowingOrder(const std::vector<cluster::ClientView>& clients) {
    std::vector<const cluster::ClientView*> ordered;
    std::ranges::transform(clients, std::back_inserter(ordered), [](const auto& client) { return &client; });
    std::ranges::stable_sort(ordered, {}, [](const cluster::ClientView* client) {
        const bool byTopic = client->builtIn && !client->flows.empty();
        return std::pair(client->builtIn, byTopic ? std::string_view(client->flows.front().topic) : "");
    });
    return ordered;
}

std::vector<Chip> chipsOf(const cluster::ClusterView& view, const cluster::TopicView& topic, NodeId broker,
                          bool isHeatMap) {
    std::vector<Chip> chips;
    for (const cluster::PartitionView& partition : topic.partitions) {
        const auto replica = std::ranges::find(partition.replicas, broker, &cluster::ReplicaView::broker);
        if (replica != partition.replicas.end()) {
            chips.push_back({.partition = partition.index,
                             .state = stateOf(view, partition, *replica),
                             .logEnd = replica->report && !isHeatMap ? std::optional(replica->report->logEnd)
                                                                     : std::nullopt,
                             .heat = HeatMap::heatOf(isHeatMap ? partition.recordsPerSecond : 0)});
        }
    }
    return chips;
}

} // namespace

ClusterScene::ClusterScene(const Viewer& viewer, const LagAlerts& alerts, std::string filter)
    : viewer_(viewer), alerts_(alerts), view_(viewer.view()), filter_(std::move(filter)) {
    addNodes();
    addChips();
    std::set<std::string_view> members;
    for (const cluster::GroupView& group : view_.groups) {
        addGroup(group);
        for (const MemberReport& member : group.members) {
            members.insert(member.clientId);
        }
    }
    for (const cluster::ClientView* client : inShowingOrder(view_.clients)) {
        addClient(*client, members.contains(client->clientId));
    }
    addApps();
    producersCaption = captionFor(tr("Producers"), producers.size());
    consumersCaption =
        captionFor(consumers.size() > view_.groups.size() ? tr("Consumers") : tr("Groups"), consumers.size());
    producers.resize(std::min(producers.size(), maxTiles));
    consumers.resize(std::min(consumers.size(), maxTiles));
}

QString ClusterScene::captionFor(const QString& title, size_t count) {
    return count <= maxTiles ? title : tr("%1 · %2 of %L3").arg(title).arg(maxTiles).arg(count);
}

ClusterShape ClusterScene::shape() const {
    const auto groups = static_cast<int>(std::min(view_.groups.size(), maxTiles));
    ClusterShape shape{.controllers = howMany(controllers),
                       .producers = howMany(producers),
                       .groups = groups,
                       .readers = howMany(consumers) - groups,
                       .hint = !hasTopics_ && !view_.demoRunning};
    for (const NodeFace& broker : brokers) {
        constexpr int heatMapRows = 2;
        shape.brokerRows.push_back(
            broker.isHeatMap ? heatMapRows : howMany(broker.rows) + (broker.foldedTopics > 0 ? 1 : 0));
    }
    return shape;
}

// With its faults, and with the time until it is fenced.
Status ClusterScene::statusOf(const cluster::NodeView& node, Status usual) const {
    const auto silent = std::ranges::find(view_.countdowns, node.id, &Countdown::broker);
    const QString trouble =
        Format::dotted({Wording::faults(view_, node.id),
                        silent != view_.countdowns.end() ? Wording::timeLeft(view_, *silent) : QString()});
    if (trouble.isEmpty()) {
        return usual;
    }
    return {Format::dotted({node.serving && usual.tone == Tone::Good ? QString() : usual.text, trouble}),
            std::max(usual.tone, Tone::Warning)};
}

void ClusterScene::addNodes() {
    LeaderEpoch epoch{};
    for (const cluster::NodeView& node : view_.nodes) {
        const bool running = node.process.state == cluster::ProcessState::Running;
        if (node.controller) {
            epoch = node.quorum ? std::max(epoch, node.quorum->epoch) : epoch;
            controllers.push_back({.id = node.id,
                                   .state = node.process.state,
                                   .status = statusOf(node, Wording::quorumRole(view_, node)),
                                   .detail = running && node.quorum
                                                 ? tr("offset %1").arg(Format::number(node.quorum->logEnd))
                                                 : QString()});
        }
        if (node.broker) {
            const QString traffic = node.bytesInPerSecond >= 1
                                        ? tr("%1 in").arg(Format::byteRate(node.bytesInPerSecond))
                                        : QString();
            brokers.push_back(
                {.id = node.id,
                 .state = node.process.state,
                 .status = statusOf(node, Wording::brokerState(view_, node)),
                 .detail = running ? Format::dotted(
                                         {node.rack ? tr("rack %1").arg(Format::text(*node.rack)) : QString(),
                                          viewer_.capabilities().controlsNodes
                                              ? ':' + QString::number(node.broker->port)
                                              : Format::text(node.broker->toString()),
                                          traffic})
                                   : QString()});
        }
    }
    quorumCaption = tr("KRaft quorum · epoch %1").arg(Format::number(raw(epoch)));
}

void ClusterScene::addChips() {
    std::vector<const cluster::TopicView*> topics;
    size_t all = 0;
    size_t matching = 0;
    for (const cluster::TopicView& topic : view_.topics) {
        all += viewer_.shows(topic) ? topic.partitions.size() : 0;
        if (viewer_.shows(topic) && topic.name.contains(filter_)) {
            topics.push_back(&topic);
            matching += topic.partitions.size();
        }
    }
    hasTopics_ = all > 0;
    isCrowded = all > maxChipped || topics.size() > maxRows || !filter_.empty();
    const bool isHeatMap = matching > maxChipped;
    for (NodeFace& broker : brokers) {
        broker.isHeatMap = isHeatMap;
        for (const cluster::TopicView* topic : topics) {
            std::vector<Chip> chips = chipsOf(view_, *topic, broker.id, isHeatMap);
            if (!chips.empty() && (isHeatMap || broker.rows.size() < maxRows)) {
                broker.rows.push_back({topic->name, viewer_.colorOf(topic->name), std::move(chips)});
            } else if (!chips.empty()) {
                ++broker.foldedTopics;
            }
        }
    }
}

// They keep their tiles while they are not connected. A consumer has one only while its group has none.
void ClusterScene::addApps() {
    for (const workload::AppReport& app : view_.workload.apps) {
        const bool writes =
            app.spec.kind == workload::AppKind::Producer || !app.spec.setting("output.topic").empty();
        const Status state = Wording::app(app);
        std::vector<TileFace>& tiles = writes ? producers : consumers;
        const Selection subject = !writes && view_.group(app.spec.group()) != nullptr
                                      ? Selection(GroupName{app.spec.group()})
                                      : ClientName{app.spec.name};
        const auto tile = std::ranges::find(tiles, subject, &TileFace::subject);
        if (tile == tiles.end()) {
            tiles.push_back({.subject = subject,
                             .title = Format::text(app.spec.name),
                             .subtitle = state,
                             .figure = Format::text(app.spec.setting("topic")),
                             .color = colors().muted});
        } else if (writes && state.tone != Tone::Good) {
            tile->subtitle = state;
        } else if (state.tone >= Tone::Warning && tile->subtitle.tone < Tone::Warning) {
            tile->subtitle = {Format::text(app.spec.name) + ' ' + state.text, state.tone};
        }
    }
}

void ClusterScene::addGroup(const cluster::GroupView& group) {
    Status state = Wording::group(view_, group);
    if (state.tone == Tone::Good) {
        const QString kind = group.kind == GroupKind::Share     ? tr("share")
                             : group.kind == GroupKind::Streams ? tr("streams")
                                                                : state.text;
        state = {Format::dotted({kind, tr("%Ln member(s)", nullptr, howMany(group.members))}), Tone::Muted};
    }
    if (const auto silent = std::ranges::find(view_.countdowns, group.id, &Countdown::group);
        silent != view_.countdowns.end()) {
        state = {tr("one %1").arg(Wording::timeLeft(view_, *silent)), Tone::Warning};
    } else if (alerts_.isAlerting(group)) {
        state = {tr("lag alert"), Tone::Bad};
    }
    consumers.push_back({.subject = GroupName{group.id},
                         .title = Format::text(group.id),
                         .subtitle = state,
                         .figure = Format::number(group.backlog),
                         .color = colorOf(alerts_.toneOf(group)),
                         .unit = Wording::lagName(group),
                         .lag = sparklineOf(group.lagHistory)});

    // Brokers count traffic by client id, which several groups may share: the assignment tells them apart.
    std::set<std::pair<std::string_view, std::string_view>> reads;
    for (const MemberReport& member : group.members) {
        for (const TopicPartition& partition : member.assignment) {
            reads.emplace(member.clientId, partition.topic);
        }
    }
    for (const cluster::ClientView& client : view_.clients) {
        for (const cluster::FlowView& flow : client.flows) {
            if (reads.contains({client.clientId, flow.topic})) {
                addStream(outbound, consumers.size() - 1, flow, flow.bytesOutPerSecond);
            }
        }
    }
}

void ClusterScene::addClient(const cluster::ClientView& client, bool inGroup) {
    double recordsIn = 0;
    double bytesOut = 0;
    for (const cluster::FlowView& flow : client.flows) {
        recordsIn += flow.recordsInPerSecond;
        bytesOut += flow.bytesOutPerSecond;
    }
    const TileFace face{.subject = ClientName{client.clientId},
                        .title = Wording::client(client.clientId),
                        .color = client.flows.empty() ? colors().muted
                                                      : viewer_.colorOf(client.flows.front().topic),
                        .outside = !client.builtIn};
    const bool alone = !inGroup && !client.builtIn && !client.acks;
    if (client.acks || (alone && client.flows.empty())) {
        TileFace& tile = producers.emplace_back(face);
        tile.subtitle = {client.acks ? Wording::producerSettings(client) : tr("connected"), Tone::Muted};
        tile.figure = client.acks ? Format::recordRate(recordsIn) : tr("no records yet");
        for (const cluster::FlowView& flow : client.flows) {
            tile.color = flow.bytesInPerSecond > 0 ? viewer_.colorOf(flow.topic) : tile.color;
            addStream(inbound, producers.size() - 1, flow, flow.bytesInPerSecond);
        }
    }
    if ((alone && !client.flows.empty()) || (!inGroup && !client.builtIn && bytesOut > 0)) {
        TileFace& tile = consumers.emplace_back(face);
        tile.subtitle = {tr("no group"), Tone::Muted};
        tile.figure = Format::byteRate(bytesOut);
        for (const cluster::FlowView& flow : client.flows) {
            addStream(outbound, consumers.size() - 1, flow, flow.bytesOutPerSecond);
        }
    }
}

void ClusterScene::addStream(std::vector<Stream>& streams, size_t tile, const cluster::FlowView& flow,
                             double rate) {
    const auto broker = std::ranges::find(brokers, flow.broker, &NodeFace::id);
    if (rate < 1 || tile >= maxTiles || broker == brokers.end()) {
        return;
    }
    const auto row = std::ranges::find(broker->rows, flow.topic, &ChipRow::topic);
    const Stream stream{.tile = tile,
                        .broker = static_cast<size_t>(broker - brokers.begin()),
                        .row = row == broker->rows.end() || broker->isHeatMap
                                   ? -1
                                   : static_cast<int>(row - broker->rows.begin()),
                        .color = row == broker->rows.end() ? colors().muted : row->color};
    const auto same = std::ranges::find_if(streams, [&](const Stream& other) {
        return other.tile == stream.tile && other.broker == stream.broker && other.row == stream.row;
    });
    (same == streams.end() ? streams.emplace_back(stream) : *same).bytesPerSecond += rate;
}

} // namespace vitrine::ui
