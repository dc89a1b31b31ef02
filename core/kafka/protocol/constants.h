#pragma once

#include "core/base/ids.h"
#include "core/base/time.h"

// Values with a meaning of their own in Kafka's protocol.

namespace vitrine::protocol {

inline constexpr Timestamp latestTimestamp = -1;
inline constexpr Timestamp earliestTimestamp = -2;
inline constexpr Timestamp maxTimestamp = -3;
inline constexpr Timestamp earliestLocalTimestamp = -4;
inline constexpr Timestamp latestTieredTimestamp = -5;
inline constexpr Timestamp earliestPendingUploadTimestamp = -6;

/// An isolation level.
inline constexpr int8_t readCommitted = 1;

/// A replica id that may ask followers too.
inline constexpr NodeId debuggingReplica{-2};

/// The client ids of nodes that talk to brokers.
inline constexpr std::string_view controllerClientId = "vitrine-controller";
inline constexpr std::string_view fetcherClientId = "vitrine-replica-fetcher";

inline constexpr std::string_view transactionsClientId = "vitrine-transactions";
inline constexpr std::string_view shareClientId = "vitrine-share";
/// Of Vitrine's own administration and of the ledger, which the view and the faults leave out.
inline constexpr std::string_view operatorClientId = "vitrine-admin";

/// Of the records that `vitrinectl` writes and reads.
inline constexpr std::string_view commandClientId = "vitrinectl";

constexpr bool isOwnClientId(std::string_view id) {
    return id == controllerClientId || id == fetcherClientId || id == transactionsClientId ||
           id == shareClientId || id == operatorClientId;
}

} // namespace vitrine::protocol
