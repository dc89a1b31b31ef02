#include "core/control/scenario/figures.h"

#include "core/observe/view/applications.h"

#include <algorithm>

#include <fmt/format.h>

namespace vitrine::scenario {
namespace {

using cluster::Finding;
using cluster::ReadCounts;

/// Those with evidence since the first step, about the client, group or topic `name`, or about any.
int64_t countFindings(const Figure::Asked& asked, const std::string& name,
                      const std::function<bool(const Finding&)>& counts) {
    return std::ranges::count_if(asked.facts.stage.applications()->findings, [&](const Finding& each) {
        return counts(each) && each.last >= asked.facts.startedAt &&
               (name.empty() || name == each.clientId || name == each.group || name == each.topic);
    });
}

Figure ofSeverity(std::string_view name, cluster::Severity severity) {
    return {name, Figure::Takes::MaybeSubject, [severity](const Figure::Asked& asked) {
                return countFindings(asked, asked.subject,
                                     [&](const Finding& each) { return each.severity == severity; });
            }};
}

Figure ofReads(std::string_view name, int64_t ReadCounts::* count) {
    return {name, Figure::Takes::MaybeSubject, [count](const Figure::Asked& asked) {
                const auto now = asked.facts.stage.applications();
                if (!asked.subject.empty() && !now->reads.contains(asked.subject) &&
                    asked.facts.stage.view()->group(asked.subject) == nullptr) {
                    throw Absent(fmt::format("There is no group '{}'.", asked.subject));
                }
                int64_t sum = 0;
                for (const auto& [applications, sign] :
                     {std::pair(now, 1), {asked.facts.applicationsBefore, -1}}) {
                    for (const auto& [group, counts] : applications->reads) {
                        sum += asked.subject.empty() || group == asked.subject ? sign * (counts.*count) : 0;
                    }
                }
                return sum;
            }};
}

} // namespace

std::optional<workload::Tally> tracedTally(const Facts& facts, const std::string& clientId) {
    const auto now = facts.stage.applications();
    if (!now->writes.contains(clientId)) {
        return std::nullopt;
    }
    workload::Tally sum;
    for (const auto& [applications, sign] : {std::pair(now, 1), {facts.applicationsBefore, -1}}) {
        if (const auto found = applications->writes.find(clientId); found != applications->writes.end()) {
            const cluster::WriteCounts& counts = found->second;
            sum.add({.acknowledged = counts.acknowledged,
                     .lost = counts.lost + counts.probablyLost,
                     .duplicated = counts.duplicated},
                    sign);
        }
    }
    return sum;
}

std::vector<Figure> applicationFigures() {
    using Takes = Figure::Takes;
    return {
        {"findings", Takes::FindingCode,
         [](const Figure::Asked& asked) {
             return countFindings(asked, asked.text,
                                  [&](const Finding& each) { return each.code == asked.subject; });
         }},
        ofSeverity("doctor errors", cluster::Severity::Error),
        ofSeverity("doctor warnings", cluster::Severity::Warning),
        ofReads("never fetched", &ReadCounts::neverFetched),
        ofReads("redelivered", &ReadCounts::redelivered),
        {"fired faults", Takes::Nothing,
         [](const Figure::Asked& asked) {
             const auto view = asked.facts.stage.view();
             int64_t sum = 0;
             for (const cluster::ArmedFault& armed : view->faults.requests) {
                 sum += armed.fired;
             }
             return sum;
         }},
        {"held requests", Takes::Nothing,
         [](const Figure::Asked& asked) { return std::ssize(asked.facts.stage.view()->faults.held); }},
    };
}

} // namespace vitrine::scenario
