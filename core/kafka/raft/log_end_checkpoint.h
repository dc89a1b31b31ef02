#pragma once

#include "core/base/ids.h"
#include "core/env/file_system.h"

namespace vitrine::raft {

inline constexpr auto metadataDirectory = "__cluster_metadata-0";

/// The end of a log, or of a snapshot: the epoch of its last record, and the offset after it.
/// The greater one is the more up to date. Kafka calls it `OffsetAndEpoch`.
struct LogEnd {
    LeaderEpoch epoch{};
    Offset offset{};
    auto operator<=>(const LogEnd&) const = default;
};

/// The file `log-mark`: how far this node's metadata log must reach. A voter notes what it has synced, and an
/// observer what it has seen committed. A log that is shorter at the next start is damaged, and not merely
/// torn by a power cut. A power cut may leave an earlier value here, or none, which is safe because it claims
/// less.
class LogEndCheckpoint {
public:
    explicit LogEndCheckpoint(FileSystem& files);

    LogEnd get() const { return end_; }
    void set(LogEnd end);
    void sync(Task done);

private:
    FileSystem& files_;
    std::shared_ptr<File> file_;
    LogEnd end_;
};

} // namespace vitrine::raft
