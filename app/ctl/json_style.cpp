#include "app/ctl/group_details.h"
#include "app/ctl/json.h"
#include "app/ctl/narration.h"
#include "app/ctl/request_fault_status.h"

#include "core/base/text.h"
#include "core/control/scenario/course.h"
#include "core/observe/explain/explain.h"
#include "core/worlds/supervisor/records_to_read.h"

#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

Json describeNode(const cluster::NodeView& node) {
    const bool alive = node.process.state != cluster::ProcessState::Stopped;
    return {{"id", raw(node.id)},
            {"roles", toJson(rolesOf(node))},
            {"state", nameOf(node.process.state)},
            {"pid", alive ? Json(node.process.pid) : Json()},
            {"port", portOf(node)},
            {"controller_port", node.controller ? Json(node.controller->port) : Json()},
            {"rack", node.rack ? Json(*node.rack) : Json()},
            {"log_dir", node.process.logDirectory},
            {"serving", node.serving},
            {"quorum_role", alive && node.quorum ? Json(nameOf(node.quorum->role)) : Json()},
            {"memory_bytes", node.process.memoryBytes}};
}

Json describeBlockage(const cluster::ClusterView& view, ProducerId producer) {
    const TransactionReport* owner = view.transaction(producer);
    return producer == noProducer
               ? Json()
               : Json{{"producer_id", raw(producer)},
                      {"transactional_id", owner != nullptr ? Json(owner->transactionalId) : Json()},
                      {"since", owner != nullptr ? Json(owner->startedAt) : Json()}};
}

Json describePartition(const cluster::ClusterView& view, const cluster::PartitionView& partition) {
    return {{"partition", partition.index},
            {"leader", toJson(partition.leader)},
            {"leader_epoch", raw(partition.leaderEpoch)},
            {"replicas", toJson(replicasOf(partition))},
            {"isr", toJson(partition.isr)},
            {"log_start", raw(partition.logStart)},
            {"high_watermark", raw(partition.highWatermark)},
            {"last_stable_offset", raw(partition.lastStableOffset)},
            {"blocked_by", describeBlockage(view, partition.blockedBy)}};
}

Json describeTopic(const cluster::ClusterView& view, const cluster::TopicView& topic) {
    return {{"name", topic.name},
            {"internal", topic.internal},
            {"settings", topic.configs},
            {"partitions", listOf(topic.partitions, std::bind_front(describePartition, std::cref(view)))}};
}

Json describeGroup(const cluster::ClusterView& view, const cluster::GroupView& group,
                   const cluster::RecordsToRead& toRead) {
    Json partitions = Json::array();
    for (const cluster::GroupPartitionView& progress : group.partitions) {
        partitions.push_back({{"topic", progress.partition.topic},
                              {"partition", progress.partition.partition},
                              {"committed", toJson(progress.committed)},
                              {"high_watermark", raw(progress.highWatermark)},
                              {"lag", toJson(progress.lag)},
                              {"backlog", progress.backlog},
                              {"records_to_read", toJson(toRead.of(progress))},
                              {"member", textOrNull(progress.owner)},
                              {"window", describeWindow(group, progress)}});
    }
    const auto settings = view.groupConfigs.find(group.id);
    return {{"name", group.id},
            {"type", nameOf(group.kind)},
            {"coordinator", toJson(group.coordinator)},
            {"state", stateOf(group)},
            {"generation", group.generation},
            {"members", group.members.size()},
            {"lag", toJson(group.lag)},
            {"backlog", group.backlog},
            {"records_to_read", toJson(toRead.of(group))},
            {"settings", settings != view.groupConfigs.end() ? toJson(settings->second) : Json::object()},
            {"partitions", partitions},
            {"topology", describeTopology(view, group)}};
}

Json describeGroups(const cluster::ClusterView& view) {
    const cluster::RecordsToRead toRead = live::countRecordsToRead(view, view.groups);
    Json all = Json::array();
    for (const cluster::GroupView& group : view.groups) {
        all.push_back(describeGroup(view, group, toRead));
    }
    return all;
}

Json describeMove(const cluster::OffsetMove& move) {
    return {{"topic", move.partition.topic},
            {"partition", move.partition.partition},
            {"from", toJson(move.from)},
            {"to", raw(move.to)},
            {"high_watermark", raw(move.highWatermark)}};
}

Json describeEvent(const Event& event) {
    const cluster::Explanation explanation = cluster::explain(event);
    const auto typeOf = []<typename Body>(const Body&) { return snakeCase(Body::typeName); };
    return {{"id", event.id},
            {"time", event.time},
            {"node", toJson(event.node)},
            {"type", std::visit(typeOf, event.body)},
            {"data", std::visit([](const auto& body) { return toJson(body); }, event.body)},
            {"cause", is<causes::None>(event.cause) ? Json() : toJson(flatten(event.cause))},
            {"caused_by", event.causedBy == 0 ? Json() : Json(event.causedBy)},
            {"what", cluster::toText(explanation.what)},
            {"why", cluster::toText(explanation.why)},
            {"routine", explanation.routine},
            {"internal", explanation.internal}};
}

Json describeApp(const workload::AppReport& app) {
    return {{"name", app.spec.name},
            {"kind", workload::nameOf(app.spec.kind)},
            {"state", nameOf(app.state)},
            {"slowdown_ms", app.slowdownMs},
            {"failure", textOrNull(app.failure)},
            {"settings", toJson(app.spec.settings)}};
}

Json describeFaults(const cluster::Faults& faults) {
    Json all = Json::array();
    for (const auto& [from, to] : faults.cuts) {
        all.push_back({{"kind", "cut"}, {"node", raw(from)}, {"peer", raw(to)}});
    }
    for (const auto& [link, ms] : faults.linkDelaysMs) {
        all.push_back({{"kind", "delay"}, {"node", raw(link.first)}, {"peer", raw(link.second)}, {"ms", ms}});
    }
    for (const auto& [node, ms] : faults.clientDelaysMs) {
        all.push_back({{"kind", "client_delay"}, {"node", raw(node)}, {"ms", ms}});
    }
    for (const auto& [node, ms] : faults.replicaDelaysMs) {
        all.push_back({{"kind", "slow_replica"}, {"node", raw(node)}, {"ms", ms}});
    }
    for (const NodeId node : faults.fullDisks) {
        all.push_back({{"kind", "full_disk"}, {"node", raw(node)}});
    }
    for (const auto& [node, replies] : faults.lostReplies) {
        all.push_back({{"kind", "lose_reply"},
                       {"node", raw(node)},
                       {"count", replies.count},
                       {"of", nameOf(replies)},
                       {"client", toJson(replies.clientId)}});
    }
    for (const cluster::ArmedFault& armed : faults.requests) {
        all.push_back(describeRequestFault(armed, faults.held));
    }
    return all;
}

Json describeRun(const campaign::Run& run) {
    return {{"seed", run.seed},
            {"trace_hash", fmt::format("{:016x}", run.traceHash)},
            {"simulated_seconds", std::chrono::duration<double>(run.simulated).count()},
            {"violations", toJson(run.violations)},
            {"plan", run.plan},
            {"faults", run.faults},
            {"ledger", toJson(run.ledger)},
            {"verdicts", toJson(run.verdicts)},
            {"events", listOf(run.events, describeEvent)}};
}

Json describePlayed(const Performance& all, const Performance::Run& run) {
    Json figures = Json::object();
    for (size_t index = 0; all.scenario.comparison && index < all.scenario.comparison->rows.size(); ++index) {
        figures[all.scenario.comparison->rows[index].label.in()] =
            toJson(run.report.samples.back().values[index]);
    }
    return {{"passed", run.report.passed()},
            {"trace_hash", textOrNull(run.traceHash)},
            {"ledger", toJson(run.report.ledger)},
            {"value", all.scenario.comparison ? Json(run.value) : Json()},
            {"figures", figures},
            {"seconds", std::chrono::duration<double>(run.report.elapsed).count()},
            {"expectations", run.report.expectations},
            {"failures", run.report.failures}};
}

class JsonStyle final : public Style {
    std::string status(const Status& status) const override {
        const cluster::ClusterView& view = *status.view;
        return dump(
            {{"bootstrap", view.bootstrap()},
             {"supervisor_pid", status.supervisorPid},
             {"active_controller", toJson(view.activeController)},
             {"schema_registry", view.spec.registryUrl()},
             {"metrics", view.spec.registryUrl() + "/metrics"},
             {"container_bootstrap",
              view.spec.containerHost.empty() ? Json() : Json(view.spec.containerBootstrap())},
             {"container_bind", view.spec.containerHost.empty() ? Json() : Json(view.spec.containerAddress)},
             {"allow_users", view.spec.allowedUsers},
             {"directory", status.directory},
             {"cluster_id", view.clusterId},
             {"timing", nameOf(view.timing)},
             {"demo", view.demoRunning},
             {"nodes", listOf(view.nodes, describeNode)},
             {"topics", listOf(view.topics, std::bind_front(describeTopic, std::cref(view)))},
             {"groups", describeGroups(view)},
             {"faults", describeFaults(view.faults)},
             {"apps", listOf(view.workload.apps, describeApp)}});
    }

    std::string done(const Status& now, std::string_view /*sentence*/) const override { return status(now); }

    std::string rewound(const cluster::actions::Rewind& rewind,
                        const cluster::Outcome& outcome) const override {
        return dump({{"group", rewind.group},
                     {"dry_run", rewind.dryRun},
                     {"partitions", listOf(outcome.moves, describeMove)},
                     {"note", assignNote}});
    }

    std::string event(const Event& event, bool /*all*/) const override {
        return dump(describeEvent(event), -1);
    }

    std::string simulated(const Campaign& all) const override {
        return dump({{"runs", listOf(all.runs, describeRun)},
                     {"unreached", toJson(all.unreached)},
                     {"simulated_seconds", all.simulatedSeconds()},
                     {"seconds", all.seconds}});
    }

    std::string course(const std::string& language) const override {
        Json all = Json::array();
        for (const scenario::Chapter& chapter : scenario::course()) {
            for (const scenario::Lesson& each : chapter.lessons) {
                const scenario::Scenario& lesson = each.scenario;
                all.push_back({{"name", each.name},
                               {"title", withoutEmphasis(lesson.title.in(language))},
                               {"chapter", chapter.title.in(language)},
                               {"summary", withoutEmphasis(lesson.summary.in(language))},
                               {"minutes", lesson.minutes},
                               {"live", lesson.isLive},
                               {"compares", lesson.comparison ? Json(lesson.comparison->setting) : Json()}});
            }
        }
        return dump({{"scenarios", all}});
    }

    std::string performed(const Performance& all, const std::string& /*language*/) const override {
        Json result = describePlayed(all, all.run);
        result["passed"] = all.passed();
        result["seed"] = all.run.traceHash.empty() ? Json() : Json(all.seed);
        result["cure"] = all.cure ? describePlayed(all, *all.cure) : Json();
        result["differs"] = toJson(all.differs());
        return dump(result);
    }

    std::string topics(const cluster::ClusterView& view, bool internalToo) const override {
        std::vector<cluster::TopicView> shown = view.topics;
        std::erase_if(shown, [&](const cluster::TopicView& each) { return each.internal && !internalToo; });
        return dump({{"topics", listOf(shown, std::bind_front(describeTopic, std::cref(view)))}});
    }

    std::string topic(const cluster::ClusterView& view, const cluster::TopicView& topic) const override {
        return dump(describeTopic(view, topic));
    }

    std::string groups(const cluster::ClusterView& view) const override {
        return dump({{"groups", describeGroups(view)}});
    }

    std::string group(const cluster::ClusterView& view, const cluster::GroupView& group) const override {
        return dump(describeGroup(view, group, live::countRecordsToRead(view, {&group, 1})));
    }

    std::string produced(const std::string& topic, size_t count) const override {
        return dump({{"topic", topic}, {"records", count}});
    }

    std::string checkpoints(const std::vector<live::checkpoints::Summary>& all) const override {
        Json list = Json::array();
        for (const auto& each : all) {
            list.push_back({{"name", each.name}, {"time", each.time}, {"bytes", each.bytes}});
        }
        return dump({{"checkpoints", list}});
    }

    std::string stopped(const std::string& directory, bool wasRunning) const override {
        return dump({{"directory", directory}, {"was_running", wasRunning}});
    }

    std::string deleted(const std::string& directory, bool existed) const override {
        return dump({{"directory", directory}, {"deleted", existed}});
    }

    std::string failure(std::string_view kind, std::string_view message) const override {
        return dump({{"error", {{"kind", kind}, {"message", message}}}}, -1);
    }
};

} // namespace

const Style& jsonStyle() {
    static const JsonStyle style;
    return style;
}

} // namespace vitrine::ctl
