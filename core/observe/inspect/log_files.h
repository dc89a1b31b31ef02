#pragma once

#include "core/kafka/log/batch_scanner.h"
#include "core/kafka/log/index_file.h"

#include <map>

namespace vitrine::inspect {

/// One replica's directory, read from outside its node, which may be running or dead. It writes nothing.
/// Any call may throw `StorageError`, as when retention removes a file meanwhile.
class LogFiles {
public:
    /// Where a fetch of some offset starts to scan.
    struct Start {
        Offset segment{};
        size_t indexEntries = 0;
        /// The last entry at or before the offset, with its offset made absolute.
        std::optional<log::IndexFile::Entry> entry;
    };

    LogFiles(FileSystem& files, const TopicPartition& partition);

    size_t segmentCount() const { return bases_.size(); }
    /// There must be a segment.
    Start startFor(Offset offset) const;
    /// Visits the batches from the one that holds `from`, or else the next, while `visit` returns true.
    /// Returns whether it came to the log's end.
    bool scan(Offset from, const std::function<bool(log::BatchScanner&)>& visit) const;
    /// No record before it is as late as `time`.
    Offset skipBefore(Timestamp time) const;
    /// Ask in the order of the log.
    bool isAborted(protocol::BatchView batch);

private:
    std::string pathOf(Offset segment, std::string_view suffix) const;
    /// Null if it is missing.
    std::shared_ptr<File> open(Offset segment, std::string_view suffix) const;

    FileSystem& files_;
    std::string directory_;
    std::vector<Offset> bases_;
    /// From a producer and its marker to the transaction's first offset. Read when it is first needed.
    std::optional<std::map<std::pair<ProducerId, Offset>, Offset>> aborted_;
};

} // namespace vitrine::inspect
