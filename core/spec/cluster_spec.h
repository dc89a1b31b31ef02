#pragma once

#include "core/base/error.h"
#include "core/kafka/node/node_spec.h"

#include <set>

namespace vitrine::cluster {

/// The shape of a cluster, and its settings.
struct ClusterSpec {
    static constexpr int32_t maxNodesPerRole = 9;
    static constexpr int32_t firstControllerId = 101;
    static constexpr const char* onBridge = "bridge";

    std::string clusterId;
    int32_t brokers = 3;
    int32_t controllers = 3;
    /// The first `controllers` brokers are the controllers.
    bool combined = false;
    Timing timing = Timing::Fast;
    /// What the user set: broker settings, or topic settings as defaults for all topics.
    Settings settings;
    std::string host = "127.0.0.1";
    /// One for each broker and controller, in the order of their ids.
    std::vector<uint16_t> brokerPorts;
    std::vector<uint16_t> controllerPorts;
    /// Brokers take turns: the first is in the first rack, and so on.
    std::vector<std::string> racks;
    /// Of the registry and the metrics. 0 in the simulator.
    uint16_t registryPort = 0;
    /// The name by which containers know this machine. With one, the brokers also listen from `containerPort`
    /// on.
    std::string containerHost;
    uint16_t containerPort = 0;
    /// Where that listener was asked to listen: an address, or `onBridge`.
    std::string containerBind = onBridge;
    /// What that comes to in this run.
    std::string containerAddress;
    /// The users of this machine who may connect besides the owner: names, numbers, or `all`.
    std::vector<std::string> allowedUsers;
    VITRINE_FIELDS(ClusterSpec, clusterId, brokers, controllers, combined, timing, settings, host,
                   brokerPorts, controllerPorts, racks, registryPort, containerHost, containerPort,
                   containerBind, containerAddress, allowedUsers)

    /// Checks the shape and the settings, but not the ports. Returns warnings about settings without effect.
    /// `stored` are the settings that the cluster had already.
    Result<std::vector<std::string>> validate(const Settings& stored = {}) const;
    /// Brokers first, then the controllers that are nothing else.
    std::vector<node::NodeSpec> nodes() const;
    std::vector<NodeId> nodeIds() const;
    NodeId controllerId(int32_t index) const { return NodeId{(combined ? 1 : firstControllerId) + index}; }
    /// Fails, and names those there are, for a node that the cluster lacks.
    Result<> checkNode(NodeId node) const;
    /// A combined node keeps its metadata log and its vote, since Raft has no promise for a wiped voter.
    std::string keptByWipe(NodeId node) const;
    std::vector<Endpoint> bootstrap() const;
    /// Those, and the controllers'.
    std::set<Endpoint> endpoints() const;
    /// These two are empty if there is none.
    std::string containerBootstrap() const;
    std::string registryUrl() const;
    /// Whether it was told to listen where other machines may reach it.
    bool isExposed() const {
        return !containerHost.empty() && containerBind != onBridge && !containerBind.starts_with("127.") &&
               containerBind != "::1";
    }
    /// Keeps the defaults that were chosen for the first size. New brokers have port 0.
    ClusterSpec withBrokers(int32_t count) const;
};

/// The users in a list with commas. `none` names nobody.
std::vector<std::string> usersIn(std::string_view list);

} // namespace vitrine::cluster
