#include "ui/lessons/run_heading.h"

#include "ui/dialogs/dialog.h"
#include "ui/model/format.h"
#include "ui/theme/painter.h"

#include <QLineEdit>
#include <QMenu>

namespace vitrine::ui {

namespace {

/// As a button or a menu takes it.
QString settingOf(const Take& take) {
    return QString(Format::text(take.scenario.comparison->setting).left(40) + '=' +
                   Format::text(take.scenario.value).left(24))
        .replace('&', "&&");
}

} // namespace

RunHeading::RunHeading(Playback& playback, Guide& guide)
    : playback_(playback), guide_(guide), setting_(smallButton("setting", tr("Setting"))),
      role_(new Label({}, sans(13, QFont::DemiBold))), age_(new Label({}, sans(11), Tone::Muted)),
      figures_(row(18)) {
    role_->setObjectName("role");
    age_->setObjectName("age");
    age_->explain(tr("The lesson’s run ended at that time, and its figures are not counted any further."));
    setting_->setFont(mono(13));
    setting_->setToolTip(tr("Both runs have the same seed and the same fault, and differ only in this."));
    QMenu* menu = attachMenu(setting_);
    QHBoxLayout* title = row(10);
    title->addWidget(role_);
    title->addWidget(setting_);
    title->addStretch();
    title->setContentsMargins(0, 0, 20, 0);
    figures_->addWidget(age_, 0, Qt::AlignBottom);
    figures_->addStretch();
    QHBoxLayout* layout = row(4, this);
    layout->setContentsMargins(12, 6, 12, 5);
    layout->addLayout(title);
    layout->addLayout(figures_, 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    connect(&playback, &Playback::changed, this, &RunHeading::showFigures);
}

void RunHeading::present(size_t take, bool isBesideOther) {
    take_ = take;
    const scenario::Scenario& played = guide_.takes().at(take).scenario;
    setObjectName(take == 0 ? "cause" : "cure");
    const bool isOwn = take == 0 && played.value != played.comparison->cause;
    role_->setText(isOwn ? tr("Your value") : take == 0 ? tr("The cause") : tr("The cure"));
    role_->setTone(isOwn ? Tone::Accent : take == 0 ? Tone::Bad : Tone::Good);
    // By itself, the name of a cause would hint at its questions' answers.
    role_->setVisible(isBesideOther || isOwn || take == 1);
    setting_->setAccessibleName(settingOf(guide_.takes()[take]));
    isBesideOther_ = isBesideOther;

    const std::vector<scenario::Comparison::Row>& rows = played.comparison->rows;
    while (tiles_.size() < rows.size()) {
        const Tile tile =
            tiles_.emplace_back(new Label({}, sans(16, QFont::Bold)), new Label({}, sans(11), Tone::Muted));
        tile.value->setObjectName(QString("figure%1").arg(tiles_.size()));
        QVBoxLayout* lines = column(0);
        figures_->insertLayout(howMany(tiles_) - 1, lines);
        // Under its number, a label would have to agree with it: "1 Rebalances".
        lines->addWidget(tile.label);
        lines->addWidget(tile.value);
    }
    for (size_t line = 0; line < tiles_.size(); ++line) {
        tiles_[line].label->setText(line < rows.size() ? plainWordsOf(rows[line].label) : QString());
        tiles_[line].label->setVisible(line < rows.size());
        tiles_[line].value->setVisible(line < rows.size());
    }
    showFigures();
    arrange();
    update();
}

// Side by side, both take two lines, so that their pictures stand level.
void RunHeading::arrange() {
    constexpr int aroundSetting = 110;
    // Some of Kafka's names would squeeze the role out.
    setting_->setText(setting_->fontMetrics().elidedText(
        setting_->accessibleName(), Qt::ElideMiddle,
        isBesideOther_ ? std::max(width() - role_->sizeHint().width() - aroundSetting, 200)
                       : QWIDGETSIZE_MAX));
    auto* box = static_cast<QBoxLayout*>(layout());
    const int needed = box->itemAt(0)->sizeHint().width() + box->spacing() + figures_->sizeHint().width();
    const bool stacks = isBesideOther_ || needed > rect().marginsRemoved(box->contentsMargins()).width();
    if (const auto direction = stacks ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight;
        box->direction() != direction) {
        box->setDirection(direction);
    }
}

// The outline tells which run the lesson's text is about.
void RunHeading::paintEvent(QPaintEvent* /*event*/) {
    Painter(this).box(rect(), 10, colors().panel,
                      isBesideOther_ && take_ == guide_.shown() ? QPen(colorOf(role_->tone()), 1)
                                                                : QPen(Qt::NoPen));
}

Milliseconds RunHeading::elapsed() const {
    return Milliseconds(playback_.transport().now - guide_.take().rehearsal.start);
}

QStringList RunHeading::figuresOf(size_t take) const {
    const Take& run = guide_.takes()[take];
    const std::vector<scenario::Sample>& samples = run.rehearsal.report.samples;
    // The window stands at the end of its millisecond.
    const auto after =
        std::ranges::lower_bound(samples, Duration(elapsed() + 1ms), {}, &scenario::Sample::elapsed);
    const bool isKnown = after != samples.begin() && (take != guide_.shown() || guide_.isOnCourse());
    QStringList figures;
    for (size_t line = 0; const scenario::Comparison::Row& each : run.scenario.comparison->rows) {
        const auto value = isKnown ? std::prev(after)->values.at(line++) : std::nullopt;
        figures << (value ? figureText(*value, each.quantity.unit) : "–");
    }
    return figures;
}

void RunHeading::showFigures() {
    if (guide_.takes().size() != 2) {
        return;
    }
    const QStringList own = figuresOf(take_);
    const QStringList others = isBesideOther_ ? figuresOf(1 - take_) : own;
    for (qsizetype line = 0; line < std::min<qsizetype>(own.size(), std::ssize(tiles_)); ++line) {
        Label* value = tiles_[static_cast<size_t>(line)].value;
        value->setText(own[line]);
        value->setTone(own[line] != others.value(line) ? Tone::Warning : Tone::Plain);
    }
    const Take& run = guide_.takes()[take_];
    age_->setText(tr("as of %1").arg(Format::clock(run.rehearsal.end)));
    age_->setVisible(elapsed().count() > run.length());
}

void RunHeading::fillMenu(QMenu& menu) {
    menu.clear();
    for (size_t take = 0; take < guide_.takes().size(); ++take) {
        menu.addAction(tr("Watch %1 from the start").arg(settingOf(guide_.takes()[take])), this,
                       [this, take] { guide_.watch(take); });
    }
    menu.addSeparator();
    menu.addAction(tr("Try another value…"), this, &RunHeading::askForValue);
}

void RunHeading::askForValue() {
    const scenario::Scenario& cause = guide_.takes().front().scenario;
    auto* dialog = new Dialog(this, "valueDialog", tr("Try another value"),
                              tr("The run starts again, with the same seed and the same fault. Write unset "
                                 "to leave the setting out."));
    auto* value = new QLineEdit(Format::text(cause.value));
    Dialog::addField(dialog->addLine(), "value", Format::text(cause.comparison->setting), value);
    connect(dialog->addMainButton("run", tr("Run again")), &QPushButton::clicked, &guide_,
            [&guide = guide_, dialog, value] {
                guide.tryValue(value->text().trimmed().toStdString());
                dialog->accept();
            });
    value->selectAll();
    value->setFocus();
    dialog->open();
}

} // namespace vitrine::ui
