#pragma once

#include "core/control/scenario/cluster_file.h"
#include "core/worlds/live/live_cluster.h"

// Cluster files on disk, and making a cluster match one. All throw `std::runtime_error`.

namespace vitrine::live {

/// With `-` for standard input.
std::string readFile(const std::string& path, size_t mostBytes);

/// Reads and checks the files that it names, too. Those are relative to it.
scenario::ClusterFile loadClusterFile(const std::string& path);

/// Where the cluster of that file lives, unless told otherwise. It follows from the file's place.
std::string directoryOfClusterFile(const std::string& path);

/// What `options` leaves open, the file settles.
OpenOptions withClusterFile(OpenOptions options, const scenario::ClusterFile& file);

/// Adds what the running cluster lacks, and removes nothing. Returns a sentence for each difference that
/// stays.
std::vector<std::string> provision(const std::string& directory, const scenario::ClusterFile& file);

} // namespace vitrine::live
