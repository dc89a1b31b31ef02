#include "ui/segments/segment_view.h"

#include "core/observe/inspect/logs.h"
#include "ui/partitions/replica_lanes.h"
#include "ui/segments/hex_view.h"
#include "ui/widgets/legend.h"

#include <numeric>

namespace vitrine::ui {

using inspect::Condition;
using inspect::Part;

SegmentView::SegmentView(Viewer& viewer)
    : viewer_(viewer), offset_(named(new NumberField(0, NumberField::largest, 0), "offset", tr("Offset"))),
      form_(new Switch(true)), trouble_(named(new Note, "trouble", {})), hex_(new HexView),
      fields_(new Table<size_t>("parts", tr("The batch’s fields"), 22)),
      title_(named(new Label({}, sans(13, QFont::DemiBold)), "part", {})),
      meaning_(named(Label::paragraph({}, Tone::Plain), "meaning", {})), inquiry_(viewer) {
    setObjectName("segmentView");
    QPushButton* close = button("closeSegment", tr("Back to the partition"));
    heading_ = new PageHeading(close);
    QVBoxLayout* layout = column(10, this);
    layout->addWidget(heading_);
    layout->addWidget(trouble_);
    layout->addWidget(body_ = makeBody(), 1);
    layout->addStretch();
    connect(close, &QPushButton::clicked, this, &SegmentView::closed);
    connect(&viewer, &Viewer::jumped, this, [this] { logBytes_ = -1; });
}

QLayout* SegmentView::makeControls() {
    QHBoxLayout* controls = row(4);
    size_t count = 0;
    const auto addMove = [&](const QString& name, const QString& text, const QString& meaning, auto target) {
        QPushButton* control = moves_.at(count++) = named(smallButton(name, text), name, meaning);
        control->setToolTip(meaning);
        controls->addWidget(control);
        connect(control, &QPushButton::clicked, this,
                [this, target] { goToByte(batch_ ? target(*batch_) : 0); });
    };
    using Stored = const inspect::StoredBatch&;
    addMove("firstBatch", "«", tr("First batch"), [](Stored) { return int64_t{0}; });
    addMove("previousBatch", "‹", tr("Previous batch"), [](Stored shown) { return shown.position - 1; });
    addMove("nextBatch", tr("Next batch") + " ›", tr("Next batch"),
            [](Stored shown) { return shown.position + shown.size; });
    addMove("lastBatch", "»", tr("Last batch"), [](Stored) { return INT64_MAX; });
    controls->addSpacing(10);
    controls->addWidget(new Label(tr("Offset"), sans(12), Tone::Muted));
    controls->addWidget(offset_);
    controls->addStretch();
    controls->addWidget(form_);
    offset_->setFixedWidth(110);
    offset_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    offset_->setKeyboardTracking(false);
    connect(offset_, &NumberField::valueChanged, this, [this] {
        read([wanted = Offset{offset_->number()}](const inspect::SegmentFile& file) {
            return file.atOffset(wanted);
        });
    });
    form_->add("asStored", tr("On disk"));
    form_->add("asUnpacked", tr("Decompressed"));
    connect(form_, &Switch::chosen, this,
            [this](int form) { choose(batch_->anatomy.partAt(0, form == 1).value_or(0)); });
    return controls;
}

QWidget* SegmentView::makeBody() {
    const auto tile = [](const QString& caption, const Part& like) {
        return Legend::Entry{caption, [like](Painter& painter, const QRectF& area) {
                                 painter.box(area, 3, faded(HexView::toneOf(like), 0.35));
                             }};
    };
    auto* legend =
        new Legend({tile(tr("batch header"), {}), tile(tr("record’s framing"), {.isUnpacked = true}),
                    tile(tr("content"), {.isUnpacked = true, .isContent = true})});
    QHBoxLayout* sides = row(8);
    sides->addWidget(hex_);
    sides->addWidget(fields_, 1);
    auto* panel = new Panel;
    panel->body().setContentsMargins(14, 10, 10, 10);
    panel->body().addLayout(makeControls());
    panel->body().addLayout(sides, 1);
    panel->body().addWidget(legend);
    panel->body().addWidget(title_);
    panel->body().addWidget(meaning_);
    meaning_->setMinimumHeight(36);

    fields_->addColumn({.width = 148}, [this](size_t index) {
        const Part& part = batch_->anatomy.parts[index];
        return Cell{.text = Format::text(part.name),
                    .tone = part.isFaulty           ? Tone::Bad
                            : part.name == "record" ? Tone::Accent
                                                    : Tone::Muted,
                    .face = Cell::Face::Small,
                    .indent = part.depth * 10};
    });
    fields_->addColumn({}, [this](size_t index) {
        const Part& part = batch_->anatomy.parts[index];
        return Cell{part.isContent ? Format::content(part.value) : Format::text(part.value),
                    part.isFaulty ? Tone::Bad : Tone::Plain, Cell::Face::Mono};
    });
    fields_->isMarked = [this](size_t index) { return index == chosen_; };
    fields_->isRuled = [this](size_t index) { return batch_->anatomy.parts[index].name == "record"; };
    fields_->onChosen = [this](size_t index) { choose(index); };
    connect(fields_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid() && fields_->hasFocus()) {
                    choose(static_cast<size_t>(current.row()));
                }
            });
    connect(hex_, &HexView::partChosen, this, &SegmentView::choose);
    return panel;
}

void SegmentView::open(NodeId broker, const TopicPartition& partition, Offset base) {
    broker_ = broker;
    partition_ = partition;
    base_ = base;
    inquiry_.cancel();
    showNothing({});
    chosen_ = 0;
    goToByte(0);
}

void SegmentView::refresh() {
    const cluster::PartitionView* partition = viewer_.view().partition(partition_);
    const ReplicaReport* report = partition != nullptr ? reportOf(*partition, broker_) : nullptr;
    if (const int64_t bytes = report != nullptr ? report->bytes : 0;
        !inquiry_.isBusy() && std::exchange(logBytes_, bytes) != bytes) {
        goToByte(batch_ ? batch_->position : 0);
    }
}

void SegmentView::goToByte(int64_t position) {
    read([position](const inspect::SegmentFile& file) { return file.atByte(position); });
}

void SegmentView::read(std::function<inspect::StoredBatch(const inspect::SegmentFile&)> find) {
    inquiry_.read(
        broker_,
        [partition = partition_, base = base_, find = std::move(find)](inspect::Logs& logs) {
            const inspect::SegmentFile file = logs.files() != nullptr
                                                  ? inspect::SegmentFile(*logs.files(), partition, base)
                                                  : inspect::SegmentFile(nullptr, nullptr, base);
            return file.exists() ? std::make_shared<const inspect::StoredBatch>(find(file)) : nullptr;
        },
        [this](const Result<Batch>& batch) {
            if (!batch) {
                showNothing(Format::error(batch.error()));
            } else if (!*batch) {
                showNothing(tr("The broker does not have this file now. Retention, compaction and truncation "
                               "remove segments."));
            } else if ((*batch)->size == 0) {
                showNothing(tr("This file is empty. The next batch will be its first."));
            } else {
                present(*batch);
            }
            refresh();
        });
}

void SegmentView::showNothing(const QString& why) {
    fields_->setRows({});
    batch_ = nullptr;
    heading_->present(segmentFileName(base_), Format::name(partition_), Tone::Plain,
                      {tr("on broker %1").arg(raw(broker_))});
    trouble_->say(why, Tone::Warning);
    body_->hide();
}

void SegmentView::present(Batch batch) {
    const inspect::Anatomy& anatomy = batch->anatomy;
    const bool isNew =
        !batch_ || batch_->position != batch->position || batch_->anatomy.bytes != anatomy.bytes;
    const int64_t end = batch->position + batch->size;
    const Status state = describe(anatomy.condition);
    heading_->present(segmentFileName(base_), state.text, state.tone,
                      {Format::name(partition_), tr("on broker %1").arg(raw(broker_)),
                       tr("bytes %1 to %2 of %3")
                           .arg(Format::number(batch->position), Format::number(end - 1),
                                Format::number(batch->fileSize))});
    const bool isCut = std::ssize(anatomy.bytes) < batch->size;
    trouble_->say((explain(anatomy.condition) + ' ' +
                   (isCut ? tr("Only the first %1 are shown.").arg(Format::bytes(std::ssize(anatomy.bytes)))
                          : QString()))
                      .trimmed(),
                  anatomy.condition == Condition::Sound ? Tone::Warning : state.tone);
    for (size_t index = 0; index < moves_.size(); ++index) {
        moves_.at(index)->setEnabled(index < 2 ? batch->position > 0 : end < batch->fileSize);
    }
    body_->show();
    if (!isNew) {
        return;
    }
    if (const auto header = protocol::headerOf(anatomy.bytes)) {
        const QSignalBlocker quiet(offset_);
        offset_->setNumber(raw(header->baseOffset()));
    }
    form_->setVisible(!anatomy.unpacked.empty());
    // The same field stays chosen from batch to batch, so that one can watch it change.
    const auto fault = std::ranges::find_if(anatomy.parts, &Part::isFaulty);
    const size_t wanted = fault != anatomy.parts.end() ? static_cast<size_t>(fault - anatomy.parts.begin())
                                                       : std::min(chosen_, anatomy.parts.size() - 1);
    std::vector<size_t> indexes(anatomy.parts.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    fields_->setRows({});
    batch_ = std::move(batch);
    fields_->setRows(std::move(indexes));
    choose(wanted);
}

void SegmentView::choose(size_t index) {
    chosen_ = index;
    const Part& part = batch_->anatomy.parts[index];
    const int64_t start = (part.isUnpacked ? 0 : batch_->position) + static_cast<int64_t>(part.start);
    hex_->present({batch_, &batch_->anatomy}, batch_->position, index);
    form_->setCurrent(part.isUnpacked ? 1 : 0);
    const QString place = part.isUnpacked ? tr("%Ln byte(s) at byte %1 of the decompressed records", nullptr,
                                               howMany(static_cast<int64_t>(part.length)))
                                          : tr("%Ln byte(s) at byte %1 of the file", nullptr,
                                               howMany(static_cast<int64_t>(part.length)));
    title_->setText(Format::dotted({Format::text(part.name), place.arg(Format::number(start))}));
    meaning_->setText(Format::phrase(part.meaning));
    const QModelIndex line = fields_->model()->index(static_cast<int>(index), 0);
    if (fields_->currentIndex().row() != line.row()) {
        fields_->setCurrentIndex(line);
    }
    fields_->scrollTo(line);
    fields_->viewport()->update();
}

Status SegmentView::describe(Condition condition) {
    return condition == Condition::Sound  ? Status{tr("CRC valid"), Tone::Good}
           : condition == Condition::Torn ? Status{tr("torn"), Tone::Warning}
                                          : Status{tr("damaged"), Tone::Bad};
}

QString SegmentView::explain(Condition condition) {
    switch (condition) {
    case Condition::Torn:
        return tr("The file ends in the middle of this batch. Either it is being written, or a crash cut it "
                  "short.");
    case Condition::BadHeader:
        return tr("No valid batch begins here. These bytes reach to the next batch that the index knows, or "
                  "to the file’s end.");
    case Condition::BadCrc:
        return tr(
            "This batch does not match its CRC, so some of its bytes have changed since it was written.");
    case Condition::BadRecords:
        return tr("This batch matches its CRC, but its records do not follow Kafka’s format.");
    case Condition::Sound:
        break;
    }
    return {};
}

void SegmentView::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int fieldsWidth = 360;
    hex_->fit(width() - fieldsWidth);
}

} // namespace vitrine::ui
