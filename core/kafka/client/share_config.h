#pragma once

#include "core/kafka/client/consumer_config.h"

namespace vitrine::client {

/// `Implicit` accepts all the records of a poll with the next poll or commit.
enum class AcknowledgementMode : uint8_t { Implicit, Explicit };

/// `BatchOptimized` may pass `maxPollRecords` to finish a record batch (KIP-1206).
enum class AcquireMode : uint8_t { BatchOptimized, RecordLimit };

/// Numbered as on the wire. `Renew` starts the record's lock anew (KIP-1222).
enum class Acknowledgement : int8_t { Accept = 1, Release, Reject, Renew };

/// Where the group starts, its isolation level and its locks are settings of the group, not of its members.
struct ShareConfig {
    ClientConfig client;
    std::string groupId;
    AcknowledgementMode acknowledgementMode = AcknowledgementMode::Implicit;
    AcquireMode acquireMode = AcquireMode::BatchOptimized;
    int32_t maxPollRecords = 500;
    Duration maxPollInterval = 5min;
    Duration fetchMaxWait = 500ms;
};

struct ShareListener {
    /// Records wait for `poll`, and their locks are running.
    Task onRecords = [] {};
    /// A fetch failed in a way that a retry is unlikely to cure, or the consumer has left its group for good.
    Callback<const Error&> onError = [](const Error&) {};
    /// A leader's answer to some acknowledgements, whichever request carried them. After a failure, their
    /// records may be delivered again.
    Callback<const Result<>&> onAcknowledged = [](const Result<>&) {};
};

/// Share requests name a topic only by its id.
struct SharedPartition {
    Uuid topicId;
    int32_t index = 0;
    auto operator<=>(const SharedPartition&) const = default;
};

struct ShareRecord {
    ConsumerRecord record;
    /// 1 the first time.
    int16_t deliveryCount = 0;
    /// Only the broker that has locked it can take its acknowledgement.
    Endpoint leader;
    Uuid topicId;
};

} // namespace vitrine::client
