#include "ui/quorum/metadata_log.h"

#include "core/observe/inspect/internal_records.h"
#include "ui/model/format.h"
#include "ui/model/glossary.h"
#include "ui/model/wording.h"

namespace vitrine::ui {

MetadataLog::MetadataLog(Session& session, FieldTree& fields)
    : Panel(tr("Metadata log"), Glossary::metadataLog()), session_(session), fields_(fields),
      source_(new Label({}, sans(12), Tone::Muted)),
      earlier_(smallButton("earlier", tr("Earlier"), Look::Quiet)),
      newest_(smallButton("newest", tr("Newest"), Look::Quiet)),
      table_(new Table("metadataLog", tr("Metadata records"),
                       {{tr("Offset"), 58, 0, Qt::AlignRight, Glossary::offset()},
                        {tr("Epoch"), 54, 0, Qt::AlignRight, Glossary::quorumEpoch()},
                        {tr("Record"), 0, 1},
                        {tr("Fields"), 0, 1}},
                       22)),
      snapshots_(new Label({}, sans(12), Tone::Muted)), inquiry_(session) {
    source_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    snapshots_->setObjectName("snapshots");
    snapshots_->explain(Glossary::snapshot());
    snapshots_->setContentsMargins(8, 0, 8, 0);
    heading().addWidget(source_, 1);
    heading().addWidget(earlier_);
    heading().addWidget(newest_);
    body().addWidget(table_, 1);
    body().addWidget(snapshots_);
    connect(table_, &Table::chosen, this, &MetadataLog::choose);
    const auto turnTo = [this](std::optional<Offset> end) {
        pageEnd_ = end;
        table_->scrollToTop();
        Q_EMIT session_.changed();
    };
    connect(earlier_, &QPushButton::clicked, this,
            [this, turnTo] { turnTo(asked_ ? std::optional(std::get<1>(*asked_)) : std::nullopt); });
    connect(newest_, &QPushButton::clicked, this, [turnTo] { turnTo(std::nullopt); });
    connect(&session, &Session::jumped, this, [this] {
        asked_.reset();
        pageEnd_.reset();
    });
}

void MetadataLog::present(const cluster::NodeView& node) {
    const bool attached = session_.attached() != nullptr;
    table_->setPlaceholder(attached ? tr("Only the cluster’s own nodes can read it.")
                                    : tr("This node has no metadata records."));
    source_->setVisible(!attached);
    snapshots_->setVisible(!attached);
    const QuorumReport quorum = attached ? QuorumReport() : node.quorum.value_or(QuorumReport());
    const Offset to = std::min(pageEnd_.value_or(quorum.logEnd), quorum.logEnd);
    const inspect::OffsetRange range{
        {std::string(metadataTopic), 0}, std::max(quorum.logStart, to - recordsAtOnce), to};
    source_->setText(tr("as %1 has it").arg(Wording::node(session_.view(), node.id)));
    earlier_->setVisible(range.from > quorum.logStart);
    newest_->setVisible(pageEnd_.has_value());
    if (std::exchange(highWatermark_, quorum.highWatermark) != quorum.highWatermark) {
        list();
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
                    contents_ = std::make_shared<const Contents>(std::move(*contents));
                    list();
                } else {
                    asked_.reset();
                    snapshots_->setText(Format::error(contents.error()));
                }
            });
    }
}

void MetadataLog::list() {
    table_->setRows(contents_->records.size(), [this, shown = contents_](size_t fromNewest) {
        const inspect::StoredRecord& record = shown->records[shown->records.size() - 1 - fromNewest];
        const inspect::Decoded decoded = inspect::decode(metadataTopic, record).value_or(inspect::Decoded());
        return TableRow{.cells = {{Format::number(record.offset), Tone::Muted, Cell::Face::Mono},
                                  {Format::number(raw(record.epoch)), Tone::Muted, Cell::Face::Mono},
                                  {Format::text(decoded.name), record.isData() ? Tone::Plain : Tone::Accent,
                                   Cell::Face::Small},
                                  {.text = Format::text(inspect::summaryOf(decoded.fields)),
                                   .tone = Tone::Muted,
                                   .face = Cell::Face::Small,
                                   .aside = record.offset >= highWatermark_ ? tr("not committed") : QString(),
                                   .asideTone = Tone::Warning}},
                        .selected = record.offset == chosen_};
    });
    QStringList files;
    for (const inspect::SnapshotFile& snapshot : contents_->snapshots) {
        files.prepend(tr("up to offset %1 (%2)")
                          .arg(Format::number(snapshot.endOffset), Format::bytes(snapshot.bytes)));
    }
    snapshots_->setText(files.isEmpty() ? tr("No snapshot yet.") : tr("Snapshots: %1").arg(files.join(", ")));
}

void MetadataLog::choose(size_t fromNewest) {
    const inspect::StoredRecord& record = contents_->records.at(contents_->records.size() - 1 - fromNewest);
    chosen_ = chosen_ == record.offset ? noOffset : record.offset;
    const inspect::Decoded decoded = inspect::decode(metadataTopic, record).value_or(inspect::Decoded());
    fields_.present(decoded.fields);
    table_->viewport()->update();
    Q_EMIT chosen(chosen_ == noOffset ? QString() : Format::text(decoded.name));
}

} // namespace vitrine::ui
