#include "app/ctl/applications.h"
#include "app/ctl/columns.h"
#include "app/ctl/json.h"

#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

Json describeLedger(workload::LedgerReport builtIn, const cluster::Applications& traced) {
    // Every group has every field, whichever of the two knows it.
    for (const auto& [group, counts] : traced.reads) {
        builtIn.groups.try_emplace(group);
    }
    Json ledger = toJson(builtIn);
    for (const auto& [group, tally] : builtIn.groups) {
        const auto found = traced.reads.find(group);
        ledger["groups"][group].update(
            toJson(found != traced.reads.end() ? found->second : cluster::ReadCounts()));
    }
    ledger["clients"] = toJson(traced.writes);
    return ledger;
}

std::string builtInTables(const workload::LedgerReport& ledger) {
    using fmt::to_string;
    std::vector<Row> producers{{"PRODUCER", "SENT", "ACKNOWLEDGED", "ABORTED", "STORED", "LOST", "DUPLICATED",
                                "REORDERED", "UNVERIFIED"}};
    for (const auto& [name, tally] : ledger.producers) {
        producers.push_back({printable(name), to_string(tally.sent), to_string(tally.acknowledged),
                             to_string(tally.aborted), to_string(tally.stored), to_string(tally.lost),
                             to_string(tally.duplicated), to_string(tally.reordered),
                             to_string(tally.unverified)});
    }
    std::vector<Row> groups{{"GROUP", "DELIVERED", "PROCESSED", "SKIPPED", "REPROCESSED", "ARCHIVED"}};
    for (const auto& [name, tally] : ledger.groups) {
        groups.push_back({printable(name), to_string(tally.delivered), to_string(tally.processed),
                          to_string(tally.skipped), to_string(tally.reprocessed), to_string(tally.archived)});
    }
    return section(std::move(producers)) + section(std::move(groups));
}

std::string tracedTables(const cluster::Applications& traced) {
    using fmt::to_string;
    std::vector<Row> clients{{"CLIENT", "ACKNOWLEDGED", "LOST", "PROBABLY LOST", "DUPLICATED"}};
    for (const auto& [id, counts] : traced.writes) {
        clients.push_back({textOrDash(id), to_string(counts.acknowledged), to_string(counts.lost),
                           to_string(counts.probablyLost), to_string(counts.duplicated)});
    }
    std::vector<Row> groups{{"GROUP", "FETCHED", "NEVER FETCHED", "REDELIVERED"}};
    for (const auto& [name, counts] : traced.reads) {
        groups.push_back({textOrDash(name), to_string(counts.fetched), to_string(counts.neverFetched),
                          to_string(counts.redelivered)});
    }
    return section(std::move(clients)) + section(std::move(groups));
}

} // namespace

void showLedger(const Context& context) {
    live::BlockingCluster cluster = context.join();
    const cluster::Applications traced = orFail(examine(cluster));
    const workload::LedgerReport builtIn = orFail(cluster.view())->workload.ledger;
    if (context.json) {
        output(dump(describeLedger(builtIn, traced)));
        return;
    }
    std::string text;
    for (const auto& [heading, tables] : {std::pair("As the brokers saw it:", tracedTables(traced)),
                                          {"As the built-in applications saw it:", builtInTables(builtIn)}}) {
        text += tables.empty() ? "" : fmt::format("{}{}\n{}", text.empty() ? "" : "\n", heading, tables);
    }
    output(text.empty() ? "No client has written or read a record since the cluster started.\n" : text);
}

} // namespace vitrine::ctl
