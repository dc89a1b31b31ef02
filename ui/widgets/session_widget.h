#pragma once

#include "core/control/scenario/pointer.h"
#include "ui/model/session.h"

#include <QWidget>

namespace vitrine::ui {

/// Where something is drawn.
struct Spot {
    const QWidget* on = nullptr;
    /// In that widget's coordinates.
    QRectF area;
};

/// Follows the session while it is on screen, and costs nothing while it is hidden or minimised.
class SessionWidget : public QWidget {
    Q_OBJECT

public:
    explicit SessionWidget(Session& session);

    /// Brings what a lesson speaks of into view, lights it and dims the rest. An empty pointer ends that.
    void pointAt(const scenario::Pointer& pointer);
    /// Where that is drawn now. Empty if this page does not show it, or not yet.
    virtual std::vector<Spot> spots() const { return {}; }

protected:
    const scenario::Pointer& pointer() const { return pointer_; }
    /// The pointer has changed. `refresh` follows once the widget is on screen.
    virtual void seek() {}
    Session& session() const { return session_; }
    Viewer& viewer() const { return session_.viewer; }
    Selector& selector() const { return session_.selector; }
    Performer& performer() const { return session_.performer; }
    LagAlerts& alerts() const { return session_.alerts; }
    Worlds& worlds() const { return session_.worlds; }
    Playback& playback() const { return session_.playback; }
    const cluster::ClusterView& view() const { return session_.viewer.view(); }
    /// Brings the widget up to date with the session.
    virtual void refresh() = 0;
    /// Comes before `refresh` if the events have changed, since going through them all is costly.
    virtual void refreshEvents() {}

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void catchUpWithSession();

    Session& session_;
    scenario::Pointer pointer_;
    bool onScreen_ = false;
    bool eventsChanged_ = true;
};

} // namespace vitrine::ui
