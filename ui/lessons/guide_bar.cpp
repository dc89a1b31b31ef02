#include "ui/lessons/guide_bar.h"

#include "core/control/scenario/course.h"
#include "ui/lessons/comparison_panel.h"
#include "ui/model/format.h"
#include <QShortcut>

#include <algorithm>

namespace vitrine::ui {

namespace {

/// Null after the last, and for a file.
const scenario::Lesson* lessonAfter(Guide& guide) {
    const auto lessons = guide.coursework().course().lessons();
    const auto found = std::ranges::find(lessons, guide.lesson(), &scenario::Lesson::name);
    return lessons.end() - found > 1 ? *(found + 1) : nullptr;
}

bool hasCureToWatch(const Guide& guide) {
    return guide.shown() + 1 < guide.takes().size();
}

} // namespace

GuideBar::GuideBar(Playback& playback, Guide& guide)
    : guide_(guide), title_(new Label({}, sans(13, QFont::DemiBold), Tone::Accent)),
      progress_(new Label({}, sans(12), Tone::Muted)), remark_(new Label({}, sans(12, QFont::Medium))),
      question_(new Narration("question", 12)), text_(new Narration("text", 15)),
      advice_(new Narration("advice", 13)), choiceRow_(new QWidget), hint_(button("hint", tr("Hint"))),
      again_(button("tryAgain", tr("Take it back"))), back_(button("back", tr("Back"), Look::Quiet)),
      next_(button("next", tr("Next"), Look::Primary)) {
    setObjectName("guide");
    setAccessibleName(tr("Lesson"));
    // So that the page stays put from one short text to the next.
    setMinimumHeight(132);
    title_->setObjectName("title");
    progress_->setObjectName("progress");
    remark_->setObjectName("remark");
    remark_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    back_->setToolTip(QKeySequence(Qt::Key_PageUp).toString(QKeySequence::NativeText));
    next_->setToolTip(QKeySequence(Qt::Key_PageDown).toString(QKeySequence::NativeText));
    QPushButton* close = button("close", tr("Close"), Look::Quiet);

    QHBoxLayout* heading = row(12);
    heading->addWidget(title_);
    heading->addWidget(progress_);
    heading->addStretch();
    QHBoxLayout* answers = row(8, choiceRow_);
    QHBoxLayout* foot = row(8);
    for (size_t index = 0; index < choices_.size(); ++index) {
        choices_.at(index) = button(QString("choice%1").arg(index + 1), tr("Answer %1").arg(index + 1));
        // A long choice must not widen the window.
        choices_.at(index)->setMinimumWidth(60);
        answers->addWidget(choices_.at(index));
        connect(choices_.at(index), &QPushButton::clicked, this,
                [this, index] { guide_.predict(guide_.choiceOrder().at(index)); });
    }
    answers->addStretch();
    foot->addWidget(remark_, 1);
    for (QPushButton* control : {close, back_, again_, hint_, next_}) {
        foot->addWidget(control);
    }
    QVBoxLayout* words = column(5);
    words->addLayout(heading);
    for (QWidget* line : std::initializer_list<QWidget*>{question_, text_, advice_, choiceRow_}) {
        words->addWidget(line);
    }
    words->addStretch();
    words->addLayout(foot);
    QHBoxLayout* layout = row(24, this);
    layout->setContentsMargins(20, 10, 16, 10);
    layout->addLayout(words, 1);
    layout->addWidget(new ComparisonPanel(playback, guide));

    connect(close, &QPushButton::clicked, &guide, &Guide::close);
    connect(back_, &QPushButton::clicked, &guide, &Guide::back);
    connect(hint_, &QPushButton::clicked, &guide, &Guide::showHint);
    connect(again_, &QPushButton::clicked, &guide, &Guide::tryAgain);
    connect(next_, &QPushButton::clicked, this, &GuideBar::goOn);
    // These are the keys that a presenter's clicker sends.
    connect(new QShortcut(Qt::Key_PageDown, this), &QShortcut::activated, this, &GuideBar::goOn);
    connect(new QShortcut(Qt::Key_PageUp, this), &QShortcut::activated, &guide, &Guide::back);
    connect(&guide, &Guide::changed, this, &GuideBar::refresh);
    refresh();
}

void GuideBar::goOn() {
    if (guide_.phase() != Guide::Phase::Over) {
        guide_.next();
    } else if (hasCureToWatch(guide_)) {
        guide_.watch(guide_.shown() + 1);
    } else if (const scenario::Lesson* following = lessonAfter(guide_)) {
        guide_.openLesson(following->name);
    }
}

void GuideBar::say(Narration* place, const QString& text, Tone tone) {
    // The course is not read for a bar that has nothing to say.
    place->say(text, text.isEmpty() ? scenario::Glossary() : guide_.coursework().course().glossary, tone);
}

void GuideBar::remark(const QString& text, Tone tone) {
    remark_->setText(text);
    remark_->setTone(tone);
}

void GuideBar::offerNext(const QString& text, Look look) {
    next_->setText(text);
    next_->setAccessibleName(text.isEmpty() ? tr("Next") : text);
    next_->setVisible(!text.isEmpty());
    setLook(next_, look);
}

void GuideBar::refresh() {
    using enum Guide::Phase;
    const Guide::Phase phase = guide_.phase();
    setHidden(phase == Closed);
    remark({}, Tone::Muted);
    for (QWidget* part : std::initializer_list<QWidget*>{question_, advice_, choiceRow_, hint_, again_}) {
        part->hide();
    }
    back_->setVisible(phase >= Playing && !guide_.isLive());

    progress_->clear();
    if (phase < Playing) {
        title_->setText(guide_.takes().empty() ? QString() : guide_.title());
        say(text_, phase == Preparing ? tr("Preparing the run…") : QString(), Tone::Muted);
        offerNext({}, Look::Normal);
        return;
    }

    const scenario::Cue* cue = guide_.cue();
    title_->setText(guide_.title());
    back_->setEnabled(guide_.position() > 1);
    if (cue != nullptr) {
        progress_->setText(
            guide_.isLive() ? tr("live") : tr("%1 of %2").arg(guide_.position()).arg(guide_.take().cueCount));
    }
    say(text_, cue != nullptr ? wordsOf(cue->text) : QString(), phase == Playing ? Tone::Muted : Tone::Plain);
    if (phase == Playing) {
        remark(tr("Playing…"), Tone::Muted);
        offerNext(guide_.isLive() ? QString() : tr("Skip ahead"), Look::Normal);
    } else {
        phase == AtCue ? showCue(*cue) : showEnd();
    }
    if (guide_.hasDiverged() && phase != Over) {
        remark(tr("You have changed the run. If you go on, the lesson returns to its own run."),
               Tone::Warning);
    }
}

void GuideBar::showCue(const scenario::Cue& cue) {
    if (cue.action) {
        return showTurn(cue);
    }
    const std::vector<size_t> order = guide_.choiceOrder();
    for (size_t index = 0; index < choices_.size(); ++index) {
        QPushButton* choice = choices_.at(index);
        choice->setVisible(index < order.size());
        if (index < order.size()) {
            QString words = plainWordsOf(cue.choices[order[index]].text);
            choice->setAccessibleName(words);
            choice->setToolTip(Format::tooltip(words));
            choice->setText(words.replace('&', "&&"));
        }
    }
    choiceRow_->setVisible(!order.empty());
    order.empty() ? offerNext(tr("Next"), Look::Primary) : offerNext(tr("Show me"), Look::Quiet);
    if (const auto verdict = guide_.verdict(); verdict && order.empty()) {
        showVerdict(*verdict);
    }
}

void GuideBar::showTurn(const scenario::Cue& cue) {
    if (guide_.hasTakenTurn()) {
        remark(tr("✓ You have done this. Go on, or do it differently."), Tone::Good);
        return offerNext(tr("Next"), Look::Primary);
    }
    remark(tr("Your turn: use the control in the dashed ring."), Tone::Accent);
    QStringList advice;
    if (const auto& miss = guide_.miss()) {
        remark(tr("✗ Not yet. Try again."), Tone::Warning);
        advice << (miss->hasReachedGoal ? tr("That reached the goal, but the rest of the lesson would not "
                                             "hold after what you did. Take it back, and try again.")
                   : !miss->nearMiss.empty() ? wordsOf(miss->nearMiss)
                   : miss->refusal ? tr("The cluster refused that: %1").arg(Format::error(*miss->refusal))
                                   : tr("That happened, but it is not what this step asks for."));
        again_->show();
    }
    if (guide_.hints() > 0) {
        advice << tr("Hint: %1").arg(wordsOf(cue.hints.at(guide_.hints() - 1)));
    }
    say(advice_, advice.join(' '), guide_.miss() ? Tone::Warning : Tone::Accent);
    hint_->setVisible(guide_.hints() < cue.hints.size());
    offerNext(tr("Show me"), Look::Quiet);
}

void GuideBar::showVerdict(const Guide::Prediction& prediction) {
    const scenario::Cue& question = prediction.question;
    const QString answer = plainWordsOf(question.choices.at(question.answer).text);
    question_->say(plainWordsOf(question.text), {}, Tone::Muted);
    if (!prediction.choice || prediction.choice >= question.choices.size()) {
        remark(tr("The answer: %1").arg(answer), Tone::Muted);
    } else if (prediction.choice == question.answer) {
        remark(tr("✓ You were right: %1").arg(answer), Tone::Good);
    } else {
        const scenario::Choice& chosen = question.choices[*prediction.choice];
        remark(tr("✗ Not quite. The answer: %1").arg(answer), Tone::Warning);
        say(advice_, tr("You chose “%1”. %2").arg(plainWordsOf(chosen.text), wordsOf(chosen.why)).trimmed(),
            Tone::Warning);
    }
}

void GuideBar::showEnd() {
    const scenario::Scenario& played = guide_.take().scenario;
    const sim::Rehearsal& rehearsal = guide_.take().rehearsal;
    const std::vector<std::string>& failures = rehearsal.report.failures;
    QStringList recap;
    for (const scenario::Text& sentence : rehearsal.report.recap) {
        recap << "• " + wordsOf(sentence);
    }
    say(text_, recap.join('\n'));
    progress_->setText(recap.isEmpty() ? QString() : tr("to remember"));
    say(recap.isEmpty() ? text_ : advice_,
        hasCureToWatch(guide_)
            ? tr("The table compares this run with the same run under %1=%2. Watch that one too, try a value "
                 "of your own, or keep experimenting with this cluster.")
                  .arg(Format::text(played.comparison->setting), Format::text(played.comparison->cure))
            : tr("That was all. The cluster is yours now: look around, and break what you like."),
        recap.isEmpty() ? Tone::Plain : Tone::Muted);
    if (!failures.empty()) {
        text_->say(Format::text(failures.front()), {});
        remark(tr("✗ %Ln step(s) failed.", nullptr, howMany(failures)), Tone::Bad);
    } else if (!guide_.take().holds()) {
        remark(tr("✗ The last turn missed its goal, so the scenario ended there."), Tone::Bad);
    } else if (played.recorded && !guide_.isLive()) {
        const bool same = played.recorded->traceHash == rehearsal.traceHash;
        remark(
            (same ? tr("✓ This is exactly the run that version %1 saved.")
                  : tr("✗ The steps are the same, but this run differs from the one that version %1 saved."))
                .arg(Format::text(played.recorded->version)),
            same ? Tone::Good : Tone::Warning);
    }
    offerNext(hasCureToWatch(guide_)           ? tr("Watch the cure")
              : lessonAfter(guide_) != nullptr ? tr("Next lesson")
                                               : QString(),
              Look::Primary);
}

} // namespace vitrine::ui
