#include "ui/records/record_scan.h"

#include "ui/model/format.h"

namespace vitrine::ui {

RecordScan::RecordScan(Viewer& viewer, Search search, bool follows, std::optional<size_t> maxBytes)
    : viewer_(viewer), search_(std::move(search)), follows_(follows), maxBytes_(maxBytes), inquiry_(viewer) {
    survey();
}

void RecordScan::survey() {
    surveyed_ = viewer_.sharedView();
    const cluster::TopicView* topic = surveyed_->topic(search_.topic);
    const int64_t count = topic == nullptr ? 0 : search_.partition ? 1 : std::ssize(topic->partitions);
    size_t index = 0;
    for (int32_t number = 0; number < count; ++number) {
        const cluster::PartitionView* partition =
            surveyed_->partition({search_.topic, search_.partition.value_or(number)});
        if (partition == nullptr) {
            break;
        }
        if (index == cursors_.size()) {
            const Offset wanted = search_.start == Search::Start::AtOffset ? Offset{search_.at}
                                  : search_.start == Search::Start::Newest && !search_.filter
                                      ? partition->highWatermark - std::max<int64_t>(newestRecords / count, 1)
                                      : partition->logStart;
            const Offset first = std::max(wanted, partition->logStart);
            cursors_.push_back({partition->index, first, first, partition->highWatermark,
                                search_.start != Search::Start::AtTime});
        }
        Cursor& cursor = cursors_[index++];
        cursor.next = std::max(cursor.next, partition->logStart);
        cursor.end = follows_ ? partition->highWatermark : cursor.end;
    }
    cursors_.resize(index);
}

bool RecordScan::hasCaughtUp() const {
    return std::ranges::all_of(cursors_, [](const Cursor& cursor) { return cursor.next >= cursor.end; });
}

double RecordScan::progress() const {
    int64_t done = 0;
    int64_t all = 0;
    for (const Cursor& cursor : cursors_) {
        done += cursor.next - cursor.first;
        all += std::max(cursor.end, cursor.next) - cursor.first;
    }
    return all > 0 ? static_cast<double>(done) / static_cast<double>(all) : 1;
}

void RecordScan::proceed() {
    if (inquiry_.isBusy()) {
        return;
    }
    if (surveyed_ != viewer_.sharedView()) {
        survey();
    }
    for (size_t tried = 0; tried < cursors_.size(); ++tried) {
        const size_t index = turn_++ % cursors_.size();
        if (const Cursor& cursor = cursors_[index]; cursor.next < cursor.end) {
            const inspect::OffsetRange range{{search_.topic, cursor.partition}, cursor.next, cursor.end};
            const NodeId source = sourceOf(*surveyed_->partition(range.partition));
            cursor.isPlaced ? read(index, source, range) : place(index, source, range);
            return;
        }
    }
}

void RecordScan::place(size_t index, NodeId source, const inspect::OffsetRange& range) {
    inquiry_.read(
        source,
        [range, time = search_.at](inspect::Logs& logs) { return inspect::offsetAt(logs, range, time); },
        [this, index](const Result<std::optional<Offset>>& offset) {
            if (!offset) {
                Q_EMIT failed(Format::error(offset.error()));
                return;
            }
            Cursor& cursor = cursors_.at(index);
            cursor.first = cursor.next = offset->value_or(cursor.end);
            cursor.isPlaced = true;
            Q_EMIT found(cursor.partition, {});
        });
}

void RecordScan::read(size_t index, NodeId source, const inspect::OffsetRange& range) {
    const inspect::ReadOptions options{.maxRecords = maxBytes_ ? 250U : 5000U,
                                       .maxBytes = maxBytes_,
                                       .filter = search_.filter,
                                       .committedOnly = search_.committedOnly};
    inquiry_.read(
        source, [range, options](inspect::Logs& logs) { return inspect::readRecords(logs, range, options); },
        [this, index, range](const Result<inspect::RecordPage>& page) {
            if (!page) {
                Q_EMIT failed(Format::error(page.error()));
                return;
            }
            cursors_.at(index).next = page->isLast ? range.to : page->next;
            Q_EMIT found(range.partition.partition, page->records);
        });
}

} // namespace vitrine::ui
