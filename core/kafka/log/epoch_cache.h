#pragma once

#include "core/env/file_system.h"
#include "core/events/reports.h"
#include "core/kafka/protocol/record_batch.h"

namespace vitrine::log {

struct EpochEnd {
    LeaderEpoch epoch = noEpoch;
    Offset endOffset = noOffset;
    bool operator==(const EpochEnd&) const = default;
};

/// Where each leader epoch starts in one log (KIP-101). Epochs and offsets both rise strictly.
/// Each change returns whether it changed anything.
class EpochCache {
public:
    const std::vector<EpochStart>& entries() const { return entries_; }
    LeaderEpoch latest() const { return entries_.empty() ? noEpoch : entries_.back().epoch; }
    EpochEnd endOffsetFor(LeaderEpoch epoch, Offset logEnd) const;
    LeaderEpoch epochAt(Offset offset) const;
    /// A batch's CRC does not cover its epoch.
    bool agreesWith(protocol::BatchView batch) const;

    /// Drops the entries that contradict the new one.
    bool assign(LeaderEpoch epoch, Offset start);
    /// Drops the epochs that start at `end` or later.
    bool truncateFromEnd(Offset end);
    bool truncateFromStart(Offset start);

    /// The contents of `leader-epoch-checkpoint`.
    Bytes format() const;
    /// Nothing if the file is missing or damaged.
    static std::optional<EpochCache> read(FileSystem& files, const std::string& path);

private:
    std::vector<EpochStart> entries_;
};

} // namespace vitrine::log
