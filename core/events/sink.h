#pragma once

#include "core/events/events.h"
#include "core/events/rare_path.h"
#include "core/events/reports.h"
#include "core/events/wire.h"

namespace vitrine {

namespace notes {
class Notebook;
struct OfClients;
struct FaultMatch;
} // namespace notes

/// A node's side channel to whoever watches. It never blocks, and never calls back.
class EventSink {
public:
    virtual ~EventSink() = default;

    /// The sink adds the node and the time.
    virtual void record(events::Body body, Cause cause = {}) = 0;
    virtual void report(NodeReport report) = 0;
    /// While true, a node holds its report back and lets the changes pile up into one.
    virtual bool isCongested() const { return false; }
    virtual void countDown(Countdown /*countdown*/) {} // NOLINT(performance-unnecessary-value-param)

    /// While true, a node shows it each message. The sink adds the node.
    virtual bool isCapturing() const { return false; }
    virtual void capture(WireMessage /*message*/) {} // NOLINT(performance-unnecessary-value-param)

    /// Where a broker notes ranges for the trace. It outlives a kill. Null where nobody reads it.
    virtual notes::Notebook* notebook() { return nullptr; }
    virtual void note(const notes::OfClients& /*notes*/) {}
    virtual void note(const notes::FaultMatch& /*match*/) {}

    /// Only the simulator counts these.
    virtual void reach(RarePath /*path*/) {}
};

} // namespace vitrine
