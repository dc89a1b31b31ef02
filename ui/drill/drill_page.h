#pragma once

#include "ui/drill/drill_run.h"
#include "ui/model/session.h"
#include "ui/widgets/controls.h"

class QScrollArea;

namespace vitrine::ui {

/// What a drill holds its program to and, once it is over, its verdict, its marks and its findings.
class DrillPage : public QWidget {
    Q_OBJECT

public:
    DrillPage(Session& session, const DrillRun& run);

Q_SIGNALS:
    void recordsWanted(const std::vector<vitrine::cluster::RecordRange>& records);
    void lessonWanted(const std::string& lesson);
    /// Without a strike, the whole drill.
    void againWanted(const std::string& strike);
    void changeWanted();

private:
    void rebuild();
    QWidget* makeHeading();
    QStringList facts() const;
    QWidget* makeOutput() const;
    QWidget* makeLab(const drill::Lab& lab);
    QWidget* makeFinding(const drill::Finding& finding);
    QLayout* makeActions(const drill::Finding& finding);
    /// Null if there are none.
    QWidget* makeNotes() const;
    QWidget* makeCommand() const;
    void saveResult();

    Session& session_;
    const DrillRun& run_;
    QScrollArea* scroller_;
};

} // namespace vitrine::ui
