#include "ui/incidents/incident_list.h"

#include "ui/lessons/course_card.h"
#include "ui/lessons/course_files.h"
#include "ui/lessons/guide.h"
#include "ui/model/format.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

namespace {

/// Those of the course's folder if it has any, and else the built-in ones.
incident::Catalog incidentsOfCourse(const QString& folder) {
    incident::Catalog own = folder.isEmpty()
                                ? incident::Catalog()
                                : incident::Catalog::read(courseFilesIn(incidentsFolderOf(folder)));
    return own.incidents.empty() && own.mistakes.empty() ? incident::Catalog::builtIn() : own;
}

} // namespace

IncidentList::IncidentList(OnCall& onCall)
    : onCall_(onCall), catalog_(incidentsOfCourse(onCall.coursework().folder())) {
    setObjectName("incidents");
    auto* rules = new Panel(tr("You are on call"));
    for (const QString& rule :
         {tr("A cluster misbehaves, and you are paged. Each incident has several causes with the same "
             "symptom, "
             "and a new one is drawn each time."),
          tr("Automatic diagnosis is off, and the timeline does not say why things happened. Look for "
             "evidence on the "
             "other pages, name the cause, and mend it with the window’s controls."),
          tr("The verdict counts your time and the records that were harmed. Then you can replay your run "
             "with "
             "everything explained.")}) {
        Label* paragraph = Label::paragraph(rule);
        paragraph->setContentsMargins(8, 0, 8, 4);
        rules->body().addWidget(paragraph);
    }
    const std::array sides{column(12), column(12)};
    sides[0]->addWidget(rules);
    const QStringList levels{tr("To begin with"), tr("Harder"), tr("The hardest")};
    Panel* panel = nullptr;
    for (int32_t level = 0; const incident::Incident& each : catalog_.incidents) {
        if (std::exchange(level, each.level) != each.level) {
            panel = new Panel(levels.at(level - 1));
            panel->body().setSpacing(0);
            panel->body().addSpacing(6);
            sides.at(level > 1 ? 1 : 0)->addWidget(panel);
        }
        auto* card =
            new CourseCard(each.name, count() + 1, plainWordsOf(each.title), plainWordsOf(each.summary));
        panel->body().addWidget(card);
        cards_.emplace(each.name, card);
        connect(card, &QAbstractButton::clicked, this, [&onCall, &each] { onCall.open(each); });
    }
    QHBoxLayout* columns = row(12, this);
    for (QVBoxLayout* side : sides) {
        side->addStretch();
        columns->addLayout(side, 1);
    }
}

int IncidentList::mark() {
    scenario::Results results = onCall_.coursework().results();
    int solved = 0;
    for (const auto& [name, card] : cards_) {
        std::optional<int64_t> bestMs;
        for (const scenario::Shift& shift : results.incidents[name]) {
            bestMs = shift.isSolved() && (!bestMs || shift.toll.mendedAfterMs < bestMs)
                         ? shift.toll.mendedAfterMs
                         : bestMs;
        }
        card->setChecked(bestMs.has_value());
        card->setNote(bestMs ? tr("best: %1").arg(Format::duration(*bestMs)) : QString());
        solved += bestMs ? 1 : 0;
    }
    return solved;
}

} // namespace vitrine::ui
