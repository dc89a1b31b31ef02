#pragma once

#include "core/control/actions/cluster.h"
#include "core/env/file_system.h"
#include <deque>
#include <functional>

namespace vitrine::scenario {

/// A cluster as a scenario plays on it. Each call returns when it is done, and may throw `std::runtime_error`
/// if the cluster is gone.
class Stage {
public:
    virtual ~Stage() = default;

    virtual std::shared_ptr<const cluster::ClusterView> view() = 0;
    /// The clients and the findings as they are now.
    virtual std::shared_ptr<const cluster::Applications> applications() = 0;
    /// Oldest first. Valid until the next call.
    virtual const std::deque<Event>& events() = 0;
    virtual void inspect(NodeId node, const std::function<void(inspect::Logs&)>& read) = 0;

    virtual Result<cluster::Outcome> perform(const cluster::Action& action) = 0;
    /// Does not wait for it.
    virtual void begin(const cluster::Action& action) = 0;

    /// Since the scenario's first step.
    virtual Duration elapsed() = 0;
    /// In the simulator, `step` says how far to go among all that happens in that same microsecond.
    virtual void playUntil(Duration time, uint64_t step = UINT64_MAX) = 0;
};

} // namespace vitrine::scenario
