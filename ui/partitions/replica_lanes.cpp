#include "ui/partitions/replica_lanes.h"

#include "ui/model/format.h"
#include "ui/records/record_text.h"

#include <ranges>

namespace vitrine::ui {

QString segmentFileName(Offset baseOffset) {
    return QString("%1.log").arg(raw(baseOffset), 20, 10, QChar('0'));
}

ReplicaLanes::ReplicaLanes(Viewer& viewer, Selector& selector) : viewer_(viewer), selector_(selector) {
    setObjectName("lanes");
    setFocusPolicy(Qt::StrongFocus);
    connect(&viewer, &Viewer::jumped, this, [this] {
        marks_.clear();
        cells_.clear();
        pick(std::nullopt);
    });
}

void ReplicaLanes::present(const TopicPartition& name, LaneSubject subject) {
    subject_ = std::move(subject);
    if (std::exchange(name_, name) != name) {
        marks_.clear();
        cells_.clear();
        window_.reset();
        pick(std::nullopt);
    }
    const cluster::PartitionView& partition = *viewer_.view().partition(name);
    const ReplicaReport* leader = reportOf(partition, partition.leader);
    logStart_ = partition.logStart;
    highWatermark_ = partition.highWatermark;
    lastStableOffset_ =
        leader != nullptr && !leader->openTransactions.empty() ? leader->lastStableOffset : highWatermark_;
    gatherLanes(partition);
    gatherNews();
    gatherMarkers();
    aim();
}

int ReplicaLanes::heightFor(int pitch, bool withGroups) const {
    return top + (pitch * howMany(lanes_)) + (withGroups ? 8 + (27 * std::max(howMany(markers_), 1)) : 0);
}

void ReplicaLanes::fit(int room) {
    const bool withGroups = !markers_.empty() || room >= easyHeight();
    lanePitch_ = std::clamp((room - heightFor(0, withGroups)) / std::max(howMany(lanes_), 1), 42, 80);
    setFixedHeight(heightFor(lanePitch_, withGroups));
}

void ReplicaLanes::resizeEvent(QResizeEvent* /*event*/) {
    aim();
}

void ReplicaLanes::describe() {
    QStringList spoken{tr("high watermark %1").arg(Format::number(highWatermark_))};
    if (lastStableOffset_ < highWatermark_) {
        spoken << tr("last stable offset %1").arg(Format::number(lastStableOffset_));
    }
    for (const Lane& lane : lanes_) {
        spoken << tr("%1: %2").arg(Wording::broker(lane.broker), lane.status.text);
    }
    if (window_) {
        spoken << tr("showing %Ln offset(s)", nullptr, howMany(window_->length));
    }
    setAccessibleName(tr("Replicas of %1").arg(Format::name(name_)));
    setAccessibleDescription(Format::dotted(spoken));
}

void ReplicaLanes::gatherLanes(const cluster::PartitionView& partition) {
    const ReplicaReport* leading = reportOf(partition, partition.leader);
    epochs_ = leading != nullptr ? leading->epochs : std::vector<EpochStart>();
    start_ = logStart_;
    end_ = highWatermark_;
    lanes_.clear();
    for (const cluster::ReplicaView& replica : partition.replicas) {
        const ReplicaState state = stateOf(viewer_.view(), partition, replica);
        Lane& lane = lanes_.emplace_back(replica.broker, state, Wording::replica(state), replica.report);
        if (!replica.report) {
            continue;
        }
        // Its report may be a moment older than the leader's, whose watermark proves that it has this much.
        if (state == ReplicaState::InSync && leading != nullptr &&
            replica.report->leaderEpoch == leading->leaderEpoch && replica.report->logEnd < highWatermark_) {
            const auto proven = std::make_shared<ReplicaReport>(*replica.report);
            proven->logEnd = highWatermark_;
            proven->epochs = epochs_;
            lane.report = proven;
        }
        start_ = std::min(start_, replica.report->logStart);
        end_ = std::max(end_, replica.report->logEnd);
        lane.spans = spansOf(*lane.report, epochs_, highWatermark_);
    }
}

void ReplicaLanes::gatherNews() {
    constexpr Timestamp shownForMs = 3000;
    const auto isRecent = [this](const EventPtr& logged) {
        return logged->event.time > viewer_.view().time - shownForMs;
    };
    const auto tell = [this](const EventPtr& logged) {
        const bool concerns = std::visit(
            [this]<typename Body>(const Body& body) {
                using namespace events;
                if constexpr (OneOf<Body, SegmentRolled, SegmentsDeleted, LogTruncated, LogCompacted>) {
                    return body.partition == name_;
                }
                return false;
            },
            logged->event.body);
        const auto lane = std::ranges::find(lanes_, logged->event.node, &Lane::broker);
        if (concerns && lane != lanes_.end() && (!lane->news || lane->news->routine > logged->routine)) {
            lane->news = logged;
        }
    };
    if (subject_.event) {
        tell(subject_.event);
    }
    // A pill would cover the name or the cells that are pointed at.
    if (subject_.kind != LaneSubject::Kind::Segment && subject_.kind != LaneSubject::Kind::Records) {
        std::ranges::for_each(
            viewer_.events().entries() | std::views::reverse | std::views::take_while(isRecent), tell);
    }
}

void ReplicaLanes::gatherMarkers() {
    markers_.clear();
    for (const cluster::GroupView& group : viewer_.view().groups) {
        const auto entry =
            std::ranges::find(group.partitions, name_, &cluster::GroupPartitionView::partition);
        if (entry != group.partitions.end() && entry->committed &&
            (markers_.size() < maxGroups || group.id == subject_.group)) {
            markers_.push_back({group.id, *entry->committed, entry->backlog,
                                lagTone(group.lag, group.backlog), group.kind == GroupKind::Share});
        }
    }
}

void ReplicaLanes::gatherMarks() {
    const size_t before = marks_.size();
    const OffsetAxis scale = axis();
    for (const Lane& lane : lanes_) {
        if (std::ranges::count(lane.spans, RecordSpan::Kind::Diverged, &RecordSpan::kind) > 0) {
            marks_.insert(CellMark::Diverged);
        }
        for (Offset offset = scale.tailStart(); lane.report && offset < scale.end(); offset = offset + 1) {
            if (const auto mark = cellAt(lane, offset).mark()) {
                marks_.insert(*mark);
            }
        }
    }
    if (marks_.size() != before) {
        Q_EMIT marksChanged();
    }
}

RecordCell ReplicaLanes::cellAt(const Lane& lane, Offset offset) const {
    const Cells* cells = cellsOf(lane.broker);
    const inspect::StoredRecord* record = cells != nullptr ? cells->at(offset) : nullptr;
    return {.record = record,
            .isGap = cells != nullptr && cells->isGap(offset),
            .isOpen = record != nullptr && RecordText::isOpen(*record, *lane.report)};
}

const inspect::StoredRecord* ReplicaLanes::Cells::at(Offset offset) const {
    const auto found = std::ranges::lower_bound(records, offset, {}, &inspect::StoredRecord::offset);
    return found != records.end() && found->offset == offset ? &*found : nullptr;
}

const ReplicaLanes::Cells* ReplicaLanes::cellsOf(NodeId broker) const {
    const auto found = cells_.find(broker);
    return found != cells_.end() ? &found->second : nullptr;
}

void ReplicaLanes::readCells() {
    constexpr size_t keyBytes = 200;
    const OffsetAxis scale = axis();
    for (const Lane& lane : lanes_) {
        if (!lane.report) {
            continue;
        }
        Cells& cells = cells_.try_emplace(lane.broker, viewer_).first->second;
        const std::pair asked(inspect::OffsetRange{name_, std::max(scale.tailStart(), lane.report->logStart),
                                                   std::min(scale.end(), lane.report->logEnd)},
                              lane.report->bytes);
        if (const inspect::OffsetRange& range = asked.first;
            range.from < range.to && std::exchange(cells.asked, asked) != asked) {
            cells.inquiry.read(
                lane.broker,
                [range, keyBytes](inspect::Logs& logs) {
                    return inspect::readRecords(logs, range, {.maxBytes = keyBytes});
                },
                [this, &cells, from = range.from](Result<inspect::RecordPage> page) {
                    if (!page) {
                        cells.asked.reset();
                        return;
                    }
                    cells.known = {name_, from, page->next};
                    cells.records = std::move(page->records);
                    gatherMarks();
                    update();
                });
        }
    }
}

double ReplicaLanes::axisEnd() const {
    return width() - textWidth(tr("end %1").arg(Format::number(end_)), mono(11)) - 18;
}

// Low lanes have no room for their segments' names.
QRectF ReplicaLanes::stripOf(const QRectF& lane) const {
    return lane.adjusted(0, 5, 0, lanePitch_ >= easyPitch - 4 ? -21 : -5);
}

OffsetAxis ReplicaLanes::axis() const {
    if (!window_) {
        return {start_, end_, gutter, axisEnd()};
    }
    // However much a marker holds back, the last records keep their cells.
    const Offset to = window_->from + window_->length;
    return subject_.kind == LaneSubject::Kind::Marker
               ? OffsetAxis(window_->from, to, gutter, axisEnd())
               : OffsetAxis::zoomed(window_->from, to, gutter, axisEnd());
}

QRectF ReplicaLanes::laneRect(size_t index) const {
    return {0, top + (static_cast<double>(index) * lanePitch_), static_cast<double>(width()),
            lanePitch_ - 6.0};
}

} // namespace vitrine::ui
