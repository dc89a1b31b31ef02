#pragma once

#include "core/events/range_notes.h"
#include "core/observe/clients/clients.h"
#include "core/observe/inspect/logs.h"
#include "core/observe/trace/journey.h"

namespace vitrine::trace {

/// Runs its second argument on a node's logs, within the call, whether or not the node runs.
using ReadLogs = std::function<void(NodeId, const std::function<void(inspect::Logs&)>&)>;

/// Joins the brokers' notes into what became of each record. It remembers a bounded amount.
class Trace {
public:
    Trace(const clients::Clients& /*clients*/, const ReadLogs& /*readLogs*/) {}

    void take(NodeId /*node*/, const notes::OfRanges& /*notes*/) {}
    void onEvent(const Event& /*event*/) {}
    void onUpdate(const cluster::Update& /*update*/) {}

    /// Adds the counts and rates of records, to the whole and to each client.
    void count(cluster::Applications& /*applications*/) const {}
    /// Cheap: each tick of the fold asks for it.
    cluster::DeliveryTimes delivery() const { return {}; } // PLACEHOLDER
    /// An offset that was truncated and written again has two, the older first.
    Result<std::vector<Journey>> follow(const Follow& /*wanted*/,
                                        const cluster::ClusterView& /*view*/) const {
        return {};
    }
};

} // namespace vitrine::trace
