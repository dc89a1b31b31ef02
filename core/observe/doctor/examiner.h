#pragma once

#include "core/events/sink.h"
#include "core/observe/view/fold.h"

#include <functional>

namespace vitrine::notes {
struct OfRanges;
}
namespace vitrine::inspect {
class Logs;
}
namespace vitrine::clients {
class Clients;
class ProcessTable;
} // namespace vitrine::clients
namespace vitrine::trace {
class Trace;
}

namespace vitrine::doctor {

struct Query;
struct Answer;

/// The clients, the trace and the doctor together, as each world runs them beside its fold. It only looks.
class Examiner {
public:
    /// `readLogs` runs its second argument on a node's logs, within the call. `processes` outlives the
    /// examiner.
    Examiner(clients::ProcessTable& processes,
             std::function<void(NodeId, const std::function<void(inspect::Logs&)>&)> readLogs);
    ~Examiner();

    void take(NodeId node, const notes::OfClients& notes);
    void take(NodeId node, const notes::OfRanges& notes);
    void onEvent(const Event& event);
    /// Each that the fold takes.
    void onUpdate(const cluster::Update& update);

    cluster::Applications examine(const cluster::ClusterView& view);
    Answer answer(const Query& query, const cluster::ClusterView& view);

    /// For the fold's `Tick`.
    cluster::DeliveryTimes delivery() const;
    const clients::Clients& clients() const;
    const trace::Trace& trace() const;

    /// How often a world examines while somebody watches.
    static constexpr Duration period = 500ms;

private:
    struct Parts;

    clients::ProcessTable& processes_;
    std::function<void(NodeId, const std::function<void(inspect::Logs&)>&)> readLogs_;
    std::unique_ptr<Parts> parts_;
};

} // namespace vitrine::doctor
