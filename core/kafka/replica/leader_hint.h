#pragma once

#include "core/kafka/metadata/image.h"

namespace vitrine::replica {

/// Tells a client that was refused who leads now, and where on `listener` (KIP-951). `state` may be null.
template <typename Partition, typename Response>
void hintAtLeader(const metadata::Image& image, std::string_view listener,
                  const metadata::PartitionState* state, Partition& partition, Response& response) {
    const bool misdirected = partition.errorCode == ErrorCode::NotLeaderOrFollower ||
                             partition.errorCode == ErrorCode::FencedLeaderEpoch;
    if (!misdirected || state == nullptr) {
        return;
    }
    partition.currentLeader = {state->leader, state->leaderEpoch};
    const metadata::BrokerRegistration* leader = image.broker(state->leader);
    const Endpoint* endpoint = image.endpointOf(state->leader, listener);
    if (endpoint != nullptr && std::ranges::none_of(response.nodeEndpoints, [&](const auto& node) {
            return node.nodeId == leader->id;
        })) {
        response.nodeEndpoints.push_back({leader->id, endpoint->host, endpoint->port, leader->rack});
    }
}

} // namespace vitrine::replica
