#pragma once

#include "ui/journey/journey_map.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <QVariantAnimation>

namespace vitrine::ui {

class StepBadge;

/// Plays a journey over the Cluster page, step by step. It is the bar with the sentences and the buttons, and
/// it has an overlay on the page's canvas, where the record travels between the cards.
class JourneyPlayer : public Panel {
    Q_OBJECT

public:
    /// Where a party's card is on the canvas.
    using Places = std::function<QRect(const JourneyParty&)>;

    explicit JourneyPlayer(QWidget* canvas);

    void play(const trace::Journey& journey);
    void stop();
    /// Null unless it plays.
    const trace::Journey* journey() const { return isHidden() ? nullptr : &map_.journey; }
    /// Call it whenever the cards may have moved.
    void place(const Places& places);

Q_SIGNALS:
    /// It has come or gone, or has another step, whose place should be in sight.
    void moved(const QRect& place);
    void backWanted();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    class Overlay;

    void turnTo(size_t step);
    void setPlaying(bool playing);
    void paintOver(QWidget& overlay) const;

    QWidget* overlay_;
    StepBadge* badge_;
    Label* title_;
    Label* what_;
    Label* why_;
    QPushButton* previous_;
    QPushButton* pause_;
    QPushButton* next_;
    JourneyMap map_;
    std::vector<QRect> places_;
    size_t step_ = 0;
    bool playing_ = false;
    /// Through one step, from 0 to 1. The record travels in the first part, and the rest is for reading.
    QVariantAnimation progress_;
};

} // namespace vitrine::ui
