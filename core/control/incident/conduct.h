#pragma once

#include "core/control/actions/action.h"
#include "core/control/incident/incident.h"
#include "core/observe/view/view.h"

// What someone on call may do.

namespace vitrine::incident {

/// Whether it would end every fault at once, or change the laws of the run.
bool isBlunt(const cluster::Action& action);

/// The first of the incident's `kept` settings that the Action would change: in an application, or by adding
/// another to its group. Empty if there is none.
std::string keptSettingChangedBy(const cluster::Action& action, const Incident& incident,
                                 const workload::Report& atPage);

} // namespace vitrine::incident
