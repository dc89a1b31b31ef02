#pragma once

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QPixmap>
#include <QWidget>

namespace vitrine::ui {

class Painter;

/// An S-curve from the left edge of a lane to its right edge, or an arrow that bends back to the left edge.
struct Curve {
    int fromY = 0;
    int toY = 0;
    QColor color;
    /// While something else is selected.
    bool dimmed = false;
    int dots = 1;
    /// How far such an arrow reaches into the lane. 0 for an S-curve.
    int reach = 0;
    bool operator==(const Curve&) const = default;

    /// One more dot for each tenfold of traffic.
    static int dotsFor(double bytesPerSecond);
    /// `progress` runs from 0 to 1.
    QPointF at(double progress, double width) const;
};

/// The gap between two columns, where dots travel along the curves. It is the only thing that is animated,
/// and only while it has traffic and is on screen.
class TrafficLane : public QWidget {
    Q_OBJECT

public:
    static constexpr size_t maxCurves = 128;

    explicit TrafficLane(QWidget* page);
    void setCurves(std::vector<Curve> curves);
    /// The dots stand still while time does.
    void setMoving(bool moving);
    /// For an animation that is made of a paused run.
    void moveDots(double seconds) { seconds_ += seconds; }
    bool isAnimating() const { return frames_.isActive(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    bool hasDots() const;
    void drawBackdrop();
    void paintCurves(Painter& painter) const;

    std::vector<Curve> curves_;
    /// The curves without their dots.
    QPixmap backdrop_;
    QBasicTimer frames_;
    QElapsedTimer clock_;
    bool moving_ = true;
    double seconds_ = 0;
    QColor ground_;
    bool painted_ = false;
};

} // namespace vitrine::ui
