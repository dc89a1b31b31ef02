#include "core/control/incident/veil.h"

namespace vitrine::incident {

namespace {

void veilNode(cluster::NodeView& node, Timestamp startedAt) {
    if (node.process.state == cluster::ProcessState::Frozen) {
        node.process.state = cluster::ProcessState::Running;
        node.process.since = startedAt;
        node.serving = node.broker.has_value();
    }
    if (node.process.stopReason == cluster::StopReason::Killed) {
        node.process.stopReason = cluster::StopReason::Crashed;
    }
}

bool isSomebodysDoing(const events::Body& body) {
    using namespace events;
    return is<NodeFrozen, NodeThawed, NodeLostPower, NodeWiped, DiskFilled, NodeIsolated, LinkCut,
              LinkDelayed, ReplicaSlowed, FaultsHealed, AppStarted, AppStopped, AppHung, AppSlowed,
              AppResumed, RequestFaultSet, RequestsReleased, SettingsChanged, PartitionsAdded,
              ReplicasChanged, TopicCreated, TopicDeleted, GroupRewound, ClusterAged, TimingChanged>(body);
}

} // namespace

cluster::ClusterView veiled(cluster::ClusterView view, Timestamp pagedAt) {
    view.faults = {};
    Timestamp startedAt = view.time;
    for (const cluster::NodeView& node : view.nodes) {
        startedAt = std::min(startedAt, node.process.since);
    }
    for (cluster::NodeView& node : view.nodes) {
        if (node.process.since <= pagedAt) {
            veilNode(node, startedAt);
        }
    }
    for (workload::AppReport& app : view.workload.apps) {
        app.slowdownMs = 0;
        app.state = app.state == workload::AppState::Hung ? workload::AppState::Running : app.state;
    }
    for (cluster::TopicView& topic : view.topics) {
        for (cluster::PartitionView& partition : topic.partitions) {
            partition.blockedBy = noProducer;
        }
    }
    if (view.applications && !view.applications->findings.empty()) {
        const auto shown = std::make_shared<cluster::Applications>(*view.applications);
        shown->findings.clear();
        view.applications = shown;
    }
    return view;
}

std::optional<Event> veiled(Event event, Timestamp pagedAt) {
    const bool isEarly = event.time <= pagedAt;
    if (is<events::ReplyLost, events::RequestFaulted, events::RequestRefused>(event.body) ||
        (isEarly && isSomebodysDoing(event.body))) {
        return std::nullopt;
    }
    if (isEarly && is<events::NodeKilled>(event.body)) {
        event.body = events::NodeCrashed{};
    }
    // Two causes are part of what happened: "You killed broker 2", and that a member did not leave by itself.
    if (is<events::MemberRemoved>(event.body) && is<causes::MemberTimeout>(event.cause)) {
        event.cause = causes::MemberTimeout{};
    } else if (isEarly || !is<causes::Requested>(event.cause)) {
        event.cause = causes::None{};
    }
    event.causedBy = 0;
    return event;
}

doctor::Answer veiled(doctor::Answer answer) {
    answer.applications.findings.clear();
    for (trace::Journey& journey : answer.journeys) {
        for (trace::Step& step : journey.steps) {
            step.why = {};
        }
    }
    return answer;
}

} // namespace vitrine::incident
