#pragma once

#include "ui/theme/painter.h"
#include "ui/widgets/lag_scale.h"

#include <QWidget>

namespace vitrine::ui {

/// A group's lag over the last minutes, with a line at each rebalance and rewind.
class LagChart : public QWidget {
    Q_OBJECT

public:
    struct Moment {
        Timestamp time = 0;
        bool rewind = false;
        bool operator==(const Moment&) const = default;
    };

    LagChart();
    void present(const std::vector<cluster::LagSample>& samples, std::vector<Moment> moments);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Timestamp span() const;
    void paintGrid(Painter& painter, const LagScale& scale, const QRectF& area) const;

    std::vector<cluster::LagSample> samples_;
    std::vector<Moment> moments_;
};

} // namespace vitrine::ui
