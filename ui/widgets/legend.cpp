#include "ui/widgets/legend.h"

#include "ui/model/format.h"

#include <QHelpEvent>

namespace vitrine::ui {

namespace {

constexpr int legendPitch = 20;
constexpr int swatchGap = 6;

} // namespace

Legend::Legend(std::vector<Entry> entries) {
    setObjectName("legend");
    setAccessibleName(tr("Legend"));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    present(std::move(entries));
}

void Legend::present(std::vector<Entry> entries) {
    entries_ = std::move(entries);
    QStringList captions;
    std::ranges::transform(entries_, std::back_inserter(captions), &Entry::caption);
    if (const QString spoken = Format::dotted(captions); spoken != accessibleDescription()) {
        setAccessibleDescription(spoken);
        updateGeometry();
    }
    update();
}

std::vector<QRectF> Legend::placesFor(int width) const {
    constexpr int between = 14;
    std::vector<QRectF> places;
    QPointF next;
    for (const Entry& entry : entries_) {
        const double wide = entry.width + swatchGap + textWidth(entry.caption, sans(11));
        if (next.x() > 0 && next.x() + wide > width) {
            next = {0, next.y() + legendPitch};
        }
        places.emplace_back(next, QSizeF(std::min<double>(wide, width), legendPitch));
        next.rx() += wide + between;
    }
    return places;
}

int Legend::heightForWidth(int width) const {
    return entries_.empty() ? 0 : qCeil(placesFor(width).back().bottom());
}

QSize Legend::sizeHint() const {
    return {entries_.empty() ? 0 : qCeil(placesFor(QWIDGETSIZE_MAX).back().right()), legendPitch};
}

QSize Legend::minimumSizeHint() const {
    return {0, legendPitch};
}

bool Legend::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const std::vector<QRectF> places = placesFor(width());
        const auto under = std::ranges::find_if(places, [event](const QRectF& place) {
            return place.contains(static_cast<QHelpEvent*>(event)->pos());
        });
        const auto index = static_cast<size_t>(under - places.begin());
        setToolTip(Format::tooltip(index < entries_.size() ? entries_[index].meaning : QString()));
    }
    return QWidget::event(event);
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    painter.translate(0, std::max(0, height() - heightForWidth(width())) / 2.0);
    const std::vector<QRectF> places = placesFor(width());
    for (size_t index = 0; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        const QRectF& place = places[index];
        entry.paint(painter, QRectF(place.left(), place.top() + 3, entry.width, 14));
        painter.text(place.adjusted(entry.width + swatchGap, 0, 0, 0), entry.caption, sans(11),
                     colors().muted);
    }
}

} // namespace vitrine::ui
