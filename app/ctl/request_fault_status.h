#pragma once

#include "app/ctl/json.h"
#include "core/spec/faults.h"

// Faults on requests, as `status` shows them.

namespace vitrine::ctl {

/// One of the faults, and one of the requests that they hold.
std::string requestFaultTables(const cluster::Faults& faults);
Json describeRequestFault(const cluster::ArmedFault& armed, const std::vector<cluster::HeldRequest>& held);

} // namespace vitrine::ctl
