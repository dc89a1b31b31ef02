#include "ui/records/records_page.h"

#include "core/observe/inspect/internal_records.h"
#include "ui/dialogs/send_dialog.h"
#include "ui/dialogs/topic_dialogs.h"
#include "ui/records/file_dialogs.h"
#include "ui/records/record_text.h"

#include <QProgressBar>
#include <QResizeEvent>
#include <QShortcut>

namespace vitrine::ui {

namespace {

/// A narrower page shows a record in place of the list.
constexpr int widthForListAndRecord = 800;
constexpr int widthOfRecord = 372;

} // namespace

RecordsPage::RecordsPage(Session& session)
    : SessionWidget(session), schemas_(session.viewer), bar_(new SearchBar(session.viewer, session.selector)),
      table_(new RecordTable(session.viewer, schemas_)),
      status_(named(new Label({}, sans(12), Tone::Muted), "status", {})),
      progress_(named(new QProgressBar, "progress", tr("Progress of the search"))),
      cancel_(smallButton("cancelSearch", tr("Cancel"))), more_(smallButton("more", tr("Read on"))),
      pause_(smallButton("pauseRecords", tr("Pause"))), again_(button("sendAgain", tr("Send it again…"))),
      detail_(new RecordView(session.viewer, session.selector)), content_(new QWidget),
      empty_(new NoTopics(session)), tracing_(session.viewer) {
    setObjectName("recordsPage");
    list_ = makeList();
    furnishDetail();
    QHBoxLayout* sides = row(12);
    sides->addWidget(list_, 1);
    sides->addWidget(detail_);
    QVBoxLayout* parts = column(10, content_);
    parts->addWidget(bar_);
    parts->addLayout(sides, 1);
    QVBoxLayout* layout = column(0, this);
    layout->addWidget(content_);
    layout->addWidget(empty_);
    arrange();

    listing_.setSingleShot(true);
    connect(&listing_, &QTimer::timeout, this, &RecordsPage::list);
    connect(bar_, &SearchBar::changed, this, &RecordsPage::refresh);
    connect(&session.viewer, &Viewer::jumped, this, [this] { scan_.reset(); });
    connect(&schemas_, &SchemaBook::changed, this, [this] {
        if (scan_ && scan_->learn(schemas_.catalog())) {
            restart();
            proceed();
        }
    });
}

Panel* RecordsPage::makeList() {
    progress_->setTextVisible(false);
    progress_->setFixedWidth(120);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    status_->setFixedHeight(24);
    QHBoxLayout* foot = row(8);
    foot->setContentsMargins(8, 0, 0, 0);
    foot->addWidget(status_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{progress_, cancel_, more_, pause_}) {
        foot->addWidget(part);
    }
    Panel* panel = Panel::around(table_);
    addActions(panel->heading());
    panel->body().addLayout(foot);
    table_->isMarked = [this](const RowPtr& row) { return row == chosen_; };
    table_->onChosen = [this](const RowPtr& row) { choose(row); };
    pause_->setToolTip(tr("Holds the list still. The cluster goes on."));
    connect(pause_, &QPushButton::clicked, this, [this] {
        isPaused_ = !isPaused_;
        proceed();
    });
    connect(cancel_, &QPushButton::clicked, this, [this] {
        wanted_ = 0;
        list();
    });
    connect(more_, &QPushButton::clicked, this, [this] {
        wanted_ = nextStop();
        failure_.clear();
        proceed();
    });
    return panel;
}

void RecordsPage::addActions(QBoxLayout& line) {
    const auto add = [&](const QString& name, const QString& text, auto makeDialog) {
        QPushButton* action = smallButton(name, text);
        line.addWidget(action);
        connect(action, &QPushButton::clicked, this, [makeDialog] { makeDialog()->open(); });
    };
    line.setSpacing(6);
    add("sendRecord", tr("Send…"), [this] { return new SendRecordDialog(session(), this, search_.topic); });
    add("sendFile", tr("Send a file…"),
        [this] { return new SendFileDialog(performer(), this, search_.topic); });
    add("export", tr("Export…"),
        [this] { return new ExportDialog(performer(), this, search_, schemas_.catalog()); });
    line.addStretch();
    QPushButton* columns = smallButton("columns", tr("Columns"));
    table_->offerColumns(*attachMenu(columns));
    line.addWidget(columns);
}

void RecordsPage::furnishDetail() {
    QPushButton* close = named(smallButton({}, "×", Look::Quiet), "closeRecord", tr("Close the record"));
    close->setToolTip(tr("Close the record (Escape)"));
    detail_->heading().addWidget(close);
    detail_->body().addWidget(again_);
    again_->setToolTip(tr("A record from a dead-letter topic is sent back to its original topic."));
    connect(close, &QPushButton::clicked, this, [this] { choose(nullptr); });
    // It works only while the record shows, and then wherever the focus is.
    connect(new QShortcut(Qt::Key_Escape, detail_), &QShortcut::activated, close, &QPushButton::click);
    connect(again_, &QPushButton::clicked, this, [this] {
        if (const auto& trace = detail_->trace()) {
            (new SendRecordDialog(session(), this, search_.topic, trace->record))->open();
        }
    });
}

void RecordsPage::refresh() {
    schemas_.follow();
    bar_->follow();
    if (isSeeking_) {
        turnToPointer();
    }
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

int64_t RecordsPage::nextStop() const {
    return follows() || latest_ ? INT64_MAX : matches_ + static_cast<int64_t>(rowsAtOnce);
}

void RecordsPage::restart() {
    constexpr size_t previewBytes = 400;
    search_ = bar_->search();
    // An internal topic's records can only be decoded whole.
    scan_ =
        std::make_unique<RecordScan>(viewer(), search_, schemas_.catalog(), true,
                                     isInternalTopic(search_.topic) ? RecordText::maxShown : previewBytes);
    connect(scan_.get(), &RecordScan::found, this, &RecordsPage::take);
    connect(scan_.get(), &RecordScan::failed, this, [this](const QString& why) {
        failure_ = why;
        list();
    });
    rows_.clear();
    latest_ = search_.latestOnly ? std::optional(filter::Latest(mebibytesForLatest)) : std::nullopt;
    matches_ = 0;
    wanted_ = nextStop();
    isPaused_ = false;
    failure_.clear();
    choose(nullptr);
    list();
    table_->scrollToTop();
}

void RecordsPage::take(filter::Rows rows) try {
    const auto before = std::ssize(rows_);
    for (filter::Row& row : rows) {
        latest_ ? latest_->add(std::move(row))
                : rows_.push_back(std::make_shared<const filter::Row>(std::move(row)));
    }
    latestHasChanged_ = latest_ && (latestHasChanged_ || !rows.empty());
    matches_ = latest_ ? static_cast<int64_t>(latest_->size()) : matches_ + std::ssize(rows);
    keepNewest(before);
    failure_.clear();
    proceed();
} catch (const filter::BadFilter& bad) {
    // Values that are read only in part may have been replaced since.
    latest_.reset();
    rows_.clear();
    scan_->giveUp(Format::message(bad.what()));
}

void RecordsPage::keepNewest(ptrdiff_t firstNew) {
    if (!search_.partition) {
        const auto order = [](const RowPtr& row) {
            return std::tuple(row->record.timestamp, row->partition, row->record.offset);
        };
        // One partition stays in the order of its log, whatever its timestamps are.
        if (std::ranges::any_of(rows_,
                                [&](const RowPtr& row) { return row->partition != rows_[0]->partition; })) {
            const auto sortedEnd =
                std::ranges::is_sorted_until(rows_.begin(), rows_.begin() + firstNew, {}, order);
            std::ranges::sort(sortedEnd, rows_.end(), {}, order);
            std::ranges::inplace_merge(rows_, sortedEnd, {}, order);
        }
    }
    rows_.erase(rows_.begin(), rows_.end() - static_cast<ptrdiff_t>(std::min(rows_.size(), maxRows)));
}

void RecordsPage::proceed() {
    if (matches_ < wanted_ && !isPaused_ && isVisible()) {
        scan_->proceed();
    }
    if (!listing_.isActive()) {
        const bool isCostly = latestHasChanged_ && latest_ && latest_->size() > maxRows;
        listing_.start(isCostly ? 1s : scan_->hasCaughtUp() ? 0ms : 80ms);
    }
}

void RecordsPage::list() {
    if (!scan_) {
        return;
    }
    if (std::exchange(latestHasChanged_, false) && latest_) {
        rows_ = latest_->rows();
        keepNewest(0);
    }
    // A reader who has scrolled down, or has chosen a record, keeps their place while new ones arrive.
    table_->present(search_.topic, follows() ? std::vector(rows_.rbegin(), rows_.rend()) : rows_,
                    table_->rowAt(0) > 0 || chosen_ ? Scrolling::WithTopRow : Scrolling::Stays);
    tellProgress();
}

void RecordsPage::tellProgress() {
    const bool isOver = scan_->hasGivenUp();
    const bool stopped = !isOver && matches_ >= wanted_ && !scan_->hasCaughtUp();
    // What has only just arrived is no search worth a bar.
    const bool searching = !isOver && !stopped && !isPaused_ && scan_->progress() < 0.95 &&
                           (search_.filter || latest_ || !follows());
    progress_->setValue(qRound(scan_->progress() * 100));
    progress_->setVisible(searching);
    cancel_->setVisible(searching);
    more_->setVisible(stopped);
    pause_->setVisible(!isOver && !stopped && !searching);
    pause_->setText(isPaused_ ? tr("Resume") : tr("Pause"));
    table_->setPlaceholder(isOver      ? failure_
                           : searching ? tr("Searching…")
                           : !scan_->raised().isEmpty()
                               ? tr("No record matches. On at least one, jq says: %1").arg(scan_->raised())
                           : search_.filter ? tr("No record matches.")
                           : latest_        ? tr("No key has a value here.")
                                            : tr("No records here yet."));
    status_->setTone(!failure_.isEmpty() ? Tone::Bad : isPaused_ ? Tone::Warning : Tone::Muted);
    if (!failure_.isEmpty()) {
        status_->setText(isOver ? failure_ : tr("Cannot read on: %1").arg(failure_));
        return;
    }
    status_->setText(Format::dotted(
        {latest_          ? tr("%Ln key(s)", nullptr, howMany(matches_))
         : search_.filter ? tr("%Ln (match|matches)", nullptr, howMany(matches_))
                          : tr("%Ln record(s)", nullptr, howMany(matches_)),
         matches_ > static_cast<int64_t>(maxRows) ? tr("the last %L1 are kept").arg(maxRows) : QString(),
         stopped     ? tr("stopped at %1%").arg(qRound(scan_->progress() * 100))
         : isPaused_ ? tr("paused")
         : searching ? tr("searching")
                     : tr("following")}));
}

void RecordsPage::choose(const RowPtr& row) {
    const cluster::PartitionView* partition =
        row ? view().partition({search_.topic, row->partition}) : nullptr;
    chosen_ = partition != nullptr ? row : nullptr;
    again_->hide();
    table_->viewport()->update();
    if (!chosen_) {
        tracing_.cancel();
        detail_->say({}, {});
        arrange();
        return;
    }
    if (width() < widthForListAndRecord) {
        // The inspector makes room.
        selector().select({});
    }
    arrange();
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

void RecordsPage::arrange() {
    const bool coversList = chosen_ && width() < widthForListAndRecord;
    const bool hadFocus = detail_->isAncestorOf(focusWidget());
    detail_->setMinimumWidth(chosen_ && !coversList ? widthOfRecord : 0);
    detail_->setMaximumWidth(coversList ? QWIDGETSIZE_MAX : widthOfRecord);
    detail_->setVisible(chosen_ != nullptr);
    bar_->setHidden(coversList);
    list_->setHidden(coversList);
    if (hadFocus && !chosen_) {
        table_->setFocus();
    }
}

void RecordsPage::resizeEvent(QResizeEvent* event) {
    // The inspector has taken the record's room.
    const bool isSqueezed =
        event->oldSize().width() >= widthForListAndRecord && width() < widthForListAndRecord;
    isSqueezed ? choose(nullptr) : arrange();
}

} // namespace vitrine::ui
