#pragma once

#include "core/observe/doctor/queues.h"
#include "core/observe/doctor/sampler.h"

namespace vitrine::doctor {

/// Says what is wrong with the clients, why, and how to cure it. docs/troubleshooting.md has its rules.
class Doctor {
public:
    /// All three outlive the doctor, and are told everything before it is.
    Doctor(const clients::Clients& clients, const trace::Trace& trace, const trace::ReadLogs& readLogs)
        : clients_(clients), trace_(trace), traffic_(clients), history_(clients, traffic_),
          queues_(clients, history_), sampler_(readLogs) {}

    void take(NodeId node, const notes::OfRanges& notes);
    void onEvent(const Event& event);
    void onUpdate(const cluster::Update& update) {
        history_.onUpdate(update);
        queues_.onUpdate(update);
    }

    /// The worst first. `applications` has all but the findings.
    std::vector<cluster::Finding> diagnose(const cluster::ClusterView& view,
                                           const cluster::Applications& applications);

private:
    const clients::Clients& clients_;
    const trace::Trace& trace_;
    Traffic traffic_;
    History history_;
    Queues queues_;
    Sampler sampler_;
};

} // namespace vitrine::doctor
