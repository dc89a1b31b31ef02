#pragma once

#include "ui/model/playback.h"
#include "ui/model/viewer.h"
#include "ui/timeline/episodes.h"

#include <QWidget>

namespace vitrine::ui {

/// Time as a line, with a dot where each episode began and a handle at the moment that is shown.
/// Dragging it, or the arrow keys, Home and End, go to another moment.
class TimeStrip : public QWidget {
    Q_OBJECT

public:
    TimeStrip(Viewer& viewer, Playback& playback);

    void mark(const std::vector<TimelineLine>& lines);
    void follow();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF track() const;
    double xOf(Timestamp time) const;
    Timestamp timeAt(int x) const;
    EventPtr markAt(int x) const;
    void goTo(Timestamp time);

    Viewer& viewer_;
    Playback& playback_;
    /// Those after the moment shown stay, for as long as that future does.
    std::vector<EventPtr> marks_;
    std::tuple<bool, uint64_t, size_t> run_;
    Timestamp from_ = 0;
    Timestamp to_ = 1;
    /// While it is dragged, the handle is here and the scale stands still.
    std::optional<Timestamp> dragged_;
    QPointF painted_;
};

} // namespace vitrine::ui
