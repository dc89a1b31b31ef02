#pragma once

#include "core/kafka/log/log.h"

namespace vitrine::log {

/// That a producer sent exactly one batch, in the current format. Its contents are not yet trusted.
Result<> checkFraming(ByteView bytes);

/// Checks what a leader is asked to append, and gives it the timestamps and the codec that the topic demands.
/// Changes `batches` in place, or replaces it. Fills in all but the offsets.
Result<AppendInfo> prepareForLeader(SharedBytes& batches, Origin origin, const LogConfig& config,
                                    Timestamp now);

/// Which records of a readable batch made `prepareForLeader` refuse it, by their index (KIP-467).
std::map<int32_t, Error> refusedRecordsOf(protocol::BatchView batch, const LogConfig& config, Timestamp now);

/// The whole batches in `bytes`, if their headers and CRCs are sound.
Result<std::vector<protocol::BatchView>> checkedBatches(ByteView bytes);

} // namespace vitrine::log
