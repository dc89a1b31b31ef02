#pragma once

#include "core/base/callback.h"
#include "core/base/error.h"
#include "core/control/actions/action.h"
#include "core/events/wire.h"
#include "core/observe/inspect/logs.h"
#include "core/observe/view/view.h"

namespace vitrine::doctor {
struct Query;
struct Answer;
} // namespace vitrine::doctor

namespace vitrine::cluster {

/// What a cluster can show and do. The window asks for these, and never which kind of cluster it has.
struct Capabilities {
    /// The pid and the memory of each node.
    bool showsProcesses = true;
    /// Who is connected, how many bytes they send, and each of their requests.
    bool showsClients = true;
    /// Segments, indexes and the metadata log. Records are then cheap enough to count, too.
    bool showsFiles = true;
    /// Whom each controller voted for, and that none of them is active.
    bool showsElections = true;
    /// The user's own programs can connect to its brokers and its schema registry.
    bool acceptsClients = true;
    /// Nodes can be added, configured, stopped and given faults, and replicas moved without a second look.
    bool controlsNodes = true;
    /// The built-in applications and the demo shop.
    bool runsApps = true;
    bool changesSchemas = true;
    /// Kafka itself moves the offsets only of a group without members.
    bool rewindsRunningGroups = true;
};

/// A cluster, live, simulated or attached: Actions in, views and events out.
/// No call blocks. Callbacks may come on another thread, and none comes after the destructor has returned.
class Cluster {
public:
    class Watcher {
    public:
        virtual ~Watcher() = default;
        /// At most ten times a second.
        virtual void onView(std::shared_ptr<const ClusterView> view) = 0;
        /// First the recent past, then each new one.
        virtual void onEvents(std::vector<Event> events) = 0;
        /// While it is capturing.
        virtual void onMessages(std::vector<WireMessage> /*messages*/) {
        } // NOLINT(performance-unnecessary-value-param)
        /// The cluster has ended or is out of reach. The last call.
        virtual void onEnded(const Error& why) = 0;
    };

    virtual ~Cluster() = default;

    /// They never change.
    virtual Capabilities capabilities() const { return {}; }
    /// Called once. The watcher outlives the cluster.
    virtual void watch(Watcher& watcher) = 0;
    virtual void perform(Action action, Callback<Result<Outcome>> done) = 0;
    /// Starts or stops showing the watcher each request and response.
    virtual void capture(bool on) = 0;
    /// Runs `read` on a node's logs, whether or not the node runs. It must not write or throw, and should be
    /// brief.
    virtual void inspect(NodeId node, Callback<inspect::Logs&> read) = 0;
    /// Asks the trace or the doctor.
    virtual void ask(const doctor::Query& query, Callback<const doctor::Answer&> done) = 0;
};

} // namespace vitrine::cluster
