#include "ui/lessons/guide_bar.h"

#include "core/control/scenario/course.h"
#include "ui/model/format.h"
#include "ui/theme/painter.h"

#include <QShortcut>

namespace vitrine::ui {

/// A dash for each step, lit up to the present one.
class StepDashes final : public QWidget {
public:
    StepDashes() { setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred); }

    void present(size_t reached, size_t count) {
        reached_ = reached;
        count_ = count;
        updateGeometry();
        update();
    }

    QSize sizeHint() const override { return {static_cast<int>(std::min<size_t>(count_ * 22, 264)), 6}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        Painter painter(this);
        const double pitch = width() / static_cast<double>(std::max<size_t>(count_, 1));
        for (size_t step = 0; step < count_; ++step) {
            painter.box({static_cast<double>(step) * pitch, (height() - 5) / 2.0, pitch * 0.78, 5}, 2.5,
                        step < reached_ ? colors().accent : colors().border);
        }
    }

private:
    size_t reached_ = 0;
    size_t count_ = 0;
};

GuideBar::GuideBar(Guide& guide, QPushButton* leave)
    : guide_(guide), title_(new Label({}, {}, Tone::Accent)), dashes_(new StepDashes),
      progress_(new Label({}, sans(12), Tone::Muted)),
      both_(checkBox("sideBySide", tr("Side by side"),
                     Format::dotted({tr("Shows the cause and its cure next to each other, on one clock. A "
                                        "question or a turn is always about one run."),
                                     "F4"}))),
      close_(smallButton("close", tr("Close"), Look::Quiet)), leave_(leave),
      text_(new Narration("text", 15)) {
    setObjectName("guide");
    setAccessibleName(tr("Lesson"));
    title_->setObjectName("title");
    progress_->setObjectName("progress");

    QHBoxLayout* heading = row(14);
    for (QWidget* part : std::initializer_list<QWidget*>{title_, dashes_, progress_}) {
        heading->addWidget(part);
    }
    heading->addStretch();
    for (QWidget* control : std::initializer_list<QWidget*>{both_, close_, leave_}) {
        heading->addWidget(control);
    }
    QVBoxLayout* layout = column(4, this);
    layout->setContentsMargins(24, 10, 16, 0);
    layout->addLayout(heading);
    layout->addWidget(text_);

    connect(close_, &QPushButton::clicked, &guide, &Guide::close);
    connect(both_, &QCheckBox::clicked, &guide, &Guide::showBoth);
    connect(new QShortcut(Qt::Key_F4, both_), &QShortcut::activated, both_, &QCheckBox::click);
    connect(&guide, &Guide::changed, this, &GuideBar::refresh);
    setPresenting(false);
    refresh();
}

// The text's room is fixed, so that the picture stays put from one step to the next.
void GuideBar::setPresenting(bool presenting) {
    title_->setFont(sans(presenting ? 16 : 14, QFont::DemiBold));
    presenting ? text_->fit(18, 25, 72) : text_->fit(15, 19, 58);
    close_->setVisible(!presenting);
    leave_->setVisible(presenting);
}

void GuideBar::say(const QString& text, Tone tone) {
    // The course is not read for a bar that has nothing to say.
    text_->say(text, text.isEmpty() ? scenario::Glossary() : guide_.coursework().course().glossary, tone);
}

void GuideBar::refresh() {
    using enum Guide::Phase;
    const Guide::Phase phase = guide_.phase();
    const bool hasRun = !guide_.takes().empty();
    setHidden(phase == Closed);
    title_->setText(hasRun ? guide_.title() : QString());
    dashes_->present(guide_.position(), hasRun ? guide_.take().cueCount : 0);
    both_->setVisible(guide_.takes().size() == 2);
    both_->setEnabled(guide_.canShowBoth());
    both_->setChecked(guide_.showsBoth());
    progress_->clear();
    if (phase < Playing) {
        return say(phase == Preparing ? tr("Preparing the run…") : QString(), Tone::Muted);
    }
    if (phase == Over) {
        return showEnd();
    }
    const scenario::Cue* cue = guide_.cue();
    if (cue != nullptr) {
        progress_->setText(
            guide_.isLive() ? tr("live") : tr("%1 of %2").arg(guide_.position()).arg(guide_.take().cueCount));
    }
    say(cue != nullptr ? wordsOf(cue->text) : QString(), phase == Playing ? Tone::Muted : Tone::Plain);
}

void GuideBar::showEnd() {
    const scenario::Report& report = guide_.take().rehearsal.report;
    QStringList recap;
    for (const scenario::Text& sentence : report.recap) {
        recap << "• " + wordsOf(sentence);
    }
    if (!report.failures.empty()) {
        text_->say(Format::message(report.failures.front()), {});
    } else if (recap.isEmpty()) {
        say(tr("That was all."));
    } else {
        progress_->setText(tr("to remember"));
        say(recap.join('\n'));
    }
}

} // namespace vitrine::ui
