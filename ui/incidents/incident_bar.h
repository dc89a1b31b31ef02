#pragma once

#include "ui/incidents/on_call.h"
#include "ui/lessons/narration.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

/// Above the pages while an incident is open: the page, the clock and the hints, and then the verdict.
class IncidentBar : public QFrame {
    Q_OBJECT

public:
    explicit IncidentBar(OnCall& onCall);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The time, and the records that were lost, duplicated and skipped.
    using Figures = std::array<Label*, 4>;

    QWidget* makeTolls();
    QLayout* makeButtons();
    void refresh();
    void showCall();
    void showState();
    void showVerdict();
    void showToll(const Figures& figures, const incident::Toll& toll, const incident::Toll& standard);
    void say(Narration* place, const QString& text, Tone tone = Tone::Plain);

    OnCall& onCall_;
    Label* title_;
    Label* clock_;
    Label* state_;
    Narration* text_;
    Narration* advice_;
    Figures own_{};
    Figures reference_{};
    QWidget* tolls_;
    QPushButton* hint_;
    QPushButton* name_;
    /// The buttons of the two phases that have any.
    std::vector<QWidget*> solving_;
    std::vector<QWidget*> judged_;
};

} // namespace vitrine::ui
