#pragma once

#include "ui/drill/story.h"
#include "ui/model/wording.h"

class QAbstractButton;

namespace vitrine::ui {

/// The calm round or a strike, as the panel lists it.
struct DrillRound {
    enum class Mark : uint8_t { Waiting, Running, Held, Broken, Missed };

    std::string name;
    QString label;
    Mark mark = Mark::Waiting;
    Status state;
    QString title;
    QString whyNot;
    std::vector<cluster::Phrase> steps;
};

/// One line with a round's state. Unfolded, it tells what the round does and what has happened in it.
class StrikeRow : public QWidget {
    Q_OBJECT

public:
    StrikeRow();

    void present(const DrillRound& round, bool unfolded);
    bool isUnfolded() const { return !body_->isHidden(); }

Q_SIGNALS:
    void toggled();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Head;

    Head* head_;
    QWidget* body_;
    Label* title_;
    Story* story_;
    Label* whyNot_;
};

} // namespace vitrine::ui
