#pragma once

#include "ui/theme/painter.h"

#include <QWidget>

namespace vitrine::ui {

/// A step's number in a disc of its colour.
class StepBadge : public QWidget {
public:
    static constexpr double radius = 10;

    static void paint(Shapes& painter, QPointF center, size_t index, Tone tone) {
        painter.dot(center, radius, colorOf(tone));
        painter.text(QRectF(center - QPointF(20, radius), QSizeF(40, 2 * radius)), QString::number(index + 1),
                     sans(11, QFont::Bold), colors().window, Qt::AlignHCenter);
    }

    StepBadge() { setFixedSize(20, 20); }

    void present(size_t index, Tone tone) {
        index_ = index;
        tone_ = tone;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        Painter painter(this);
        paint(painter, QRectF(rect()).center(), index_, tone_);
    }

private:
    size_t index_ = 0;
    Tone tone_ = Tone::Accent;
};

} // namespace vitrine::ui
