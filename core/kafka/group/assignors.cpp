#include "core/kafka/group/assignors.h"

#include "core/base/check.h"

#include <algorithm>
#include <map>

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

/// Gives each partition of a pool to equally many members, whose loads then differ by one at most.
class PoolSharing {
public:
    PoolSharing(const std::vector<PartitionId>& pool, size_t members) : taken_(members) {
        const size_t holders = (members + pool.size() - 1) / pool.size();
        for (const PartitionId& partition : pool) {
            places_[partition] = holders;
        }
        load_ = holders * pool.size() / members;
        spare_ = holders * pool.size() % members;
    }

    /// `members` are positions in `previous` and `shares`.
    void share(const std::vector<size_t>& members, const Shares& previous, Shares& shares) {
        for (size_t at = 0; at < members.size(); ++at) {
            keep(taken_[at], previous[members[at]], load_);
        }
        for (size_t at = 0; at < members.size() && spare_ > 0; ++at) {
            keep(taken_[at], previous[members[at]], load_ + 1);
            spare_ -= taken_[at].size() > load_ ? 1 : 0;
        }
        for (PartitionIds& own : taken_) {
            while (own.size() < load_) {
                take(own, places_.begin()->first);
            }
        }
        while (!places_.empty()) {
            const PartitionId partition = places_.begin()->first;
            const auto taker = std::ranges::find_if(taken_, [&](const PartitionIds& own) {
                return own.size() == load_ && !own.contains(partition);
            });
            VITRINE_CHECK(taker != taken_.end());
            take(*taker, partition);
        }
        for (size_t at = 0; at < members.size(); ++at) {
            shares[members[at]].merge(taken_[at]);
        }
    }

private:
    void keep(PartitionIds& own, const PartitionIds& previous, size_t most) {
        for (const PartitionId& partition : previous) {
            if (own.size() < most && places_.contains(partition) && !own.contains(partition)) {
                take(own, partition);
            }
        }
    }

    void take(PartitionIds& own, PartitionId partition) {
        own.insert(partition);
        if (--places_.at(partition) == 0) {
            places_.erase(partition);
        }
    }

    /// How many more holders each partition needs, if it needs any.
    std::map<PartitionId, size_t> places_;
    Shares taken_;
    /// What every member gets, and how many get one more.
    size_t load_ = 0;
    size_t spare_ = 0;
};

} // namespace

Shares assignShared(const std::vector<SubscribedTopic>& topics, const PartitionIds& ready,
                    const Shares& previous) {
    const bool alike = std::ranges::all_of(
        topics, [&](const SubscribedTopic& topic) { return topic.subscribers.size() == previous.size(); });
    Shares shares(previous.size());
    std::vector<PartitionId> pool;
    for (const SubscribedTopic& topic : topics) {
        pool.insert(pool.end(), ready.lower_bound({topic.shape.id, 0}),
                    ready.lower_bound({topic.shape.id, topic.shape.partitions}));
        if (!pool.empty() && (!alike || &topic == &topics.back())) {
            PoolSharing(pool, topic.subscribers.size()).share(topic.subscribers, previous, shares);
            pool.clear();
        }
    }
    return shares;
}

Assignor findAssignor(std::string_view name) {
    if (name == "uniform") {
        return assignUniformly;
    }
    return name == "range" ? assignRanges : nullptr;
}

} // namespace vitrine::group
