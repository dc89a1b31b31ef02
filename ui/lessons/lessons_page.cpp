#include "ui/lessons/lessons_page.h"

#include "ui/lessons/course_dialogs.h"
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
    LessonCard(const scenario::Lesson& lesson, int number)
        : number_(number), minutes_(lesson.scenario.minutes) {
        setObjectName(QString::fromStdString(lesson.name));
        setText(lesson.scenario.title.empty() ? Format::text(lesson.name)
                                              : plainWordsOf(lesson.scenario.title));
        setAccessibleName(text());
        setAccessibleDescription(plainWordsOf(lesson.scenario.summary));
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
        painter.text({width() - 62.0, 6, 54, 19},
                     minutes_ > 0 ? Format::duration(int64_t{minutes_} * 60'000) : QString(), sans(11),
                     colors().muted, Qt::AlignRight);
        painter.text({46, 6, width() - 112.0, 19}, text(), sans(13, QFont::Medium), colors().text);
        painter.text({46, 25, width() - 52.0, 17}, accessibleDescription(), sans(12), colors().muted);
    }

private:
    int number_;
    int minutes_;
};

} // namespace

LessonsPage::LessonsPage(Guide& guide, const Launcher& launcher, Performer& performer)
    : guide_(guide), progress_(new Label({}, sans(13), Tone::Muted)),
      resume_(button("resume", tr("Start the course"), Look::Primary)), mistakes_(new Note) {
    setObjectName("lessonsPage");
    mistakes_->setObjectName("mistakes");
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
    QPushButton* glossary = button("glossary", tr("Glossary"));
    heading->addWidget(glossary);
    heading->addWidget(makeCourseMenu(performer));
    heading->addWidget(files);
    heading->addWidget(resume_);
    auto* chapters = new QWidget;
    holder_ = column(0, chapters);
    QVBoxLayout* layout = column(12, this);
    layout->addLayout(heading);
    layout->addWidget(mistakes_);
    layout->addWidget(scrolling(chapters), 1);

    connect(resume_, &QPushButton::clicked, this, [this] { guide_.openLesson(unfinished_); });
    connect(&guide, &Guide::changed, this, &LessonsPage::refresh);
    connect(glossary, &QPushButton::clicked, this,
            [this] { (new GlossaryDialog(this, guide_.coursework().course().glossary))->open(); });
    connect(&guide.coursework(), &Coursework::changed, this, [this] {
        if (list_ != nullptr) {
            listCourse();
            refresh();
        }
    });
}

LessonsPage::LessonsPage(Guide& guide, const Launcher& launcher, Performer& performer, OnCall& /*onCall*/)
    : LessonsPage(guide, launcher, performer) {}

QPushButton* LessonsPage::makeCourseMenu(Performer& performer) {
    Coursework& coursework = guide_.coursework();
    QPushButton* control = button("course", tr("Course"));
    QMenu* menu = attachMenu(control);
    menu->addAction(tr("Save my results…"), this, [this, &coursework, &performer] {
        (new ResultsDialog(this, coursework, performer))->open();
    });
    menu->addSeparator();
    menu->addAction(tr("Open a course folder…"), this, [this, &coursework] {
        Dialog::chooseFile(this, Dialog::Wanted::Directory, tr("Open a course folder"), {},
                           [&coursework](const QString& path) { coursework.setFolder(path); });
    });
    QAction* builtIn =
        menu->addAction(tr("Back to the built-in course"), this, [&coursework] { coursework.setFolder({}); });
    connect(menu, &QMenu::aboutToShow, this,
            [builtIn, &coursework] { builtIn->setEnabled(!coursework.folder().isEmpty()); });
    return control;
}

// The course is read only now, so that the window opens sooner.
void LessonsPage::showEvent(QShowEvent* /*event*/) {
    if (list_ == nullptr) {
        listCourse();
    }
    refresh();
}

void LessonsPage::listCourse() {
    const scenario::Course& course = guide_.coursework().course();
    cards_.clear();
    delete std::exchange(list_, new QWidget);
    holder_->addWidget(list_);
    QHBoxLayout* columns = row(12, list_);
    const std::array sides{column(12), column(12)};
    const size_t total = course.lessons().size();
    QStringList mistakes;
    std::ranges::transform(course.mistakes, std::back_inserter(mistakes), &Format::text);
    if (total == 0 && mistakes.isEmpty()) {
        mistakes << tr("%1 has no lessons. Each lesson is a scenario file whose name ends in .yaml.")
                        .arg(guide_.coursework().folder());
    }
    mistakes_->say(mistakes.mid(0, 5).join('\n'), Tone::Warning);
    for (const scenario::Chapter& chapter : course.chapters) {
        auto* panel = new Panel(plainWordsOf(chapter.title));
        panel->body().setSpacing(0);
        panel->body().addSpacing(6);
        sides.at(cards_.size() < (total + 1) / 2 ? 0 : 1)->addWidget(panel);
        for (const scenario::Lesson& lesson : chapter.lessons) {
            auto* card = new LessonCard(lesson, howMany(cards_) + 1);
            panel->body().addWidget(card);
            cards_.emplace_back(lesson.name, card);
            connect(card, &QAbstractButton::clicked, this,
                    [this, name = lesson.name] { guide_.openLesson(name); });
        }
    }
    for (QVBoxLayout* side : sides) {
        side->addStretch();
        columns->addLayout(side, 1);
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
