#include "ui/drill/drill_panel.h"

#include "ui/model/format.h"
#include "ui/widgets/fields.h"

#include <QProgressBar>
#include <QScrollArea>

namespace vitrine::ui {

DrillPanel::DrillPanel(const DrillRun& run)
    : run_(run), title_(new Label({}, sans(13, QFont::DemiBold))), leave_(smallButton("leaveDrill", {})),
      status_(named(new Label({}, sans(18, QFont::Bold)), "status", {})),
      time_(new Label({}, sans(12), Tone::Muted)),
      progress_(named(new QProgressBar, "progress", tr("Progress"))),
      counts_(named(new Label({}, sans(12), Tone::Muted), "counts", {})),
      verdict_(button("showVerdict", tr("Show the verdict"), Look::Primary)), list_(column(1)) {
    setObjectName("drillPanel");
    setAccessibleName(tr("Drill"));
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    heading().setContentsMargins(8, 0, 4, 0);
    heading().addWidget(title_, 1);
    heading().addWidget(leave_);
    progress_->setTextVisible(false);
    counts_->explain(
        tr("The records that the drill has fed, or that a producer was told are written, and those "
           "of them that have reached the output."));
    QHBoxLayout* line = row(8);
    line->addWidget(status_, 1);
    line->addWidget(time_);
    QVBoxLayout* state = column(7);
    state->setContentsMargins(8, 0, 8, 4);
    state->addLayout(line);
    state->addWidget(progress_);
    state->addWidget(counts_);
    state->addWidget(verdict_);
    body().addLayout(state);

    auto* rounds = new QWidget;
    QVBoxLayout* layout = column(0, rounds);
    layout->addLayout(list_);
    layout->addStretch();
    rounds->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    scroller_ = static_cast<QScrollArea*>(scrolling(rounds));
    body().addWidget(scroller_, 1);

    connect(leave_, &QPushButton::clicked, this, &DrillPanel::leaveWanted);
    connect(verdict_, &QPushButton::clicked, this, &DrillPanel::verdictWanted);
    connect(&run, &DrillRun::changed, this, &DrillPanel::present);
    present();
}

void DrillPanel::offerVerdict(bool offered) {
    offersVerdict_ = offered;
    verdict_->setVisible(offered && run_.isOver());
}

void DrillPanel::present() {
    const drill::Verdict& verdict = run_.verdict();
    title_->setText(verdict.program.empty() ? tr("Drill")
                                            : tr("Drill of %1").arg(Format::text(verdict.program)));
    const bool stops = run_.plan() && !run_.isOver();
    if (const QString text = stops ? tr("Stop") : tr("Leave"); text != leave_->text()) {
        leave_->setText(text);
        leave_->setAccessibleName(text);
        leave_->setToolTip(run_.plan()
                               ? tr("Ends the program, deletes the drill’s cluster, and returns to yours.")
                               : tr("Closes this window."));
        setLook(leave_, stops ? Look::Danger : Look::Normal);
    }
    status_->setText(run_.status().text);
    status_->setTone(run_.isOver() ? run_.status().tone : Tone::Plain);
    time_->setText(Format::duration(verdict.elapsedMs));
    counts_->setText(Format::dotted({tr("%Ln record(s)", nullptr, howMany(verdict.records)),
                                     tr("%L1 in the output").arg(verdict.arrived)}));
    offerVerdict(offersVerdict_);

    std::vector<DrillRound> rounds{calmRound()};
    for (const drill::StrikeResult& strike : verdict.strikes) {
        rounds.push_back(roundOf(strike));
    }
    progress_->setMaximum(howMany(rounds));
    progress_->setValue(howMany(std::ranges::count_if(
        rounds, [](const DrillRound& round) { return round.mark > DrillRound::Mark::Running; })));
    progress_->setHidden(run_.isOver());
    listRounds(rounds);
}

void DrillPanel::judge(DrillRound& round, const QString& otherwise) const {
    const auto& findings = run_.verdict().findings;
    const auto found = std::ranges::find(findings, round.name, &drill::Finding::strike);
    if (found == findings.end()) {
        round.mark = DrillRound::Mark::Held;
        // Until the end, a strike that has fired may still turn out to have done harm.
        round.state = {otherwise,
                       run_.verdict().phase == drill::Verdict::Phase::Done ? Tone::Good : Tone::Muted};
        return;
    }
    const int records = howMany(found->ids);
    const QStringList harms{tr("%Ln lost", nullptr, records), tr("%Ln duplicated", nullptr, records),
                            tr("%Ln reordered", nullptr, records), tr("stuck")};
    round.mark = DrillRound::Mark::Broken;
    round.state = {harms.at(std::to_underlying(found->kind)), Tone::Bad};
}

DrillRound DrillPanel::calmRound() const {
    using Phase = drill::Verdict::Phase;
    const drill::Verdict& verdict = run_.verdict();
    DrillRound round{.name = std::string(drill::calmRound),
                     .label = tr("Calm round"),
                     .title = verdict.phase == Phase::Starting
                                  ? tr("The drill waits for the program’s first output.")
                                  : tr("The program must keep its promise without any fault first.")};
    const bool hasStruck = std::ranges::any_of(verdict.strikes, [](const drill::StrikeResult& strike) {
        return strike.fired || strike.state == drill::StrikeResult::State::Running;
    });
    if (!run_.isOver() && verdict.phase <= Phase::Calm) {
        round.mark = DrillRound::Mark::Running;
        round.state = {verdict.phase == Phase::Calm ? tr("running") : tr("waiting"), Tone::Accent};
    } else if (hasStruck || !verdict.findings.empty() ||
               (run_.failure().isEmpty() && verdict.problem.text.empty())) {
        judge(round, tr("done"));
    } else {
        round.mark = DrillRound::Mark::Missed;
        round.state = {tr("not finished"), Tone::Muted};
    }
    return round;
}

DrillRound DrillPanel::roundOf(const drill::StrikeResult& strike) const {
    using State = drill::StrikeResult::State;
    DrillRound round{.name = strike.name,
                     .label = Format::text(strike.name),
                     .title = Format::phrase(strike.title) + '.',
                     .whyNot = Format::phrase(strike.whyNot),
                     .steps = strike.steps};
    if (strike.state == State::Waiting) {
        round.state = {run_.isOver() ? tr("not run") : tr("waiting"), Tone::Muted};
    } else if (strike.state == State::Running && !run_.isOver()) {
        round.mark = DrillRound::Mark::Running;
        round.state = {tr("running"), Tone::Accent};
    } else if ((strike.state == State::Done && strike.fired) ||
               std::ranges::count(run_.verdict().findings, strike.name, &drill::Finding::strike) > 0) {
        judge(round, tr("fired"));
    } else {
        round.mark = DrillRound::Mark::Missed;
        round.state = {strike.state == State::Done ? tr("not fired") : tr("not finished"), Tone::Muted};
    }
    return round;
}

void DrillPanel::listRounds(const std::vector<DrillRound>& rounds) {
    while (rows_.size() < rounds.size()) {
        const size_t index = rows_.size();
        StrikeRow* added = rows_.emplace_back(new StrikeRow);
        list_->addWidget(added);
        connect(added, &StrikeRow::toggled, this, [this, added, index] {
            folding_[index] = !added->isUnfolded();
            present();
        });
    }
    for (size_t i = 0; i < rows_.size(); ++i) {
        rows_[i]->setVisible(i < rounds.size());
        if (i >= rounds.size()) {
            continue;
        }
        const bool runs = rounds[i].mark == DrillRound::Mark::Running;
        rows_[i]->present(rounds[i], folding_.contains(i) ? folding_.at(i) : runs);
        if (const std::pair now(i, rounds[i].steps.size()); runs && std::exchange(followed_, now) != now) {
            // Once the layouts have given the row its new height.
            QTimer::singleShot(50ms, this, [this, i] { scroller_->ensureWidgetVisible(rows_[i], 0, 30); });
        }
    }
}

} // namespace vitrine::ui
