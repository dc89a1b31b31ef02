#pragma once

#include <QWidget>

#include <vector>

namespace vitrine::ui {

/// Where something is drawn.
struct Spot {
    const QWidget* on = nullptr;
    /// In that widget's coordinates.
    QRectF area;

    static Spot of(const QWidget* whole) { return {whole, whole->rect()}; }
    /// In the coordinates of a widget that holds it.
    QRectF within(const QWidget& outer) const { return area.translated(on->mapTo(&outer, QPoint())); }
    /// The same, less what is cut off or scrolled out of sight.
    QRectF visibleWithin(const QWidget& outer) const;
};

/// Scrolls the tables and the scroll areas that hold the spots. If not all fit, the topmost come first.
void bringIntoView(const std::vector<Spot>& spots);

} // namespace vitrine::ui
