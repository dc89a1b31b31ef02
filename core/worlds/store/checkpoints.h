#pragma once

#include "core/control/actions/action.h"
#include "core/worlds/store/data_directory.h"

// Copies of all of a cluster's nodes, in its own directory.

namespace vitrine::live::checkpoints {

struct Summary {
    std::string name;
    Timestamp time = 0;
    int64_t bytes = 0;
    int32_t brokers = 0;
};

/// Oldest first.
std::vector<Summary> list(const std::filesystem::path& directory);

/// What would go wrong, so that no node is stopped in vain.
Result<> check(const std::filesystem::path& directory, const cluster::ClusterSpec& spec,
               const cluster::actions::Checkpoint& action);

/// No node may run, except for a deletion. Nothing is replaced before its replacement is whole and on disk.
/// After a crash, a checkpoint is the old one or the new one, and the nodes' files are as they were, or half
/// restored.
Result<> perform(const std::filesystem::path& directory, const cluster::ClusterSpec& spec,
                 const cluster::actions::Checkpoint& action);

/// No node may start while it is.
bool isHalfRestored(const std::filesystem::path& directory);
/// Also deletes the drafts that a crash has left.
Result<> finishRestoring(const std::filesystem::path& directory, const cluster::ClusterSpec& spec);

} // namespace vitrine::live::checkpoints
