#include "ui/partitions/segment_list.h"

#include "ui/model/glossary.h"
#include "ui/partitions/replica_lanes.h"

#include <ranges>

namespace vitrine::ui {

SegmentList::SegmentList(const Viewer& viewer)
    : Panel(tr("Segments"), Glossary::segment()), viewer_(viewer),
      owner_(new Label({}, sans(12), Tone::Muted)), table_(new Table<Row>("segments", tr("Segments"), 23)) {
    heading().addWidget(owner_, 1);
    body().addWidget(table_, 1);
    setMinimumHeight(leastHeight);
    table_->addColumn({tr("File"), 250}, [](const Row& row) {
        return Cell{.text = segmentFileName(row.baseOffset),
                    .face = Cell::Face::Mono,
                    .badge = row.isActive ? tr("active") : QString()};
    });
    table_->addNumberColumn({tr("Offsets"), 0, 4}, &Row::offsets);
    table_->addColumn(
        {tr("Size"), 0, 3, Qt::AlignRight},
        [](const Row& row) { return Cell{Format::bytes(row.bytes), Tone::Muted, Cell::Face::Mono}; },
        &Row::bytes);
    table_->addTimeColumn(
        {tr("Newest record"), 0, 4, Qt::AlignRight}, &Row::maxTimestamp,
        [](Timestamp time) { return time == noTimestamp ? QString() : Format::clock(time); });
    table_->keyOf = [](const Row& row) { return RowKey{.number = raw(row.baseOffset)}; };

    table_->onChosen = [this](const Row& row) { Q_EMIT chosen(broker_, raw(row.baseOffset)); };
}

void SegmentList::present(const cluster::PartitionView& partition, NodeId wanted) {
    const bool showsFiles = viewer_.capabilities().showsFiles;
    table_->setPlaceholder(showsFiles ? tr("A partition gets its first file with its first record.")
                                      : tr("Kafka’s protocol does not show them."));
    const auto rank = [&](const cluster::ReplicaView& replica) {
        return std::tuple(replica.report != nullptr, replica.broker == wanted,
                          replica.broker == partition.leader);
    };
    const auto replica = std::ranges::max_element(partition.replicas, {}, rank);
    if (replica == partition.replicas.end() || !replica->report) {
        owner_->clear();
        table_->setRows({});
        return;
    }
    const auto report = replica->report;
    broker_ = replica->broker;
    owner_->setText(Format::dotted(
        {tr("on broker %1").arg(raw(broker_)),
         showsFiles ? tr("%Ln file(s)", nullptr, report->segmentCount) : QString(),
         Format::bytes(report->bytes),
         showsFiles && !report->segments.empty() ? tr("click one to see its bytes") : QString()}));
    std::vector<Row> rows;
    for (const SegmentReport& segment : report->segments | std::views::reverse) {
        const Offset end = rows.empty() ? report->logEnd : rows.back().baseOffset;
        rows.push_back({segment, end - segment.baseOffset, rows.empty()});
    }
    table_->setRows(std::move(rows));
}

std::vector<Spot> SegmentList::spotsOf(Offset offset) const {
    return table_->spotsOf([offset](const Row& row) {
        return offset >= row.baseOffset && offset - row.baseOffset < row.offsets;
    });
}

} // namespace vitrine::ui
