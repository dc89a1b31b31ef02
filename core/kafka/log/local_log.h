#pragma once

#include "core/env/env.h"
#include "core/events/ages.h"
#include "core/kafka/log/layout.h"
#include "core/kafka/log/log_segments.h"

namespace vitrine::log {

/// What the directory `TOPIC-N/` holds, and the small files that store it. It knows no rule of replication.
/// Only `Log` and its parts change it; all others see it as const.
struct LocalLog {
    Env& env;
    const TopicPartition partition;
    const Uuid topicId;
    LogConfig config;

    LogSegments segments;
    EpochCache epochs;
    /// From the cluster's metadata. `Ages` says what they mean for this log.
    AgeMarks ageMarks;
    /// After DeleteRecords, it can lie inside the first segment.
    Offset startOffset{};
    /// The directory is made on the first write.
    bool hasFiles = false;
    /// Loading found fewer records than the previous run of the node had left.
    bool wasShortened = false;

    /// The epochs have changed, and the manifest must say so before a record relies on them.
    bool manifestIsStale = false;
    /// Files were made or removed since the last flush began, so the next one must sync the directory.
    bool namesChanged = false;
    /// Something other than an append has changed the files since they were loaded.
    bool touched = false;
    /// A sync or a cleaner that began before a truncation has seen records that are gone, and notices by
    /// this.
    uint64_t truncations = 0;
    /// Ends when the log is removed.
    Lifetime lifetime;

    /// The offset of the next record.
    Offset endOffset() const { return segments.active().nextOffset(); }
    std::string pathOf(std::string_view name) const { return pathIn(partition, name); }
    /// It has no files until it is opened.
    std::shared_ptr<Segment> makeSegment(Offset baseOffset) const;
    Bytes manifest() const;
    /// Fills in only the offsets, segments and epochs.
    ReplicaReport report() const;

    void createFiles();
    void dropSegmentsAfter(size_t kept);
    void saveEpochs();
    void saveManifest();
    /// Begins a change of several files. A kill in the middle then leaves no manifest, and not a wrong one.
    void dropManifest() { env.files().remove(pathOf(manifestFileName)); }
};

} // namespace vitrine::log
