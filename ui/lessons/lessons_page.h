#pragma once

#include "ui/lessons/guide.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

class Launcher;
class OnCall;

/// The course, by chapter, with what has been finished.
class LessonsPage : public QWidget {
    Q_OBJECT

public:
    LessonsPage(Guide& guide, const Launcher& launcher, Performer& performer);
    LessonsPage(Guide& guide, const Launcher& launcher, Performer& performer, OnCall& onCall);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QPushButton* makeCourseMenu(Performer& performer);
    void listCourse();
    void refresh();

    Guide& guide_;
    Label* progress_;
    QPushButton* resume_;
    Note* mistakes_;
    QVBoxLayout* holder_;
    /// Null until it is shown.
    QWidget* list_ = nullptr;
    /// By the lesson's name, in the course's order.
    std::vector<std::pair<std::string, QAbstractButton*>> cards_;
    std::string unfinished_;
};

} // namespace vitrine::ui
