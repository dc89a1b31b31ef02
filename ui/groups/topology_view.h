#pragma once

#include "ui/model/selector.h"
#include "ui/model/viewer.h"
#include "ui/widgets/controls.h"

class QScrollArea;

namespace vitrine::ui {

class Note;
class TopologyCanvas;

/// A Streams group's topology, with its tasks on their instances and each changelog's lag. It is as high as
/// its picture, so put it where the page can scroll.
class TopologyView : public Panel {
    Q_OBJECT

public:
    TopologyView(Viewer& viewer, Selector& selector);

    /// At each refresh. `group` is of the viewer's view, and has a topology.
    void present(const cluster::GroupView& group);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitHeight();

    Viewer& viewer_;
    Note* notReady_;
    TopologyCanvas* canvas_;
    QScrollArea* area_;
};

} // namespace vitrine::ui
