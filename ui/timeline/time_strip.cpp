#include "ui/timeline/time_strip.h"

#include "ui/model/format.h"
#include "ui/theme/painter.h"

#include <QHelpEvent>

namespace vitrine::ui {

TimeStrip::TimeStrip(Viewer& viewer, Playback& playback) : viewer_(viewer), playback_(playback) {
    setObjectName("timeStrip");
    setFixedHeight(24);
    setMinimumWidth(120);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("The moment that is shown"));
}

void TimeStrip::mark(const std::vector<TimelineLine>& lines) {
    std::erase_if(marks_,
                  [this](const EventPtr& logged) { return logged->event.time <= viewer_.view().time; });
    for (const TimelineLine& line : lines) {
        if (line.depth == 0 && line.logged->event.time <= viewer_.view().time) {
            marks_.push_back(line.logged);
        }
    }
    update();
}

void TimeStrip::follow() {
    constexpr Timestamp minute = 60'000;
    const Transport& transport = playback_.transport();
    const std::tuple run(playback_.simulation() != nullptr, transport.seed, transport.branch);
    const auto [first, last] = playback_.reach();
    if (std::exchange(run_, run) != run || (!marks_.empty() && marks_.front()->event.time > last + minute)) {
        std::erase_if(marks_, [this](const EventPtr& logged) {
            return viewer_.events().find(logged->event.id) != logged;
        });
    }
    if (!dragged_) {
        const Timestamp span = (((last - first) / minute) + 1) * minute;
        from_ = playback_.simulation() != nullptr ? first : last - std::min(span, ViewHistory::spanMs);
        to_ = playback_.simulation() != nullptr ? first + span : last;
    }
    // Once anything has moved by a pixel.
    const QPointF shown(xOf(viewer_.view().time),
                        static_cast<double>(from_) * track().width() / static_cast<double>(to_ - from_));
    if ((shown - painted_).manhattanLength() >= 1 || playback_.simulation() != nullptr) {
        painted_ = shown;
        setAccessibleDescription(Format::clock(viewer_.view().time));
        update();
    }
}

QRectF TimeStrip::track() const {
    return QRectF(rect()).adjusted(8, 10.5, -8, -10.5);
}

double TimeStrip::xOf(Timestamp time) const {
    return track().left() + (track().width() * static_cast<double>(std::clamp(time, from_, to_) - from_) /
                             static_cast<double>(to_ - from_));
}

Timestamp TimeStrip::timeAt(int x) const {
    return from_ + static_cast<Timestamp>(std::clamp((x - track().left()) / track().width(), 0.0, 1.0) *
                                          static_cast<double>(to_ - from_));
}

EventPtr TimeStrip::markAt(int x) const {
    const auto distance = [&](const EventPtr& logged) {
        return logged->event.time < from_ ? width() : std::abs(xOf(logged->event.time) - x);
    };
    const auto nearest = std::ranges::min_element(marks_, {}, distance);
    return nearest != marks_.end() && distance(*nearest) < 6 ? *nearest : nullptr;
}

void TimeStrip::goTo(Timestamp time) {
    dragged_ = dragged_ ? std::optional(time) : std::nullopt;
    playback_.goTo(playback_.simulation() == nullptr && time >= to_ ? INT64_MAX : time);
    update();
}

bool TimeStrip::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const int x = static_cast<QHelpEvent*>(event)->x();
        const EventPtr logged = markAt(x);
        setToolTip(Format::tooltip(logged ? Format::dotted({Format::clock(logged->event.time), logged->what})
                                          : tr("Go to %1").arg(Format::clock(timeAt(x)))));
    }
    return QWidget::event(event);
}

void TimeStrip::mousePressEvent(QMouseEvent* event) {
    const EventPtr logged = markAt(event->pos().x());
    dragged_ = 0;
    goTo(logged ? logged->event.time : timeAt(event->pos().x()));
}

void TimeStrip::mouseMoveEvent(QMouseEvent* event) {
    goTo(timeAt(event->pos().x()));
}

void TimeStrip::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragged_.reset();
    update();
}

void TimeStrip::keyPressEvent(QKeyEvent* event) {
    const Timestamp now = viewer_.view().time;
    // A step must pass the gap between two views of a thinned history.
    const Timestamp step = event->modifiers().testFlag(Qt::ShiftModifier) ? 10'000 : 1000;
    switch (event->key()) {
    case Qt::Key_Left:
        for (Timestamp time = now - step; time + step > playback_.reach().first; time -= step) {
            goTo(time);
            if (playback_.simulation() != nullptr || viewer_.view().time < now) {
                break;
            }
        }
        break;
    case Qt::Key_Right:
        goTo(now + step);
        break;
    case Qt::Key_Home:
        goTo(playback_.reach().first);
        break;
    case Qt::Key_End:
        goTo(playback_.reach().second);
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

void TimeStrip::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    const QRectF area = track();
    const auto [first, last] = playback_.reach();
    const double handle = xOf(dragged_.value_or(viewer_.view().time));
    const auto stretch = [&](double right) {
        return QRectF(QPointF(xOf(first), area.top()), QPointF(right, area.bottom()));
    };
    painter.box(area, 1.5, colors().border);
    painter.box(stretch(xOf(last)), 1.5, faded(colors().accent, 0.3));
    painter.box(stretch(handle), 1.5, faded(colors().accent, 0.7));
    for (const EventPtr& logged : marks_) {
        if (logged->event.time >= from_) {
            const QPointF center(xOf(logged->event.time), area.center().y());
            painter.dot(center, 6, colors().panel);
            painter.dot(center, 4.5,
                        faded(colorOf(logged->tone), logged->event.time > viewer_.view().time ? 0.45 : 1));
        }
    }
    painter.box(QRectF(handle - 3, 2, 6, height() - 4), 3, colors().text,
                hasFocus() ? QPen(colors().accent, 2) : QPen(Qt::NoPen));
}

} // namespace vitrine::ui
