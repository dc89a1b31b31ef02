#include "core/kafka/client/assignor.h"

#include <algorithm>

namespace vitrine::client {
namespace {

struct Share {
    const std::string* memberId = nullptr;
    const Subscription* subscription = nullptr;
    std::vector<TopicPartition> partitions;

    bool wants(const std::string& topic) const { return subscription->topics.contains(topic); }
};

// Static members come first, by instance id, so that a restart with a new member id moves nothing.
std::vector<Share> sharesOf(const Subscriptions& members) {
    std::vector<Share> shares;
    for (const auto& [memberId, subscription] : members) {
        shares.push_back({&memberId, &subscription, {}});
    }
    std::ranges::sort(shares, {}, [](const Share& share) {
        return std::tuple(!share.subscription->instanceId, share.subscription->instanceId, *share.memberId);
    });
    return shares;
}

std::vector<TopicPartition> wantedPartitions(const std::vector<Share>& shares,
                                             const PartitionCounts& counts) {
    std::vector<TopicPartition> partitions;
    for (const auto& entry : counts) {
        const bool wanted =
            std::ranges::any_of(shares, [&](const Share& share) { return share.wants(entry.first); });
        for (int32_t index = 0; wanted && index < entry.second; ++index) {
            partitions.push_back({entry.first, index});
        }
    }
    return partitions;
}

void assignRanges(std::vector<Share>& shares, const PartitionCounts& counts) {
    for (const auto& entry : counts) {
        auto takers = static_cast<int32_t>(
            std::ranges::count_if(shares, [&](const Share& share) { return share.wants(entry.first); }));
        int32_t index = 0;
        for (Share& share : shares) {
            if (share.wants(entry.first)) {
                for (const int32_t end = index + ((entry.second - index + takers - 1) / takers); index < end;
                     ++index) {
                    share.partitions.push_back({entry.first, index});
                }
                --takers;
            }
        }
    }
}

void assignInTurn(std::vector<Share>& shares, const PartitionCounts& counts) {
    size_t turn = 0;
    for (const TopicPartition& partition : wantedPartitions(shares, counts)) {
        while (!shares[turn % shares.size()].wants(partition.topic)) {
            ++turn;
        }
        shares[turn++ % shares.size()].partitions.push_back(partition);
    }
}

Share& leastLoaded(std::vector<Share>& shares, const std::string& topic) {
    return *std::ranges::min_element(shares, {}, [&](const Share& share) {
        return std::pair(!share.wants(topic), share.partitions.size());
    });
}

// Of two claims to a partition, the one from the later generation is the true one.
std::map<TopicPartition, Share*> ownersOf(std::vector<Share>& shares) {
    std::map<TopicPartition, Share*> owners;
    for (Share& share : shares) {
        for (const TopicPartition& partition : share.subscription->owned) {
            Share*& owner = owners[partition];
            if (owner == nullptr || owner->subscription->generation < share.subscription->generation) {
                owner = &share;
            }
        }
    }
    return owners;
}

// One move from the fullest member that can make one. What it got last goes first, as it may not own that
// yet.
bool evenOut(std::vector<Share>& shares) {
    Share* giver = nullptr;
    size_t position = 0;
    for (Share& share : shares) {
        const size_t load = share.partitions.size();
        for (size_t at = load; at > 0 && (giver == nullptr || load > giver->partitions.size()); --at) {
            if (leastLoaded(shares, share.partitions[at - 1].topic).partitions.size() + 1 < load) {
                giver = &share;
                position = at - 1;
            }
        }
    }
    if (giver == nullptr) {
        return false;
    }
    const auto moved = giver->partitions.begin() + static_cast<ptrdiff_t>(position);
    leastLoaded(shares, moved->topic).partitions.push_back(*moved);
    giver->partitions.erase(moved);
    return true;
}

void assignStickily(std::vector<Share>& shares, const PartitionCounts& counts) {
    const auto owners = ownersOf(shares);
    std::vector<TopicPartition> loose;
    for (const TopicPartition& partition : wantedPartitions(shares, counts)) {
        const auto owner = owners.find(partition);
        const bool stays = owner != owners.end() && owner->second->wants(partition.topic);
        (stays ? owner->second->partitions : loose).push_back(partition);
    }
    for (const TopicPartition& partition : loose) {
        leastLoaded(shares, partition.topic).partitions.push_back(partition);
    }
    while (evenOut(shares)) {
    }
    for (Share& share : shares) {
        std::erase_if(share.partitions, [&](const TopicPartition& partition) {
            return owners.contains(partition) && owners.at(partition) != &share;
        });
    }
}

} // namespace

std::string_view assignorName(Assignor assignor) {
    constexpr std::array<std::string_view, 3> names = {"range", "roundrobin", "cooperative-sticky"};
    return names.at(raw(assignor));
}

Assignments assign(Assignor assignor, const Subscriptions& members, const PartitionCounts& counts) {
    std::vector<Share> shares = sharesOf(members);
    switch (assignor) {
    case Assignor::Range:
        assignRanges(shares, counts);
        break;
    case Assignor::RoundRobin:
        assignInTurn(shares, counts);
        break;
    case Assignor::CooperativeSticky:
        assignStickily(shares, counts);
        break;
    }
    Assignments assignments;
    for (const Share& share : shares) {
        assignments[*share.memberId] = {share.partitions.begin(), share.partitions.end()};
    }
    return assignments;
}

} // namespace vitrine::client
