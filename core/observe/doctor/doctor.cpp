#include "core/observe/doctor/doctor.h"

#include "core/base/check.h"
#include "core/observe/doctor/codes.h"
#include "core/observe/doctor/diagnosis.h"

namespace vitrine::doctor {

namespace {

constexpr size_t maxClientsPerFinding = 32;

} // namespace

void Doctor::take(NodeId node, const notes::OfRanges& notes) {
    traffic_.take(node, notes, history_.breaksConnections());
    for (const notes::Commit& commit : notes.commits) {
        history_.take(commit);
    }
    for (const notes::Delivery& delivery : notes.deliveries) {
        queues_.take(node, delivery);
    }
}

void Doctor::onEvent(const Event& event) {
    history_.onEvent(event);
    const auto* added = std::get_if<events::PartitionsAdded>(&event.body);
    if (const TopicPast* topic = added != nullptr ? history_.topic(added->topic) : nullptr) {
        traffic_.forgetRuns(topic->id);
    }
}

std::vector<Finding> Doctor::diagnose(const cluster::ClusterView& view,
                                      const cluster::Applications& applications) {
    sampler_.catchUp(view, traffic_, clients_);
    Diagnosis diagnosis{view, applications, clients_, trace_, traffic_, history_, queues_, sampler_};
    // In this order, since a cause hides its effects, and a harm its risk.
    for (const auto check : {checkRecords, checkRequests, checkProducers, checkTopics, checkSamples,
                             checkTransactions, checkProgress, checkAssignments, checkQueues}) {
        check(diagnosis);
    }
    const auto rank = [](const Finding& each) {
        return std::pair(-int{raw(each.severity)}, std::ranges::find(codes, each.code) - codes.begin());
    };
    std::ranges::stable_sort(diagnosis.findings, {}, rank);

    std::vector<Finding> findings;
    std::map<std::string, size_t> counts;
    for (Finding& finding : diagnosis.findings) {
        VITRINE_CHECK(std::ranges::count(codes, finding.code) == 1);
        if (++counts[finding.code] > maxFindingsPerCode) {
            continue;
        }
        finding.clients.resize(std::min(finding.clients.size(), maxClientsPerFinding));
        for (Phrase* text : {&finding.what, &finding.why, &finding.cure}) {
            for (std::string& argument : text->arguments) {
                argument = notes::shortened(argument);
            }
        }
        findings.push_back(std::move(finding));
    }
    return findings;
}

} // namespace vitrine::doctor
