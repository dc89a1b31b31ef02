#pragma once

#include "core/cluster/cluster.h"

#include <filesystem>

// The one client of a supervisor, for the window and for vitrinectl.

namespace vitrine::live {

/// `$VITRINE_DIR`, else `$XDG_DATA_HOME/vitrine/default`, else `~/.local/share/vitrine/default`.
std::filesystem::path defaultDirectory();

enum class DemoChoice : uint8_t {
    /// The shop runs if it ran when the cluster last stopped.
    AsBefore,
    /// It also runs in a cluster that is created now.
    InNewCluster,
    Start,
};

/// What is left unset stays as the directory has it, or takes its default in a new cluster.
struct OpenOptions {
    static constexpr uint16_t defaultPort = 9092;
    static constexpr uint16_t defaultRegistryPort = 8081;
    static constexpr uint16_t defaultContainerPort = 19092;

    /// Empty for `defaultDirectory()`.
    std::string directory;
    /// These three must match a cluster that exists.
    std::optional<int32_t> brokers;
    std::optional<int32_t> controllers;
    std::optional<bool> combined;
    /// The first broker's. 0 picks free ports, or keeps the cluster's own while they are free.
    std::optional<uint16_t> port;
    std::optional<Timing> timing;
    Settings settings;
    DemoChoice demo = DemoChoice::AsBefore;
    std::optional<std::vector<std::string>> racks;
    /// For these two ports as well, 0 picks free ones.
    std::optional<uint16_t> registryPort;
    /// An empty one turns that listener off.
    std::optional<std::string> containerHost;
    std::optional<uint16_t> containerPort;
    std::optional<std::string> containerBind;
    /// As in `ClusterSpec`.
    std::optional<std::vector<std::string>> allowedUsers;
    VITRINE_FIELDS(OpenOptions, directory, brokers, controllers, combined, port, timing, settings, demo,
                   racks, registryPort, containerHost, containerPort, containerBind, allowedUsers)
};

/// Why a cluster could not be opened.
struct OpenError {
    enum class Kind : uint8_t {
        Failed,
        /// Trying again with `port = 0` is the cure.
        PortInUse,
        DirectoryInUse,
        /// It is not empty and not Vitrine's, or a newer Vitrine wrote it.
        DirectoryUnusable,
        /// An unknown or wrong setting, or another shape than the cluster has.
        WrongOptions,
        /// The running supervisor is another build of Vitrine.
        OtherBuild,
        NotRunning,
    };

    Kind kind = Kind::Failed;
    /// The cause and the cure, in English.
    std::string message;
    /// For `PortInUse`.
    uint16_t port = 0;
    VITRINE_FIELDS(OpenError, kind, message, port)
};

template <typename T>
using Opened = std::expected<T, OpenError>;

/// A cluster of real processes. Callbacks come on a thread of its own, and must not destroy it.
/// A cluster that was started here ends with this object, even if this process crashes.
/// The destructor then waits for the clean stop, which takes a moment.
/// After a clean stop, the error of `onEnded` has the code `None`.
class LiveCluster : public cluster::Cluster {
public:
    /// Joins the cluster that runs in the directory, whatever the other options say, or else starts it.
    /// Blocks until the nodes' processes run: they elect a controller and begin to serve just after.
    /// `vitrinectl` and `vitrine-node` must lie beside this program.
    static Opened<std::unique_ptr<LiveCluster>> open(const OpenOptions& options);
    /// The two halves of `open`.
    static Opened<std::unique_ptr<LiveCluster>> start(OpenOptions options);
    static Opened<std::unique_ptr<LiveCluster>> join(const std::string& directory);

    /// Absolute. It follows a rename.
    virtual std::filesystem::path directory() const = 0;
    virtual int64_t supervisorPid() const = 0;
    /// Whether the cluster ends with this object: it was started here, and `keepRunning` was not called.
    virtual bool ownsCluster() const = 0;
    /// Lets the cluster outlive this object, until `vitrinectl down`.
    virtual void keepRunning() = 0;
};

} // namespace vitrine::live
