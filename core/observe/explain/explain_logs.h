#pragma once

#include "core/observe/explain/phrases.h"

namespace vitrine::cluster {

/// The events of one replica's log and files. Only this folder includes it.
class LogExplainer {
public:
    explicit LogExplainer(const Event& event) : node_(event.node), cause_(event.cause) {}

    Explanation operator()(const events::SegmentRolled& body) const {
        const Phrase what = phrase("Events", "%1: broker %2 began a new segment at offset %3")
                                .with(body.partition, node_, body.baseOffset);
        if (const auto* limit = std::get_if<causes::Limit>(&cause_)) {
            return {Tone::Neutral, what,
                    phrase("Events", "The previous segment reached %1 (%2), and is now closed. Only closed "
                                     "segments are deleted or compacted.")
                        .with(limit->setting, limitText(*limit))};
        }
        return tell(Tone::Neutral, what, phrase("Events", "Only closed segments are deleted or compacted."));
    }

    Explanation operator()(const events::SegmentsDeleted& body) const {
        const Phrase what = phrase("Events", "%1: broker %2 deleted %3, and its log now starts at %4")
                                .with(body.partition, node_, sizeText(body.bytes), body.logStart);
        if (const auto* limit = std::get_if<causes::Limit>(&cause_)) {
            return {
                Tone::Neutral, what,
                phrase(
                    "Events",
                    "The log exceeded %1 (%2). Old segments are deleted whether or not anyone has read them.")
                    .with(limit->setting, limitText(*limit))};
        }
        return tell(Tone::Neutral, what,
                    phrase("Events", "Segments that end before the log's start are no longer needed."));
    }

    Explanation operator()(const events::LogTruncated& body) const {
        if (body.to > body.from) {
            return tell(
                Tone::Warning,
                phrase("Events", "%1: node %2 dropped its log, and starts again at offset %3")
                    .with(body.partition, node_, body.to),
                phrase("Events",
                       "This replica's log ended before the first offset that the leader still has."));
        }
        return tell(Tone::Warning,
                    phrase("Events", "%1: node %2 cut its log back, %3 → %4")
                        .with(body.partition, node_, body.from, body.to),
                    phrase("Events",
                           "The leader does not have those records, and a follower must match its leader."));
    }

    Explanation operator()(const events::LogRepaired& body) const {
        if (body.bytesCut == 0) {
            return {
                Tone::Warning,
                phrase("Events", "%1: node %2 has lost the end of its log, which now ends at %3")
                    .with(body.partition, node_, body.logEnd),
                phrase("Events", "The log was longer before. Other replicas may still have those records.")};
        }
        return {Tone::Warning,
                phrase("Events", "%1: node %2 repaired its log, which now ends at %3")
                    .with(body.partition, node_, body.logEnd),
                phrase("Events", "Its last %1 were torn or corrupt, and were moved to %2. Other replicas may "
                                 "still have those records.")
                    .with(sizeText(body.bytesCut), body.keptIn)};
    }

    Explanation operator()(const events::LogSetAside& body) const {
        return {
            Tone::Warning,
            phrase("Events", "%1: node %2 set a log aside as %3").with(body.partition, node_, body.keptIn),
            phrase("Events", "The cluster's metadata does not assign this log to the node. Nothing in it was "
                             "deleted, and docs/storage.md tells how to put it back.")};
    }

    Explanation operator()(const events::LogDamaged& body) const {
        return {Tone::Bad,
                phrase("Events", "%1: node %2 found damage at offset %3, in %4")
                    .with(body.partition, node_, flatten(cause_).value, body.file),
                phrase("Events", "It does not serve the damaged records. If another replica has them, it "
                                 "copies them again. If not, stop the node, put back a sound copy of the "
                                 "file, and delete log-manifest beside it.")};
    }

    Explanation operator()(const events::FileRebuilt& body) const {
        return {Tone::Warning, phrase("Events", "Node %1 rebuilt %2").with(node_, body.file),
                phrase("Events", "The file was missing or damaged. Its contents can be worked out from other "
                                 "files or nodes, so nothing was lost.")};
    }

    Explanation operator()(const events::LogCompacted& body) const {
        return {Tone::Neutral,
                phrase("Events", "%1: broker %2 compacted its log, %3 → %4")
                    .with(body.partition, node_, sizeText(body.bytesBefore), sizeText(body.bytesAfter)),
                phrase("Events", "Compaction keeps the latest record of each key, at its old offset.")};
    }

private:
    /// The reason is the cause's own sentence, or `usualWhy` if it has none.
    Explanation tell(Tone tone, Phrase what, Phrase usualWhy) const {
        return {tone, std::move(what), reasonFor(cause_, std::move(usualWhy))};
    }

    NodeId node_;
    const Cause& cause_;
};

} // namespace vitrine::cluster
