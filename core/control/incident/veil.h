#pragma once

#include "core/observe/doctor/query.h"
#include "core/observe/view/view.h"

// What someone on call sees: all that the cluster does, and nothing of what was done to it until the page.

namespace vitrine::incident {

/// Without the faults and the doctor's findings. What is frozen, hung or slowed seems to run.
cluster::ClusterView veiled(cluster::ClusterView view, Timestamp pagedAt);
/// Without its cause. Nothing for one that tells of a hidden step.
std::optional<Event> veiled(Event event, Timestamp pagedAt);
/// Without the findings, and the reasons in a record's journey.
doctor::Answer veiled(doctor::Answer answer);

} // namespace vitrine::incident
