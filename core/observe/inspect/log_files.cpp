#include "core/observe/inspect/log_files.h"

#include "core/kafka/log/layout.h"
#include "core/kafka/log/segment.h"

#include <algorithm>

namespace vitrine::inspect {

using log::IndexFile;
using log::Segment;

LogFiles::LogFiles(FileSystem& files, const TopicPartition& partition)
    : files_(files), directory_(partition.toString()) {
    for (const std::string& name : files.list(directory_)) {
        if (const auto base = log::parseOffsetFileName(name, Segment::logSuffix)) {
            bases_.push_back(*base);
        }
    }
}

std::string LogFiles::pathOf(Offset segment, std::string_view suffix) const {
    return directory_ + '/' + log::offsetFileName(segment, suffix);
}

std::shared_ptr<File> LogFiles::open(Offset segment, std::string_view suffix) const {
    const std::string path = pathOf(segment, suffix);
    return files_.exists(path) ? files_.open(path) : nullptr;
}

LogFiles::Start LogFiles::startFor(Offset offset) const {
    const Offset segment = *std::prev(std::upper_bound(std::next(bases_.begin()), bases_.end(), offset));
    IndexFile index(sizeof(int32_t));
    index.open(open(segment, Segment::indexSuffix));
    Start start{.segment = segment, .indexEntries = index.count()};
    const size_t before =
        index.countWhile([&](IndexFile::Entry entry) { return entry.key <= offset - segment; });
    const auto file = open(segment, Segment::logSuffix);
    if (before == 0 || !file) {
        return start;
    }
    // The index of a node that lost power may point anywhere.
    const auto [relative, position] = index.at(before - 1);
    if (position >= 0 && position < file->size()) {
        if (log::BatchScanner batch(file, position);
            batch.next() && batch.header().lastOffset() == segment + relative) {
            start.entry = {raw(segment + relative), position};
        }
    }
    return start;
}

bool LogFiles::scan(Offset from, const std::function<bool(log::BatchScanner&)>& visit) const {
    if (bases_.empty()) {
        return true;
    }
    const Start start = startFor(from);
    int64_t position = start.entry ? start.entry->value : 0;
    for (const Offset segment : std::span(std::ranges::find(bases_, start.segment), bases_.end())) {
        for (log::BatchScanner batch(open(segment, Segment::logSuffix), std::exchange(position, 0));
             batch.next();) {
            if (batch.header().lastOffset() < from) {
                continue;
            }
            // Segments overlap for a moment while compaction replaces them.
            from = batch.header().nextOffset();
            if (!visit(batch)) {
                return false;
            }
        }
    }
    return true;
}

Offset LogFiles::skipBefore(Timestamp time) const {
    for (const Offset segment : bases_) {
        IndexFile index(sizeof(int64_t));
        index.open(open(segment, Segment::timeIndexSuffix));
        const size_t earlier = index.countWhile([&](IndexFile::Entry entry) { return entry.key < time; });
        // Only a closed segment's last entry has its greatest timestamp.
        if (earlier < index.count() || earlier == 0 || segment == bases_.back()) {
            return segment + (earlier == 0 ? 0 : index.at(earlier - 1).value);
        }
    }
    return {};
}

bool LogFiles::isAborted(protocol::BatchView batch) {
    if (!batch.isTransactional() || batch.isControl()) {
        return false;
    }
    if (!aborted_) {
        aborted_.emplace();
        for (const Offset segment :
             std::span(std::ranges::find(bases_, startFor(batch.baseOffset()).segment), bases_.end())) {
            log::TransactionIndex index;
            index.open(files_, pathOf(segment, Segment::transactionIndexSuffix));
            for (const log::AbortedTransaction& each : index.entries()) {
                (*aborted_)[{each.producerId, each.lastOffset}] = each.firstOffset;
            }
        }
    }
    const auto next = aborted_->lower_bound({batch.producerId(), batch.baseOffset()});
    return next != aborted_->end() && next->first.first == batch.producerId() &&
           next->second <= batch.baseOffset();
}

} // namespace vitrine::inspect
