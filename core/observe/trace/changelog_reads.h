#pragma once

#include "core/observe/trace/store.h"

namespace vitrine::trace {

/// How far the restore consumers of Kafka Streams have fetched. They belong to no group, and commit nothing.
std::vector<cluster::ChangelogRead> changelogReadsOf(const Store& store);

} // namespace vitrine::trace
