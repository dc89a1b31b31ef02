#include "ui/groups/lag_chart.h"

#include "ui/model/format.h"
#include "ui/model/wording.h"

#include <cmath>

namespace vitrine::ui {

LagChart::LagChart() {
    setObjectName("lagChart");
    setAccessibleName(tr("Lag over the last minutes"));
    setMinimumHeight(92);
}

void LagChart::present(const std::vector<cluster::LagSample>& samples, std::vector<Moment> moments) {
    if (samples != samples_ || moments != moments_) {
        samples_ = samples;
        moments_ = std::move(moments);
        update();
    }
}

// Whole minutes, as many as there are samples for.
Timestamp LagChart::span() const {
    constexpr Timestamp minute = 60'000;
    return std::clamp<Timestamp>((samples_.back().time - samples_.front().time + minute - 1) / minute, 1, 5) *
           minute;
}

void LagChart::paintEvent(QPaintEvent* /*event*/) {
    if (samples_.empty()) {
        return;
    }
    Painter painter(this);
    const Timestamp now = samples_.back().time;
    const int64_t top = LagScale(samples_, now - span(), now, {}).top();
    const QRectF area = QRectF(rect()).adjusted(textWidth(Format::number(top), mono(10)) + 16, 16, -14, -22);
    const LagScale scale(samples_, now - span(), now, area);
    paintGrid(painter, scale, area);
    for (const Moment& moment : moments_) {
        const double x = std::round(scale.x(std::min(moment.time, now))) + 0.5;
        if (x >= area.left()) {
            painter.line({x, area.top()}, {x, area.bottom()},
                         dashed(moment.rewind ? colors().accent : colors().faint));
        }
    }
    const auto rewind = std::ranges::find_if(moments_.rbegin(), moments_.rend(), &Moment::rewind);
    if (rewind != moments_.rend() && scale.x(rewind->time) >= area.left()) {
        const double wide = textWidth(tr("rewound"), sans(11));
        painter.text(QRectF(std::min(scale.x(rewind->time) - (wide / 2), width() - wide), 0, wide, 14),
                     tr("rewound"), sans(11), colors().accent);
    }
    const QColor color = colorOf(lagTone(samples_.back().lag));
    const QPolygonF points = scale.points();
    painter.area(points, area.bottom(), color);
    painter.dot(points.last(), 3.5, color);
}

void LagChart::paintGrid(Painter& painter, const LagScale& scale, const QRectF& area) const {
    for (const int64_t lag : {int64_t{0}, scale.top() / 2, scale.top()}) {
        const double y = std::round(scale.y(lag));
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), lag == 0 ? colors().border : colors().card);
        painter.text(QRectF(0, y - 8, area.left() - 8, 16), Format::number(lag), mono(10), colors().muted,
                     Qt::AlignRight);
    }
    const Timestamp now = samples_.back().time;
    const Timestamp step = span() <= 60'000 ? 15'000 : span() <= 120'000 ? 30'000 : 60'000;
    for (Timestamp age = 0; age <= span(); age += step) {
        const double x = scale.x(now - age);
        const Qt::Alignment side = age == 0        ? Qt::AlignRight
                                   : age == span() ? Qt::AlignLeft
                                                   : Qt::AlignHCenter;
        const QRectF label =
            QRectF(x - 50, area.bottom() + 5, 100, 16).intersected(area.adjusted(0, 0, 0, 22));
        const QString ago =
            step < 60'000 ? tr("%1 s ago").arg(age / 1000) : tr("%1 min ago").arg(age / 60'000);
        painter.text(label.adjusted(0, 0, age == span() ? 30 : 0, 0), age == 0 ? tr("now") : ago, sans(11),
                     colors().muted, side);
    }
}

} // namespace vitrine::ui
