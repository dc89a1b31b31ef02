#include "ui/lessons/lessons_page.h"

#include "ui/incidents/incident_list.h"
#include "ui/lessons/course_card.h"
#include "ui/lessons/course_dialogs.h"
#include "ui/lessons/scenario_files.h"
#include "ui/model/format.h"
#include "ui/shell/launcher.h"
#include <QMenu>

namespace vitrine::ui {

LessonsPage::LessonsPage(Guide& guide, const Launcher& launcher, Performer& performer, OnCall& onCall)
    : guide_(guide), onCall_(onCall), part_(new Switch), progress_(new Label({}, sans(13), Tone::Muted)),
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
    part_->add("listLessons", tr("Lessons"));
    part_->add("listIncidents", tr("Incidents"));
    part_->setCurrent(0);
    heading->addWidget(part_);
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
    connect(part_, &Switch::chosen, this, &LessonsPage::refresh);
    connect(&onCall, &OnCall::changed, this, [this] {
        if (onCall_.phase() == OnCall::Phase::Judged) {
            refresh();
        }
    });
    connect(glossary, &QPushButton::clicked, this,
            [this] { (new GlossaryDialog(this, guide_.coursework().course().glossary))->open(); });
    connect(&guide.coursework(), &Coursework::changed, this, [this] {
        if (list_ != nullptr) {
            listCourse();
            refresh();
        }
    });
}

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
    delete std::exchange(incidents_, nullptr);
    delete std::exchange(list_, new QWidget);
    holder_->addWidget(list_);
    QHBoxLayout* columns = row(12, list_);
    const std::array sides{column(12), column(12)};
    const size_t total = course.lessons().size();
    for (const scenario::Chapter& chapter : course.chapters) {
        auto* panel = new Panel(plainWordsOf(chapter.title));
        panel->body().setSpacing(0);
        panel->body().addSpacing(6);
        sides.at(cards_.size() < (total + 1) / 2 ? 0 : 1)->addWidget(panel);
        for (const scenario::Lesson& lesson : chapter.lessons) {
            auto* card = new CourseCard(lesson.name, howMany(cards_) + 1, plainWordsOf(lesson.scenario.title),
                                        plainWordsOf(lesson.scenario.summary));
            card->setNote(lesson.scenario.minutes > 0
                              ? Format::duration(int64_t{lesson.scenario.minutes} * 60'000)
                              : QString());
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
    if (list_ == nullptr) {
        return;
    }
    const bool showsLessons = part_->current() == 0;
    showsLessons ? markLessons() : markIncidents();
    list_->setVisible(showsLessons);
    if (incidents_ != nullptr) {
        incidents_->setHidden(showsLessons);
    }
    resume_->setVisible(showsLessons && !unfinished_.empty());
}

void LessonsPage::tell(const std::vector<std::string>& mistakes) {
    QStringList lines;
    std::ranges::transform(mistakes, std::back_inserter(lines), &Format::message);
    mistakes_->say(lines.mid(0, 5).join('\n'), Tone::Warning);
}

void LessonsPage::markIncidents() {
    if (incidents_ == nullptr) {
        incidents_ = new IncidentList(onCall_);
        holder_->addWidget(incidents_);
    }
    tell(incidents_->mistakes());
    progress_->setText(tr("%1 of %2 solved.").arg(incidents_->mark()).arg(incidents_->count()));
}

void LessonsPage::markLessons() {
    const std::vector<std::string>& mistakes = guide_.coursework().course().mistakes;
    tell(mistakes);
    if (cards_.empty() && mistakes.empty()) {
        mistakes_->say(tr("%1 has no lessons. Each lesson is a scenario file whose name ends in .yaml.")
                           .arg(guide_.coursework().folder()),
                       Tone::Warning);
    }
    int finished = 0;
    unfinished_.clear();
    for (const auto& [name, card] : cards_) {
        card->setChecked(guide_.finished().contains(name));
        finished += card->isChecked() ? 1 : 0;
        unfinished_ = unfinished_.empty() && !card->isChecked() ? name : unfinished_;
    }
    progress_->setText(
        tr("%1 of %2 finished. Each runs on the real engine.").arg(finished).arg(cards_.size()));
    resume_->setText(finished == 0 ? tr("Start the course") : tr("Go on with the course"));
    resume_->setAccessibleName(resume_->text());
}

} // namespace vitrine::ui
