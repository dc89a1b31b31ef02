#include "ui/dialogs/rewind_dialog.h"

#include "ui/model/format.h"
#include "ui/model/wording.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QDoubleSpinBox>
#include <QStackedWidget>

namespace vitrine::ui {

RewindDialog::RewindDialog(Session& session, QWidget* parent, std::string group)
    : Dialog(parent, "rewindDialog", tr("Rewind %1").arg(Format::text(group)),
             tr("Its members are removed, join again and go on from the new offsets, with no restart. "
                "Consumers that use assign() instead of subscribe() are not moved."),
             580),
      session_(session), group_(std::move(group)), target_(new Switch), scope_(new QComboBox),
      amounts_(new QStackedWidget), moves_(new Table("moves", tr("Preview"),
                                                     {{tr("Partition")},
                                                      {tr("From"), 110, 0, Qt::AlignRight},
                                                      {tr("To"), 110, 0, Qt::AlignRight},
                                                      {tr("Lag after"), 110, 0, Qt::AlignRight}})),
      summary_(new Label({}, sans(13, QFont::Medium))) {
    addTargets();
    addScopes();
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
    QPushButton* confirm = addMainButton("confirmRewind", tr("Rewind"));
    connect(confirm, &QPushButton::clicked, this, &RewindDialog::rewind);
    confirm->setFocus();

    previewTimer_.setSingleShot(true);
    connect(&previewTimer_, &QTimer::timeout, this, &RewindDialog::preview);
    connect(scope_, &QComboBox::currentIndexChanged, this, &RewindDialog::inputChanged);
    connect(target_, &Switch::chosen, this, &RewindDialog::targetChanged);
    targetChanged();
}

// In the order of RewindTarget.
void RewindDialog::addTargets() {
    constexpr int fiveMinutes = 300;
    target_->add("toStart", tr("To start"));
    target_->add("toEnd", tr("To end"));
    target_->add("toOffset", tr("To offset"));
    target_->add("toTime", tr("To time"));
    target_->add("byDuration", tr("By duration"));
    target_->add("byRecords", tr("By records"));

    amounts_->addWidget(new Label(tr("The oldest record that is kept"), sans(13), Tone::Muted));
    amounts_->addWidget(new Label(tr("The high watermark"), sans(13), Tone::Muted));
    offset_ = addAmount("offset", 0, 0);
    time_ = new QDateTimeEdit(QDateTime::fromSecsSinceEpoch((session_.view().time / 1000) - fiveMinutes));
    time_->setObjectName("time");
    time_->setDisplayFormat("yyyy-MM-dd HH:mm:ss");
    connect(time_, &QDateTimeEdit::dateTimeChanged, this, &RewindDialog::inputChanged);
    amounts_->addWidget(time_);
    seconds_ = addAmount("seconds", 0, 60);
    shift_ = addAmount("shift", -1, -100);
}

// A QSpinBox ends at 32 bits, which offsets pass.
QDoubleSpinBox* RewindDialog::addAmount(const QString& name, double minimum, double value) {
    constexpr double limit = 1e15;
    auto* field = new QDoubleSpinBox;
    field->setObjectName(name);
    field->setDecimals(0);
    field->setGroupSeparatorShown(true);
    field->setRange(minimum * limit, limit);
    field->setValue(value);
    connect(field, &QDoubleSpinBox::valueChanged, this, &RewindDialog::inputChanged);
    amounts_->addWidget(field);
    return field;
}

void RewindDialog::addScopes() {
    scope_->addItem(tr("All of the group’s"));
    const cluster::GroupView* group = session_.view().group(group_);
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

cluster::actions::Rewind RewindDialog::action() const {
    const auto whole = [](const QDoubleSpinBox* field) { return static_cast<int64_t>(field->value()); };
    const std::array<int64_t, 6> amounts{
        0, 0, whole(offset_), time_->dateTime().toMSecsSinceEpoch(), whole(seconds_) * 1000, whole(shift_)};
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

void RewindDialog::inputChanged() {
    ++previews_;
    summary_->setText(tr("Asking the brokers…"));
    summary_->setTone(Tone::Muted);
    say({}, Tone::Bad);
    previewTimer_.start(100ms);
}

// Again each second, since the group and its partitions move on.
void RewindDialog::preview() {
    cluster::actions::Rewind dryRun = action();
    dryRun.dryRun = true;
    session_.perform(dryRun, this, [this, number = ++previews_](const Result<cluster::Outcome>& result) {
        if (number == previews_) {
            showMoves(result ? result->moves : std::vector<cluster::OffsetMove>());
            moves_->setPlaceholder(result ? QString() : Format::error(result.error()));
            previewTimer_.start(1s);
        }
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
    moves_->setRows(moves.size(), [this, moves](size_t index) {
        const cluster::OffsetMove& move = moves[index];
        const int64_t lag = move.highWatermark - move.to;
        return TableRow{
            {{.text = Format::name(move.partition), .dot = session_.colorOf(move.partition.topic)},
             {move.from ? Format::number(*move.from) : tr("none"), Tone::Muted, Cell::Face::Mono},
             {Format::number(move.to), Tone::Plain, Cell::Face::Mono},
             {Format::number(lag), lagTone(lag), Cell::Face::Mono}}};
    });
}

void RewindDialog::rewind() {
    submit(session_, action(), [this](const cluster::Outcome&) { accept(); });
}

} // namespace vitrine::ui
