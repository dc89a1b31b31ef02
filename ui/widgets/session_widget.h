#pragma once

#include "ui/model/session.h"

#include <QWidget>

namespace vitrine::ui {

/// Follows the session while it is on screen, and costs nothing while it is hidden or minimised.
class SessionWidget : public QWidget {
    Q_OBJECT

public:
    explicit SessionWidget(Session& session);

protected:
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
    bool onScreen_ = false;
    bool eventsChanged_ = true;
};

} // namespace vitrine::ui
