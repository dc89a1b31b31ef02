#pragma once

#include "core/env/file_system.h"
#include "core/kafka/protocol/record_batch.h"

namespace vitrine::log {

/// Walks the batches of a file, and reads their records only on demand.
///
///     for (BatchScanner scan(file, 0); scan.next();) { ... }
class BatchScanner {
public:
    BatchScanner(std::shared_ptr<File> file, int64_t position, int64_t end = INT64_MAX)
        : file_(std::move(file)), position_(position), end_(end) {}

    /// False at the end of the file, and at a batch that is torn or has a damaged header.
    bool next();
    /// Of the current batch, or of where the walk stopped.
    int64_t position() const { return position_; }
    /// Each of these two lasts until `next` or `whole` is called.
    protocol::BatchView header() const { return protocol::BatchView(buffered()); }
    protocol::BatchView whole();
    /// Of the current batch. It is quicker than through `whole`, since a slice at a time stays in the CPU's
    /// cache.
    bool hasValidCrc() const;

private:
    /// Enough to get from one index entry to the next, by default.
    static constexpr size_t readAhead = size_t{8} * 1024;

    ByteView buffered() const {
        return ByteView(buffer_).substr(static_cast<size_t>(position_ - bufferStart_));
    }
    size_t left() const { return file_ ? static_cast<size_t>(std::min(file_->size(), end_) - position_) : 0; }
    void fill(size_t length);

    std::shared_ptr<File> file_;
    int64_t position_;
    int64_t end_;
    size_t currentSize_ = 0;
    Bytes buffer_;
    int64_t bufferStart_ = 0;
};

} // namespace vitrine::log
