#include "app/ctl/applications.h"
#include "app/ctl/columns.h"
#include "app/ctl/json.h"

#include <fmt/ranges.h>

namespace vitrine::ctl {
namespace {

using cluster::Client;
using cluster::ClientProcess;

std::string_view connectionStateOf(const Client& client) {
    switch (client.process.state) {
    case ClientProcess::State::Frozen:
        return "frozen";
    case ClientProcess::State::Ended:
        return "ended";
    case ClientProcess::State::Running:
        break;
    }
    return client.connections > 0 ? "connected" : "disconnected";
}

Json describeClient(const Client& client) {
    Json errors = Json::object();
    for (const auto& [code, count] : client.errors) {
        errors[errorName(code)] = count;
    }
    const ClientProcess& process = client.process;
    return {{"client", client.clientId},
            {"state", connectionStateOf(client)},
            {"pid", process.pid == 0 ? Json() : Json(process.pid)},
            {"command", textOrNull(process.command)},
            {"built_in", process.kind == ClientProcess::Kind::BuiltIn},
            {"proxy", process.kind == ClientProcess::Kind::Proxy},
            {"library", textOrNull(client.library)},
            {"library_version", textOrNull(client.libraryVersion)},
            {"settings", toJson(client.settings)},
            {"connections", client.connections},
            {"first_seen", client.firstSeen},
            {"last_seen", client.lastSeen},
            {"groups", client.groups},
            {"writes_to", client.writesTo},
            {"reads_from", client.readsFrom},
            {"requests_per_second", client.requestsPerSecond},
            {"records_written_per_second", client.recordsWrittenPerSecond},
            {"records_fetched_per_second", client.recordsFetchedPerSecond},
            {"latency", toJson(client.times)},
            {"errors", errors},
            {"refused", client.refused},
            {"writes", toJson(client.writes)},
            {"reads", toJson(client.reads)}};
}

std::string paragraphOf(const Client& client) {
    const auto list = [](const auto& items) { return printable(fmt::to_string(fmt::join(items, ", "))); };
    const ClientProcess& process = client.process;
    std::vector<std::string> settings;
    for (const auto& [name, value] : client.settings) {
        settings.push_back(name + "=" + value);
    }
    std::vector<std::string> errors;
    for (const auto& [code, count] : client.errors) {
        errors.push_back(fmt::format("{} {}", count, errorName(code)));
    }
    std::vector<Row> facts{
        {"  Process", process.kind == ClientProcess::Kind::BuiltIn ? "built into Vitrine"
                      : process.pid == 0
                          ? "unknown"
                          : fmt::format("{}, {}{}", process.pid, printable(process.command),
                                        process.kind == ClientProcess::Kind::Proxy ? " (a proxy)" : "")},
        {"  Library", printable(trim(client.library + " " + client.libraryVersion))},
        {"  Settings", list(settings)},
        {"  Writes to", list(client.writesTo)},
        {"  Reads from", list(client.readsFrom)},
        {"  Groups", list(client.groups)},
        {"  Errors", list(errors)}};
    std::erase_if(facts, [](const Row& fact) { return fact.back().empty(); });
    return fmt::format("{} ({})\n{}", textOrDash(client.clientId), connectionStateOf(client), columns(facts));
}

} // namespace

void listClients(const Context& context) {
    live::BlockingCluster cluster = context.join();
    const std::vector<Client> all = orFail(examine(cluster)).clients;
    std::string text;
    for (const Client& client : all) {
        text += (text.empty() ? "" : "\n") + paragraphOf(client);
    }
    output(context.json  ? dump({{"clients", listOf(all, describeClient)}})
           : all.empty() ? "No client has connected yet.\n"
                         : text);
}

} // namespace vitrine::ctl
