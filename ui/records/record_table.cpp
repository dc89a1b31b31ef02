#include "ui/records/record_table.h"

#include "core/observe/inspect/internal_records.h"
#include "ui/model/glossary.h"
#include "ui/records/record_text.h"

#include <QHeaderView>
#include <QMenu>

namespace vitrine::ui {

namespace {

Tone listedTone(const inspect::StoredRecord& record) {
    return record.kind <= inspect::RecordKind::Transactional ? Tone::Plain : Tone::Muted;
}

Cell headersCell(const RecordTable::RowPtr& row) {
    QStringList pairs;
    for (const auto& [name, value] : row->record.headers) {
        pairs << Format::text(name) + (value ? '=' + Format::content(*value) : QString());
    }
    return {pairs.join(", "), Tone::Muted, Cell::Face::Mono};
}

} // namespace

RecordTable::RecordTable(const Viewer& viewer, const SchemaBook& schemas)
    : Table("records", tr("Records"), 23), viewer_(viewer), schemas_(schemas) {
    addColumns();
    keyOf = [](const RowPtr& row) { return RowKey{std::to_string(row->partition), raw(row->record.offset)}; };
    connect(&schemas, &SchemaBook::changed, viewport(), qOverload<>(&QWidget::update));
}

void RecordTable::addColumns() {
    const auto timeOf = [](const RowPtr& row) { return row->record.timestamp; };
    addTimeColumn({tr("Time"), 106}, timeOf, Format::preciseClock);
    addColumn(
        {tr("Part."), 46, 0, Qt::AlignRight, Glossary::partition()},
        [](const RowPtr& row) {
            return Cell{QString::number(row->partition), Tone::Muted, Cell::Face::Mono};
        },
        &filter::Row::partition);
    addNumberColumn({.title = tr("Offset"), .width = 80, .meaning = Glossary::offset()},
                    [](const RowPtr& row) { return raw(row->record.offset); });
    addColumn({.title = tr("Key"), .share = 1, .meaning = Glossary::key()},
              [this](const RowPtr& row) { return keyCell(row->record); });
    addColumn({tr("Value"), 0, 4}, [this](const RowPtr& row) { return valueCell(*row); });
    addColumn({tr("Headers"), 0, 2}, headersCell);
    const auto sizeOf = [](const RowPtr& row) { return static_cast<int64_t>(row->record.size); };
    addColumn(
        {tr("Size"), 76, 0, Qt::AlignRight,
         tr("The key, the value and the headers together, before compression.")},
        [sizeOf](const RowPtr& row) {
            return Cell{Format::bytes(sizeOf(row)), Tone::Muted, Cell::Face::Mono};
        },
        sizeOf);
    addTimeColumn({tr("Date"), 92}, timeOf,
                  [](Timestamp time) { return Format::dateTime(time).date().toString(Qt::ISODate); });
    // The first column of the model is one that is never hidden.
    horizontalHeader()->moveSection(Date, 0);
}

void RecordTable::present(const std::string& topic, std::vector<RowPtr> listed, Scrolling scrolling) {
    topic_ = topic;
    if (listed != rows()) {
        const QDateTime now = Format::dateTime(viewer_.view().time);
        const Timestamp midnight = viewer_.view().time - now.time().msecsSinceStartOfDay();
        const Timestamp nextMidnight = midnight + std::chrono::milliseconds(24h).count();
        hasOtherDays_ = std::ranges::any_of(listed, [&](const RowPtr& row) {
            return row->record.timestamp < midnight || row->record.timestamp >= nextMidnight;
        });
        hasHeaders_ =
            std::ranges::any_of(listed, [](const RowPtr& row) { return !row->record.headers.empty(); });
        hasPartitions_ = std::ranges::any_of(
            listed, [&](const RowPtr& row) { return row->partition != listed[0]->partition; });
        setRows(std::move(listed), scrolling);
        chooseColumns();
    }
    // A transaction may have ended.
    viewport()->update();
}

void RecordTable::offerColumns(QMenu& menu) {
    for (const Column column : {Date, Headers, Size}) {
        QAction* entry = menu.addAction(model()->headerData(column, Qt::Horizontal).toString());
        entry->setCheckable(true);
        connect(&menu, &QMenu::aboutToShow, entry, [=, this] { entry->setChecked(!isColumnHidden(column)); });
        connect(entry, &QAction::triggered, this, [this, column] {
            choices_[column] = isColumnHidden(column);
            chooseColumns();
        });
    }
}

void RecordTable::resizeEvent(QResizeEvent* event) {
    Table::resizeEvent(event);
    chooseColumns();
}

void RecordTable::chooseColumns() {
    showColumnIf(Partition, hasPartitions_ || width() >= 520);
    for (const auto& [column, helps] : {std::pair(Date, hasOtherDays_ && width() >= 520),
                                        {Headers, hasHeaders_ && width() >= 640},
                                        {Size, width() >= 860}}) {
        showColumnIf(column, choices_.contains(column) ? choices_.at(column) : helps);
    }
}

QString RecordTable::preview(const std::optional<Bytes>& bytes) const {
    return Format::content(schemas_.catalog().readable(bytes.value_or(""), topic_));
}

Cell RecordTable::keyCell(const inspect::StoredRecord& record) const {
    const auto decoded = inspect::decode(topic_, record);
    return {decoded ? Format::text(decoded->name) : preview(record.key), listedTone(record),
            Cell::Face::Mono};
}

Cell RecordTable::valueCell(const filter::Row& row) const {
    const cluster::PartitionView* partition = viewer_.view().partition({topic_, row.partition});
    const Status kind = RecordText::kind(
        row.record, partition != nullptr ? reportOf(*partition, sourceOf(*partition)) : nullptr);
    const auto decoded = inspect::decode(topic_, row.record);
    return {.text = decoded ? Format::text(inspect::summaryOf(decoded->fields)) : preview(row.record.value),
            .tone = listedTone(row.record),
            .face = Cell::Face::Mono,
            .aside = kind.text,
            .asideTone = kind.tone};
}

} // namespace vitrine::ui
