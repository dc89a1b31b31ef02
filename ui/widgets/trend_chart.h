#pragma once

#include "ui/theme/painter.h"
#include "ui/widgets/lag_scale.h"
#include "ui/widgets/time_zoom.h"

#include <QChartView>

class QAreaSeries;
class QCategoryAxis;
class QLineSeries;
class QPushButton;

namespace vitrine::ui {

/// Figures over the last minutes. trend_chart.cpp feeds Qt Charts, and trend_chart_input.cpp has the
/// read-out and the zoom.
class TrendChart : public QChartView {
    Q_OBJECT

public:
    struct Series {
        /// For the legend and the read-out.
        QString name;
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
        TimeSpan span;
        /// As many, and of the same shapes, each time.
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
    const TimeZoom& zoom() const { return zoom_; }
    void setZoom(const TimeZoom& zoom);

Q_SIGNALS:
    void zoomed(const vitrine::ui::TimeZoom& zoom);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Above the plot, for the legend and the read-out.
    static constexpr int bandHeight = 20;

    /// What draws one series. Bars have the `fill`, and lines the `stroke`.
    struct Plot {
        QAreaSeries* fill = nullptr;
        QLineSeries* stroke = nullptr;
    };

    Plot addPlot(Series::Shape shape);
    void redraw();
    void restyle();
    void layOutAxes();
    void feed(const Plot& plot, const Series& series) const;
    void paintMoments(Painter& painter) const;

    TimeSpan shown() const { return zoom_.within(picture_.span); }
    LagScale frame() const { return {{}, shown().from, shown().to, area_, top_}; }
    Timestamp timeAt(double x) const;
    void zoomBy(double factor, Timestamp around);
    void pointAt(std::optional<double> x);
    /// The sample of each series that is pointed at, or null.
    std::vector<const cluster::LagSample*> pointedSamples() const;
    QString readOut() const;
    void paintPointer(Painter& painter) const;

    Picture picture_;
    TimeZoom zoom_;
    QCategoryAxis* times_;
    QCategoryAxis* figures_;
    QPushButton* showAll_;
    std::vector<Plot> plots_;
    /// The colours that it was last styled with.
    std::vector<QColor> styled_;
    QRectF area_;
    int64_t top_ = 0;
    double leastGutter_ = 0;
    /// Both are in pixels across.
    std::optional<double> pointer_;
    std::optional<double> dragStart_;
};

} // namespace vitrine::ui
