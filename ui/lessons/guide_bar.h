#pragma once

#include "ui/lessons/guide.h"
#include "ui/lessons/narration.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

class StepDashes;

/// Above the picture, while a lesson or a scenario plays: how far it is, and what it says.
class GuideBar : public QFrame {
    Q_OBJECT

public:
    /// It takes `leave`, the button that ends presenter mode.
    GuideBar(Guide& guide, QPushButton* leave);

    void setPresenting(bool presenting);

private:
    void refresh();
    void showEnd();
    void say(const QString& text, Tone tone = Tone::Plain);

    Guide& guide_;
    Label* title_;
    StepDashes* dashes_;
    Label* progress_;
    QCheckBox* both_;
    QPushButton* close_;
    QPushButton* leave_;
    Narration* text_;
};

} // namespace vitrine::ui
