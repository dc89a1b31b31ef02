#pragma once

#include "core/observe/view/view.h"

namespace vitrine::cluster {

/// How many records a share group's member has acquired now, or without a member id all of them together.
/// Only the runs that the leader has reported are counted.
int64_t heldIn(const GroupPartitionView& progress, std::string_view member = {});
int64_t heldIn(const GroupView& group, std::string_view member = {});

} // namespace vitrine::cluster
