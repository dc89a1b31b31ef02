#pragma once

#include "core/control/actions/action.h"
#include "core/observe/view/health.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

namespace vitrine::ui {

/// A few words, and how good the news is.
struct Status {
    QString text;
    Tone tone = Tone::Plain;
    bool operator==(const Status&) const = default;
};

/// `Throttled` is out of sync, and held back by a replication throttle. `StaleLeader` believes that it leads,
/// though the metadata names another.
enum class ReplicaState : uint8_t { Leader, InSync, OutOfSync, Throttled, StaleLeader, Frozen, Offline };

ReplicaState stateOf(const cluster::ClusterView& view, const cluster::PartitionView& partition,
                     const cluster::ReplicaView& replica);
/// False for a node that does not exist.
bool isRunning(const cluster::ClusterView& view, NodeId node);

/// A consumer that keeps up still lags by what arrives between two of its commits.
inline constexpr int64_t ordinaryLag = 500;
Tone lagTone(int64_t lag);
/// Of a backlog. Without a known lag, it is never good news.
Tone lagTone(std::optional<int64_t> lag, int64_t backlog);

/// How the window speaks of a view, so that every page says the same.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString broker(NodeId id);
    static QString controller(NodeId id);
    static QString client(const std::string& clientId);
    /// `acks=all · lz4`, or nothing for a client that has not produced.
    static QString producerSettings(const cluster::ClientView& client);

    /// Such as `killed 4 s ago`. Nothing while it runs.
    static std::optional<Status> outage(const cluster::ClusterView& view, const cluster::NodeView& node);
    static Status brokerState(const cluster::ClusterView& view, const cluster::NodeView& node);
    static Status quorumRole(const cluster::ClusterView& view, const cluster::NodeView& node);
    static Status replica(ReplicaState state);
    static Status partition(cluster::PartitionHealth health);
    static Status group(const cluster::ClusterView& view, const cluster::GroupView& group);
    /// `lag`, or `backlog` while the group's lag is unknown.
    static QString lagName(const cluster::GroupView& group);
    static QString retention(const cluster::TopicView& topic);

    /// The worst that is true of the cluster.
    static Status health(const cluster::ClusterView& view, cluster::TopicScope scope);
    static QString node(const cluster::ClusterView& view, NodeId id);
    /// Its cuts, delays, full disk and replies to lose. Empty if it has none.
    static QString faults(const cluster::ClusterView& view, NodeId node);
    static Status app(const workload::AppReport& app);
    /// `consumer group`, `share group` or `Streams group`.
    static QString kind(const cluster::GroupView& group);
    static QString protocol(const cluster::GroupView& group);
    /// The shortest name that tells it from the others, since members often share a client id.
    static QString member(const std::vector<MemberReport>& members, const MemberReport& member);
    /// `fenced in 6 s`, and the same with its subject.
    static QString timeLeft(const cluster::ClusterView& view, const Countdown& countdown);
    static QString countdown(const cluster::ClusterView& view, const Countdown& countdown);
    static QString meaningOf(cluster::actions::NodeVerb verb);
};

} // namespace vitrine::ui
