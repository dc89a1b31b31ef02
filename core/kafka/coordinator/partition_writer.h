#pragma once

#include "core/base/bytes.h"
#include "core/base/error.h"
#include "core/base/ids.h"

#include <functional>
#include <memory>

namespace vitrine::replica {
class Partition;
}

namespace vitrine::coordinator {

/// One partition of a coordinator's topic, for the one leader epoch in which this broker leads it.
class PartitionWriter {
public:
    PartitionWriter(TopicPartition partition, LeaderEpoch leaderEpoch)
        : name(std::move(partition)), epoch(leaderEpoch) {}
    virtual ~PartitionWriter() = default;

    /// The next slice of whole, checked batches. Empty at the log's end.
    virtual Result<Bytes> read(Offset from) = 0;
    /// As for acks=all, without the wait. After an error, nothing was written.
    virtual ErrorCode append(SharedBytes batch) = 0;
    virtual Offset logEnd() const = 0;
    virtual Offset highWatermark() const = 0;
    /// For a topic that is not compacted. All below `offset` must be committed.
    virtual void deleteBefore(Offset /*offset*/) {}

    const TopicPartition name;
    const LeaderEpoch epoch;
    /// Called whenever the high watermark may have risen.
    std::function<void()> onChanged = [] {};
};

std::unique_ptr<PartitionWriter> writerOf(std::shared_ptr<replica::Partition> leader);

/// What a coordinator's client is told when the partition refuses a write. A client knows nothing of that
/// partition: it can only try again, or look for the coordinator anew.
ErrorCode asCoordinatorError(ErrorCode error);

} // namespace vitrine::coordinator
