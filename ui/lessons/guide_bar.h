#pragma once

#include "ui/lessons/guide.h"
#include "ui/lessons/narration.h"
#include "ui/model/playback.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

/// Above the pages, while a lesson or a scenario plays: what it says, and the way on.
class GuideBar : public QFrame {
    Q_OBJECT

public:
    GuideBar(Playback& playback, Guide& guide);

private:
    void refresh();
    void showCue(const scenario::Cue& cue);
    void showTurn(const scenario::Cue& cue);
    void showVerdict(const Guide::Prediction& prediction);
    void showEnd();
    void say(Narration* place, const QString& text, Tone tone = Tone::Plain);
    void remark(const QString& text, Tone tone);
    void offerNext(const QString& text, Look look);
    void goOn();

    Guide& guide_;
    Label* title_;
    Label* progress_;
    Label* remark_;
    /// The question that the text answers.
    Narration* question_;
    Narration* text_;
    /// Why a choice was wrong, a hint, or what a try has missed.
    Narration* advice_;
    QWidget* choiceRow_;
    std::array<QPushButton*, 4> choices_{};
    QPushButton* hint_;
    QPushButton* again_;
    QPushButton* back_;
    QPushButton* next_;
};

} // namespace vitrine::ui
