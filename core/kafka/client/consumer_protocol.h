#pragma once

#include "core/base/bytes.h"
#include "core/kafka/client/config.h"

// What consumers put into the opaque bytes of JoinGroup and SyncGroup.

namespace vitrine::client {

inline constexpr std::string_view consumerProtocolType = "consumer";

struct Subscription {
    std::set<std::string> topics;
    /// What the member holds on to while it joins, and the generation that gave it that.
    Partitions owned;
    int32_t generation = -1;
    /// JoinGroup carries this beside the bytes.
    std::optional<std::string> instanceId;
};

Bytes encodeSubscription(const Subscription& subscription);
Bytes encodeAssignment(const Partitions& partitions, bool askToRejoin);

/// Bytes that make no sense subscribe to nothing, and assign nothing.
Subscription decodeSubscription(ByteView bytes);
Partitions decodeAssignment(ByteView bytes);
bool asksToRejoin(ByteView assignment);

} // namespace vitrine::client
