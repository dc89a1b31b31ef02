#include "ui/lessons/control_ring.h"

#include "ui/theme/painter.h"
#include "ui/widgets/session_widget.h"
#include "ui/widgets/spotlight.h"

namespace vitrine::ui {

namespace {

/// Of the page that holds the control.
std::vector<Spot> spotsAround(const QWidget& control) {
    for (const QWidget* holder = &control; holder != nullptr; holder = holder->parentWidget()) {
        if (const auto* page = qobject_cast<const SessionWidget*>(holder)) {
            return page->subject();
        }
    }
    return {};
}

bool isInSpotlight(const QWidget& control) {
    return std::ranges::any_of(spotsAround(control),
                               [&](const Spot& spot) { return spot.on->isAncestorOf(&control); });
}

} // namespace

ControlRing::ControlRing(QWidget* parent) : QWidget(parent) {
    setObjectName("controlRing");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    // Pages make and move their controls as the cluster changes.
    timer_.setInterval(50);
    connect(&timer_, &QTimer::timeout, this, &ControlRing::place);
}

void ControlRing::surround(const QString& name) {
    name_ = name;
    name.isEmpty() ? timer_.stop() : timer_.start();
    place();
}

// Every node has a Kill button, but the lesson means that of the node which it has selected or lit.
QWidget* ControlRing::findControl() const {
    QList<QWidget*> named =
        name_.isEmpty() ? QList<QWidget*>() : parentWidget()->findChildren<QWidget*>(name_);
    named.removeIf([](const QWidget* each) { return !each->isVisible(); });
    const auto* inspector = parentWidget()->findChild<QWidget*>("inspector");
    const auto best = std::ranges::max_element(named, {}, [inspector](const QWidget* each) {
        return std::pair(inspector != nullptr && inspector->isAncestorOf(each), isInSpotlight(*each));
    });
    return best != named.end() ? *best : nullptr;
}

void ControlRing::place() {
    if (QWidget* found = findControl(); found != control_) {
        for (QWidget* each : {control_.get(), found}) {
            if (each != nullptr) {
                each->setProperty(Spotlight::exempt, each == found);
                each->update();
            }
        }
        control_ = found;
        sizes_.clear();
    }
    // The spotlight outlines a control that it is pointed at itself.
    if (control_ == nullptr || std::ranges::any_of(spotsAround(*control_), [this](const Spot& spot) {
            return spot.on == control_ ||
                   (spot.on == control_->parentWidget() && !control_->inherits("QPushButton"));
        })) {
        return hide();
    }
    std::vector<QSize> sizes;
    for (const QWidget* holder = control_; holder != parentWidget(); holder = holder->parentWidget()) {
        sizes.push_back(holder->size());
    }
    // Only when the layout has changed, so that the learner can scroll away.
    if (std::exchange(sizes_, sizes) != sizes) {
        bringIntoView({Spot::of(control_)});
    }
    const QRect seen = Spot::of(control_).visibleWithin(*parentWidget()).toRect();
    setGeometry(seen.adjusted(-4, -4, 4, 4));
    setVisible(!seen.isEmpty());
    raise();
}

void ControlRing::paintEvent(QPaintEvent* /*event*/) {
    Painter(this).box(rect(), 9, Qt::NoBrush, dashed(colors().warning, 2));
}

} // namespace vitrine::ui
