#include "ui/widgets/spotlight.h"

#include "ui/theme/painter.h"
#include "ui/widgets/session_widget.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace vitrine::ui {

namespace {

/// Holes that touch become one.
QPainterPath shapeOfHoles(const std::vector<QRectF>& holes) {
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    for (const QRectF& hole : holes) {
        const double radius = std::min(hole.width(), hole.height()) < 44 ? 6 : 10;
        shape.addRoundedRect(hole, radius, radius);
    }
    return holes.size() > 1 ? shape.simplified() : shape;
}

bool movesTheView(const QEvent& event) {
    const int key = event.type() == QEvent::KeyPress ? static_cast<const QKeyEvent&>(event).key() : 0;
    return event.type() == QEvent::MouseButtonPress || event.type() == QEvent::Wheel || key == Qt::Key_Tab ||
           (key >= Qt::Key_Home && key <= Qt::Key_PageDown);
}

} // namespace

Spotlight::Spotlight(SessionWidget& page) : QWidget(&page), page_(page), soon_(this) {
    setObjectName("spotlight");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &Spotlight::follow);
}

void Spotlight::showEvent(QShowEvent* /*event*/) {
    setGeometry(page_.rect());
    raise();
    qApp->installEventFilter(this);
    followSoon();
}

void Spotlight::hideEvent(QHideEvent* /*event*/) {
    qApp->removeEventFilter(this);
}

bool Spotlight::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool looksAway = movesTheView(*event);
    // Whatever moves the subject is painted or laid out anew, also if it was read from a file meanwhile.
    const bool mayMove = type == QEvent::Paint || type == QEvent::Resize || type == QEvent::Move;
    if ((looksAway || mayMove) && watched != this && watched->isWidgetType() &&
        page_.isAncestorOf(static_cast<QWidget*>(watched))) {
        looksAway ? hide() : followSoon();
    }
    if (type == QEvent::Resize && watched == &page_) {
        setGeometry(page_.rect());
    }
    return false;
}

void Spotlight::follow() {
    if (isVisible()) {
        bringIntoView(page_.subject());
        if (findHoles()) {
            raise();
            update();
        }
    }
}

bool Spotlight::findHoles() {
    Holes holes{.page = size()};
    const auto cut = [this](const std::vector<Spot>& spots, std::vector<QRectF>& into, int margin = 0) {
        for (const Spot& spot : spots) {
            if (const QRectF seen = spot.visibleWithin(page_); !seen.isEmpty()) {
                into.push_back((seen + QMarginsF(margin, margin, margin, margin)) &
                               QRectF(rect()).adjusted(1, 1, -1, -1));
            }
        }
    };
    cut(page_.subject(), holes.outlined, 2);
    cut(page_.context(), holes.plain);
    for (const QWidget* part : page_.findChildren<QWidget*>()) {
        if (part->property(exempt).toBool()) {
            cut({Spot::of(part)}, holes.plain);
        }
    }
    if (std::exchange(holes_, holes) == holes) {
        return false;
    }
    outline_ = shapeOfHoles(holes.outlined);
    holes.plain.insert(holes.plain.end(), holes.outlined.begin(), holes.outlined.end());
    veil_ = shapeOfHoles(holes.plain);
    veil_.setFillRule(Qt::OddEvenFill);
    veil_.addRect(rect());
    return true;
}

void Spotlight::paintEvent(QPaintEvent* /*event*/) {
    // A picture of the page may be taken before the timer has run.
    if (findHoles()) {
        QMetaObject::invokeMethod(this, [this] { update(); }, Qt::QueuedConnection);
    }
    if (!holes_.outlined.empty()) {
        Painter painter(this);
        painter.fillPath(veil_, faded(colors().window, 0.6));
        painter.strokePath(outline_, QPen(colors().warning, 2));
    }
}

} // namespace vitrine::ui
