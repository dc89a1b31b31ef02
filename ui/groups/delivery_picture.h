#pragma once

#include "core/control/scenario/pointer.h"
#include "ui/groups/delivery_style.h"
#include "ui/model/selector.h"
#include "ui/widgets/spot.h"

namespace vitrine::ui {

/// A lane for each partition of a share group. Only the lanes in sight are laid out.
class DeliveryPicture : public QWidget {
    Q_OBJECT

public:
    explicit DeliveryPicture(Selector& selector);

    /// `group` is of `view`. It takes the height that its lanes need, and makes them slimmer to fit `room`.
    void present(ViewPtr view, const cluster::GroupView& group, const scenario::Pointer& pointer, int room);
    const DeliveryStyle& deliveryStyle() const { return style_; }
    /// Where the pointer's partition, records, start, or member's records are.
    std::vector<Spot> spots() const;
    DeliveryLane lane(size_t index) const;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    size_t laneCount() const { return group_ != nullptr ? group_->partitions.size() : 0; }
    void arrange();
    QRectF placeOf(size_t index) const;
    std::optional<size_t> laneAt(QPointF point) const;
    bool isPointedAt(size_t index, const DeliveryCell& cell) const;
    void paintLane(Painter& painter, size_t index) const;
    void paintWindow(Painter& painter, const DeliveryLane& drawn) const;
    static void paintOffsets(Painter& painter, const DeliveryLane& drawn);
    static QRectF startCaption(const DeliveryLane& drawn);
    QString factsOf(size_t index) const;
    QString tipAt(QPointF point) const;
    void describe();

    Selector& selector_;
    /// It keeps `group_` alive.
    ViewPtr view_;
    const cluster::GroupView* group_ = nullptr;
    scenario::Pointer pointer_;
    DeliveryStyle style_;
    int room_ = 0;
    size_t columns_ = 1;
    double pitch_ = 1;
    /// The keyboard's place: a lane, and a cell in it.
    size_t cursorLane_ = 0;
    size_t cursorCell_ = 0;
};

} // namespace vitrine::ui
