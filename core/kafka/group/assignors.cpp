#include "core/kafka/group/assignors.h"

#include <algorithm>

namespace vitrine::group {
namespace {

using Shares = std::vector<PartitionIds>;

Shares assignRanges(const std::vector<SubscribedTopic>& topics, const Shares& previous) {
    Shares shares(previous.size());
    for (const auto& [shape, subscribers] : topics) {
        int32_t next = 0;
        auto waiting = static_cast<int32_t>(subscribers.size());
        for (const size_t member : subscribers) {
            const int32_t end = next + (shape.partitions - next + waiting - 1) / waiting;
            for (; next < end; ++next) {
                shares[member].insert({shape.id, next});
            }
            --waiting;
        }
    }
    return shares;
}

size_t leastLoaded(const SubscribedTopic& topic, const Shares& shares) {
    return std::ranges::min(topic.subscribers, {}, [&](size_t member) { return shares[member].size(); });
}

/// Lets subscribers keep what they had of a topic, and returns the partitions that are left.
std::vector<PartitionId> keepPrevious(const SubscribedTopic& topic, const Shares& previous, Shares& shares) {
    const Uuid id = topic.shape.id;
    std::vector<bool> kept(static_cast<size_t>(topic.shape.partitions));
    for (const size_t member : topic.subscribers) {
        const auto end = previous[member].lower_bound({id, topic.shape.partitions});
        for (auto held = previous[member].lower_bound({id, 0}); held != end; ++held) {
            kept[static_cast<size_t>(held->index)] = true;
            shares[member].insert(*held);
        }
    }
    std::vector<PartitionId> left;
    for (int32_t index = 0; index < topic.shape.partitions; ++index) {
        if (!kept[static_cast<size_t>(index)]) {
            left.push_back({id, index});
        }
    }
    return left;
}

/// Moves one of `giver`'s partitions to the least loaded member that can take any, if that evens them out.
bool giveOne(size_t giver, const std::vector<SubscribedTopic>& topics, Shares& shares) {
    std::optional<std::pair<size_t, PartitionId>> best;
    size_t bestLoad = shares[giver].size() - 1;
    for (const SubscribedTopic& topic : topics) {
        const auto held = shares[giver].lower_bound({topic.shape.id, 0});
        if (held == shares[giver].end() || held->topic != topic.shape.id) {
            continue;
        }
        if (const size_t taker = leastLoaded(topic, shares); shares[taker].size() < bestLoad) {
            best = {taker, *held};
            bestLoad = shares[taker].size();
        }
    }
    if (best) {
        shares[best->first].insert(shares[giver].extract(best->second));
    }
    return best.has_value();
}

/// The most loaded member gives first, until none can. Each move lowers the sum of the loads' squares.
bool evenOut(const std::vector<SubscribedTopic>& topics, Shares& shares) {
    std::vector<size_t> givers;
    for (size_t member = 0; member < shares.size(); ++member) {
        if (shares[member].size() > 1) {
            givers.push_back(member);
        }
    }
    bool moved = false;
    while (!givers.empty()) {
        const auto giver =
            std::ranges::max_element(givers, {}, [&](size_t member) { return shares[member].size(); });
        if (giveOne(*giver, topics, shares)) {
            moved = true;
        } else {
            givers.erase(giver);
        }
    }
    return moved;
}

Shares assignUniformly(const std::vector<SubscribedTopic>& topics, const Shares& previous) {
    Shares shares(previous.size());
    std::vector<std::pair<const SubscribedTopic*, std::vector<PartitionId>>> unowned;
    unowned.reserve(topics.size());
    for (const SubscribedTopic& topic : topics) {
        unowned.emplace_back(&topic, keepPrevious(topic, previous, shares));
    }
    // Topics with the least choice go first, so that the others can fill the gaps.
    std::ranges::stable_sort(unowned, {}, [](const auto& entry) { return entry.first->subscribers.size(); });
    for (const auto& [topic, partitions] : unowned) {
        for (const PartitionId& partition : partitions) {
            shares[leastLoaded(*topic, shares)].insert(partition);
        }
    }
    while (evenOut(topics, shares)) {
    }
    return shares;
}

} // namespace

Assignor findAssignor(std::string_view name) {
    if (name == "uniform") {
        return assignUniformly;
    }
    return name == "range" ? assignRanges : nullptr;
}

} // namespace vitrine::group
