#pragma once

#include "core/control/actions/cluster.h"
#include "core/worlds/store/open_options.h"

// The one client of a supervisor, for the window and for vitrinectl.

namespace vitrine::live {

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
