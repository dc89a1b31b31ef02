#pragma once

#include "core/base/error.h"
#include "core/kafka/log/config.h"

#include <map>

namespace vitrine::log {

enum class Origin : uint8_t {
    /// Exactly one batch, whose records and producer sequence are all checked.
    Client,
    /// A coordinator or KRaft: any number of batches, control batches too. Only sizes, CRCs and epochs are
    /// checked.
    Internal,
};

struct AppendInfo {
    Offset firstOffset = noOffset;
    Offset lastOffset = noOffset;
    /// Only under message.timestamp.type=LogAppendTime.
    Timestamp logAppendTime = noTimestamp;
    /// A retry of a batch that the log already has, at these offsets. Nothing was written.
    bool duplicate = false;
    int64_t records = 0;
    int64_t bytes = 0;
    /// As it was sent.
    protocol::Compression compression = protocol::Compression::None;

    void count(protocol::BatchView batch) {
        records += batch.recordCount();
        bytes += static_cast<int64_t>(batch.size());
        compression = batch.compression();
    }
};

/// Checks that a producer sent exactly one batch, in the current format. Its contents are not yet trusted.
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
