// The part of `Fetcher` that reads from a follower in the consumer's own rack (KIP-392).

#include "core/kafka/client/fetcher.h"

namespace vitrine::client {

// The choice lapses, since a follower that has left the ISR would never say so.
Endpoint Fetcher::sourceOf(Cursor& cursor, const Endpoint& leader) const {
    if (env_.now() >= cursor.followerUntil) {
        cursor.follower.reset();
    }
    return cursor.follower.value_or(leader);
}

void Fetcher::redirect(const TopicPartition& partition, Cursor& cursor, NodeId replica) {
    cursor.inFlight = true;
    const Tickets tickets{{partition, cursor.ticket}};
    const auto onFound = [this, partition, tickets, replica](const Result<Placement>& placement) {
        Cursor* waiting = cursorOf(partition, tickets);
        if (waiting == nullptr) {
            return;
        }
        waiting->inFlight = false;
        if (placement && placement->brokers.contains(replica)) {
            waiting->follower = placement->brokers.at(replica);
            waiting->followerUntil = env_.now() + config_.client.metadataMaxAge;
        } else {
            waiting->notBefore = env_.now() + config_.client.retryBackoff;
        }
        wake();
    };
    admin_.describePlacement(partition, lifetime_.guard(onFound));
}

} // namespace vitrine::client
