#include "ui/lessons/turn_bar.h"

#include "core/control/scenario/course.h"
#include "ui/lessons/choice_button.h"
#include "ui/model/format.h"
#include "ui/theme/painter.h"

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

constexpr QMargins aroundTurnBar{16, 0, 16, 12};

} // namespace

TurnBar::TurnBar(Guide& guide)
    : guide_(guide), remark_(Label::paragraph()), question_(new Narration("question", 12)),
      advice_(new Narration("advice", 13)), words_(new QWidget), choiceRow_(new QWidget),
      hint_(button("hint", tr("Hint"))), again_(button("tryAgain", tr("Take it back"))),
      back_(button("back", tr("Back"), Look::Quiet)), next_(button("next", tr("Next"), Look::Primary)) {
    setObjectName("guide");
    setAccessibleName(tr("Lesson"));
    remark_->setObjectName("remark");
    back_->setToolTip(QKeySequence(Qt::Key_PageUp).toString(QKeySequence::NativeText));
    next_->setToolTip(QKeySequence(Qt::Key_PageDown).toString(QKeySequence::NativeText));

    QHBoxLayout* answers = row(8, choiceRow_);
    for (size_t index = 0; index < choices_.size(); ++index) {
        choices_.at(index) = new ChoiceButton(static_cast<int>(index) + 1);
        answers->addWidget(choices_.at(index), 1);
        connect(choices_.at(index), &QPushButton::clicked, this,
                [this, index] { guide_.predict(guide_.choiceOrder().at(index)); });
    }
    QVBoxLayout* lines = column(2, words_);
    lines->setContentsMargins(8, 0, 8, 0);
    lines->addStretch();
    for (QWidget* line : std::initializer_list<QWidget*>{question_, remark_, advice_}) {
        lines->addWidget(line);
    }
    lines->addStretch();
    QHBoxLayout* layout = row(8, this);
    layout->setContentsMargins(aroundTurnBar + QMargins(9, 8, 12, 8));
    for (QWidget* part : {words_, choiceRow_}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout->addWidget(part, 1);
    }
    for (QPushButton* control : {back_, again_, hint_, next_}) {
        layout->addWidget(control);
    }

    connect(back_, &QPushButton::clicked, &guide, &Guide::back);
    connect(hint_, &QPushButton::clicked, &guide, &Guide::showHint);
    connect(again_, &QPushButton::clicked, &guide, &Guide::tryAgain);
    connect(next_, &QPushButton::clicked, this, &TurnBar::goOn);
    // A presenter's clicker sends the one pair of keys or the other.
    connect(new QShortcut(Qt::Key_PageDown, this), &QShortcut::activated, this, &TurnBar::goOn);
    connect(new QShortcut(Qt::Key_PageUp, this), &QShortcut::activated, &guide, &Guide::back);
    arrows_ = {new QShortcut(Qt::Key_Right, this), new QShortcut(Qt::Key_Left, this)};
    connect(arrows_[0], &QShortcut::activated, this, &TurnBar::goOn);
    connect(arrows_[1], &QShortcut::activated, &guide, &Guide::back);
    connect(&guide, &Guide::changed, this, &TurnBar::refresh);
    setPresenting(false);
    refresh();
}

void TurnBar::setPresenting(bool presenting) {
    const int pixels = presenting ? 16 : 13;
    remark_->setFont(sans(pixels, QFont::DemiBold));
    question_->setPixels(presenting ? 14 : 12);
    advice_->setPixels(pixels);
    for (ChoiceButton* choice : choices_) {
        choice->setPixels(pixels);
    }
    for (QPushButton* control : {back_, again_, hint_, next_}) {
        control->setFont(sans(presenting ? 14 : 13, QFont::Medium));
    }
    for (QShortcut* arrow : arrows_) {
        arrow->setEnabled(presenting);
    }
}

// It stands out while it waits for the learner.
void TurnBar::paintEvent(QPaintEvent* /*event*/) {
    const scenario::Cue* cue = guide_.phase() == Guide::Phase::AtCue ? guide_.cue() : nullptr;
    Painter painter(this);
    if (!remark_->isHidden() || !advice_->isHidden() || !choiceRow_->isHidden()) {
        painter.box(rect() - aroundTurnBar, 10, colors().panel);
    }
    if (cue != nullptr && (!cue->choices.empty() || (cue->action && !guide_.hasTakenTurn()))) {
        painter.box(rect() - aroundTurnBar, 10, faded(colors().accent, 0.08), QPen(colors().accent, 1));
    }
}

void TurnBar::goOn() {
    if (guide_.phase() != Guide::Phase::Over) {
        guide_.next();
    } else if (hasCureToWatch(guide_)) {
        guide_.watch(guide_.shown() + 1);
    } else if (const scenario::Lesson* following = lessonAfter(guide_)) {
        guide_.openLesson(following->name);
    }
}

void TurnBar::advise(const QString& text, Tone tone) {
    advice_->say(text, guide_.coursework().course().glossary, tone);
}

void TurnBar::remark(const QString& text, Tone tone) {
    remark_->setText(text);
    remark_->setTone(tone);
    remark_->setVisible(!text.isEmpty());
}

void TurnBar::offerNext(const QString& text, Look look) {
    next_->setText(text);
    next_->setAccessibleName(text.isEmpty() ? tr("Next") : text);
    next_->setVisible(!text.isEmpty());
    setLook(next_, look);
}

void TurnBar::refresh() {
    using enum Guide::Phase;
    const Guide::Phase phase = guide_.phase();
    setHidden(phase == Closed);
    remark({}, Tone::Muted);
    for (QWidget* part : std::initializer_list<QWidget*>{question_, advice_, choiceRow_, hint_, again_}) {
        part->hide();
    }
    back_->setVisible(!guide_.isLive());
    back_->setEnabled(phase >= Playing && guide_.position() > 1);
    if (phase < Playing) {
        offerNext({}, Look::Normal);
    } else if (phase == Playing) {
        remark(tr("Playing…"), Tone::Muted);
        offerNext(guide_.isLive() ? QString() : tr("Skip ahead"), Look::Normal);
    } else {
        phase == AtCue ? showCue(*guide_.cue()) : showEnd();
    }
    if (guide_.hasDiverged() && (phase == Playing || phase == AtCue)) {
        remark(tr("You have changed the run. If you go on, the lesson returns to its own run."),
               Tone::Warning);
    }
    words_->setVisible(choiceRow_->isHidden() || !remark_->isHidden());
    update();
}

void TurnBar::showCue(const scenario::Cue& cue) {
    if (cue.action) {
        return showTurn(cue);
    }
    const std::vector<size_t> order = guide_.choiceOrder();
    for (size_t index = 0; index < choices_.size(); ++index) {
        choices_.at(index)->setVisible(index < order.size());
        if (index < order.size()) {
            choices_.at(index)->offer(plainWordsOf(cue.choices[order[index]].text));
        }
    }
    choiceRow_->setVisible(!order.empty());
    order.empty() ? offerNext(tr("Next"), Look::Primary) : offerNext(tr("Show me"), Look::Normal);
    if (const auto verdict = guide_.verdict(); verdict && order.empty()) {
        showVerdict(*verdict);
    }
}

void TurnBar::showTurn(const scenario::Cue& cue) {
    if (guide_.hasTakenTurn()) {
        remark(tr("✓ You have done this. Go on, or do it differently."), Tone::Good);
        return offerNext(tr("Next"), Look::Primary);
    }
    remark(tr("Your turn"), Tone::Accent);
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
    advise(advice.isEmpty() ? tr("Use the control in the dashed ring.") : advice.join(' '), Tone::Plain);
    hint_->setVisible(guide_.hints() < cue.hints.size());
    offerNext(tr("Show me"), Look::Normal);
}

void TurnBar::showVerdict(const Guide::Prediction& prediction) {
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
        advise(tr("You chose “%1”. %2").arg(plainWordsOf(chosen.text), wordsOf(chosen.why)).trimmed(),
               Tone::Plain);
    }
}

void TurnBar::showEnd() {
    const scenario::Scenario& played = guide_.take().scenario;
    const sim::Rehearsal& rehearsal = guide_.take().rehearsal;
    const std::vector<std::string>& failures = rehearsal.report.failures;
    advise(
        hasCureToWatch(guide_)
            ? tr("The same run goes differently with `%1=%2`. Watch it step by step, or keep experimenting "
                 "with this cluster.")
                  .arg(Format::text(played.comparison->setting), Format::text(played.comparison->cure))
            : tr("The cluster is yours now: look around, and break what you like."),
        Tone::Muted);
    if (!failures.empty()) {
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
