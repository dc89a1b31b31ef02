#include "ui/groups/topology_view.h"

#include "ui/groups/topology_canvas.h"
#include "ui/model/format.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/label.h"
#include "ui/widgets/legend.h"

#include <QScrollArea>
#include <QScrollBar>

namespace vitrine::ui {

TopologyView::TopologyView(Viewer& viewer, Selector& selector)
    : Panel(tr("Topology"),
            tr("What the application reads, and how its work is divided. The group's coordinator "
               "is not told of the topics that it only writes to.")),
      viewer_(viewer), notReady_(named(new Note, "notReady", {})),
      canvas_(new TopologyCanvas(viewer, selector)), area_(new QScrollArea) {
    setObjectName("topologyView");
    heading().addWidget(
        new Legend(
            {{tr("active task"), TopologyCanvas::paintActive,
              tr("It processes one partition of its subtopology's inputs.")},
             {tr("standby task, and its lag"), TopologyCanvas::paintStandby,
              tr("It keeps a copy of an active task's state on another instance, so that it can take over "
                 "quickly. Its lag is how many offsets of the changelog it has yet to read.")}}),
        1);
    area_->setWidget(canvas_);
    area_->setFocusPolicy(Qt::NoFocus);
    area_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    area_->installEventFilter(this);
    QHBoxLayout* inset = row(0);
    inset->setContentsMargins(8, 0, 8, 0);
    inset->addWidget(notReady_);
    body().addLayout(inset);
    body().addWidget(area_);
}

void TopologyView::present(const cluster::GroupView& group) {
    notReady_->say(group.topology ? Format::message(group.topology->notReady) : QString(), Tone::Warning);
    canvas_->present(TopologyPicture(viewer_.view(), group));
    fitHeight();
}

bool TopologyView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        canvas_->fitInto(area_->width());
        fitHeight();
    }
    return Panel::eventFilter(watched, event);
}

void TopologyView::fitHeight() {
    const bool scrolls = canvas_->width() > area_->width();
    area_->setHorizontalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    area_->setFixedHeight(canvas_->height() +
                          (scrolls ? area_->horizontalScrollBar()->sizeHint().height() : 0));
}

} // namespace vitrine::ui
