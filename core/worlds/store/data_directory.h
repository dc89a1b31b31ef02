#pragma once

#include "core/worlds/os/held_directory.h"
#include "core/worlds/store/cluster_record.h"
#include "core/worlds/store/open_options.h"

namespace vitrine::live {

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
    static constexpr const char* socketName = "supervisor.sock";
    static constexpr const char* logName = "supervisor.log";
    static constexpr const char* checkpointsName = "checkpoints";
    /// A drill's verdict, and its next version while that is written.
    static constexpr const char* drillName = "drill";
    static constexpr const char* drillDraftName = "drill.tmp";
    /// A checkpoint's copy on its way to the nodes' places: while it is made, and once it is whole.
    static constexpr const char* stagingName = ".restoring.tmp";
    static constexpr const char* stagedName = ".restoring";

    /// Changes nothing. A missing directory is locked only once `create` makes it.
    static Opened<DataDirectory> lock(const std::filesystem::path& path);

    /// As in `HeldDirectory`: `path` is for showing, and `handle` for using.
    std::filesystem::path path() const { return held_.path(); }
    std::filesystem::path handle() const { return held_.handle(); }
    int descriptor() const { return held_.descriptor(); }
    std::string logDirectory(NodeId node) const { return logDirectory(path(), node); }
    static std::string logDirectory(const std::filesystem::path& path, NodeId node);

    /// Nothing for a directory that is missing or empty.
    Opened<std::optional<ClusterRecord>> read() const;
    /// Makes it a new cluster's, and private to its user.
    Opened<void> create(const ClusterRecord& record);
    /// Atomic and durable, with a spare copy. Files that say so already are left alone.
    Opened<void> write(const ClusterRecord& record) const;
    /// Whether `erase` would find anything. Fails for a directory that it would refuse.
    static Opened<bool> holdsCluster(const std::filesystem::path& path);
    /// Deletes what Vitrine made in it, and nothing else.
    Opened<void> erase() const;

private:
    explicit DataDirectory(HeldDirectory held) : held_(std::move(held)) {}

    HeldDirectory held_;
};

} // namespace vitrine::live
