#pragma once

#include "core/cluster/spec.h"
#include "core/live/live_cluster.h"
#include "core/live/posix.h"

namespace vitrine::live {

/// What `vitrine.json` holds.
struct ClusterRecord {
    cluster::ClusterSpec spec;
    bool demo = false;
    VITRINE_FIELDS(ClusterRecord, spec, demo)
};

/// `$XDG_DATA_HOME/vitrine`.
std::filesystem::path homeOfClusters();

/// Absolute and tidy. An empty one is the default directory.
std::filesystem::path resolveDirectory(const std::string& directory);

inline std::unexpected<OpenError> refuse(OpenError::Kind kind, std::string message) {
    return std::unexpected(OpenError{kind, std::move(message)});
}

/// A cluster's directory, locked for as long as this object or a process that inherited its descriptor lives.
class DataDirectory {
public:
    static constexpr int format = 1;
    static constexpr const char* socketName = "supervisor.sock";
    static constexpr const char* logName = "supervisor.log";
    static constexpr const char* checkpointsName = "checkpoints";

    /// Changes nothing. A missing directory is locked only once `create` makes it.
    static Opened<DataDirectory> lock(const std::filesystem::path& path);

    const std::filesystem::path& path() const { return path_; }
    int descriptor() const { return descriptor_.get(); }
    std::string logDirectory(NodeId node) const { return logDirectory(path_, node); }
    static std::string logDirectory(const std::filesystem::path& path, NodeId node);

    /// Nothing for a directory that is missing or empty.
    Opened<std::optional<ClusterRecord>> read() const;
    /// Makes it a new cluster's, and private to its user.
    Opened<void> create(const ClusterRecord& record);
    /// Atomic and durable.
    Opened<void> write(const ClusterRecord& record) const;
    /// Whether `erase` would find anything. Fails for a directory that it would refuse.
    static Opened<bool> holdsCluster(const std::filesystem::path& path);
    /// Deletes what Vitrine made in it, and nothing else.
    Opened<void> erase() const;

private:
    DataDirectory(std::filesystem::path path, Descriptor descriptor)
        : path_(std::move(path)), descriptor_(std::move(descriptor)) {}

    std::filesystem::path path_;
    Descriptor descriptor_;
};

} // namespace vitrine::live
