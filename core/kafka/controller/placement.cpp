#include "core/kafka/controller/placement.h"

#include <fmt/format.h>

namespace vitrine::controller {

using metadata::NodeIds;

namespace {

/// Puts first, in their order, those that bring a rack which the ones before them lack. Then the same again.
void alternateRacks(const metadata::Image& image, NodeIds& brokers) {
    std::map<std::optional<std::string>, int32_t> seen;
    std::map<NodeId, int32_t> round;
    for (const NodeId id : brokers) {
        round[id] = seen[image.broker(id)->rack]++;
    }
    std::ranges::stable_sort(brokers, {}, [&](NodeId id) { return round.at(id); });
}

} // namespace

Result<std::vector<NodeIds>> placeReplicas(const metadata::Image& image, int32_t partitions,
                                           int32_t replicationFactor, Random& random) {
    NodeIds active;
    NodeIds others;
    for (const auto& [id, broker] : image.brokers()) {
        if (!broker.cordoned) {
            (broker.isActive() ? active : others).push_back(id);
        }
    }
    const int64_t usable = std::ssize(active) + std::ssize(others);
    if (active.empty() || usable < replicationFactor) {
        const std::string why =
            usable < std::ssize(image.brokers())
                ? fmt::format("{} of the {} brokers are cordoned by cordoned.log.dirs",
                              std::ssize(image.brokers()) - usable, image.brokers().size())
            : active.empty() ? "all brokers are fenced"
                             : fmt::format("only {} broker(s) are registered", usable);
        return fail(ErrorCode::InvalidReplicationFactor,
                    fmt::format("Unable to replicate the partition {} time(s): {}.", replicationFactor, why));
    }
    const size_t count = active.size();
    const size_t start = random.index(count);
    const size_t shift = random.index(count);
    std::vector<NodeIds> assignment(partitions);
    for (size_t partition = 0; partition < assignment.size(); ++partition) {
        NodeIds& replicas = assignment[partition];
        const size_t leader = start + partition;
        replicas.push_back(active[leader % count]);
        for (size_t i = 1; i < count; ++i) {
            replicas.push_back(
                active[(leader + 1 + ((shift + (partition / count) + i) % (count - 1))) % count]);
        }
        alternateRacks(image, replicas);
        for (size_t i = 0; i < others.size(); ++i) {
            replicas.push_back(others[(partition + i) % others.size()]);
        }
        replicas.resize(replicationFactor);
    }
    return assignment;
}

Result<> validateReplicas(const metadata::Image& image, const NodeIds& replicas, size_t replicationFactor) {
    const auto refuse = [](const std::string& why) {
        return fail(ErrorCode::InvalidReplicaAssignment, "The manual partition assignment " + why + ".");
    };
    if (replicas.empty()) {
        return refuse("has an empty replica list");
    }
    if (replicas.size() != replicationFactor) {
        return refuse(fmt::format("has a partition with {} replica(s), but the others have {}",
                                  replicas.size(), replicationFactor));
    }
    for (const NodeId id : replicas) {
        if (image.broker(id) == nullptr) {
            return refuse(fmt::format("names broker {}, which is not registered", id));
        }
        if (image.broker(id)->cordoned) {
            return refuse(fmt::format("names broker {}, which is cordoned by cordoned.log.dirs", id));
        }
        if (std::ranges::count(replicas, id) > 1) {
            return refuse(fmt::format("names broker {} more than once", id));
        }
    }
    if (std::ranges::none_of(replicas, [&](NodeId id) { return image.isActive(id); })) {
        return refuse("has a partition whose brokers are all fenced or shutting down");
    }
    return {};
}

} // namespace vitrine::controller
