#include "ui/lessons/lessons_page.h"

#include "core/control/scenario/course.h"
#include "ui/lessons/scenario_files.h"
#include "ui/model/format.h"
#include "ui/shell/launcher.h"
#include "ui/theme/painter.h"
#include <QMenu>

namespace vitrine::ui {

namespace {

/// It is checked once its lesson is finished.
class LessonCard final : public QAbstractButton {
public:
    LessonCard(const scenario::Lesson& lesson, int number) : number_(number) {
        setObjectName(QString::fromStdString(lesson.name));
        setText(wordsOf(lesson.scenario.title));
        setAccessibleName(text());
        setAccessibleDescription(wordsOf(lesson.scenario.summary));
        setToolTip(Format::tooltip(accessibleDescription()));
        setCheckable(true);
        setFixedHeight(48);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
    }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override {
        Painter painter(this);
        if (underMouse() || hasFocus()) {
            painter.box(rect(), 8, colors().raised, hasFocus() ? QPen(colors().text, 1) : QPen(Qt::NoPen));
        }
        painter.dot({22, 24}, 13, isChecked() ? faded(colors().good, 0.2) : colors().card);
        painter.text({9, 11, 26, 26}, isChecked() ? "✓" : QString::number(number_), sans(12, QFont::DemiBold),
                     isChecked() ? colors().good : colors().muted, Qt::AlignHCenter);
        painter.text({46, 6, width() - 52.0, 19}, text(), sans(13, QFont::Medium), colors().text);
        painter.text({46, 25, width() - 52.0, 17}, accessibleDescription(), sans(12), colors().muted);
    }

private:
    int number_;
};

} // namespace

LessonsPage::LessonsPage(Guide& guide, const Launcher& launcher)
    : guide_(guide), progress_(new Label({}, sans(13), Tone::Muted)),
      resume_(button("resume", tr("Start the course"), Look::Primary)) {
    setObjectName("lessonsPage");
    progress_->setObjectName("progress");
    QPushButton* files = button("files", tr("Scenario file"));
    QMenu* menu = attachMenu(files);
    menu->addAction(tr("Play in the simulator…"), this, [this] { ScenarioFiles::open(this, guide_); });
    QAction* live = menu->addAction(tr("Play on the live cluster…"), this, [this, &launcher] {
        ScenarioFiles::open(this, guide_, launcher.cluster()->directory());
    });
    connect(menu, &QMenu::aboutToShow, this,
            [live, &launcher] { live->setEnabled(launcher.cluster() != nullptr); });

    QHBoxLayout* heading = row(12);
    heading->addWidget(new Label(tr("Lessons"), sans(20, QFont::Bold)));
    heading->addWidget(progress_, 1);
    heading->addWidget(files);
    heading->addWidget(resume_);
    auto* chapters = new QWidget;
    columns_ = row(12, chapters);
    QVBoxLayout* layout = column(12, this);
    layout->addLayout(heading);
    layout->addWidget(scrolling(chapters), 1);

    connect(resume_, &QPushButton::clicked, this, [this] { guide_.openLesson(unfinished_); });
    connect(&guide, &Guide::changed, this, &LessonsPage::refresh);
}

// The course is read only now, so that the window opens sooner.
void LessonsPage::showEvent(QShowEvent* /*event*/) {
    if (cards_.empty()) {
        listCourse();
    }
    refresh();
}

void LessonsPage::listCourse() {
    const std::array sides{column(12), column(12)};
    size_t total = 0;
    for (const scenario::Chapter& chapter : scenario::course()) {
        total += chapter.lessons.size();
    }
    for (const scenario::Chapter& chapter : scenario::course()) {
        auto* panel = new Panel(wordsOf(chapter.title));
        panel->body().setSpacing(0);
        panel->body().addSpacing(6);
        sides.at(cards_.size() < total / 2 ? 0 : 1)->addWidget(panel);
        for (const scenario::Lesson& lesson : chapter.lessons) {
            auto* card = new LessonCard(lesson, howMany(cards_) + 1);
            panel->body().addWidget(card);
            cards_.emplace_back(lesson.name, card);
            connect(card, &QAbstractButton::clicked, this,
                    [this, &lesson] { guide_.openLesson(lesson.name); });
        }
    }
    for (QVBoxLayout* side : sides) {
        side->addStretch();
        columns_->addLayout(side, 1);
    }
}

void LessonsPage::refresh() {
    int finished = 0;
    unfinished_.clear();
    for (const auto& [name, card] : cards_) {
        card->setChecked(guide_.finished().contains(name));
        finished += card->isChecked() ? 1 : 0;
        unfinished_ = unfinished_.empty() && !card->isChecked() ? name : unfinished_;
    }
    progress_->setText(tr("%1 of %2 finished. Each runs on the real engine, in the simulator.")
                           .arg(finished)
                           .arg(cards_.size()));
    resume_->setText(finished == 0 ? tr("Start the course") : tr("Go on with the course"));
    resume_->setAccessibleName(resume_->text());
    resume_->setVisible(!unfinished_.empty());
}

} // namespace vitrine::ui
