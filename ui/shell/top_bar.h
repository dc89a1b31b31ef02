#pragma once

#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/session_widget.h"

namespace vitrine::ui {

/// Where the cluster is, how it keeps time, and how it is.
class TopBar : public SessionWidget {
    Q_OBJECT

public:
    explicit TopBar(Session& session);

protected:
    void refresh() override;

private:
    void copyAddresses();
    void chooseTiming(int index);

    Label* address_;
    QPushButton* copy_;
    Switch* timing_;
    Label* health_;
    QPushButton* recover_;
    /// While there are any, the switch shows what was asked for rather than what holds.
    int timingRequests_ = 0;
};

} // namespace vitrine::ui
