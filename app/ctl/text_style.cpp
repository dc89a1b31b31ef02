#include "app/ctl/style.h"

#include "app/ctl/columns.h"
#include "app/ctl/group_details.h"
#include "app/ctl/narration.h"
#include "app/ctl/request_fault_status.h"
#include "core/control/scenario/course.h"
#include "core/observe/explain/explain.h"
#include "core/observe/view/health.h"
#include "core/worlds/supervisor/records_to_read.h"

#include <algorithm>

#include <fmt/chrono.h>
#include <fmt/ranges.h>

namespace vitrine::ctl {
namespace {

using fmt::to_string;

std::string numberOrDash(std::optional<int64_t> number) {
    return number ? to_string(*number) : "-";
}

std::string idList(const std::vector<NodeId>& nodes) {
    return nodes.empty() ? "-" : to_string(fmt::join(nodes, ","));
}

std::string remarkOn(const cluster::NodeView& node, const cluster::ClusterView& view) {
    if (node.process.state == cluster::ProcessState::Stopped) {
        return std::array{"", "killed", "stopped cleanly", "crashed"}.at(raw(node.process.stopReason));
    }
    std::vector<std::string_view> remarks;
    if (node.broker && (node.serving || node.registration)) {
        remarks.emplace_back(node.serving ? "serving" : node.registration->fenced ? "fenced" : "not serving");
    }
    if (node.controller && node.quorum) {
        remarks.push_back(view.activeController == node.id ? "active controller" : nameOf(node.quorum->role));
    }
    return to_string(fmt::join(remarks, ", "));
}

std::string nodeTable(const cluster::ClusterView& view) {
    std::vector<Row> rows{{"NODE", "ROLES", "STATE", "PID", "PORT", "MEMORY", ""}};
    for (const cluster::NodeView& node : view.nodes) {
        const cluster::ProcessReport& process = node.process;
        rows.push_back({idOrDash(node.id), to_string(fmt::join(rolesOf(node), ",")),
                        std::string(nameOf(process.state)), process.pid == 0 ? "-" : to_string(process.pid),
                        to_string(portOf(node)),
                        process.memoryBytes == 0
                            ? "-"
                            : fmt::format("{:.1f} MB", static_cast<double>(process.memoryBytes) / 1e6),
                        remarkOn(node, view)});
    }
    return section(std::move(rows));
}

/// Empty unless an open transaction holds back the partition's last stable offset.
std::string blockageOf(const cluster::ClusterView& view, const cluster::PartitionView* partition) {
    if (partition == nullptr || partition->blockedBy == noProducer) {
        return {};
    }
    const TransactionReport* owner = view.transaction(partition->blockedBy);
    return fmt::format("open transaction of {} from offset {}",
                       owner != nullptr ? printable(owner->transactionalId)
                                        : fmt::format("producer {}", partition->blockedBy),
                       partition->lastStableOffset);
}

/// Of one topic, or of all that are not internal.
std::vector<Row> partitionRows(const cluster::ClusterView& view, const cluster::TopicView* only = nullptr) {
    constexpr std::array troubles{"",
                                  "follower down, still in the ISR",
                                  "under-replicated",
                                  "below min.insync.replicas",
                                  "leader down",
                                  "offline"};
    std::vector<Row> rows{{"TOPIC", "PARTITION", "LEADER", "REPLICAS", "ISR", "START", "STABLE", "END", ""}};
    for (const cluster::TopicView& topic : view.topics) {
        if (only != nullptr ? &topic != only : topic.internal) {
            continue;
        }
        for (const cluster::PartitionView& partition : topic.partitions) {
            const std::string trouble = troubles.at(raw(cluster::healthOf(view, topic, partition)));
            const std::string blockage = blockageOf(view, &partition);
            rows.push_back({printable(topic.name), to_string(partition.index), idOrDash(partition.leader),
                            idList(replicasOf(partition)), idList(partition.isr),
                            to_string(raw(partition.logStart)), to_string(raw(partition.lastStableOffset)),
                            to_string(raw(partition.highWatermark)),
                            trouble + (trouble.empty() || blockage.empty() ? "" : "; ") + blockage});
        }
    }
    return rows;
}

std::vector<Row> groupRows(const cluster::ClusterView& view) {
    std::vector<Row> rows{{"GROUP", "COORDINATOR", "STATE", "MEMBERS", "LAG", "BACKLOG", "TO READ", "TYPE"}};
    const cluster::RecordsToRead toRead = live::countRecordsToRead(view, view.groups);
    for (const cluster::GroupView& group : view.groups) {
        rows.push_back({printable(group.id), idOrDash(group.coordinator), std::string(stateOf(group)),
                        to_string(group.members.size()), numberOrDash(group.lag), to_string(group.backlog),
                        numberOrDash(toRead.of(group)), std::string(nameOf(group.kind))});
    }
    return rows;
}

std::string settingTable(const Settings& settings) {
    std::vector<Row> rows{{"SETTING", "VALUE"}};
    for (const auto& [name, value] : settings) {
        rows.push_back({printable(name), printable(value)});
    }
    return section(std::move(rows));
}

std::string faultTable(const cluster::Faults& faults) {
    std::vector<Row> rows{{"FAULT", "WHERE", ""}};
    for (const auto& [from, to] : faults.cuts) {
        if (const bool both = faults.cuts.contains({to, from}); from < to || !both) {
            rows.push_back({"cut", fmt::format("{} {} {}", from, both ? "and" : "to", to), ""});
        }
    }
    for (const auto& [link, ms] : faults.linkDelaysMs) {
        rows.push_back(
            {"delay", fmt::format("{} and {}", link.first, link.second), fmt::format("{} ms", ms)});
    }
    for (const auto& [node, ms] : faults.clientDelaysMs) {
        rows.push_back({"delay", fmt::format("{} to clients", node), fmt::format("{} ms", ms)});
    }
    for (const auto& [node, ms] : faults.replicaDelaysMs) {
        rows.push_back({"slow replica", idOrDash(node), fmt::format("{} ms", ms)});
    }
    for (const NodeId node : faults.fullDisks) {
        rows.push_back({"full disk", idOrDash(node), ""});
    }
    for (const auto& [node, replies] : faults.lostReplies) {
        rows.push_back({"lose reply",
                        fmt::format("{} to {}", node, printable(replies.clientId.value_or("clients"))),
                        fmt::format("next {} of {}", replies.count, nameOf(replies))});
    }
    return section(std::move(rows));
}

std::string appTable(const workload::Report& workload) {
    std::vector<Row> rows{{"APPLICATION", "KIND", "TOPIC", "STATE", ""}};
    for (const workload::AppReport& app : workload.apps) {
        rows.push_back({printable(app.spec.name), std::string(workload::nameOf(app.spec.kind)),
                        printable(app.spec.settings.at("topic")), std::string(nameOf(app.state)),
                        app.slowdownMs > 0 ? fmt::format("{} ms more for each record", app.slowdownMs)
                                           : printable(app.failure)});
    }
    return section(std::move(rows));
}

std::string sentencesOf(const Event& event) {
    const cluster::Explanation explanation = cluster::explain(event);
    const std::string why = cluster::toText(explanation.why);
    return fmt::format("{}.{}{}", cluster::toText(explanation.what), why.empty() ? "" : " ", why);
}

std::string storyOf(const campaign::Run& run) {
    // A simulated day begins with its run.
    const auto timeOf = [](Timestamp time) { return static_cast<double>(time % 86'400'000) / 1000; };
    std::string text = fmt::format("Seed {}: {}\n", run.seed, run.plan);
    for (const Event& event : run.events) {
        text += fmt::format("{:9.3f}  {}\n", timeOf(event.time), sentencesOf(event));
    }
    for (const campaign::Violation& violation : run.violations) {
        text += fmt::format("{:9.3f}  VIOLATION of {}: {}\n", timeOf(violation.time), violation.invariant,
                            violation.detail);
    }
    return text + fmt::format("Repeat it with: vitrinectl sim --seed {}\n\n", run.seed);
}

class TextStyle final : public Style {
    std::string status(const Status& status) const override {
        const cluster::ClusterView& view = *status.view;
        std::vector<Row> facts{
            {"Bootstrap", view.bootstrap()},
            {"Registry", view.spec.registryUrl()},
            {"Directory", printable(status.directory)},
            {"Supervisor", fmt::format("pid {}", status.supervisorPid)},
            {"Controller", view.activeController ? idOrDash(*view.activeController) : "none is active"},
            {"Timing", std::string(nameOf(view.timing))}};
        if (!view.spec.containerHost.empty()) {
            facts.insert(facts.begin() + 1, {"Containers", view.spec.containerBootstrap()});
        }
        if (view.demoRunning) {
            facts.push_back({"Demo shop", "running"});
        }
        return columns(facts) + nodeTable(view) + section(partitionRows(view)) + section(groupRows(view)) +
               appTable(view.workload) + faultTable(view.faults) + requestFaultTables(view.faults);
    }

    std::string done(const Status& /*status*/, std::string_view sentence) const override {
        return printable(sentence) + '\n';
    }

    std::string rewound(const cluster::actions::Rewind& rewind,
                        const cluster::Outcome& outcome) const override {
        std::vector<Row> rows{{"TOPIC", "PARTITION", "FROM", "TO", "LAG"}};
        for (const cluster::OffsetMove& move : outcome.moves) {
            rows.push_back({printable(move.partition.topic), to_string(move.partition.partition),
                            move.from ? to_string(raw(*move.from)) : "-", to_string(raw(move.to)),
                            to_string(move.highWatermark - move.to)});
        }
        return fmt::format("{}\nGroup {} {}\n{}\n", columns(rows), printable(rewind.group),
                           rewind.dryRun ? "would move as above. Nothing was changed."
                                         : "was moved. Its members rejoin, and read from there.",
                           assignNote);
    }

    std::string event(const Event& event, bool all) const override {
        const cluster::Explanation explanation = cluster::explain(event);
        if (!all && (explanation.routine || explanation.internal)) {
            return {};
        }
        return fmt::format("{}  {}\n", clockOf(event.time), sentencesOf(event));
    }

    std::string simulated(const Campaign& all) const override {
        std::string text;
        for (const campaign::Run& run : all.runs) {
            text += run.violations.empty() ? "" : storyOf(run);
        }
        if (all.runs.size() == 1) {
            const campaign::Run& run = all.runs.front();
            text += fmt::format("Seed {} has trace hash {:016x}, with {} faults on {}.\n", run.seed,
                                run.traceHash, run.faults, run.plan);
        }
        text += fmt::format("Runs: {}. With a violation: {}. Simulated {:.0f} s in {:.1f} s.\n",
                            all.runs.size(), all.failures(), all.simulatedSeconds(), all.seconds);
        const auto sum = [&](int64_t campaign::VerdictTally::* count) {
            int64_t total = 0;
            for (const campaign::Run& run : all.runs) {
                total += run.verdicts.*count;
            }
            return total;
        };
        using Verdicts = campaign::VerdictTally;
        text += fmt::format("Verdicts of the trace that were checked: {} acknowledged, {} lost, {} probably "
                            "lost, {} duplicated, {} never fetched, {} redelivered.\n",
                            sum(&Verdicts::acknowledged), sum(&Verdicts::lost), sum(&Verdicts::probablyLost),
                            sum(&Verdicts::duplicated), sum(&Verdicts::neverFetched),
                            sum(&Verdicts::redelivered));
        return text + (all.unreached.empty() ? "Every rare path was reached.\n"
                                             : fmt::format("Rare paths that no run reached: {}.\n",
                                                           fmt::join(all.unreached, ", ")));
    }

    std::string course(const std::string& language) const override {
        std::string text;
        for (const scenario::Chapter& chapter : scenario::course()) {
            text += '\n' + chapter.title.in(language) + '\n';
            for (const scenario::Lesson& lesson : chapter.lessons) {
                text += fmt::format("  {:<22}{:>3} min  {}\n", lesson.name, lesson.scenario.minutes,
                                    withoutEmphasis(lesson.scenario.title.in(language)));
            }
        }
        return text.substr(1);
    }

    std::string performed(const Performance& all, const std::string& language) const override {
        std::string text;
        std::vector<Row> rows(1);
        if (const auto& comparison = all.scenario.comparison) {
            rows = {{printable(comparison->setting)}};
            for (const scenario::Comparison::Row& row : comparison->rows) {
                rows.push_back({printable(withoutEmphasis(row.label.in(language)))});
            }
        }
        for (const Performance::Run& run :
             all.cure ? std::vector{all.run, *all.cure} : std::vector{all.run}) {
            rows.front().push_back(printable(run.value));
            for (size_t index = 1; index < rows.size(); ++index) {
                const auto value = run.report.samples.back().values[index - 1];
                rows[index].push_back(
                    value ? scenario::Text::plainly(
                                *value, all.scenario.comparison.value().rows[index - 1].quantity.unit)
                          : "-");
            }
            for (const std::string& failure : run.report.failures) {
                text +=
                    printable(run.value.empty() ? failure : fmt::format("With {}: {}", run.value, failure)) +
                    '\n';
            }
        }
        const workload::Tally& ledger = all.run.report.ledger;
        text += fmt::format("{}. Acknowledged {}, lost {}, duplicated {}, reprocessed {}.\n",
                            all.passed() ? "Passed" : "FAILED", ledger.acknowledged, ledger.lost,
                            ledger.duplicated, ledger.reprocessed);
        if (!all.run.traceHash.empty()) {
            text += fmt::format("Seed {} has trace hash {}.\n", all.seed, all.run.traceHash);
        }
        if (const auto differs = all.differs()) {
            text += fmt::format("This run {} the one that Vitrine {} saved.\n",
                                *differs ? "has the same steps, but differs from" : "is exactly",
                                printable(all.scenario.recorded.value().version));
        }
        return rows.size() > 1 ? section(std::move(rows)).substr(1) + '\n' + text : text;
    }

    std::string topics(const cluster::ClusterView& view, bool internalToo) const override {
        std::vector<Row> rows{{"TOPIC", "PARTITIONS", "REPLICAS", "OFFSETS KEPT"}};
        for (const cluster::TopicView& topic : view.topics) {
            int64_t kept = 0;
            for (const cluster::PartitionView& partition : topic.partitions) {
                kept += raw(partition.highWatermark) - raw(partition.logStart);
            }
            if (internalToo || !topic.internal) {
                rows.push_back(
                    {printable(topic.name), to_string(topic.partitions.size()),
                     to_string(topic.partitions.empty() ? 0 : topic.partitions.front().replicas.size()),
                     to_string(kept)});
            }
        }
        return rows.size() > 1 ? columns(rows) : "There are no topics.\n";
    }

    std::string topic(const cluster::ClusterView& view, const cluster::TopicView& topic) const override {
        return columns(partitionRows(view, &topic)) + settingTable(topic.configs);
    }

    std::string groups(const cluster::ClusterView& view) const override {
        return view.groups.empty() ? "There are no groups.\n" : columns(groupRows(view));
    }

    std::string group(const cluster::ClusterView& view, const cluster::GroupView& group) const override {
        const cluster::RecordsToRead toRead = live::countRecordsToRead(view, {&group, 1});
        const bool shares = group.kind == GroupKind::Share;
        std::vector<Row> rows{{"TOPIC", "PARTITION", shares ? "START" : "COMMITTED", "END", "LAG", "BACKLOG",
                               "TO READ", "MEMBER", ""}};
        for (const cluster::GroupPartitionView& each : group.partitions) {
            rows.push_back({printable(each.partition.topic), to_string(each.partition.partition),
                            each.committed ? to_string(raw(*each.committed)) : "-",
                            to_string(raw(each.highWatermark)), numberOrDash(each.lag),
                            to_string(each.backlog), numberOrDash(toRead.of(each)),
                            textOrDash(shares ? membersSharing(group, each.partition) : each.owner),
                            blockageOf(view, view.partition(each.partition))});
        }
        std::vector<Row> facts{{"State", std::string(stateOf(group))},
                               {"Type", std::string(nameOf(group.kind))},
                               {"Members", to_string(group.members.size())},
                               {"Assignor", textOrDash(group.protocol)},
                               {"Coordinator", idOrDash(group.coordinator)}};
        if (group.topology && !group.topology->notReady.empty()) {
            facts.push_back({"Not ready", printable(group.topology->notReady)});
        }
        const auto settings = view.groupConfigs.find(group.id);
        return columns(facts) + '\n' + columns(rows) + detailTables(view, group) +
               (settings != view.groupConfigs.end() ? settingTable(settings->second) : "");
    }

    std::string produced(const std::string& topic, size_t count) const override {
        return fmt::format("Sent {} record{} to {}.\n", count, count == 1 ? "" : "s", printable(topic));
    }

    std::string checkpoints(const std::vector<live::checkpoints::Summary>& all) const override {
        std::vector<Row> rows{{"CHECKPOINT", "SAVED", "SIZE"}};
        for (const auto& each : all) {
            rows.push_back({printable(each.name), fmt::format("{:%F %T}", fmt::localtime(each.time / 1000)),
                            fmt::format("{:.1f} MB", static_cast<double>(each.bytes) / 1e6)});
        }
        return all.empty() ? "There are no checkpoints.\n" : columns(rows);
    }

    std::string stopped(const std::string& directory, bool wasRunning) const override {
        return wasRunning
                   ? fmt::format("The cluster has stopped. Its data stays in {}.\n", printable(directory))
                   : fmt::format("No cluster is running in {}.\n", printable(directory));
    }

    std::string deleted(const std::string& directory, bool existed) const override {
        return existed ? fmt::format("The cluster in {} is deleted.\n", printable(directory))
                       : fmt::format("There is no cluster in {}.\n", printable(directory));
    }

    std::string failure(std::string_view /*kind*/, std::string_view /*message*/) const override { return {}; }
};

} // namespace

const Style& textStyle() {
    static const TextStyle style;
    return style;
}

} // namespace vitrine::ctl
