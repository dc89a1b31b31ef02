#pragma once

#include "core/events/events.h"
#include "core/events/rare_path.h"
#include "core/events/reports.h"

namespace vitrine {

/// A node's side channel to whoever watches. It never blocks, and never calls back.
class EventSink {
public:
    virtual ~EventSink() = default;

    /// The sink adds the node and the time.
    virtual void record(events::Body body, Cause cause = {}) = 0;
    virtual void report(NodeReport report) = 0;
    /// While true, a node holds its report back and lets the changes pile up into one.
    virtual bool isCongested() const { return false; }
    /// Only the simulator counts these.
    virtual void reach(RarePath /*path*/) {}
};

} // namespace vitrine
