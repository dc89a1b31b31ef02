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
    /// `noEpoch` if there is none, as for `epochAt`.
    LeaderEpoch latest() const { return entries_.empty() ? noEpoch : entries_.back().epoch; }
    /// The greatest epoch at or below `epoch`, and where it ends. Naming that epoch matters: the asker may
    /// have one that this log never saw, and must then compare an earlier one (KIP-279).
    /// For an epoch older than all: that one, and the start of the first. For one newer than all, or
    /// `noEpoch`: `noEpoch` and `noOffset`.
    EpochEnd endOffsetFor(LeaderEpoch epoch, Offset logEnd) const;
    LeaderEpoch epochAt(Offset offset) const;
    /// A batch's CRC does not cover its epoch, so only this finds damage there.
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
