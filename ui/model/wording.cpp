#include "ui/model/wording.h"

#include "ui/model/format.h"

namespace vitrine::ui {

ReplicaState stateOf(const cluster::ClusterView& view, const cluster::PartitionView& partition,
                     const cluster::ReplicaView& replica) {
    const cluster::NodeView* node = view.node(replica.broker);
    if (node == nullptr || node->process.state == cluster::ProcessState::Stopped) {
        return ReplicaState::Offline;
    }
    if (node->process.state == cluster::ProcessState::Frozen) {
        return ReplicaState::Frozen;
    }
    if (partition.leader == replica.broker) {
        return ReplicaState::Leader;
    }
    if (replica.report && replica.report->leader == replica.broker) {
        return ReplicaState::StaleLeader;
    }
    return std::ranges::count(partition.isr, replica.broker) > 0 ? ReplicaState::InSync
                                                                 : ReplicaState::OutOfSync;
}

bool isRunning(const cluster::ClusterView& view, NodeId node) {
    const cluster::NodeView* found = view.node(node);
    return found != nullptr && found->process.state == cluster::ProcessState::Running;
}

Tone lagTone(int64_t lag) {
    return lag <= ordinaryLag ? Tone::Good : Tone::Warning;
}

QString Wording::broker(NodeId id) {
    return id == noNode ? tr("none") : tr("Broker %1").arg(raw(id));
}

QString Wording::controller(NodeId id) {
    return id == noNode ? tr("none") : tr("Controller %1").arg(raw(id));
}

QString Wording::client(const std::string& clientId) {
    return clientId.empty() ? tr("(no client id)") : Format::text(clientId);
}

QString Wording::producerSettings(const cluster::ClientView& client) {
    if (!client.acks) {
        return {};
    }
    return Format::dotted({"acks=" + (*client.acks < 0 ? "all" : QString::number(*client.acks)),
                           client.compression == "none" ? QString() : Format::text(client.compression)});
}

std::optional<Status> Wording::outage(const cluster::ClusterView& view, const cluster::NodeView& node) {
    if (node.process.state == cluster::ProcessState::Running) {
        return std::nullopt;
    }
    const QString since = Format::duration(view.time - node.process.since);
    if (node.process.state == cluster::ProcessState::Frozen) {
        return Status{tr("frozen for %1").arg(since), Tone::Accent};
    }
    switch (node.process.stopReason) {
    case cluster::StopReason::Killed:
        return Status{tr("killed %1 ago").arg(since), Tone::Bad};
    case cluster::StopReason::Crashed:
        return Status{tr("crashed %1 ago").arg(since), Tone::Bad};
    case cluster::StopReason::Clean:
        return Status{tr("stopped %1 ago").arg(since), Tone::Muted};
    case cluster::StopReason::None:
        break;
    }
    return Status{tr("not started"), Tone::Muted};
}

Status Wording::brokerState(const cluster::ClusterView& view, const cluster::NodeView& node) {
    if (const auto down = outage(view, node)) {
        return *down;
    }
    if (node.registration && node.registration->shuttingDown) {
        return {tr("shutting down"), Tone::Warning};
    }
    if (node.serving) {
        return {tr("serving"), Tone::Good};
    }
    return {view.activeController ? tr("joining") : tr("waiting for a controller"), Tone::Warning};
}

Status Wording::quorumRole(const cluster::ClusterView& view, const cluster::NodeView& node) {
    if (const auto down = outage(view, node)) {
        return *down;
    }
    if (!node.quorum) {
        return {tr("starting"), Tone::Warning};
    }
    switch (node.quorum->role) {
    case QuorumRole::Leader:
        return view.activeController == node.id ? Status{tr("active"), Tone::Good}
                                                : Status{tr("leader"), Tone::Warning};
    case QuorumRole::Follower:
        return {tr("follower"), Tone::Muted};
    case QuorumRole::Observer:
        return {tr("observer"), Tone::Muted};
    case QuorumRole::Prospective:
        return {tr("prospective"), Tone::Warning};
    case QuorumRole::Candidate:
        return {tr("candidate"), Tone::Warning};
    case QuorumRole::Resigned:
        return {tr("resigned"), Tone::Warning};
    case QuorumRole::Unattached:
        break;
    }
    return {tr("unattached"), Tone::Warning};
}

Status Wording::replica(ReplicaState state) {
    switch (state) {
    case ReplicaState::Leader:
        return {tr("leader"), Tone::Good};
    case ReplicaState::InSync:
        return {tr("in sync"), Tone::Muted};
    case ReplicaState::OutOfSync:
        return {tr("out of sync"), Tone::Warning};
    case ReplicaState::StaleLeader:
        return {tr("stale leader"), Tone::Warning};
    case ReplicaState::Frozen:
        return {tr("frozen"), Tone::Accent};
    case ReplicaState::Offline:
        break;
    }
    return {tr("offline"), Tone::Bad};
}

Status Wording::partition(cluster::PartitionHealth health) {
    switch (health) {
    case cluster::PartitionHealth::Healthy:
        return {tr("healthy"), Tone::Good};
    case cluster::PartitionHealth::UnderReplicated:
        return {tr("under-replicated"), Tone::Warning};
    case cluster::PartitionHealth::BelowMinIsr:
        return {tr("below min ISR"), Tone::Bad};
    case cluster::PartitionHealth::Offline:
        break;
    }
    return {tr("offline"), Tone::Bad};
}

Status Wording::group(const cluster::ClusterView& view, const cluster::GroupView& group) {
    if (!isRunning(view, group.coordinator)) {
        return {tr("no coordinator"), Tone::Bad};
    }
    switch (group.state) {
    case GroupState::Stable:
        return {tr("stable"), Tone::Good};
    case GroupState::PreparingRebalance:
        return {tr("rebalancing"), Tone::Warning};
    case GroupState::CompletingRebalance:
        return {tr("assigning"), Tone::Warning};
    case GroupState::Dead:
        return {tr("deleted"), Tone::Muted};
    case GroupState::Empty:
        break;
    }
    return {tr("empty"), Tone::Muted};
}

QString Wording::retention(const cluster::TopicView& topic) {
    if (topic.retentionMs >= 0 && topic.retentionBytes >= 0) {
        return tr("%1 or %2").arg(Format::duration(topic.retentionMs), Format::bytes(topic.retentionBytes));
    }
    if (topic.retentionMs >= 0) {
        return Format::duration(topic.retentionMs);
    }
    return topic.retentionBytes >= 0 ? Format::bytes(topic.retentionBytes) : tr("unlimited");
}

Status Wording::health(const cluster::ClusterView& view, cluster::TopicScope scope) {
    const cluster::Health health = cluster::healthOf(view, scope);
    if (health.offline > 0) {
        return {tr("%Ln partition(s) offline", nullptr, health.offline), Tone::Bad};
    }
    if (health.noActiveController) {
        return {tr("No active controller"), Tone::Bad};
    }
    if (health.belowMinIsr > 0) {
        return {tr("%Ln partition(s) below min.insync.replicas", nullptr, health.belowMinIsr), Tone::Bad};
    }
    if (health.underReplicated > 0) {
        return {tr("%Ln partition(s) under-replicated", nullptr, health.underReplicated), Tone::Warning};
    }
    if (health.nodesDown > 0) {
        return {tr("%Ln node(s) down", nullptr, health.nodesDown), Tone::Warning};
    }
    const auto joining =
        std::ranges::count_if(view.nodes, [](const auto& node) { return node.broker && !node.serving; });
    if (joining > 0) {
        return {tr("%Ln broker(s) not serving", nullptr, howMany(joining)), Tone::Warning};
    }
    return {tr("Healthy"), Tone::Good};
}

Status Wording::forecast(const cluster::ClusterView& view, NodeId node, cluster::TopicScope scope) {
    if (!isRunning(view, node)) {
        return {};
    }
    const cluster::Forecast forecast = cluster::forecastLoss(view, node, scope);
    QStringList lines{tr("If you kill it now:")};
    Tone tone = Tone::Accent;
    const auto say = [&](bool holds, Tone severity, const QString& sentence) {
        if (holds) {
            lines << sentence;
            tone = severity > tone ? severity : tone;
        }
    };
    say(forecast.losesQuorum, Tone::Bad,
        tr("The controllers lose their majority, so no leader can be replaced."));
    say(!forecast.offline.empty(), Tone::Bad,
        tr("%Ln partition(s) (goes|go) offline.", nullptr, howMany(forecast.offline)));
    say(!forecast.belowMinIsr.empty(), Tone::Warning,
        tr("%Ln partition(s) (falls|fall) below min.insync.replicas and (refuses|refuse) acks=all writes.",
           nullptr, howMany(forecast.belowMinIsr)));
    say(forecast.controllerMoves, Tone::Accent, tr("The other controllers elect a new active one."));
    say(!forecast.leadersMoved.empty(), Tone::Accent,
        tr("%Ln partition(s) (gets|get) a new leader.", nullptr, howMany(forecast.leadersMoved)));
    if (tone == Tone::Accent) {
        const cluster::Forecast all = cluster::forecastLoss(view, node, cluster::TopicScope::AllTopics);
        say(!all.offline.empty() || !all.belowMinIsr.empty(), Tone::Warning,
            tr("Some groups can no longer commit offsets."));
    }
    say(tone == Tone::Accent, Tone::Accent, tr("No partition stops taking writes."));
    return {lines.join('\n'), tone};
}

} // namespace vitrine::ui
