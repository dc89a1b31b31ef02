#include "ui/lessons/control_ring.h"

#include "ui/theme/painter.h"

namespace vitrine::ui {

ControlRing::ControlRing(QWidget* parent) : QWidget(parent) {
    setObjectName("controlRing");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    // Pages make and move their controls as the cluster changes.
    timer_.setInterval(200);
    connect(&timer_, &QTimer::timeout, this, &ControlRing::place);
}

void ControlRing::surround(const QString& name) {
    name_ = name;
    name.isEmpty() ? timer_.stop() : timer_.start();
    place();
}

void ControlRing::place() {
    const QWidget* target = nullptr;
    const auto* inspector = parentWidget()->findChild<QWidget*>("inspector");
    for (const QWidget* each :
         name_.isEmpty() ? QList<QWidget*>() : parentWidget()->findChildren<QWidget*>(name_)) {
        // Every node has a Kill button, but the inspector's is for the one that the lesson has selected.
        if (each->isVisible() &&
            (target == nullptr || (inspector != nullptr && inspector->isAncestorOf(each)))) {
            target = each;
        }
    }
    if (target != nullptr) {
        setGeometry(QRect(target->mapTo(parentWidget(), QPoint()), target->size()).adjusted(-4, -4, 4, 4));
        raise();
    }
    setVisible(target != nullptr);
}

void ControlRing::paintEvent(QPaintEvent* /*event*/) {
    Painter(this).box(rect(), 9, Qt::NoBrush, dashed(colors().warning, 2));
}

} // namespace vitrine::ui
