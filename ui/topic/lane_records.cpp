#include "ui/topic/lane_records.h"

#include <algorithm>

namespace vitrine::ui {

namespace {

using scenario::Pointer;

/// In offsets. A search, or a log with the gaps of compaction, needs more than fits on the screen.
constexpr int64_t tailLength = 48;
constexpr int64_t searchLength = 2000;
constexpr size_t bytesRead = 256;

std::optional<Offset> offsetOfMarker(const cluster::ClusterView& view, const Pointer& pointer,
                                     const ReplicaReport& log) {
    switch (pointer.marker) {
    case Pointer::Marker::HighWatermark:
        return log.highWatermark;
    case Pointer::Marker::LogEnd:
        return log.logEnd;
    case Pointer::Marker::LogStart:
        return log.logStart;
    case Pointer::Marker::LastStableOffset:
        return log.lastStableOffset;
    case Pointer::Marker::Committed:
        break;
    }
    if (const cluster::GroupView* group = view.group(pointer.group)) {
        const auto found =
            std::ranges::find(group->partitions, log.partition, &cluster::GroupPartitionView::partition);
        return found != group->partitions.end() ? found->committed : std::nullopt;
    }
    return std::nullopt;
}

} // namespace

bool namesPartition(const Pointer& pointer, const TopicPartition& partition) {
    return pointer.name == partition.topic || pointer.name == partition.toString();
}

LaneRecords::LaneRecords(Viewer& viewer, TopicPartition name, std::function<void()> arrived)
    : name_(std::move(name)), arrived_(std::move(arrived)), inquiry_(viewer) {}

void LaneRecords::follow(const cluster::ClusterView& view, const Pointer& pointer, int64_t back) {
    const cluster::PartitionView& partition = *view.partition(name_);
    pointer_ = namesPartition(pointer, name_) ? pointer : Pointer();
    // A partition that is offline still has its records on some broker's disk.
    const NodeId broker = pointer_.on.value_or(partition.leader == noNode && !partition.replicas.empty()
                                                   ? partition.replicas.front().broker
                                                   : partition.leader);
    const ReplicaReport* log = reportOf(partition, broker);
    if (log == nullptr) {
        return;
    }
    logStart_ = log->logStart;
    logEnd_ = log->logEnd;
    marker_ = pointer_.kind == Pointer::Kind::Marker ? offsetOfMarker(view, pointer_, *log) : std::nullopt;
    const auto& configs = view.topic(name_.topic)->configs;
    const bool isSparse =
        configs.contains("cleanup.policy") && configs.at("cleanup.policy").contains("compact");
    const int64_t length = isSparse || pointer_.kind == Pointer::Kind::Records ? searchLength : tailLength;
    Offset end = std::max(logEnd_ - back, std::min(logEnd_, logStart_ + 1));
    if (marker_ || pointer_.from) {
        end = std::min(logEnd_, marker_.value_or(pointer_.from.value_or(end)) + (length / 2));
    }
    const inspect::OffsetRange range{name_, std::max(logStart_, end - length), end};
    if (const std::tuple wanted(broker, range, log->bytes); std::exchange(asked_, wanted) == wanted) {
        return;
    }
    inquiry_.read(
        broker,
        [range](inspect::Logs& logs) {
            std::vector<inspect::StoredRecord> records;
            for (inspect::RecordPage page{.next = range.from}; !page.isLast && page.next < range.to;) {
                page = inspect::readRecords(logs, {range.partition, page.next, range.to},
                                            {.maxBytes = bytesRead});
                std::ranges::move(page.records, std::back_inserter(records));
            }
            return records;
        },
        [this](Result<std::vector<inspect::StoredRecord>> records) {
            if (records) {
                records_ = std::move(*records);
                arrived_();
            } else {
                asked_.reset();
            }
        });
}

bool LaneRecords::isPointedAt(const inspect::StoredRecord& record) const {
    const auto holds = [](const std::optional<Bytes>& bytes, const std::string& text) {
        return bytes && bytes->contains(text);
    };
    return pointer_.kind == Pointer::Kind::Records &&
           record.offset >= pointer_.from.value_or(record.offset) &&
           record.offset <= pointer_.to.value_or(record.offset) &&
           (!pointer_.key || (record.isData() && record.key == pointer_.key)) &&
           (!pointer_.with || holds(record.key, *pointer_.with) || holds(record.value, *pointer_.with));
}

size_t LaneRecords::pointedCount() const {
    return static_cast<size_t>(std::ranges::count_if(
        records_, [this](const inspect::StoredRecord& record) { return isPointedAt(record); }));
}

size_t LaneRecords::pointedSpan() const {
    const auto isPointed = [this](const inspect::StoredRecord& record) { return isPointedAt(record); };
    const auto first = std::ranges::find_if(records_, isPointed);
    const auto end = std::find_if(records_.rbegin(), records_.rend(), isPointed).base();
    return first < end ? static_cast<size_t>(end - first) : 0;
}

std::vector<const inspect::StoredRecord*> LaneRecords::choose(size_t room) const {
    const auto isPointed = [this](const inspect::StoredRecord& record) { return isPointedAt(record); };
    const size_t span = pointedSpan();
    std::vector<const inspect::StoredRecord*> chosen;
    if (span > room) {
        for (const inspect::StoredRecord& record : records_) {
            if (isPointed(record) && chosen.size() < room) {
                chosen.push_back(&record);
            }
        }
        return chosen;
    }
    size_t end = records_.size();
    if (span > 0) {
        const auto first = static_cast<size_t>(std::ranges::find_if(records_, isPointed) - records_.begin());
        end = first + span + ((room - span) / 2);
    } else if (marker_) {
        const auto at = std::ranges::lower_bound(records_, *marker_, {}, &inspect::StoredRecord::offset);
        // What lies past a marker, such as a group's lag, is shown whole if it fits.
        const bool restFits = std::cmp_less_equal(records_.end() - at, room);
        end = restFits ? end : static_cast<size_t>(at - records_.begin()) + (room / 2);
    }
    end = std::min(std::max(end, room), records_.size());
    for (size_t index = end - std::min(end, room); index < end; ++index) {
        chosen.push_back(&records_[index]);
    }
    return chosen;
}

} // namespace vitrine::ui
