#include "app/ctl/request_fault_status.h"

#include "app/ctl/columns.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace vitrine::ctl {
namespace {

std::string fateWord(const rpc::RequestFault& fault) {
    return toJson(fault.fate).get<std::string>();
}

std::string effectOf(const rpc::RequestFault& fault) {
    using enum events::RequestFate;
    return fateWord(fault) +
           (fault.fate == Fail   ? " with " + errorName(fault.error)
            : fault.fate == Slow ? fmt::format(" by {} ms", fault.ms)
                                 : "") +
           (fault.after ? ", after its work" : "");
}

std::string filtersOf(const rpc::RequestFault& fault) {
    std::vector<std::string> filters;
    const auto add = [&](const char* name, const auto& value) {
        if (value) {
            filters.push_back(fmt::format("{} {}", name, *value));
        }
    };
    add("client", fault.clientId);
    add("pid", fault.pid);
    add("topic", fault.topic);
    add("group", fault.group);
    add("broker", fault.broker);
    return textOrDash(fmt::to_string(fmt::join(filters, ", ")));
}

} // namespace

std::string requestFaultTables(const cluster::Faults& faults) {
    std::vector<Row> set{{"REQUEST", "FAULT", "ONLY", "FIRED", "COUNT"}};
    for (const auto& [id, fault, fired] : faults.requests) {
        set.push_back({apiWord(fault.api), effectOf(fault), filtersOf(fault), fmt::to_string(fired),
                       fault.count ? fmt::to_string(*fault.count) : "all"});
    }
    std::vector<Row> held{{"HELD", "CLIENT", "BROKER", "SINCE", "WORK"}};
    for (const cluster::HeldRequest& each : faults.held) {
        const WireMessage& request = each.request;
        held.push_back({apiWord(protocol::ApiKey{request.apiKey}), textOrDash(request.clientId),
                        idOrDash(request.node), clockOf(request.time), each.after ? "done" : "not begun"});
    }
    return section(std::move(set)) + section(std::move(held));
}

Json describeRequestFault(const cluster::ArmedFault& armed, const std::vector<cluster::HeldRequest>& held) {
    const rpc::RequestFault& fault = armed.fault;
    Json holds = Json::array();
    for (const cluster::HeldRequest& each : held) {
        if (const WireMessage& request = each.request; each.fault == armed.id) {
            holds.push_back({{"node", raw(request.node)},
                             {"client", request.clientId},
                             {"time", request.time},
                             {"version", request.version},
                             {"bytes", request.size}});
        }
    }
    return {{"kind", fateWord(fault) + "_request"},
            {"api", apiWord(fault.api)},
            {"error", fault.fate == events::RequestFate::Fail ? Json(errorName(fault.error)) : Json()},
            {"ms", fault.fate == events::RequestFate::Slow ? Json(fault.ms) : Json()},
            {"after", fault.after},
            {"client", toJson(fault.clientId)},
            {"pid", toJson(fault.pid)},
            {"topic", toJson(fault.topic)},
            {"group", toJson(fault.group)},
            {"node", toJson(fault.broker)},
            {"count", fault.count ? Json(*fault.count) : Json("all")},
            {"fired", armed.fired},
            {"held", holds}};
}

} // namespace vitrine::ctl
