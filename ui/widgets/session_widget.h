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
    const cluster::ClusterView& view() const { return session_.view(); }
    /// Brings the widget up to date with the session.
    virtual void refresh() = 0;

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Session& session_;
    bool onScreen_ = false;
};

} // namespace vitrine::ui
