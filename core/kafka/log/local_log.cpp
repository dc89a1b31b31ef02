#include "core/kafka/log/local_log.h"

namespace vitrine::log {

std::shared_ptr<Segment> LocalLog::makeSegment(Offset baseOffset) const {
    return std::make_shared<Segment>(env.files(), partition.toString(), baseOffset, config, env.wallClock());
}

Bytes LocalLog::manifest() const {
    Manifest manifest{topicId, startOffset, epochs};
    for (const auto& segment : segments) {
        manifest.segments.emplace_hint(manifest.segments.end(), segment->baseOffset(), segment->digests());
    }
    return manifest.format();
}

ReplicaReport LocalLog::report() const {
    const auto newest = [](const auto& all) {
        return std::span(all).last(std::min(all.size(), ReplicaReport::maxListed));
    };
    ReplicaReport report{.partition = partition,
                         .topicId = topicId,
                         .logStart = startOffset,
                         .logEnd = endOffset(),
                         .bytes = segments.sizeInBytes(),
                         .segmentCount = static_cast<int32_t>(segments.size())};
    for (const auto& segment : newest(segments)) {
        report.segments.push_back(
            {segment->baseOffset(), segment->size(), segment->maxTimestamp(), segment->oldestTime()});
    }
    std::ranges::copy(newest(epochs.entries()), std::back_inserter(report.epochs));
    return report;
}

void LocalLog::createFiles() {
    if (!std::exchange(hasFiles, true)) {
        env.files().replace(pathOf(topicIdFileName), formatTopicId(topicId));
        segments.active().open();
        saveEpochs();
        namesChanged = true;
    }
}

void LocalLog::dropSegmentsAfter(size_t kept) {
    for (; segments.size() > kept; segments.pop_back()) {
        segments.active().removeFiles();
        namesChanged = true;
    }
}

void LocalLog::saveEpochs() {
    if (hasFiles) {
        env.files().replace(pathOf(epochsFileName), epochs.format());
        touched = manifestIsStale = true;
    }
}

void LocalLog::saveManifest() {
    if (hasFiles) {
        env.files().replace(pathOf(manifestFileName), manifest());
        manifestIsStale = false;
        touched = namesChanged = true;
    }
}

} // namespace vitrine::log
