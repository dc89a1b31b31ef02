#pragma once

#include "app/ctl/json.h"

// What only share groups and Streams groups have, in both styles.

namespace vitrine::ctl {

/// Their windows, or their topology and tasks, each table after an empty line. Empty for other kinds.
std::string detailTables(const cluster::ClusterView& view, const cluster::GroupView& group);

/// Such as `3 members`. Empty if none is assigned that partition.
std::string membersSharing(const cluster::GroupView& group, const TopicPartition& partition);

/// Each is null for a group that has none.
Json describeWindow(const cluster::GroupView& group, const cluster::GroupPartitionView& progress);
Json describeTopology(const cluster::ClusterView& view, const cluster::GroupView& group);

} // namespace vitrine::ctl
