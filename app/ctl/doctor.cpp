#include "app/ctl/applications.h"
#include "app/ctl/columns.h"
#include "app/ctl/json.h"

#include <algorithm>
#include <thread>

#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

using cluster::Finding;
using cluster::Severity;

bool isError(const Finding& finding) {
    return finding.severity == Severity::Error;
}

std::string_view severityOf(const Finding& finding) {
    return std::array{"hint", "warning", "error"}.at(raw(finding.severity));
}

std::string cureOf(const Finding& finding) {
    return toText(finding.cure) + (finding.cureSettings.empty() ? "" : " " + printable(finding.cureSettings));
}

Json describeRange(const cluster::RecordRange& range) {
    return {{"topic", range.partition.topic},
            {"partition", range.partition.partition},
            {"first_offset", raw(range.from)},
            {"last_offset", raw(range.to - 1)}};
}

Json describeFinding(const Finding& finding) {
    return {{"code", finding.code},
            {"severity", severityOf(finding)},
            {"client", textOrNull(finding.clientId)},
            {"group", textOrNull(finding.group)},
            {"topic", textOrNull(finding.topic)},
            {"what", toText(finding.what)},
            {"why", toText(finding.why)},
            {"cure", cureOf(finding)},
            {"cure_settings", textOrNull(finding.cureSettings)},
            {"lesson", textOrNull(finding.lesson)},
            {"records", listOf(finding.records, describeRange)},
            {"first", finding.first},
            {"last", finding.last}};
}

std::string paragraphOf(const Finding& finding) {
    std::string text = fmt::format("{} [{}] {}.\n  {}\n  Cure: {}\n", severityOf(finding), finding.code,
                                   toText(finding.what), toText(finding.why), cureOf(finding));
    if (!finding.records.empty()) {
        const cluster::RecordRange& range = finding.records.front();
        text += fmt::format("  Follow a record: vitrinectl trace {}:{} {}\n",
                            printable(range.partition.topic), range.partition.partition, range.from);
    }
    if (!finding.lesson.empty()) {
        text += fmt::format("  Lesson: vitrinectl scenario run {}\n", finding.lesson);
    }
    return text;
}

bool isWanted(const Finding& finding, const commands::Doctor& wanted, const cluster::Applications& all) {
    const auto hasId = [&](cluster::ClientKey key) {
        return all.client(key) != nullptr && all.client(key)->clientId == wanted.clientId;
    };
    return (!wanted.clientId || finding.clientId == wanted.clientId ||
            std::ranges::any_of(finding.clients, hasId)) &&
           (!wanted.group || finding.group == wanted.group) &&
           (!wanted.topic || finding.topic == wanted.topic);
}

/// Otherwise a mistyped name would pass for a clean bill of health.
void warnOfUnknownNames(const commands::Doctor& wanted, const cluster::Applications& all,
                        const cluster::ClusterView& view) {
    if (wanted.clientId && !all.writes.contains(*wanted.clientId) &&
        std::ranges::count(all.clients, *wanted.clientId, &cluster::Client::clientId) == 0) {
        tell(fmt::format("Warning: there is no client '{}'. `vitrinectl clients` names them.",
                         *wanted.clientId));
    }
    if (wanted.group && view.group(*wanted.group) == nullptr) {
        tell(fmt::format("Warning: there is no group '{}'. `vitrinectl groups list` names them.",
                         *wanted.group));
    }
    if (wanted.topic && view.topic(*wanted.topic) == nullptr) {
        tell(fmt::format("Warning: there is no topic '{}'. `vitrinectl topics list` names them.",
                         *wanted.topic));
    }
}

Result<cluster::Applications> diagnoseNow(live::BlockingCluster& cluster) {
    auto answer = cluster.ask({doctor::Diagnose{}});
    return answer ? Result<cluster::Applications>(std::move(answer->applications))
                  : std::unexpected(answer.error());
}

} // namespace

Result<cluster::Applications> examine(live::BlockingCluster& cluster) {
    std::this_thread::sleep_for(live::BlockingCluster::reportDelay);
    return diagnoseNow(cluster);
}

bool consultDoctor(const Context& context, const commands::Doctor& command) {
    live::BlockingCluster cluster = context.join();
    const cluster::Applications all = orFail(examine(cluster));
    std::vector<Finding> findings = all.findings;
    std::erase_if(findings, [&](const Finding& each) { return !isWanted(each, command, all); });
    if (findings.empty()) {
        warnOfUnknownNames(command, all, *orFail(cluster.view()));
    }
    std::string text;
    for (const Finding& finding : findings) {
        text += (text.empty() ? "" : "\n") + paragraphOf(finding);
    }
    output(context.json          ? dump({{"findings", listOf(findings, describeFinding)}})
           : !text.empty()       ? text
           : all.clients.empty() ? "No client has connected yet, and the doctor finds nothing wrong.\n"
                                 : "The doctor finds nothing wrong.\n");
    return std::ranges::any_of(findings, isError);
}

Result<size_t> tellErrors(live::BlockingCluster& cluster) {
    // A connection is told at once, so a command that made none need not wait for the rest.
    auto all = diagnoseNow(cluster);
    if (all && !all->clients.empty()) {
        all = examine(cluster);
    }
    if (!all) {
        return std::unexpected(all.error());
    }
    size_t errors = 0;
    for (const Finding& finding : all->findings) {
        if (isError(finding)) {
            print(errors++ == 0 ? "\nVitrine's doctor found this while the command ran:\n\n" : "\n", stderr);
            print(paragraphOf(finding), stderr);
        }
    }
    return errors;
}

} // namespace vitrine::ctl
