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
    if (std::ranges::count(partition.isr, replica.broker) > 0) {
        return ReplicaState::InSync;
    }
    const auto holdsItBack = [&](const cluster::ReplicaView& each) {
        return (each.broker == replica.broker || each.broker == partition.leader) && each.report &&
               each.report->throttled;
    };
    return std::ranges::any_of(partition.replicas, holdsItBack) ? ReplicaState::Throttled
                                                                : ReplicaState::OutOfSync;
}

bool isRunning(const cluster::ClusterView& view, NodeId node) {
    const cluster::NodeView* found = view.node(node);
    return found != nullptr && found->process.state == cluster::ProcessState::Running;
}

Tone lagTone(int64_t lag) {
    return lag <= ordinaryLag ? Tone::Good : Tone::Warning;
}

Tone lagTone(std::optional<int64_t> lag, int64_t backlog) {
    return lag ? lagTone(*lag) : backlog > 0 ? Tone::Warning : Tone::Muted;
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
    case cluster::StopReason::Absent:
        return Status{node.broker ? tr("out of service") : tr("silent"), Tone::Bad};
    case cluster::StopReason::None:
        break;
    }
    return Status{tr("not started"), Tone::Muted};
}

Status Wording::brokerState(const cluster::ClusterView& view, const cluster::NodeView& node) {
    if (const auto down = outage(view, node)) {
        return *down;
    }
    if (node.registration && node.registration->fenced && node.serving) {
        return {tr("fenced, and unaware"), Tone::Bad};
    }
    if (node.registration && node.registration->shuttingDown) {
        return {tr("shutting down"), Tone::Warning};
    }
    if (node.serving) {
        return {tr("serving"), Tone::Good};
    }
    if (view.attachment) {
        return {tr("out of reach"), Tone::Warning};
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
    if (view.attachment && (!view.activeController || node.quorum->role == QuorumRole::Unattached)) {
        return {tr("unknown"), Tone::Muted};
    }
    switch (node.quorum->role) {
    case QuorumRole::Leader:
        return view.activeController == node.id
                   ? Status{tr("active"), Tone::Good}
                   : Status{view.activeController ? tr("stale leader") : tr("leader"), Tone::Warning};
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
    case ReplicaState::Throttled:
        return {tr("throttled"), Tone::Warning};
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
    case cluster::PartitionHealth::FollowerDown:
        return {tr("follower down"), Tone::Warning};
    case cluster::PartitionHealth::LeaderDown:
        return {tr("leader down"), Tone::Bad};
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
    if (group.topology && !group.topology->notReady.empty() && !group.members.empty()) {
        return {tr("not ready"), Tone::Warning};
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

QString Wording::lagName(const cluster::GroupView& group) {
    return group.lag ? tr("lag") : tr("backlog");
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
    if (view.attachment && !view.attachment->answers) {
        return {tr("No broker answers"), Tone::Bad};
    }
    const cluster::Health health = cluster::healthOf(view, scope);
    if (health.offline > 0) {
        return {tr("%Ln partition(s) offline", nullptr, health.offline), Tone::Bad};
    }
    if (health.noActiveController) {
        return {tr("No active controller"), Tone::Bad};
    }
    if (health.leaderDown > 0) {
        return {tr("Leader down in %Ln partition(s)", nullptr, health.leaderDown), Tone::Bad};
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
    cluster::Faults lasting = view.faults;
    std::erase_if(lasting.requests, [](const cluster::ArmedFault& armed) { return armed.isSpent(); });
    return lasting == cluster::Faults() ? Status{tr("Healthy"), Tone::Good}
                                        : Status{tr("Serving, despite faults"), Tone::Warning};
}

QString Wording::node(const cluster::ClusterView& view, NodeId id) {
    const cluster::NodeView* found = view.node(id);
    return found != nullptr && !found->broker ? controller(id) : broker(id);
}

QString Wording::faults(const cluster::ClusterView& view, NodeId node) {
    const cluster::Faults& faults = view.faults;
    const auto cuts = std::ranges::count_if(view.nodes, [&](const cluster::NodeView& other) {
        return faults.cuts.contains({node, other.id}) || faults.cuts.contains({other.id, node});
    });
    const auto delay = [&](const std::map<NodeId, int64_t>& delays, const QString& pattern) {
        return delays.contains(node) ? pattern.arg(Format::elapsed(delays.at(node))) : QString();
    };
    return Format::dotted(
        {cuts > 1 && cuts + 1 == std::ssize(view.nodes) ? tr("isolated") : QString(),
         faults.fullDisks.contains(node) ? tr("disk full") : QString(),
         faults.lostReplies.contains(node)
             ? tr("will lose %Ln (reply|replies)", nullptr, faults.lostReplies.at(node).count)
             : QString(),
         delay(faults.replicaDelaysMs, tr("fetches +%1")), delay(faults.clientDelaysMs, tr("replies +%1"))});
}

Status Wording::app(const workload::AppReport& app) {
    switch (app.state) {
    case workload::AppState::Hung:
        return {tr("hung"), Tone::Warning};
    case workload::AppState::Stopping:
        return {tr("stopping"), Tone::Muted};
    case workload::AppState::Stopped:
        return {tr("stopped"), Tone::Muted};
    case workload::AppState::Crashed:
        return {tr("crashed"), Tone::Bad};
    case workload::AppState::Running:
        break;
    }
    return app.slowdownMs > 0 ? Status{tr("slow, +%1").arg(Format::elapsed(app.slowdownMs)), Tone::Warning}
                              : Status{tr("running"), Tone::Good};
}

QString Wording::kind(const cluster::GroupView& group) {
    return group.kind == GroupKind::Share     ? tr("share group")
           : group.kind == GroupKind::Streams ? tr("Streams group")
                                              : tr("consumer group");
}

QString Wording::protocol(const cluster::GroupView& group) {
    return QStringList{tr("classic"), tr("consumer (KIP-848)"), tr("share (KIP-932)"),
                       tr("streams (KIP-1071)")}
        .at(raw(group.kind));
}

QString Wording::member(const std::vector<MemberReport>& members, const MemberReport& member) {
    if (member.instanceId) {
        return Format::text(*member.instanceId);
    }
    const bool unique = std::ranges::count(members, member.clientId, &MemberReport::clientId) == 1;
    return unique ? client(member.clientId) : Format::member(member.memberId);
}

QString Wording::timeLeft(const cluster::ClusterView& view, const Countdown& countdown) {
    const QString left = Format::duration(countdown.deadline - view.time + 999);
    return countdown.broker != noNode ? tr("fenced in %1").arg(left) : tr("removed in %1").arg(left);
}

QString Wording::countdown(const cluster::ClusterView& view, const Countdown& countdown) {
    return tr("%1 is silent: %2")
        .arg(countdown.broker != noNode ? broker(countdown.broker) : Format::member(countdown.member),
             timeLeft(view, countdown));
}

QString Wording::meaningOf(cluster::actions::NodeVerb verb) {
    const QStringList meanings{
        tr("SIGKILL: the process ends at once, without handing its leadership over."),
        tr("A controlled shutdown: it hands its leadership over to other nodes, then exits."),
        tr("Starts a new process, with the same files and the same port."),
        tr("SIGSTOP: it keeps its connections, but answers nothing."),
        tr("SIGCONT: it goes on from where it was frozen."),
        tr("It ends at once, and loses what it has not synced to its disk."),
        tr("It ends at once, and all its logs are deleted for good.")};
    return meanings.at(std::to_underlying(verb));
}

} // namespace vitrine::ui
