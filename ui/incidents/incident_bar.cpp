#include "ui/incidents/incident_bar.h"

#include "ui/incidents/cause_dialog.h"
#include "ui/lessons/guide.h"
#include "ui/model/format.h"
#include "ui/theme/painter.h"

#include <QGridLayout>

namespace vitrine::ui {

namespace {

QString minutesAndSeconds(int64_t milliseconds) {
    return QString("%1:%2").arg(milliseconds / 60'000).arg(milliseconds / 1000 % 60, 2, 10, QChar('0'));
}

} // namespace

IncidentBar::IncidentBar(OnCall& onCall)
    : onCall_(onCall), title_(new Label({}, sans(13, QFont::DemiBold))),
      clock_(new Label({}, mono(12), Tone::Muted)), state_(new Label({}, sans(12, QFont::Medium))),
      text_(new Narration("text", 15)), advice_(new Narration("advice", 13)), tolls_(makeTolls()),
      hint_(button("hint", tr("Hint"))), name_(button("nameCause", tr("Name the cause…"), Look::Primary)) {
    setObjectName("incident");
    setAccessibleName(tr("Incident"));
    title_->setObjectName("title");
    clock_->setObjectName("clock");
    clock_->explain(tr("Simulated time since the page. It stands still while the run is paused."));
    state_->setObjectName("state");
    state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QHBoxLayout* heading = row(12);
    heading->addWidget(title_);
    heading->addWidget(clock_);
    heading->addStretch();
    QVBoxLayout* words = column(5);
    words->addLayout(heading);
    words->addWidget(text_);
    words->addWidget(advice_);
    words->addStretch();
    QHBoxLayout* upper = row(24);
    upper->addLayout(words, 1);
    upper->addWidget(tolls_, 0, Qt::AlignTop);
    QVBoxLayout* layout = column(6, this);
    layout->setContentsMargins(20, 10, 16, 10);
    layout->addLayout(upper);
    layout->addLayout(makeButtons());

    connect(&onCall, &OnCall::changed, this, &IncidentBar::refresh);
    refresh();
}

QWidget* IncidentBar::makeTolls() {
    auto* table = new QWidget;
    table->setObjectName("tolls");
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins(0, 0, 4, 0);
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(2);
    grid->addWidget(Label::caption(tr("You")), 0, 1, Qt::AlignRight);
    Label* reference = Label::caption(tr("Reference"));
    reference->explain(tr("The incident’s own cure, applied at the moment of the page."));
    grid->addWidget(reference, 0, 2, Qt::AlignRight);
    const std::array<std::pair<QString, QString>, 4> lines{{{"Time", tr("Mended after")},
                                                            {"Lost", tr("Records lost")},
                                                            {"Duplicated", tr("Records repeated")},
                                                            {"Skipped", tr("Records skipped")}}};
    for (size_t index = 0; index < lines.size(); ++index) {
        const int line = static_cast<int>(index) + 1;
        grid->addWidget(new Label(lines.at(index).second, sans(12), Tone::Muted), line, 0);
        for (Figures* figures : {&own_, &reference_}) {
            const bool isOwn = figures == &own_;
            Label* figure = figures->at(index) =
                new Label({}, sans(13, isOwn ? QFont::DemiBold : QFont::Normal));
            figure->setObjectName((isOwn ? "own" : "reference") + lines.at(index).first);
            grid->addWidget(figure, line, isOwn ? 1 : 2, Qt::AlignRight);
        }
    }
    return table;
}

QLayout* IncidentBar::makeButtons() {
    QPushButton* close = button("close", tr("Close"), Look::Quiet);
    QPushButton* giveUp = button("giveUp", tr("Give up"), Look::Quiet);
    QPushButton* again = button("again", tr("Play again"));
    QPushButton* solution = button("solution", tr("Watch the reference"));
    QPushButton* replay = button("replay", tr("Replay, explained"), Look::Primary);
    again->setToolTip(Format::tooltip(tr("With a new seed, so the cause may be another.")));
    solving_ = {giveUp, hint_, name_};
    judged_ = {again, solution, replay, tolls_};
    QHBoxLayout* foot = row(8);
    foot->addWidget(state_, 1);
    for (QPushButton* control : {close, giveUp, hint_, name_, again, solution, replay}) {
        foot->addWidget(control);
    }
    connect(close, &QPushButton::clicked, &onCall_, &OnCall::close);
    connect(giveUp, &QPushButton::clicked, &onCall_, &OnCall::giveUp);
    connect(hint_, &QPushButton::clicked, &onCall_, &OnCall::showHint);
    connect(name_, &QPushButton::clicked, this, [this] { (new CauseDialog(this, onCall_))->open(); });
    connect(again, &QPushButton::clicked, this, [this] { onCall_.open(onCall_.staged().played().incident); });
    connect(solution, &QPushButton::clicked, this, [this] { onCall_.replay(false); });
    connect(replay, &QPushButton::clicked, this, [this] { onCall_.replay(true); });
    return foot;
}

void IncidentBar::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    painter.fill(rect(), colors().panel);
    painter.fill({0, height() - 1.0, static_cast<double>(width()), 1}, colors().border);
    painter.fill({0, 0, 4, height() - 1.0}, colorOf(title_->tone()));
}

void IncidentBar::say(Narration* place, const QString& text, Tone tone) {
    place->say(text, text.isEmpty() ? scenario::Glossary() : onCall_.coursework().course().glossary, tone);
}

void IncidentBar::refresh() {
    using enum OnCall::Phase;
    const OnCall::Phase phase = onCall_.phase();
    setHidden(!onCall_.isOpen());
    std::ranges::for_each(solving_, [&](QWidget* part) { part->setVisible(phase == Solving); });
    std::ranges::for_each(judged_, [&](QWidget* part) { part->setVisible(phase == Judged); });
    if (phase == Solving || phase == Judged) {
        title_->setText(plainWordsOf(onCall_.staged().played().incident.title));
        title_->setTone(onCall_.standing().toll.mendedAfterMs ? Tone::Good : Tone::Bad);
        phase == Solving ? showCall() : showVerdict();
    } else {
        title_->setText(tr("Incident"));
        title_->setTone(Tone::Muted);
        clock_->clear();
        state_->clear();
        say(text_, phase == Preparing ? tr("Something is about to go wrong…") : QString(), Tone::Muted);
        say(advice_, {});
    }
    update();
}

void IncidentBar::showCall() {
    const incident::Case& played = onCall_.staged().played();
    const std::vector<scenario::Text>& hints = played.incident.hints;
    clock_->setText(minutesAndSeconds(onCall_.standing().elapsedMs) + " / " +
                    minutesAndSeconds(toMilliseconds(played.incident.limit)));
    say(text_, wordsOf(onCall_.staged().page().text));
    if (onCall_.hasNamedCause()) {
        say(advice_,
            "✓ " + wordsOf(played.suspect().claim) +
                (onCall_.hasReadRemedy() ? ' ' + wordsOf(played.suspect().remedy) : QString()),
            Tone::Good);
    } else {
        say(advice_,
            onCall_.hints() > 0 ? tr("Hint: %1").arg(wordsOf(hints.at(onCall_.hints() - 1))) : QString(),
            Tone::Accent);
    }
    hint_->setVisible(onCall_.hasNamedCause() ? !onCall_.hasReadRemedy() : onCall_.hints() < hints.size());
    name_->setVisible(!onCall_.hasNamedCause());
    showState();
}

void IncidentBar::showState() {
    const incident::Standing& standing = onCall_.standing();
    const int64_t holdsMs = toMilliseconds(onCall_.staged().played().incident.holds);
    const Status status =
        standing.toll.mendedAfterMs ? Status{tr("✓ Mended after %1. Now name the cause.")
                                                 .arg(minutesAndSeconds(*standing.toll.mendedAfterMs)),
                                             Tone::Good}
        : standing.isClosed         ? Status{tr("✗ The time is up. Name the cause."), Tone::Bad}
        : standing.wellForMs        ? Status{tr("It looks mended. It must stay so for %1 more.")
                                          .arg(Format::duration(holdsMs - *standing.wellForMs)),
                                      Tone::Good}
        : onCall_.hasNamedCause()
            ? Status{tr("That is the cause. Now mend it. A cure may take a minute or two to show."),
                     Tone::Warning}
            : Status{tr("You are on call, with automatic diagnosis off. Find the cause, and mend it."),
                     Tone::Muted};
    state_->setText(status.text);
    state_->setTone(status.tone);
}

void IncidentBar::showVerdict() {
    const incident::Case& played = onCall_.staged().played();
    const incident::Toll& standard = onCall_.staged().reference().standing.toll;
    clock_->setText(tr("seed %1").arg(played.seed));
    say(text_, wordsOf(played.suspect().claim));
    say(advice_, wordsOf(played.suspect().remedy), Tone::Muted);
    const bool isRight = onCall_.hasNamedCause() && onCall_.named().size() == 1;
    state_->setText(isRight                   ? tr("✓ You named the cause at the first try.")
                    : onCall_.named().empty() ? tr("✗ You named no cause.")
                                              : tr("✗ Your first answer was another cause."));
    state_->setTone(isRight ? Tone::Good : Tone::Warning);
    showToll(own_, onCall_.standing().toll, standard);
    showToll(reference_, standard, standard);
}

void IncidentBar::showToll(const Figures& figures, const incident::Toll& toll,
                           const incident::Toll& standard) {
    figures[0]->setText(toll.mendedAfterMs ? minutesAndSeconds(*toll.mendedAfterMs) : tr("not mended"));
    figures[0]->setTone(toll.mendedAfterMs ? Tone::Plain : Tone::Bad);
    size_t line = 0;
    for (const auto count : {&incident::Toll::lost, &incident::Toll::duplicated, &incident::Toll::skipped}) {
        Label* figure = figures.at(++line);
        figure->setText(Format::number(toll.*count));
        figure->setTone(toll.*count > standard.*count ? Tone::Warning : Tone::Plain);
    }
}

} // namespace vitrine::ui
