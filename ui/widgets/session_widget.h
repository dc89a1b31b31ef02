#pragma once

#include "core/control/scenario/pointer.h"
#include "ui/model/session.h"
#include "ui/widgets/spot.h"

namespace vitrine::ui {

class Spotlight;

/// Follows the session while it is on screen, and costs nothing while it is hidden or minimised.
class SessionWidget : public QWidget {
    Q_OBJECT

public:
    explicit SessionWidget(Session& session);

    /// Brings what a lesson speaks of into view, lights it and dims the rest. An empty pointer ends that.
    void pointAt(const scenario::Pointer& pointer);
    /// Where that is drawn now. Empty if this page does not show it, or not yet.
    virtual std::vector<Spot> spots() const { return {}; }
    /// What the spots cannot be read without, such as a heading. It is neither dimmed nor outlined.
    virtual std::vector<Spot> context() const { return {}; }
    /// The spots, or the control that is pointed at, if it is in here.
    std::vector<Spot> subject() const;
    const scenario::Pointer& pointer() const { return pointer_; }

protected:
    /// Whether it paints its own spotlight on its spots.
    virtual bool dimsItself() const { return false; }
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
    /// Null until something is pointed at.
    Spotlight* spotlight_ = nullptr;
    bool onScreen_ = false;
    bool eventsChanged_ = true;
};

} // namespace vitrine::ui
