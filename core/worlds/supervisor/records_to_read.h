#pragma once

#include "core/observe/view/backlog.h"

namespace vitrine::live {

/// Counts in the brokers' files, so it blocks. `groups` are among those of `view`.
cluster::RecordsToRead countRecordsToRead(const cluster::ClusterView& view,
                                          std::span<const cluster::GroupView> groups);

} // namespace vitrine::live
