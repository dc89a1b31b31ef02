#include "ui/cluster/cluster_scene.h"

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

} // namespace

ClusterScene::ClusterScene(const Session& session) : session_(session), view_(session.view()) {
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
        shape.brokerRows.push_back(howMany(broker.rows) + (broker.foldedTopics > 0 ? 1 : 0));
    }
    return shape;
}

void ClusterScene::addNodes() {
    LeaderEpoch epoch{};
    for (const cluster::NodeView& node : view_.nodes) {
        const bool running = node.process.state == cluster::ProcessState::Running;
        if (node.controller) {
            epoch = node.quorum ? std::max(epoch, node.quorum->epoch) : epoch;
            controllers.push_back({.id = node.id,
                                   .state = node.process.state,
                                   .status = Wording::quorumRole(view_, node),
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
                 .status = Wording::brokerState(view_, node),
                 .detail = running ? Format::dotted({':' + QString::number(node.broker->port), traffic})
                                   : QString()});
        }
    }
    quorumCaption = tr("KRaft quorum · epoch %1").arg(Format::number(raw(epoch)));
}

void ClusterScene::addChips() {
    std::vector<const cluster::TopicView*> topics;
    for (const cluster::TopicView& topic : view_.topics) {
        if (session_.shows(topic)) {
            topics.push_back(&topic);
        }
    }
    hasTopics_ = !topics.empty();
    for (NodeFace& broker : brokers) {
        for (const cluster::TopicView* topic : topics) {
            std::vector<Chip> chips;
            for (const cluster::PartitionView& partition : topic->partitions) {
                const auto replica =
                    std::ranges::find(partition.replicas, broker.id, &cluster::ReplicaView::broker);
                if (replica != partition.replicas.end()) {
                    chips.push_back(
                        {.partition = partition.index,
                         .state = stateOf(view_, partition, *replica),
                         .logEnd = replica->report ? std::optional(replica->report->logEnd) : std::nullopt});
                }
            }
            if (!chips.empty() && broker.rows.size() < maxRows) {
                broker.rows.push_back({topic->name, session_.colorOf(topic->name), std::move(chips)});
            } else if (!chips.empty()) {
                ++broker.foldedTopics;
            }
        }
    }
}

void ClusterScene::addGroup(const cluster::GroupView& group) {
    Status state = Wording::group(view_, group);
    if (state.tone == Tone::Good) {
        state = {Format::dotted({state.text, tr("%Ln member(s)", nullptr, howMany(group.members))}),
                 Tone::Muted};
    }
    consumers.push_back({.subject = GroupName{group.id},
                         .title = Format::text(group.id),
                         .subtitle = state,
                         .figure = Format::number(group.lag),
                         .color = colorOf(lagTone(group.lag)),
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
                                                      : session_.colorOf(client.flows.front().topic),
                        .outside = !client.builtIn};
    const bool alone = !inGroup && !client.builtIn && !client.acks;
    if (client.acks || (alone && client.flows.empty())) {
        TileFace& tile = producers.emplace_back(face);
        tile.subtitle = {client.acks ? Wording::producerSettings(client) : tr("connected"), Tone::Muted};
        tile.figure = client.acks ? Format::recordRate(recordsIn) : tr("no records yet");
        for (const cluster::FlowView& flow : client.flows) {
            tile.color = flow.bytesInPerSecond > 0 ? session_.colorOf(flow.topic) : tile.color;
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
                        .row = row == broker->rows.end() ? -1 : static_cast<int>(row - broker->rows.begin()),
                        .color = row == broker->rows.end() ? colors().muted : row->color};
    const auto same = std::ranges::find_if(streams, [&](const Stream& other) {
        return other.tile == stream.tile && other.broker == stream.broker && other.row == stream.row;
    });
    (same == streams.end() ? streams.emplace_back(stream) : *same).bytesPerSecond += rate;
}

} // namespace vitrine::ui
