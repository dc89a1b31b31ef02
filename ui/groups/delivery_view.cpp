#include "ui/groups/delivery_view.h"

#include "ui/model/format.h"
#include "ui/model/glossary.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

DeliveryView::DeliveryView(Viewer& viewer, Selector& selector)
    : Panel(tr("Deliveries"), Glossary::shareGroup()), viewer_(viewer),
      limits_(new Label({}, sans(12), Tone::Muted)), picture_(new DeliveryPicture(selector)),
      area_(scrolling(picture_)), legend_(new Legend) {
    setObjectName("deliveries");
    limits_->setObjectName("limits");
    limits_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    heading().addWidget(limits_, 1);
    body().addWidget(area_);
    QHBoxLayout* foot = row(0);
    foot->setContentsMargins(8, 0, 8, 0);
    foot->addWidget(legend_);
    body().addLayout(foot);
}

void DeliveryView::present(const cluster::GroupView& group, const scenario::Pointer& pointer, int room) {
    constexpr int headingAndMargins = 52;
    constexpr int leastRoom = 110;
    const bool isDetailed = !viewer_.view().attachment && !group.partitions.empty();
    limits_->setText(limitsOf(group));
    legend_->present(isDetailed ? DeliveryStyle(group, viewer_.view().time).legend()
                                : std::vector<Legend::Entry>());
    legend_->setVisible(isDetailed);
    room = std::max(leastRoom, room - headingAndMargins - legend_->heightForWidth(width() - 32));
    picture_->present(viewer_.sharedView(), group, pointer, room);
    area_->setFixedHeight(std::min(picture_->height(), room));
}

QString DeliveryView::limitsOf(const cluster::GroupView& group) const {
    if (group.partitions.empty()) {
        return tr("It has been given no partition yet.");
    }
    if (viewer_.view().attachment) {
        return tr("Kafka tells only each window’s start, and the lag.");
    }
    for (const cluster::GroupPartitionView& progress : group.partitions) {
        if (const SharePartitionReport* report = progress.window.get();
            report != nullptr && report->lockMs > 0) {
            return Format::dotted({tr("a lock lasts %1").arg(Format::elapsed(report->lockMs)),
                                   tr("at most %1 deliveries").arg(report->deliveryLimit),
                                   tr("a window of at most %1").arg(Format::number(report->maxLocks))});
        }
    }
    return {};
}

} // namespace vitrine::ui
