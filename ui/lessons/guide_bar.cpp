#include "ui/lessons/guide_bar.h"

#include "core/control/scenario/course.h"
#include "ui/lessons/comparison_panel.h"
#include "ui/model/format.h"
#include <QShortcut>

namespace vitrine::ui {

namespace {

/// Null after the last, and for a file.
const scenario::Lesson* lessonAfter(const std::string& name) {
    bool passed = false;
    for (const scenario::Chapter& chapter : scenario::course()) {
        for (const scenario::Lesson& lesson : chapter.lessons) {
            if (std::exchange(passed, lesson.name == name)) {
                return &lesson;
            }
        }
    }
    return nullptr;
}

bool hasCureToWatch(const Guide& guide) {
    return guide.shown() + 1 < guide.takes().size();
}

} // namespace

GuideBar::GuideBar(Playback& playback, Guide& guide)
    : guide_(guide), title_(new Label({}, sans(13, QFont::DemiBold), Tone::Accent)),
      progress_(new Label({}, sans(12), Tone::Muted)), remark_(new Label({}, sans(12, QFont::Medium))),
      text_(Label::paragraph({}, Tone::Plain)), back_(button("back", tr("Back"), Look::Quiet)),
      next_(button("next", tr("Next"), Look::Primary)) {
    setObjectName("guide");
    setAccessibleName(tr("Lesson"));
    title_->setObjectName("title");
    progress_->setObjectName("progress");
    remark_->setObjectName("remark");
    remark_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    text_->setObjectName("text");
    text_->setFont(sans(14));
    text_->setMinimumHeight(57);
    back_->setToolTip(QKeySequence(Qt::Key_PageUp).toString(QKeySequence::NativeText));
    next_->setToolTip(QKeySequence(Qt::Key_PageDown).toString(QKeySequence::NativeText));
    QPushButton* close = button("close", tr("Close"), Look::Quiet);

    QHBoxLayout* heading = row(12);
    heading->addWidget(title_);
    heading->addWidget(progress_);
    heading->addStretch();
    QHBoxLayout* foot = row(8);
    for (size_t index = 0; index < choices_.size(); ++index) {
        choices_.at(index) = button(QString("choice%1").arg(index + 1), tr("Answer %1").arg(index + 1));
        foot->addWidget(choices_.at(index));
        connect(choices_.at(index), &QPushButton::clicked, this, [this, index] { guide_.predict(index); });
    }
    foot->addWidget(remark_, 1);
    for (QPushButton* control : {close, back_, next_}) {
        foot->addWidget(control);
    }
    QVBoxLayout* words = column(5);
    words->addLayout(heading);
    words->addWidget(text_, 1);
    words->addLayout(foot);
    QHBoxLayout* layout = row(24, this);
    layout->setContentsMargins(20, 10, 16, 10);
    layout->addLayout(words, 1);
    layout->addWidget(new ComparisonPanel(playback, guide));

    connect(close, &QPushButton::clicked, &guide, &Guide::close);
    connect(back_, &QPushButton::clicked, &guide, &Guide::back);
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
    } else if (const scenario::Lesson* following = lessonAfter(guide_.lesson())) {
        guide_.openLesson(following->name);
    }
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
    for (QPushButton* choice : choices_) {
        choice->hide();
    }
    back_->setVisible(phase >= Playing && !guide_.isLive());
    text_->setTone(phase == AtCue || phase == Over ? Tone::Plain : Tone::Muted);
    progress_->clear();
    if (phase < Playing) {
        title_->setText(guide_.takes().empty() ? QString() : guide_.title());
        text_->setText(tr("Preparing the run…"));
        offerNext({}, Look::Normal);
        return;
    }

    const scenario::Cue* cue = guide_.cue();
    title_->setText(guide_.title());
    back_->setEnabled(guide_.position() > 1);
    if (cue != nullptr) {
        progress_->setText(
            guide_.isLive()
                ? tr("live")
                : tr("%1 of %2").arg(guide_.position()).arg(guide_.take().rehearsal.report.cues.size()));
    }
    text_->setText(cue != nullptr ? wordsOf(cue->text) : QString());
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
    for (size_t index = 0; index < cue.choices.size(); ++index) {
        choices_.at(index)->setAccessibleName(wordsOf(cue.choices[index].text));
        choices_.at(index)->setText(wordsOf(cue.choices[index].text).replace('&', "&&"));
        choices_.at(index)->show();
    }
    if (cue.action) {
        remark(cluster::actionAs<cluster::actions::AddApp>(*cue.action) != nullptr
                   ? tr("Your turn: open Add, at the top.")
                   : tr("Your turn: use the window’s controls."),
               Tone::Accent);
        offerNext(tr("Do it for me"), Look::Normal);
    } else {
        cue.choices.empty() ? offerNext(tr("Next"), Look::Primary) : offerNext(tr("Show me"), Look::Quiet);
    }
    if (const auto verdict = guide_.verdict(); verdict && cue.choices.empty()) {
        const QString answer = wordsOf(verdict->question.choices.at(verdict->question.answer).text);
        if (!verdict->choice) {
            remark(tr("The answer: %1").arg(answer), Tone::Muted);
        } else if (verdict->choice == verdict->question.answer) {
            remark(tr("✓ You were right: %1").arg(answer), Tone::Good);
        } else {
            remark(tr("✗ Not quite. The answer: %1").arg(answer), Tone::Warning);
        }
    }
}

void GuideBar::showEnd() {
    const auto& [played, rehearsal] = guide_.take();
    const std::vector<std::string>& failures = rehearsal.report.failures;
    text_->setText(
        hasCureToWatch(guide_)
            ? tr("The table compares this run with the same run under %1=%2. Watch that one too, try a value "
                 "of your own, or keep experimenting with this cluster.")
                  .arg(Format::text(played.comparison->setting), Format::text(played.comparison->cure))
            : tr("That was all. The cluster is yours now: look around, and break what you like."));
    if (!failures.empty()) {
        text_->setText(Format::text(failures.front()));
        remark(tr("✗ %Ln step(s) failed.", nullptr, howMany(failures)), Tone::Bad);
    } else if (played.recorded && !guide_.isLive()) {
        const bool same = played.recorded->traceHash == rehearsal.traceHash;
        remark(
            (same ? tr("✓ This is exactly the run that version %1 saved.")
                  : tr("✗ The steps are the same, but this run differs from the one that version %1 saved."))
                .arg(Format::text(played.recorded->version)),
            same ? Tone::Good : Tone::Warning);
    }
    offerNext(hasCureToWatch(guide_)                    ? tr("Watch the cure")
              : lessonAfter(guide_.lesson()) != nullptr ? tr("Next lesson")
                                                        : QString(),
              Look::Primary);
}

} // namespace vitrine::ui
