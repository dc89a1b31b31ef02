#pragma once

#include "core/observe/trace/journey.h"
#include "ui/widgets/label.h"

class QVBoxLayout;

namespace vitrine::ui {

class StepBadge;

/// A journey's steps, each with its number, its time and its sentences.
class JourneySteps : public QWidget {
    Q_OBJECT

public:
    JourneySteps();

    void present(const std::vector<trace::Step>& steps);

private:
    struct Line {
        QWidget* row;
        StepBadge* badge;
        Label* time;
        Label* what;
        Label* why;
    };

    void addLine();

    QVBoxLayout* list_;
    std::vector<Line> lines_;
};

} // namespace vitrine::ui
