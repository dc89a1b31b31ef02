#pragma once

#include "ui/lessons/guide.h"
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
    void showEnd();
    void remark(const QString& text, Tone tone);
    void offerNext(const QString& text, Look look);
    void goOn();

    Guide& guide_;
    Label* title_;
    Label* progress_;
    Label* remark_;
    Label* text_;
    std::array<QPushButton*, 4> choices_{};
    QPushButton* back_;
    QPushButton* next_;
};

} // namespace vitrine::ui
