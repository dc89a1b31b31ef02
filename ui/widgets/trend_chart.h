#pragma once

#include "ui/theme/painter.h"
#include "ui/widgets/lag_scale.h"

#include <QWidget>
#include <functional>

namespace vitrine::ui {

/// Figures over the last minutes.
class TrendChart : public QWidget {
    Q_OBJECT

public:
    struct Series {
        /// Each sample's `lag` is the figure, whatever it counts.
        std::vector<cluster::LagSample> samples;
        QColor color;
        /// The second of two is dashed. Samples that stand alone are bars.
        enum class Shape : uint8_t { Area, Dashes, Bars } shape = Shape::Area;
        bool operator==(const Series&) const = default;
    };

    /// A vertical line. The last that has a label shows it.
    struct Moment {
        Timestamp time = 0;
        QString label;
        bool operator==(const Moment&) const = default;
    };

    struct Picture {
        Timestamp from = 0;
        Timestamp to = 0;
        std::vector<Series> series;
        std::vector<Moment> moments;
        /// A horizontal line, unless it is 0.
        int64_t limit = 0;
        /// Writes a figure.
        QString (*write)(int64_t) = nullptr;
        bool operator==(const Picture&) const = default;
    };

    /// Where a chart that ends at `now` begins: whole minutes earlier, as many as there are samples for.
    static Timestamp startFor(Timestamp oldest, Timestamp now);

    TrendChart(const QString& name, const QString& accessibleName);

    void present(Picture picture);
    /// To line its time up with that of a widget below it.
    void setLeastGutter(int pixels) { leastGutter_ = pixels; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintGrid(Painter& painter, const LagScale& scale, const QRectF& area) const;
    void paintMoments(Painter& painter, const LagScale& scale, const QRectF& area) const;

    Picture picture_;
    double leastGutter_ = 0;
};

} // namespace vitrine::ui
