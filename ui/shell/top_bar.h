#pragma once

#include "ui/shell/health_light.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/session_widget.h"

namespace vitrine::ui {

/// Which world is shown, how it keeps time, and how it is.
class TopBar : public SessionWidget {
    Q_OBJECT

public:
    explicit TopBar(Session& session);

    /// After its own controls.
    void addControl(QWidget* control) { extras_->addWidget(control); }
    /// The control that a lesson asks for is shown however narrow the bar is. With `alone`, nothing else is.
    void offer(const QString& control, bool alone);
    /// During a lesson, an application's error would give the answer away.
    void holdBackErrors(bool held);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    QPushButton* makeAddButton();
    void fillMoreMenu(QMenu& menu);
    void showIf(QWidget* part, bool applies, bool hasRoom = true) const;
    void presentHealth();
    /// A timeout that is running out, or else `hidden`, or else a group's alert.
    QString warning(const QString& hidden) const;
    void copyAddresses();
    void chooseTiming(int index);
    void toggleLock();

    Switch* world_;
    Label* address_;
    QPushButton* copy_;
    QPushButton* newRun_;
    QPushButton* saveRun_;
    Switch* timing_;
    /// In a narrow window, its menu takes the place of the four controls above.
    QPushButton* more_;
    QPushButton* lock_;
    QPushButton* add_;
    QHBoxLayout* extras_;
    Label* warning_;
    HealthLight* health_;
    QPushButton* recover_;
    bool holdsBackErrors_ = false;
    QString wanted_;
    bool isAlone_ = false;
    Look lockLook_ = Look::Normal;
    /// While there are any, the switch shows what was asked for rather than what holds.
    int timingRequests_ = 0;
};

} // namespace vitrine::ui
