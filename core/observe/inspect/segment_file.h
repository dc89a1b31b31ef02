#pragma once

#include "core/kafka/log/index_file.h"
#include "core/observe/inspect/anatomy.h"

namespace vitrine::inspect {

/// A batch, or a stretch of damage, as it lies in a segment.
struct StoredBatch {
    int64_t position = 0;
    /// Its anatomy holds at most `Anatomy::maxBytes` of that. It is 0 only in an empty file.
    int64_t size = 0;
    int64_t fileSize = 0;
    Anatomy anatomy;
};

/// One segment, read from outside its node, a batch at a time. Any call may throw `StorageError`.
class SegmentFile {
public:
    SegmentFile(FileSystem& files, const TopicPartition& partition, Offset base);
    /// Either may be null.
    SegmentFile(std::shared_ptr<File> file, std::shared_ptr<File> index, Offset base);

    /// False once retention, compaction or a truncation has removed it. Then ask nothing else.
    bool exists() const { return file_ != nullptr; }
    /// The batch that holds that byte, or the nearest. So a place that was noted before the file was replaced
    /// still gives a true batch.
    StoredBatch atByte(int64_t position) const;
    /// The batch that holds that offset, or else the next, or the last.
    StoredBatch atOffset(Offset offset) const;

private:
    /// Where an index entry points, if a batch with its offset begins there.
    std::optional<int64_t> positionOf(size_t entry) const;
    /// The last such place among the first `entries`, or the file's start.
    int64_t startWithin(size_t entries) const;
    StoredBatch read(int64_t position) const;

    Offset base_;
    std::shared_ptr<File> file_;
    log::IndexFile index_{sizeof(int32_t)};
};

} // namespace vitrine::inspect
