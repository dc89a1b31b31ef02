#include "ui/drill/drill_page.h"

#include "core/control/drill/report.h"
#include "core/control/scenario/course.h"
#include "core/worlds/supervisor/build_id.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/saving.h"
#include "ui/drill/story.h"
#include "ui/lessons/guide.h"
#include "ui/model/format.h"
#include "ui/model/language.h"
#include "ui/theme/painter.h"
#include "ui/widgets/code_line.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/page_heading.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QMouseEvent>
#include <QScrollArea>

namespace vitrine::ui {
namespace {

Label* drillText(const QString& name, const QString& text, const QFont& font, Tone tone = Tone::Plain) {
    Label* label = named(Label::paragraph(text, tone), name, {});
    label->setFont(font);
    return label;
}

/// A finding's headline and its strike, over a body that folds.
class HarmCard : public QWidget {
public:
    HarmCard(const QString& what, const QString& strike)
        : toggle_(smallButton("toggle", {}, Look::Quiet)), folded_(new QWidget), body_(column(9, folded_)) {
        setAccessibleName(what);
        QVBoxLayout* texts = column(1);
        texts->addWidget(drillText("what", what, sans(14, QFont::DemiBold), Tone::Bad));
        texts->addWidget(drillText("strike", strike, sans(12), Tone::Muted));
        QHBoxLayout* heading = row(10);
        heading->addLayout(texts, 1);
        heading->addWidget(toggle_, 0, Qt::AlignTop);
        QVBoxLayout* parts = column(10, this);
        parts->setContentsMargins(16, 9, 8, 9);
        parts->addLayout(heading);
        parts->addWidget(folded_);
        body_->setContentsMargins(0, 0, 8, 5);
        connect(toggle_, &QPushButton::clicked, this, [this] { setUnfolded(folded_->isHidden()); });
    }

    QVBoxLayout& body() const { return *body_; }

    void setUnfolded(bool unfolded) {
        folded_->setVisible(unfolded);
        toggle_->setText(unfolded ? DrillPage::tr("Less") : DrillPage::tr("More"));
        toggle_->setAccessibleName(toggle_->text());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        Painter painter(this);
        painter.box(rect(), 10, colors().panel);
        if (!folded_->isHidden()) {
            painter.box(rect(), 10, faded(colors().bad, 0.06), QPen(faded(colors().bad, 0.75), 1));
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (folded_->isHidden() || event->pos().y() < folded_->y()) {
            toggle_->click();
        }
    }

private:
    QPushButton* toggle_;
    QWidget* folded_;
    QVBoxLayout* body_;
};

Panel* drillSection(const QString& name, const QString& title) {
    Panel* panel = named(new Panel, name, title);
    panel->body().setContentsMargins(16, 12, 16, 14);
    panel->body().setSpacing(8);
    panel->heading().addWidget(drillText("title", title, sans(13, QFont::DemiBold)), 1, Qt::AlignVCenter);
    return panel;
}

/// The first few, and an ellipsis for the rest.
QString someNames(const std::vector<std::string>& names, size_t most) {
    QStringList shown;
    for (size_t i = 0; i < std::min(names.size(), most); ++i) {
        shown << Format::text(names[i]);
    }
    return shown.join(", ") + (names.size() > most ? ", …" : "");
}

} // namespace

DrillPage::DrillPage(Session& session, const DrillRun& run)
    : session_(session), run_(run), scroller_(static_cast<QScrollArea*>(scrolling(new QWidget))) {
    setObjectName("drillPage");
    column(0, this)->addWidget(scroller_);
    connect(&run, &DrillRun::ended, this, &DrillPage::rebuild);
    connect(&session.worlds.live(), &Feed::ended, this, &DrillPage::rebuild);
    rebuild();
}

void DrillPage::rebuild() {
    const drill::Verdict& verdict = run_.verdict();
    auto* content = new QWidget;
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* parts = column(10, content);
    parts->addWidget(makeHeading());
    if (const QString problem = run_.failure() + Format::phrase(verdict.problem);
        !problem.isEmpty() && problem != Format::phrase(verdict.summary)) {
        Note* note = named(new Note, "problem", {});
        parts->addWidget(note);
        note->setFont(sans(13));
        note->say(problem, Tone::Warning);
    }
    if (run_.plan() && run_.plan()->lab) {
        parts->addWidget(makeLab(*run_.plan()->lab));
    }
    for (const drill::Finding& finding : verdict.findings) {
        parts->addWidget(makeFinding(finding));
    }
    for (QWidget* part : {makeOutput(), makeNotes(), makeCommand()}) {
        if (part != nullptr) {
            parts->addWidget(part);
        }
    }
    parts->addStretch();
    scroller_->setWidget(content);
}

QStringList DrillPage::facts() const {
    constexpr size_t topicsShown = 3;
    if (!run_.plan()) {
        return {run_.isOver() ? tr("seed %1").arg(run_.verdict().seed) : QString()};
    }
    const drill::Terms& terms = run_.plan()->terms;
    const QString outputs =
        terms.outputs.empty() ? tr("its own store") : someNames(terms.outputs, topicsShown);
    return {terms.isProducer() ? outputs : someNames(terms.inputs, topicsShown) + " → " + outputs,
            terms.promise == drill::Promise::ExactlyOnce ? tr("exactly once") : tr("at least once"),
            terms.ordered ? tr("in order") : QString(), tr("seed %1").arg(terms.seed)};
}

QWidget* DrillPage::makeHeading() {
    const drill::Verdict& verdict = run_.verdict();
    QPushButton* change = button("changeDrill", tr("Change…"));
    QPushButton* again = button("runAgain", tr("Run it again"), Look::Primary);
    again->setToolTip(tr("Runs the whole drill again on a new cluster, with your program as it is now."));
    connect(change, &QPushButton::clicked, this, &DrillPage::changeWanted);
    connect(again, &QPushButton::clicked, this, [this] { Q_EMIT againWanted({}); });
    auto* heading = new PageHeading(change);
    heading->layout()->setSpacing(8);
    heading->layout()->addWidget(again);
    change->setVisible(run_.plan() && run_.isOver());
    again->setVisible(run_.plan() && run_.isOver());
    const Status state = run_.isOver() ? run_.status() : Status{tr("Under way"), Tone::Accent};
    heading->present(verdict.program.empty() ? tr("Drill")
                                             : tr("Drill of %1").arg(Format::text(verdict.program)),
                     state.text, state.tone, facts());

    auto* whole = new QWidget;
    QVBoxLayout* layout = column(10, whole);
    layout->addWidget(heading);
    if (!run_.isOver()) {
        layout->addWidget(
            drillText("summary",
                      tr("The drill has a throwaway cluster of its own, which the other pages show. "
                         "Its verdict will appear here."),
                      sans(13), Tone::Muted));
    } else if (const QString summary = Format::phrase(verdict.summary);
               !summary.isEmpty() &&
               (verdict.findings.empty() || summary != Format::phrase(verdict.findings.front().what))) {
        layout->addWidget(drillText("summary", summary, sans(16, QFont::DemiBold),
                                    state.tone == Tone::Bad ? Tone::Plain : state.tone));
    }
    if (layout->count() > 1) {
        layout->itemAt(1)->widget()->setContentsMargins(2, 2, 0, 2);
    }
    return whole;
}

QWidget* DrillPage::makeOutput() const {
    if (run_.verdict().output.empty()) {
        return nullptr;
    }
    Panel* panel = drillSection("output", tr("The end of its output"));
    auto* lines = new CodeLine(session_.performer, "lines", tr("Copy the output"));
    panel->body().addWidget(lines);
    std::string output = run_.verdict().output;
    output.erase(output.find_last_not_of("\r\n") + 1);
    lines->present(output);
    lines->findChild<Label*>()->setTone(Tone::Plain);
    return panel;
}

QWidget* DrillPage::makeLab(const drill::Lab& lab) {
    Panel* panel = drillSection("lab", wordsOf(lab.title));
    if (run_.verdict().phase != drill::Verdict::Phase::Done) {
        panel->body().addWidget(drillText("task", taskOf(lab), sans(13)));
        return panel;
    }
    const QStringList goals{tr("At least once"), tr("Exactly once"), tr("In order")};
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    grid->setColumnStretch(2, 1);
    panel->body().addLayout(grid);
    const std::vector<drill::Mark> marks = drill::mark(lab, run_.verdict());
    for (const drill::Mark& mark : marks) {
        const int line = grid->rowCount();
        auto* points =
            new Label(tr("%1 of %2").arg(mark.earned).arg(mark.possible), sans(13, QFont::DemiBold),
                      mark.earned == mark.possible ? Tone::Good : Tone::Bad);
        points->setObjectName(Format::text(drill::goalName(mark.goal)));
        grid->addWidget(new Label(goals.at(std::to_underlying(mark.goal))), line, 0, Qt::AlignTop);
        grid->addWidget(points, line, 1, Qt::AlignTop);
        grid->addWidget(Label::paragraph(Format::phrase(mark.why)), line, 2);
    }
    const drill::Mark total = drill::totalOf(marks);
    panel->heading().addWidget(
        named(new Label(tr("%L1 of %Ln point(s)", nullptr, howMany(total.possible)).arg(total.earned),
                        sans(13, QFont::DemiBold)),
              "points", {}));
    QPushButton* save = button("saveResult", tr("Save the result…"));
    panel->heading().addWidget(save);
    connect(save, &QPushButton::clicked, this, &DrillPage::saveResult);
    return panel;
}

void DrillPage::saveResult() {
    const auto save = [this](const QString& path) {
        Saving::write(session_.performer, path,
                      drill::labResult(*run_.plan()->lab, run_.verdict(), language(),
                                       QDateTime::currentMSecsSinceEpoch(), live::buildId()));
    };
    QFileDialog* chooser = Dialog::chooseFile(this, Dialog::Wanted::NewYamlFile, tr("Save the result"),
                                              tr("Result files (*.json)"), save);
    chooser->setObjectName("resultChooser");
    chooser->setDefaultSuffix("json");
    chooser->selectFile(QString::fromStdString(drill::labResultName(run_.plan()->labFile.toStdString())));
}

QWidget* DrillPage::makeFinding(const drill::Finding& finding) {
    constexpr size_t idsShown = 4;
    const drill::Verdict& verdict = run_.verdict();
    const auto strike = std::ranges::find(verdict.strikes, finding.strike, &drill::StrikeResult::name);
    auto* card = new HarmCard(
        Format::phrase(finding.what),
        Format::dotted({Format::text(finding.strike),
                        strike != verdict.strikes.end() ? Format::phrase(strike->title) : QString()}));
    card->setObjectName(Format::text(drill::kindName(finding.kind)));
    card->setUnfolded(&finding == verdict.findings.data());
    QVBoxLayout* layout = &card->body();
    auto* story = new Story(sans(13));
    layout->addWidget(story);
    story->present(finding.steps, Tone::Bad);
    if (!finding.why.text.empty()) {
        layout->addWidget(drillText("why", Format::phrase(finding.why), sans(13)));
    }
    if (!finding.cure.text.empty()) {
        layout->addWidget(drillText("cure", tr("Cure: %1").arg(Format::phrase(finding.cure)),
                                    sans(13, QFont::Medium), Tone::Good));
    }
    if (!finding.ids.empty()) {
        layout->addWidget(
            drillText("ids", tr("Ids: %1").arg(someNames(finding.ids, idsShown)), sans(12), Tone::Muted));
    }
    layout->addLayout(makeActions(finding));
    return card;
}

QLayout* DrillPage::makeActions(const drill::Finding& finding) {
    constexpr int widestLesson = 250;
    QHBoxLayout* actions = row(8);
    const auto offer = [&](const QString& name, const QString& text, const auto& act) {
        QPushButton* control = button(name, text);
        actions->addWidget(control);
        connect(control, &QPushButton::clicked, this, act);
        return control;
    };
    if (!finding.records.empty()) {
        QPushButton* show = offer("showFindingRecords", tr("Show the records"),
                                  [this, records = finding.records] { Q_EMIT recordsWanted(records); });
        // A window that watches may read the verdict before it has joined the cluster.
        const auto follow = [this, show] { show->setEnabled(session_.worlds.live().cluster != nullptr); };
        connect(&session_.worlds, &Worlds::liveReplaced, show, follow);
        follow();
    }
    if (const scenario::Lesson* lesson = scenario::findLesson(finding.lesson)) {
        const QString title = tr("Lesson: %1").arg(wordsOf(lesson->scenario.title));
        QPushButton* open =
            offer("lesson", title, [this, name = finding.lesson] { Q_EMIT lessonWanted(name); });
        open->setText(open->fontMetrics().elidedText(title, Qt::ElideRight, widestLesson).replace('&', "&&"));
        open->setToolTip(Format::tooltip(
            title + '\n' +
            tr("It opens in the simulator. The drill’s cluster stays, and Drill leads back here.")));
    }
    if (run_.plan() && finding.strike != drill::calmRound) {
        offer("strikeAgain", tr("Run this strike again"), [this, name = finding.strike] {
            Q_EMIT againWanted(name);
        })->setToolTip(tr("Runs only this strike, with the same seed. A new cluster replaces this one."));
    }
    actions->addStretch();
    return actions;
}

QWidget* DrillPage::makeNotes() const {
    QStringList notes;
    std::ranges::transform(run_.verdict().notes, std::back_inserter(notes), &Format::phrase);
    // Strikes often fail to fire for the same reason.
    std::map<QString, std::vector<std::string>> unfired;
    for (const drill::StrikeResult& strike : run_.verdict().strikes) {
        if (!strike.whyNot.text.empty() && run_.verdict().problem.text.empty()) {
            unfired[Format::phrase(strike.whyNot)].push_back(strike.name);
        }
    }
    for (const auto& [why, names] : unfired) {
        notes << tr("Not fired: %1. %2").arg(someNames(names, names.size()), why);
    }
    if (!run_.isOver() || notes.isEmpty()) {
        return nullptr;
    }
    Panel* panel = drillSection("notes", tr("Notes"));
    panel->body().addWidget(drillText("text", notes.join('\n'), sans(13), Tone::Muted));
    return panel;
}

QWidget* DrillPage::makeCommand() const {
    if (!run_.plan()) {
        return nullptr;
    }
    Panel* panel = drillSection("terminal", tr("The same drill in a terminal"));
    auto* command = new CodeLine(session_.performer, "command", tr("Copy the command"));
    panel->body().addWidget(command);
    command->present(run_.plan()->commandLine());
    return panel;
}

} // namespace vitrine::ui
