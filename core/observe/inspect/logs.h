#pragma once

#include "core/env/file_system.h"
#include "core/kafka/protocol/record_batch.h"

namespace vitrine::inspect {

/// One node's logs, for whoever looks at records. Any call may throw `std::runtime_error`.
class Logs {
public:
    class Batch {
    public:
        virtual ~Batch() = default;
        /// Each of these two lasts until `whole` is called.
        virtual protocol::BatchView header() const = 0;
        virtual protocol::BatchView whole() = 0;
        virtual bool isAborted() = 0;
    };

    virtual ~Logs() = default;

    /// Visits the batches from the one that holds `from`, or else the next, while `visit` returns true.
    /// Returns whether it came to the log's end.
    virtual bool scan(const TopicPartition& partition, Offset from,
                      const std::function<bool(Batch&)>& visit) = 0;
    /// No record before it is as late as `time`.
    virtual Offset skipBefore(const TopicPartition& partition, Timestamp time) = 0;
    /// Null where only Kafka's protocol reaches them.
    virtual FileSystem* files() = 0;
};

/// The logs in a node's directory.
class FileLogs final : public Logs {
public:
    explicit FileLogs(FileSystem& files) : files_(files) {}

    bool scan(const TopicPartition& partition, Offset from,
              const std::function<bool(Batch&)>& visit) override;
    Offset skipBefore(const TopicPartition& partition, Timestamp time) override;
    FileSystem* files() override { return &files_; }

private:
    FileSystem& files_;
};

} // namespace vitrine::inspect
