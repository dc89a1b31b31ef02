#pragma once

#include "ui/groups/delivery_picture.h"
#include "ui/widgets/controls.h"

namespace vitrine::ui {

/// A share group's records: the picture, its legend, and the limits that are in effect.
class DeliveryView : public Panel {
    Q_OBJECT

public:
    DeliveryView(Viewer& viewer, Selector& selector);

    /// At each refresh. `group` is of the viewer's view. The picture scrolls if the panel would be higher
    /// than `room`.
    void present(const cluster::GroupView& group, const scenario::Pointer& pointer, int room);
    std::vector<Spot> spots() const { return picture_->spots(); }

private:
    QString limitsOf(const cluster::GroupView& group) const;

    Viewer& viewer_;
    Label* limits_;
    DeliveryPicture* picture_;
    QWidget* area_;
    Legend* legend_;
};

} // namespace vitrine::ui
