#include "core/events/sink.h"
#include "core/kafka/replica/partition.h"

#include <tuple>

// The part of `Partition` that steers its readers: it sends consumers to a replica in their own rack, and
// holds back followers that a throttle limits.

namespace vitrine::replica {

using metadata::contains;

// A follower shows a consumer only what lies below its own high watermark, so all replicas give the same
// records (KIP-392). One outside the ISR is never chosen, or its consumers would fall behind with it.
NodeId Partition::nearestReplica(std::string_view rack, Offset offset, std::string_view listener) const {
    const auto isNear = [&](NodeId id) {
        const metadata::BrokerRegistration* broker = broker_.image.broker(id);
        return broker != nullptr && !broker->fenced && broker->rack == rack &&
               broker->endpointOn(listener) != nullptr;
    };
    if (!broker_.selectsByRack || !leadership_ || rack.empty() || isNear(broker_.self)) {
        return noNode;
    }
    std::tuple<Offset, std::optional<Instant>, NodeId> best{noOffset, std::nullopt, noNode};
    for (const auto& [id, follower] : leadership_->followers) {
        if (contains(state_.isr, id) && follower.logEnd != noOffset && follower.logStart <= offset &&
            offset <= follower.logEnd && isNear(id)) {
            best = std::max(best, {follower.logEnd, follower.lastCaughtUp, id});
        }
    }
    return std::get<NodeId>(best);
}

// Clients ask again every few minutes, and one that ignores the answer asks with every fetch.
void Partition::noteRedirect(const std::string& clientId, NodeId replica, const std::string& rack) {
    constexpr size_t maxTold = 64;
    auto& told = leadership_.value().redirects;
    if (told.size() < maxTold && told.emplace(clientId, replica).second) {
        broker_.env.events().record(events::ReadReplicaChosen{name(), clientId, replica, rack});
    }
}

Throttle* Partition::throttle() const {
    Throttle& limit = isLeader() ? broker_.leaderThrottle : broker_.followerThrottle;
    return (isLeader() ? throttledAsLeader_ : throttledAsFollower_) && limit.isLimited() ? &limit : nullptr;
}

void Partition::noteHeldBack(Instant until) {
    constexpr Duration shownFor = 1s;
    if (!heldBack_.isActive()) {
        broker_.onChanged(*this);
    }
    const Instant now = broker_.env.now();
    heldBack_.start(std::max(until, now) - now + shownFor, [this] { broker_.onChanged(*this); });
}

} // namespace vitrine::replica
