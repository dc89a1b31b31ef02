#pragma once

#include "core/base/ids.h"
#include "core/env/file_system.h"

namespace vitrine::raft {

inline constexpr auto metadataDirectory = "__cluster_metadata-0";

/// The end of a log, or of a snapshot: the epoch of its last record, and the offset after it.
/// The greater one is the more up to date.
struct LogEnd {
    LeaderEpoch epoch{};
    Offset offset{};
    auto operator<=>(const LogEnd&) const = default;
};

/// How far a node vouches for the metadata log: a voter for what it has synced, an observer for what it has
/// seen committed. Only this tells damage from the torn tail of a power cut. A power cut may leave an earlier
/// mark, or none, which only claims less.
class LogMark {
public:
    explicit LogMark(FileSystem& files);

    LogEnd get() const { return mark_; }
    void set(LogEnd mark);
    void sync(Task done);

private:
    FileSystem& files_;
    std::shared_ptr<File> file_;
    LogEnd mark_;
};

} // namespace vitrine::raft
