#include "ui/records/records_page.h"

#include "core/observe/inspect/internal_records.h"
#include "ui/dialogs/send_dialog.h"
#include "ui/dialogs/topic_dialogs.h"
#include "ui/model/format.h"
#include "ui/model/glossary.h"
#include "ui/records/file_dialogs.h"
#include "ui/records/record_text.h"

#include <QProgressBar>

namespace vitrine::ui {

namespace {

Tone listedTone(const inspect::StoredRecord& record) {
    return record.kind <= inspect::RecordKind::Transactional ? Tone::Plain : Tone::Muted;
}

} // namespace

RecordsPage::RecordsPage(Session& session)
    : DetailPage(session), bar_(new SearchBar(session.viewer, session.selector)),
      table_(new Table<RowPtr>("records", tr("Records"), 23)),
      status_(named(new Label({}, sans(12), Tone::Muted), "status", {})),
      progress_(named(new QProgressBar, "progress", tr("Progress of the search"))),
      cancel_(smallButton("cancelSearch", tr("Cancel"))), more_(smallButton("more", tr("Read on"))),
      again_(button("sendAgain", tr("Send it again…"))),
      detail_(new RecordView(session.viewer, session.selector)), content_(new QWidget),
      empty_(new NoTopics(session)), tracing_(session.viewer), schemas_(session.viewer) {
    setObjectName("recordsPage");
    QVBoxLayout* left = column(10);
    left->addWidget(bar_);
    left->addWidget(makeList(), 1);
    QHBoxLayout* sides = row(14, content_);
    sides->addLayout(left, 1);
    sides->addWidget(adoptSide(makeDetail()));
    QVBoxLayout* layout = column(0, this);
    layout->addWidget(content_);
    layout->addWidget(empty_);

    connect(&schemas_, &SchemaBook::changed, table_->viewport(), qOverload<>(&QWidget::update));
    listing_.setSingleShot(true);
    connect(&listing_, &QTimer::timeout, this, &RecordsPage::list);
    connect(bar_, &SearchBar::changed, this, &RecordsPage::refresh);
    connect(&session.viewer, &Viewer::jumped, this, [this] { scan_.reset(); });
}

void RecordsPage::addColumns() {
    table_->addTimeColumn(
        {tr("Time"), 106}, [](const RowPtr& row) { return row->record.timestamp; }, Format::preciseClock);
    table_->addColumn(
        {tr("Part."), 46, 0, Qt::AlignRight, Glossary::partition()},
        [](const RowPtr& row) {
            return Cell{QString::number(row->partition), Tone::Muted, Cell::Face::Mono};
        },
        &Row::partition);
    table_->addNumberColumn({.title = tr("Offset"), .width = 92, .meaning = Glossary::offset()},
                            [](const RowPtr& row) { return raw(row->record.offset); });
    table_->addColumn({.title = tr("Key"), .meaning = Glossary::key()},
                      [this](const RowPtr& row) { return keyCell(row->record); });
    table_->addColumn({tr("Value"), 0, 3}, [this](const RowPtr& row) { return valueCell(*row); });
    table_->keyOf = [](const RowPtr& row) {
        return RowKey{std::to_string(row->partition), raw(row->record.offset)};
    };
    table_->isMarked = [this](const RowPtr& row) { return row == chosen_; };
    table_->onChosen = [this](const RowPtr& row) {
        choose(row);
        revealSide();
    };
}

QWidget* RecordsPage::makeList() {
    progress_->setTextVisible(false);
    progress_->setFixedWidth(120);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    status_->setFixedHeight(24);
    QHBoxLayout* foot = row(8);
    foot->setContentsMargins(8, 0, 0, 0);
    foot->addWidget(status_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{progress_, cancel_, more_}) {
        foot->addWidget(part);
    }
    Panel* panel = Panel::around(table_);
    panel->body().addLayout(foot);
    addColumns();
    connect(cancel_, &QPushButton::clicked, this, [this] {
        wanted_ = 0;
        list();
    });
    connect(more_, &QPushButton::clicked, this, [this] {
        wanted_ = follows() ? INT64_MAX : matches_ + static_cast<int64_t>(rowsAtOnce);
        failure_.clear();
        proceed();
    });
    return panel;
}

QWidget* RecordsPage::makeDetail() {
    QPushButton* send = button("sendRecord", tr("Send…"));
    QPushButton* file = button("sendFile", tr("Send a file…"));
    QPushButton* save = button("export", tr("Export…"));
    QHBoxLayout* actions = row(8);
    for (QPushButton* action : {send, file, save}) {
        actions->addWidget(action);
    }
    detail_->body().addWidget(again_);
    again_->setToolTip(tr("A record from a dead-letter topic is sent back to its original topic."));
    auto* side = new QWidget;
    QVBoxLayout* layout = column(10, side);
    layout->addLayout(actions);
    layout->addWidget(detail_, 1);
    connect(send, &QPushButton::clicked, this,
            [this] { (new SendRecordDialog(session(), this, search_.topic))->open(); });
    connect(file, &QPushButton::clicked, this,
            [this] { (new SendFileDialog(performer(), this, search_.topic))->open(); });
    connect(save, &QPushButton::clicked, this,
            [this] { (new ExportDialog(performer(), this, search_))->open(); });
    connect(again_, &QPushButton::clicked, this, [this] {
        if (const auto& trace = detail_->trace()) {
            (new SendRecordDialog(session(), this, search_.topic, trace->record))->open();
        }
    });
    return side;
}

void RecordsPage::refresh() {
    schemas_.follow();
    bar_->follow();
    const cluster::TopicView* topic = view().topic(bar_->search().topic);
    content_->setVisible(topic != nullptr);
    empty_->setVisible(topic == nullptr);
    if (topic == nullptr) {
        return;
    }
    if (std::exchange(topicId_, topic->id) != topic->id || !scan_ || search_ != bar_->search()) {
        restart();
    }
    proceed();
}

void RecordsPage::restart() {
    constexpr size_t previewBytes = 400;
    search_ = bar_->search();
    // An internal topic's records can only be decoded whole.
    scan_ = std::make_unique<RecordScan>(
        viewer(), search_, true, isInternalTopic(search_.topic) ? RecordText::maxShown : previewBytes);
    connect(scan_.get(), &RecordScan::found, this, &RecordsPage::take);
    connect(scan_.get(), &RecordScan::failed, this, [this](const QString& why) { failure_ = why; });
    rows_.clear();
    matches_ = 0;
    wanted_ = follows() ? INT64_MAX : static_cast<int64_t>(rowsAtOnce);
    failure_.clear();
    choose(nullptr);
    list();
    table_->scrollToTop();
}

void RecordsPage::take(int32_t partition, const std::vector<inspect::StoredRecord>& records) {
    const auto before = std::ssize(rows_);
    for (const inspect::StoredRecord& record : records) {
        rows_.push_back(std::make_shared<const Row>(Row{partition, record}));
    }
    if (!search_.partition) {
        const auto order = [](const RowPtr& row) {
            return std::tuple(row->record.timestamp, row->partition, row->record.offset);
        };
        std::ranges::sort(rows_.begin() + before, rows_.end(), {}, order);
        std::ranges::inplace_merge(rows_, rows_.begin() + before, {}, order);
    }
    rows_.erase(rows_.begin(), rows_.end() - static_cast<ptrdiff_t>(std::min(rows_.size(), maxRows)));
    matches_ += std::ssize(records);
    failure_.clear();
    proceed();
}

void RecordsPage::proceed() {
    if (matches_ < wanted_ && isVisible()) {
        scan_->proceed();
    }
    if (!listing_.isActive()) {
        listing_.start(scan_->hasCaughtUp() ? 0ms : 80ms);
    }
}

void RecordsPage::list() {
    if (!scan_) {
        return;
    }
    if (std::vector listed = follows() ? std::vector(rows_.rbegin(), rows_.rend()) : rows_;
        listed != table_->rows()) {
        // A reader who has scrolled down, or has chosen a record, keeps their place while new ones arrive.
        table_->setRows(std::move(listed),
                        table_->rowAt(0) > 0 || chosen_ ? Scrolling::WithTopRow : Scrolling::Stays);
    }
    // A transaction may have ended.
    table_->viewport()->update();

    const bool stopped = matches_ >= wanted_ && !scan_->hasCaughtUp();
    // What has only just arrived is no search worth a bar.
    const bool searching = !stopped && scan_->progress() < 0.95 && (search_.filter || !follows());
    progress_->setValue(qRound(scan_->progress() * 100));
    progress_->setVisible(searching);
    cancel_->setVisible(searching);
    more_->setVisible(stopped);
    table_->setPlaceholder(searching        ? tr("Searching…")
                           : search_.filter ? tr("No record matches.")
                                            : tr("No records here yet."));
    status_->setTone(failure_.isEmpty() ? Tone::Muted : Tone::Bad);
    status_->setText(
        !failure_.isEmpty()
            ? tr("Cannot read on: %1").arg(failure_)
            : Format::dotted(
                  {search_.filter ? tr("%Ln (match|matches)", nullptr, howMany(matches_))
                                  : tr("%Ln record(s)", nullptr, howMany(matches_)),
                   matches_ > std::ssize(rows_) ? tr("the last %L1 are kept").arg(maxRows) : QString(),
                   stopped     ? tr("stopped at %1%").arg(qRound(scan_->progress() * 100))
                   : searching ? tr("searching")
                               : tr("following")}));
}

QString RecordsPage::preview(const std::optional<Bytes>& bytes) const {
    return Format::content(schemas_.catalog().readable(bytes.value_or(""), search_.topic));
}

Cell RecordsPage::keyCell(const inspect::StoredRecord& record) const {
    const auto decoded = inspect::decode(search_.topic, record);
    return {decoded ? Format::text(decoded->name) : preview(record.key), listedTone(record),
            Cell::Face::Mono};
}

Cell RecordsPage::valueCell(const Row& row) const {
    const cluster::PartitionView* partition = view().partition({search_.topic, row.partition});
    const Status kind = RecordText::kind(
        row.record, partition != nullptr ? reportOf(*partition, sourceOf(*partition)) : nullptr);
    const auto decoded = inspect::decode(search_.topic, row.record);
    return {.text = decoded ? Format::text(inspect::summaryOf(decoded->fields)) : preview(row.record.value),
            .tone = listedTone(row.record),
            .face = Cell::Face::Mono,
            .aside = kind.text,
            .asideTone = kind.tone};
}

void RecordsPage::choose(const RowPtr& row) {
    chosen_ = row;
    again_->hide();
    table_->viewport()->update();
    const cluster::PartitionView* partition =
        row ? view().partition({search_.topic, row->partition}) : nullptr;
    if (partition == nullptr) {
        tracing_.cancel();
        detail_->say(tr("No record selected"), tr("Select one to see its key, headers and value."));
        return;
    }
    const TopicPartition name{search_.topic, row->partition};
    tracing_.read(
        sourceOf(*partition),
        [name, offset = row->record.offset](inspect::Logs& logs) {
            return inspect::traceRecord(logs, name, offset);
        },
        [this, name](Result<std::optional<inspect::RecordTrace>> trace) {
            if (auto found = trace.value_or(std::nullopt)) {
                again_->setVisible(found->record.isData() && !isInternalTopic(name.topic));
                detail_->present(name, std::move(*found));
            } else {
                detail_->say(tr("It cannot be read"),
                             trace ? tr("Retention or compaction has removed it since.")
                                   : Format::error(trace.error()));
            }
        });
}

} // namespace vitrine::ui
