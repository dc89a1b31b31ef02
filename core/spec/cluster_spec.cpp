#include "core/spec/cluster_spec.h"

#include "core/base/text.h"
#include "core/kafka/metadata/config.h"
#include <fmt/ranges.h>

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::cluster {
namespace {

Settings withCreationDefaults(Settings settings, int32_t brokers) {
    const std::string replicas = std::to_string(std::min(3, brokers));
    const std::string minInsync = brokers >= 3 ? "2" : "1";
    settings.insert({{"default.replication.factor", replicas},
                     {"offsets.topic.replication.factor", replicas},
                     {"transaction.state.log.replication.factor", replicas},
                     {"min.insync.replicas", minInsync},
                     {"transaction.state.log.min.isr", minInsync}});
    // These two came later. A cluster that was resized before then has its first size only in the others.
    const auto number = [&](const char* name) {
        return metadata::ConfigValue{name, settings.at(name)}.number();
    };
    settings.try_emplace(
        "share.coordinator.state.topic.replication.factor",
        std::to_string(std::min<int64_t>({3, brokers, number("offsets.topic.replication.factor")})));
    settings.try_emplace("share.coordinator.state.topic.min.isr",
                         number("share.coordinator.state.topic.replication.factor") >= 3 ? "2" : "1");
    return settings;
}

} // namespace

Result<std::vector<std::string>> ClusterSpec::validate(const Settings& stored) const {
    for (const auto& [role, count] : {std::pair("brokers", brokers), std::pair("controllers", controllers)}) {
        if (count < 1 || count > maxNodesPerRole) {
            return fail(ErrorCode::InvalidConfig,
                        fmt::format("A cluster cannot have {} {}. Choose from 1 to {}.", count, role,
                                    maxNodesPerRole));
        }
    }
    if (combined && controllers > brokers) {
        return fail(ErrorCode::InvalidConfig,
                    fmt::format("In a combined cluster every controller is also a broker, so {} controllers "
                                "need as many brokers, not {}. Choose fewer controllers, or more brokers.",
                                controllers, brokers));
    }
    return metadata::validateChangedSettings(settings, stored);
}

std::vector<node::NodeSpec> ClusterSpec::nodes() const {
    node::NodeSpec common{
        .clusterId = clusterId, .timing = timing, .settings = withCreationDefaults(settings, brokers)};
    for (int32_t index = 0; index < controllers; ++index) {
        common.voters[controllerId(index)] = {host, controllerPorts.at(index)};
    }
    std::vector<node::NodeSpec> all;
    for (int32_t index = 0; index < brokers; ++index) {
        all.push_back(common);
        all.back().id = NodeId{1 + index};
        const Endpoint local{host, brokerPorts.at(index)};
        all.back().listeners.add(metadata::interBrokerListener, local, local);
        if (!containerHost.empty()) {
            const auto port = static_cast<uint16_t>(containerPort + index);
            all.back().listeners.add("CONTAINER", {containerAddress, port}, {containerHost, port});
        }
        if (!racks.empty()) {
            all.back().settings["broker.rack"] = racks[index % racks.size()];
        }
    }
    for (int32_t index = 0; !combined && index < controllers; ++index) {
        all.push_back(common);
        all.back().id = controllerId(index);
    }
    return all;
}

std::vector<NodeId> ClusterSpec::nodeIds() const {
    std::vector<NodeId> ids;
    for (int32_t index = 0; index < brokers + (combined ? 0 : controllers); ++index) {
        ids.push_back(index < brokers ? NodeId{1 + index} : controllerId(index - brokers));
    }
    return ids;
}

Result<> ClusterSpec::checkNode(NodeId node) const {
    const auto ids = nodeIds();
    if (std::ranges::count(ids, node) == 0) {
        return fail(fmt::format("There is no node {}. The nodes are {}.", node, fmt::join(ids, ", ")));
    }
    return {};
}

std::string ClusterSpec::keptByWipe(NodeId node) const {
    return combined && raw(node) <= controllers ? TopicPartition{std::string(metadataTopic), 0}.toString()
                                                : "";
}

ClusterSpec ClusterSpec::withBrokers(int32_t count) const {
    ClusterSpec resized = *this;
    resized.settings = withCreationDefaults(settings, brokers);
    resized.brokers = count;
    resized.brokerPorts.resize(static_cast<size_t>(count));
    return resized;
}

std::string ClusterSpec::containerBootstrap() const {
    std::vector<std::string> addresses;
    for (int32_t index = 0; !containerHost.empty() && index < brokers; ++index) {
        addresses.push_back(fmt::format("{}:{}", containerHost, containerPort + index));
    }
    return fmt::to_string(fmt::join(addresses, ","));
}

std::string ClusterSpec::registryUrl() const {
    return registryPort == 0 ? "" : fmt::format("http://{}:{}", host, registryPort);
}

std::vector<Endpoint> ClusterSpec::bootstrap() const {
    std::vector<Endpoint> all;
    all.reserve(brokerPorts.size());
    for (const uint16_t port : brokerPorts) {
        all.push_back({host, port});
    }
    return all;
}

std::set<Endpoint> ClusterSpec::endpoints() const {
    std::set<Endpoint> all;
    for (const auto& ports : {brokerPorts, controllerPorts}) {
        for (const uint16_t port : ports) {
            all.insert({host, port});
        }
    }
    return all;
}

std::vector<std::string> usersIn(std::string_view list) {
    std::vector<std::string_view> names = split(list, ",");
    std::erase(names, "none");
    return {names.begin(), names.end()};
}

} // namespace vitrine::cluster
