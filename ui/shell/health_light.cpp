#include "ui/shell/health_light.h"

#include <QKeyEvent>

namespace vitrine::ui {

HealthLight::HealthLight() : Label({}, sans(13, QFont::Medium)) {
    setObjectName("health");
}

void HealthLight::present(const Status& status, bool isLink) {
    setText("●  " + status.text);
    setAccessibleName(status.text);
    setTone(status.tone);
    if (std::exchange(isLink_, isLink) != isLink) {
        explain(isLink ? tr("Click to see why, and the cure.") : QString());
        setFocusPolicy(isLink ? Qt::TabFocus : Qt::NoFocus);
        setCursor(isLink ? Qt::PointingHandCursor : Qt::ArrowCursor);
        setFont(sans(13, QFont::Medium));
    }
}

void HealthLight::mousePressEvent(QMouseEvent* /*event*/) {
    if (isLink_) {
        Q_EMIT activated();
    }
}

void HealthLight::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (isLink_ && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        Q_EMIT activated();
    } else {
        Label::keyPressEvent(event);
    }
}

bool HealthLight::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (const bool comes = type == QEvent::Enter || type == QEvent::FocusIn;
        comes || type == QEvent::Leave || type == QEvent::FocusOut) {
        QFont pointed = font();
        pointed.setUnderline(isLink_ && comes);
        setFont(pointed);
    }
    return Label::event(event);
}

} // namespace vitrine::ui
