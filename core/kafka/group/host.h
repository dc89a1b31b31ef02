#pragma once

#include "core/base/bytes.h"
#include "core/base/callback.h"
#include "core/base/error.h"
#include "core/base/ids.h"

#include <vector>

namespace vitrine::log {
class Log;
}

namespace vitrine::group {

struct TopicShape {
    Uuid id;
    int32_t partitions = 0;
};

/// What the coordinator needs of its broker. `partition` is one of `__consumer_offsets` that it was elected
/// for.
class Host {
public:
    virtual ~Host() = default;

    /// 0 while the topic does not exist.
    virtual int32_t offsetsPartitionCount() const = 0;
    virtual bool partitionExists(const TopicPartition& partition) const = 0;
    virtual std::optional<TopicShape> topic(const std::string& name) const = 0;
    virtual std::optional<std::string> topicName(Uuid id) const = 0;
    virtual std::vector<std::string> topicNames() const = 0;
    /// A number that the group has set for itself, such as consumer.session.timeout.ms.
    virtual std::optional<int32_t> ownSetting(const std::string& /*group*/, std::string_view /*name*/) const {
        return std::nullopt;
    }
    /// While it stays the same, so do the topics.
    virtual Offset metadataOffset() const = 0;
    /// Null unless this broker leads it. The pointer is not kept.
    virtual log::Log* offsetsLog(int32_t partition) const = 0;

    /// Appends one batch as for acks=all, with `Origin::Internal`, and does not wait.
    /// An error, such as `NotEnoughReplicas` or `NotLeaderOrFollower`, means that nothing was written.
    virtual ErrorCode append(int32_t partition, SharedBytes batch) = 0;
    /// Calls `done` once the high watermark has reached what is now the log's end, or with the error that a
    /// producer would get, `RequestTimedOut` after offsets.commit.timeout.ms included.
    /// It may be called from within this call.
    virtual void awaitCommit(int32_t partition, Callback<ErrorCode> done) = 0;
};

/// Named as in Kafka, and with its defaults.
struct GroupSettings {
    int32_t initialRebalanceDelayMs = 3000;
    int32_t minSessionTimeoutMs = 6000;
    int32_t maxSessionTimeoutMs = 1'800'000;
    int32_t maxSize = 2'147'483'647;
    int32_t offsetMetadataMaxBytes = 4096;
    int64_t offsetsRetentionMinutes = 10'080;
    int64_t offsetsRetentionCheckIntervalMs = 600'000;
    int32_t consumerHeartbeatIntervalMs = 5000;
    int32_t consumerSessionTimeoutMs = 45'000;
    int32_t consumerMaxSize = 2'147'483'647;
    int32_t appendLingerMs = 5;
};

} // namespace vitrine::group
