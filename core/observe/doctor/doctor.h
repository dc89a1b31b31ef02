#pragma once

#include "core/observe/trace/trace.h"

namespace vitrine::doctor {

/// Says what is wrong with the clients, why, and how to cure it.
class Doctor {
public:
    Doctor(const clients::Clients& /*clients*/, const trace::Trace& /*trace*/,
           const trace::ReadLogs& /*readLogs*/) {}

    void onEvent(const Event& /*event*/) {}
    void onUpdate(const cluster::Update& /*update*/) {}

    /// The worst first. `applications` has all but the findings.
    std::vector<cluster::Finding> diagnose(const cluster::ClusterView& /*view*/,
                                           const cluster::Applications& /*applications*/) {
        return {};
    }
};

} // namespace vitrine::doctor
