#pragma once

#include "ui/lessons/guide.h"
#include "ui/lessons/narration.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

class QShortcut;

namespace vitrine::ui {

class ChoiceButton;

/// Below a lesson's picture: the learner's turn, a question's choices or its answer, and the way on.
class TurnBar : public QFrame {
    Q_OBJECT

public:
    explicit TurnBar(Guide& guide);

    void setPresenting(bool presenting);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void showCue(const scenario::Cue& cue);
    void showTurn(const scenario::Cue& cue);
    void showVerdict(const Guide::Prediction& prediction);
    void showEnd();
    void advise(const QString& text, Tone tone);
    void remark(const QString& text, Tone tone);
    void offerNext(const QString& text, Look look);
    void goOn();

    Guide& guide_;
    Label* remark_;
    /// The question that the text answers.
    Narration* question_;
    /// Why a choice was wrong, a hint, or what a try has missed.
    Narration* advice_;
    QWidget* words_;
    QWidget* choiceRow_;
    std::array<ChoiceButton*, 4> choices_{};
    QPushButton* hint_;
    QPushButton* again_;
    QPushButton* back_;
    QPushButton* next_;
    /// Only for a presenter, since the pages have other uses for them.
    std::array<QShortcut*, 2> arrows_{};
};

} // namespace vitrine::ui
