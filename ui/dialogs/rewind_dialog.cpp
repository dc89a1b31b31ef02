#include "ui/dialogs/rewind_dialog.h"

#include "core/control/actions/rewind.h"
#include "core/observe/inspect/records.h"
#include "ui/model/format.h"
#include "ui/model/wording.h"

#include <QStackedWidget>

namespace vitrine::ui {

RewindDialog::RewindDialog(Performer& performer, QWidget* parent, std::string group)
    : Dialog(parent, "rewindDialog", tr("Rewind %1").arg(Format::text(group)),
             introductionFor(performer.viewer(), group), 580),
      performer_(performer), group_(std::move(group)), target_(new Switch), scope_(new QComboBox),
      amounts_(new QStackedWidget), moves_(new Table<cluster::OffsetMove>("moves", tr("Preview"))),
      summary_(new Label({}, sans(13, QFont::Medium))), inquiry_(performer.viewer()) {
    addTargets();
    addScopes();
    addColumns();
    body().addWidget(target_);
    QBoxLayout* line = addLine();
    addField(line, "scope", tr("Partitions"), scope_);
    amountLabel_ = addField(line, "amount", {}, amounts_);
    moves_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    moves_->setFixedHeight(184);
    amounts_->setFixedHeight(32);
    summary_->setObjectName("summary");
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    body().addWidget(moves_);
    body().addWidget(summary_);
    addSubmit(performer, "confirmRewind", tr("Rewind"), [this] { return action(); });
    findChild<QPushButton*>("confirmRewind")->setFocus();

    connect(&performer.viewer(), &Viewer::changed, this, &RewindDialog::preview);
    connect(scope_, &QComboBox::currentIndexChanged, this, &RewindDialog::inputChanged);
    connect(target_, &Switch::chosen, this, &RewindDialog::targetChanged);
    targetChanged();
}

QString RewindDialog::introductionFor(const Viewer& viewer, const std::string& group) {
    if (!viewer.capabilities().rewindsRunningGroups) {
        return tr("Kafka changes a group’s offsets only while the group has no members, so stop its "
                  "consumers first.");
    }
    const cluster::GroupView* found = viewer.view().group(group);
    if (found != nullptr && found->kind == GroupKind::Share) {
        return tr(
            "Each window starts anew at its new offset. The group forgets its locks, its delivery counts "
            "and what it has finished from there on. You need not restart its members.");
    }
    return tr("The group’s members are removed, rejoin by themselves and continue from the new "
              "offsets. You need not restart them. Consumers that use assign() instead of "
              "subscribe() are not moved.");
}

// In the order of RewindTarget.
void RewindDialog::addTargets() {
    constexpr Timestamp minuteMs = 60'000;
    target_->add("toStart", tr("To start"));
    target_->add("toEnd", tr("To end"));
    target_->add("toOffset", tr("To offset"));
    target_->add("toTime", tr("To time"));
    target_->add("byDuration", tr("By duration"));
    target_->add("byRecords", tr("By records"));

    amounts_->addWidget(new Label(tr("The oldest record that is kept"), sans(13), Tone::Muted));
    amounts_->addWidget(new Label(tr("The high watermark"), sans(13), Tone::Muted));
    offset_ = addAmount("offset", 0, 0);
    time_ = new TimeField(performer_.viewer().view().time - minuteMs);
    time_->setObjectName("time");
    connect(time_, &QDateTimeEdit::dateTimeChanged, this, &RewindDialog::inputChanged);
    amounts_->addWidget(time_);
    seconds_ = addAmount("seconds", 0, 60);
    shift_ = addAmount("shift", -NumberField::largest, -100);
}

NumberField* RewindDialog::addAmount(const QString& name, int64_t lowest, int64_t first) {
    auto* field = new NumberField(lowest, NumberField::largest, first);
    field->setObjectName(name);
    connect(field, &QDoubleSpinBox::valueChanged, this, &RewindDialog::inputChanged);
    amounts_->addWidget(field);
    return field;
}

void RewindDialog::addScopes() {
    scope_->addItem(tr("All of the group’s"));
    const cluster::GroupView* group = performer_.viewer().view().group(group_);
    if (group == nullptr) {
        return;
    }
    for (const cluster::GroupPartitionView& entry : group->partitions) {
        if (scopes_.empty() || scopes_.back().topic != entry.partition.topic) {
            scopes_.push_back({entry.partition.topic, -1});
            scope_->addItem(tr("All of %1").arg(Format::text(entry.partition.topic)));
        }
        scopes_.push_back(entry.partition);
        scope_->addItem(Format::name(entry.partition));
    }
}

void RewindDialog::addColumns() {
    using Move = cluster::OffsetMove;
    const auto lagOf = [](const Move& move) { return move.highWatermark - move.to; };
    moves_->addColumn({tr("Partition")}, [this](const Move& move) {
        return Cell{.text = Format::name(move.partition),
                    .dot = performer_.viewer().colorOf(move.partition.topic)};
    });
    moves_->addColumn(
        {tr("From"), 110, 0, Qt::AlignRight},
        [](const Move& move) {
            return Cell{move.from ? Format::number(*move.from) : tr("none"), Tone::Muted, Cell::Face::Mono};
        },
        [](const Move& move) { return raw(move.from.value_or(noOffset)); });
    moves_->addNumberColumn({tr("To"), 110}, [](const Move& move) { return raw(move.to); }, Tone::Plain);
    moves_->addColumn(
        {tr("Lag after"), 110, 0, Qt::AlignRight},
        [lagOf](const Move& move) {
            return Cell{Format::number(lagOf(move)), lagTone(lagOf(move)), Cell::Face::Mono};
        },
        lagOf);
    moves_->keyOf = [](const Move& move) { return RowKey{move.partition.topic, move.partition.partition}; };
}

cluster::actions::Rewind RewindDialog::action() const {
    const std::array<int64_t, 6> amounts{
        0, 0, offset_->number(), time_->timestamp(), seconds_->number() * 1000, shift_->number()};
    cluster::actions::Rewind rewind{.group = group_,
                                    .target = static_cast<cluster::actions::RewindTarget>(target_->current()),
                                    .amount = amounts.at(static_cast<size_t>(target_->current()))};
    if (scope_->currentIndex() > 0) {
        const TopicPartition& scope = scopes_.at(static_cast<size_t>(scope_->currentIndex()) - 1);
        rewind.topic = scope.topic;
        if (scope.partition >= 0) {
            rewind.partitions = {scope.partition};
        }
    }
    return rewind;
}

void RewindDialog::targetChanged() {
    const QStringList labels{tr("Goes to"),
                             tr("Goes to"),
                             tr("Offset"),
                             tr("First record at or after"),
                             tr("Seconds before now"),
                             tr("Records; negative goes back")};
    amounts_->setCurrentIndex(target_->current());
    amountLabel_->setText(labels.at(target_->current()));
    amounts_->currentWidget()->setAccessibleName(amountLabel_->text());
    inputChanged();
}

void RewindDialog::propose(const TopicPartition& partition, Offset offset) {
    target_->setCurrent(raw(cluster::actions::RewindTarget::ToOffset));
    offset_->setNumber(raw(offset));
    scope_->setCurrentText(Format::name(partition));
    targetChanged();
}

void RewindDialog::inputChanged() {
    inquiry_.cancel();
    atTime_.clear();
    nextToFind_ = 0;
    say({}, Tone::Bad);
    preview();
}

bool RewindDialog::covers(const TopicPartition& partition) const {
    const cluster::actions::Rewind rewind = action();
    return rewind.topic.value_or(partition.topic) == partition.topic &&
           (rewind.partitions.empty() || rewind.partitions.front() == partition.partition);
}

// From the view and the files: a dry run would send requests, and so change a simulated run.
void RewindDialog::preview() {
    using Target = cluster::actions::RewindTarget;
    const cluster::actions::Rewind rewind = action();
    const bool byTime = rewind.target == Target::ToTimestamp || rewind.target == Target::ByDuration;
    const cluster::GroupView* group = performer_.viewer().view().group(group_);
    std::vector<cluster::OffsetMove> moves;
    for (const auto& entry :
         group != nullptr ? group->partitions : std::vector<cluster::GroupPartitionView>()) {
        const auto found = atTime_.find(entry.partition);
        const cluster::RewindBounds bounds{performer_.viewer().view().partition(entry.partition)->logStart,
                                           entry.highWatermark, entry.committed,
                                           found != atTime_.end() ? found->second : noOffset};
        if (const auto to = cluster::rewindTarget(rewind, bounds);
            to && covers(entry.partition) && (!byTime || found != atTime_.end())) {
            moves.push_back({entry.partition, entry.committed, *to, entry.highWatermark});
        }
    }
    showMoves(moves);
    if (byTime && !inquiry_.isBusy()) {
        findTimes();
    }
}

// One partition after another, and again with each view, since time moves on.
void RewindDialog::findTimes() {
    const cluster::GroupView* group = performer_.viewer().view().group(group_);
    if (group == nullptr || nextToFind_ >= group->partitions.size()) {
        nextToFind_ = 0;
        return;
    }
    const cluster::actions::Rewind rewind = action();
    const Timestamp time = rewind.target == cluster::actions::RewindTarget::ByDuration
                               ? performer_.viewer().view().time - rewind.amount
                               : rewind.amount;
    const TopicPartition name = group->partitions[nextToFind_++].partition;
    const cluster::PartitionView& partition = *performer_.viewer().view().partition(name);
    const inspect::OffsetRange range{name, partition.logStart, partition.highWatermark};
    inquiry_.read(
        sourceOf(partition),
        [range, time](inspect::Logs& logs) { return inspect::offsetAt(logs, range, time); },
        [this, name,
         last = nextToFind_ == group->partitions.size()](const Result<std::optional<Offset>>& found) {
            if (found) {
                atTime_[name] = found->value_or(noOffset);
            }
            last ? preview() : findTimes();
        });
}

void RewindDialog::showMoves(const std::vector<cluster::OffsetMove>& moves) {
    int64_t again = 0;
    int64_t skipped = 0;
    for (const cluster::OffsetMove& move : moves) {
        const int64_t back = move.from.value_or(move.to) - move.to;
        (back > 0 ? again : skipped) += std::abs(back);
    }
    QStringList effects;
    if (again > 0) {
        effects << tr("%Ln record(s) will be read again.", nullptr, howMany(again));
    }
    if (skipped > 0) {
        effects << tr("%Ln record(s) will be skipped.", nullptr, howMany(skipped));
    }
    if (effects.isEmpty() && !moves.empty()) {
        effects << tr("No committed offset changes.");
    }
    summary_->setText(effects.join(' '));
    summary_->setTone(skipped > 0 ? Tone::Warning : Tone::Plain);
    moves_->setRows(moves);
}

} // namespace vitrine::ui
