#include "ui/quorum/metadata_log.h"

#include "core/observe/inspect/internal_records.h"
#include "ui/model/format.h"
#include "ui/model/glossary.h"
#include "ui/model/wording.h"

namespace vitrine::ui {

namespace {

inspect::Decoded metadataIn(const inspect::StoredRecord& record) {
    return inspect::decode(metadataTopic, record).value_or(inspect::Decoded());
}

} // namespace

MetadataLog::MetadataLog(Viewer& viewer, FieldTree& fields)
    : Panel(tr("Metadata log"), Glossary::metadataLog()), viewer_(viewer), fields_(fields),
      source_(new Label({}, sans(12), Tone::Muted)),
      earlier_(smallButton("earlier", tr("Earlier"), Look::Quiet)),
      newest_(smallButton("newest", tr("Newest"), Look::Quiet)),
      table_(new Table<inspect::StoredRecord>("metadataLog", tr("Metadata records"), 22)),
      snapshots_(new Label({}, sans(12), Tone::Muted)), inquiry_(viewer) {
    source_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    snapshots_->setObjectName("snapshots");
    snapshots_->explain(Glossary::snapshot());
    snapshots_->setContentsMargins(8, 0, 8, 0);
    heading().addWidget(source_, 1);
    heading().addWidget(earlier_);
    heading().addWidget(newest_);
    body().addWidget(table_, 1);
    body().addWidget(snapshots_);
    addColumns();
    const auto turnTo = [this](std::optional<Offset> end) {
        pageEnd_ = end;
        table_->scrollToTop();
        Q_EMIT turned();
    };
    connect(earlier_, &QPushButton::clicked, this,
            [this, turnTo] { turnTo(asked_ ? std::optional(std::get<1>(*asked_)) : std::nullopt); });
    connect(newest_, &QPushButton::clicked, this, [turnTo] { turnTo(std::nullopt); });
    connect(&viewer, &Viewer::jumped, this, [this] {
        asked_.reset();
        pageEnd_.reset();
    });
}

void MetadataLog::addColumns() {
    using Record = inspect::StoredRecord;
    table_->addNumberColumn({.title = tr("Offset"), .width = 58, .meaning = Glossary::offset()},
                            [](const Record& record) { return raw(record.offset); });
    table_->addNumberColumn({.title = tr("Epoch"), .width = 54, .meaning = Glossary::quorumEpoch()},
                            [](const Record& record) { return raw(record.epoch); });
    table_->addColumn({tr("Record")}, [](const Record& record) {
        return Cell{Format::text(metadataIn(record).name), record.isData() ? Tone::Plain : Tone::Accent,
                    Cell::Face::Small};
    });
    table_->addColumn({tr("Fields")}, [this](const Record& record) {
        return Cell{.text = Format::text(inspect::summaryOf(metadataIn(record).fields)),
                    .tone = Tone::Muted,
                    .face = Cell::Face::Small,
                    .aside = record.offset >= highWatermark_ ? tr("not committed") : QString(),
                    .asideTone = Tone::Warning};
    });
    table_->keyOf = [](const Record& record) { return RowKey{.number = raw(record.offset)}; };
    table_->isMarked = [this](const Record& record) { return record.offset == chosen_; };
    table_->onChosen = [this](const Record& record) { choose(record); };
}

void MetadataLog::present(const cluster::NodeView& node) {
    const bool readable = viewer_.capabilities().showsFiles;
    table_->setPlaceholder(readable ? tr("This node has no metadata records.")
                                    : tr("Only the cluster’s own nodes can read it."));
    source_->setVisible(readable);
    snapshots_->setVisible(readable);
    const QuorumReport quorum = readable ? node.quorum.value_or(QuorumReport()) : QuorumReport();
    const Offset to = std::min(pageEnd_.value_or(quorum.logEnd), quorum.logEnd);
    const inspect::OffsetRange range{
        {std::string(metadataTopic), 0}, std::max(quorum.logStart, to - recordsAtOnce), to};
    source_->setText(tr("the copy on %1").arg(Wording::node(viewer_.view(), node.id)));
    earlier_->setVisible(range.from > quorum.logStart);
    newest_->setVisible(pageEnd_.has_value());
    if (std::exchange(highWatermark_, quorum.highWatermark) != quorum.highWatermark) {
        table_->viewport()->update();
    }
    if (const std::tuple asked(node.id, range.from, range.to, quorum.epoch);
        std::exchange(asked_, asked) != asked) {
        inquiry_.read(
            node.id,
            [range](inspect::Logs& logs) {
                return logs.files() != nullptr
                           ? Contents{inspect::readRecords(logs, range).records, inspect::listSnapshots(logs)}
                           : Contents();
            },
            [this](Result<Contents> contents) {
                if (contents) {
                    list(std::move(*contents));
                } else {
                    asked_.reset();
                    snapshots_->setText(Format::error(contents.error()));
                }
            });
    }
}

void MetadataLog::list(Contents contents) {
    std::ranges::reverse(contents.records);
    table_->setRows(std::move(contents.records));
    QStringList files;
    for (const inspect::SnapshotFile& snapshot : contents.snapshots) {
        files.prepend(tr("up to offset %1 (%2)")
                          .arg(Format::number(snapshot.endOffset), Format::bytes(snapshot.bytes)));
    }
    snapshots_->setText(files.isEmpty() ? tr("No snapshot yet.") : tr("Snapshots: %1").arg(files.join(", ")));
}

void MetadataLog::choose(const inspect::StoredRecord& record) {
    chosen_ = chosen_ == record.offset ? noOffset : record.offset;
    const inspect::Decoded decoded = metadataIn(record);
    fields_.present(decoded.fields);
    table_->viewport()->update();
    Q_EMIT chosen(chosen_ == noOffset ? QString() : Format::text(decoded.name));
}

} // namespace vitrine::ui
