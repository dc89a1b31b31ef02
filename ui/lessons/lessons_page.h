#pragma once

#include "ui/lessons/guide.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

class IncidentList;
class Launcher;
class OnCall;

/// The course, by chapter, and its incidents, with what has been finished.
class LessonsPage : public QWidget {
    Q_OBJECT

public:
    LessonsPage(Guide& guide, const Launcher& launcher, Performer& performer, OnCall& onCall);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QPushButton* makeCourseMenu(Performer& performer);
    void listCourse();
    void refresh();
    void markLessons();
    void markIncidents();
    void tell(const std::vector<std::string>& mistakes);

    Guide& guide_;
    OnCall& onCall_;
    Switch* part_;
    Label* progress_;
    QPushButton* resume_;
    Note* mistakes_;
    QVBoxLayout* holder_;
    /// Each is null until it is shown.
    QWidget* list_ = nullptr;
    IncidentList* incidents_ = nullptr;
    /// By the lesson's name, in the course's order.
    std::vector<std::pair<std::string, QAbstractButton*>> cards_;
    std::string unfinished_;
};

} // namespace vitrine::ui
