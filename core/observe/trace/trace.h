#pragma once

#include "core/events/range_notes.h"
#include "core/observe/clients/clients.h"
#include "core/observe/inspect/logs.h"
#include "core/observe/trace/journey.h"
#include "core/observe/trace/verdicts.h"

namespace vitrine::trace {

/// Runs its second argument on a node's logs, within the call, whether or not the node runs.
using ReadLogs = std::function<void(NodeId, const std::function<void(inspect::Logs&)>&)>;

/// Joins the brokers' notes into what became of each record. It remembers a bounded amount.
class Trace {
public:
    /// What its partitions may hold. While a list grows, it briefly needs more than twice as much.
    static constexpr size_t defaultBytes = size_t{10} << 20;
    /// How long a verdict waits for notes that could contradict it. The `Tick`s tell the time.
    static constexpr int64_t settleMs = 600;

    /// `clients` outlives the trace.
    Trace(const clients::Clients& clients, ReadLogs readLogs, size_t bytes = defaultBytes);
    ~Trace();

    void take(NodeId node, const notes::OfRanges& notes);
    void onEvent(const Event& event);
    void onUpdate(const cluster::Update& update);

    /// Old verdicts of one client or group, topic and cause are merged into one, with the sum of their
    /// counts.
    std::vector<Loss> losses() const;
    std::vector<Duplication> duplicates() const;
    std::vector<Skip> skips() const;
    std::vector<Gap> gaps() const;

    /// Adds the counts and rates of records, to the whole and to each client.
    void count(cluster::Applications& applications) const;
    cluster::DeliveryTimes delivery() const;
    /// An offset that was truncated and written again has two, the older first.
    Result<std::vector<Journey>> follow(const Follow& wanted, const cluster::ClusterView& view) const;

    /// What its partitions hold now.
    size_t bytes() const;

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace vitrine::trace
