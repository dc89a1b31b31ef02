#include "ui/timeline/time_strip.h"

#include "ui/model/format.h"
#include "ui/theme/painter.h"

#include <QHelpEvent>

#include <ranges>

namespace vitrine::ui {

TimeStrip::TimeStrip() {
    setFixedHeight(20);
    setAccessibleName(tr("When things happened"));
}

void TimeStrip::present(Lines lines, Timestamp now) {
    // A dot moves by about a pixel in this time.
    constexpr Timestamp stepMs = 200;
    if (lines != lines_ || std::abs(now - now_) >= stepMs) {
        lines_ = std::move(lines);
        now_ = now;
        update();
    }
}

Timestamp TimeStrip::span() const {
    constexpr Timestamp minute = 60'000;
    const Timestamp age = lines_->empty() ? 0 : now_ - lines_->back().told->event.time;
    return age < 2 * minute ? 2 * minute : age < 5 * minute ? 5 * minute : 10 * minute;
}

QRectF TimeStrip::track() const {
    const double before = textWidth(tr("%1 ago").arg(Format::duration(span())), sans(11));
    return QRectF(rect()).adjusted(before + 10, 8.5, -textWidth(tr("now"), sans(11)) - 12, -8.5);
}

std::vector<TimeStrip::Mark> TimeStrip::marks() const {
    const QRectF area = track();
    std::vector<Mark> marks;
    for (size_t i = 0; i < lines_->size(); ++i) {
        const TimelineLine& line = (*lines_)[i];
        const Timestamp age = std::max<Timestamp>(now_ - line.told->event.time, 0);
        if (line.depth == 0 && age <= span()) {
            marks.push_back(
                {i, area.right() - (area.width() * static_cast<double>(age) / static_cast<double>(span()))});
        }
    }
    return marks;
}

std::optional<size_t> TimeStrip::lineAt(QPoint position) const {
    const std::vector<Mark> all = marks();
    const auto distance = [&](const Mark& mark) { return std::abs(mark.x - position.x()); };
    const auto nearest = std::ranges::min_element(all, {}, distance);
    return nearest != all.end() && distance(*nearest) < 8 ? std::optional(nearest->line) : std::nullopt;
}

bool TimeStrip::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const std::optional<size_t> line = lineAt(static_cast<QHelpEvent*>(event)->pos());
        const ToldPtr told = line ? (*lines_)[*line].told : nullptr;
        setToolTip(told ? Format::tooltip(Format::dotted({Format::clock(told->event.time), told->what}))
                        : QString());
    }
    return QWidget::event(event);
}

void TimeStrip::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<size_t> line = lineAt(event->pos())) {
        Q_EMIT chosen(*line);
    }
}

void TimeStrip::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    painter.text(rect(), tr("%1 ago").arg(Format::duration(span())), sans(11), colors().muted);
    painter.text(rect(), tr("now"), sans(11), colors().muted, Qt::AlignRight);
    const QRectF area = track();
    QLinearGradient fade(area.topLeft(), area.topRight());
    fade.setColorAt(0, faded(colors().accent, 0.15));
    fade.setColorAt(1, faded(colors().accent, 0.65));
    painter.box(area, 1.5, fade);
    const std::vector<Mark> all = marks();
    for (const Mark& mark : std::views::reverse(all)) {
        painter.dot({mark.x, area.center().y()}, 6.5, colors().panel);
        painter.dot({mark.x, area.center().y()}, 5, colorOf((*lines_)[mark.line].told->tone));
    }
}

} // namespace vitrine::ui
