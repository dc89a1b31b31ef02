#include "ui/partitions/record_detail.h"

#include "ui/model/format.h"
#include "ui/model/glossary.h"
#include "ui/partitions/replica_lanes.h"

namespace vitrine::ui {

namespace {

constexpr int factPitch = 19;

} // namespace

RecordDetail::RecordDetail(Viewer& viewer, Selector& selector)
    : record_(new RecordView(viewer, selector)),
      batch_(new Table<Line>("batch", tr("Its batch, and how a fetch finds it"), factPitch)),
      inquiry_(viewer) {
    setObjectName("recordDetail");
    batch_->addColumn({.width = 74},
                      [](const Line& line) { return Cell{line.name, Tone::Muted, Cell::Face::Small}; });
    batch_->addColumn({}, [](const Line& line) { return Cell{line.value, Tone::Plain, Cell::Face::Small}; });
    batch_->isRuled = &Line::isRuled;
    batch_->setMinimumHeight(5 * factPitch);
    QHBoxLayout* sides = row(10, this);
    sides->addWidget(record_, 1);
    sides->addWidget(Panel::around(batch_, batch_->accessibleName(),
                                   Glossary::batch() + ' ' +
                                       tr("The index is sparse: it has an entry for about every "
                                          "index.interval.bytes of the segment.")),
                     1);
}

void RecordDetail::present(NodeId broker, const TopicPartition& partition, Offset offset) {
    inquiry_.read(
        broker,
        [partition, offset](inspect::Logs& logs) { return inspect::traceRecord(logs, partition, offset); },
        [this, partition, offset](Result<std::optional<inspect::RecordTrace>> trace) {
            if (auto found = trace.value_or(std::nullopt)) {
                std::vector<Line> rows = headerOf(*found);
                if (found->segments > 0) {
                    std::ranges::move(wayTo(*found), std::back_inserter(rows));
                }
                batch_->setRows(std::move(rows));
                record_->present(partition, std::move(*found));
                return;
            }
            record_->say(tr("Offset %1").arg(Format::number(offset)),
                         trace ? tr("This replica has no record here. Compaction leaves such gaps, and a "
                                    "fetch goes on to the next record.")
                               : Format::error(trace.error()));
            batch_->setRows({});
        });
}

std::vector<RecordDetail::Line> RecordDetail::headerOf(const inspect::RecordTrace& trace) {
    const protocol::BatchView batch(trace.batch);
    const auto stored = static_cast<int64_t>(batch.size() - protocol::BatchView::headerSize);
    const QString codec = Format::text(protocol::compressionName(batch.compression()));
    return {
        {tr("offsets"),
         Format::dotted(
             {tr("%1 to %2").arg(Format::number(batch.baseOffset()), Format::number(batch.lastOffset())),
              tr("%Ln record(s)", nullptr, batch.recordCount())})},
        {tr("written"),
         Format::dotted({tr("in epoch %1").arg(raw(batch.leaderEpoch())),
                         batch.timestampType() == protocol::TimestampType::CreateTime ? "CreateTime"
                                                                                      : "LogAppendTime"})},
        {tr("producer"),
         !batch.hasProducer()
             ? tr("not idempotent")
             : Format::dotted({tr("id %1, epoch %2").arg(raw(batch.producerId())).arg(batch.producerEpoch()),
                               batch.isTransactional() ? tr("transactional") : QString()})},
        {tr("sequence"), batch.baseSequence() < 0 ? tr("none") : Format::number(batch.baseSequence())},
        {tr("codec"),
         batch.compression() == protocol::Compression::None
             ? Format::dotted({codec, Format::bytes(stored)})
             : tr("%1 · %2 → %3")
                   .arg(codec, Format::bytes(static_cast<int64_t>(trace.plainBytes)), Format::bytes(stored))},
        {tr("CRC32C"), tr("%1, valid").arg(batch.crc(), 8, 16, QChar('0'))}};
}

std::vector<RecordDetail::Line> RecordDetail::wayTo(const inspect::RecordTrace& trace) {
    return {{tr("segment"), segmentFileName(trace.segment), true},
            {tr("index"), trace.indexEntry ? tr("offset %1 → byte %2")
                                                 .arg(Format::number(trace.indexEntry->first),
                                                      Format::number(trace.indexEntry->second))
                                           : tr("no entry before it → byte 0")},
            {tr("scan"), tr("past %Ln (batch|batches), to byte %1", nullptr, howMany(trace.batchesSkipped))
                             .arg(Format::number(trace.position))},
            {tr("send"), tr("the file’s bytes from there on, unchanged")}};
}

} // namespace vitrine::ui
