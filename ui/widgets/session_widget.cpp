#include "ui/widgets/session_widget.h"

namespace vitrine::ui {

SessionWidget::SessionWidget(Session& session) : session_(session) {
    setAttribute(Qt::WA_StyledBackground);
    connect(&session.viewer, &Viewer::eventsChanged, this, [this] { eventsChanged_ = true; });
    connect(&session.viewer, &Viewer::changed, this, &SessionWidget::catchUpWithSession);
}

void SessionWidget::pointAt(const scenario::Pointer& pointer) {
    pointer_ = pointer;
    seek();
    catchUpWithSession();
}

void SessionWidget::catchUpWithSession() {
    if (!onScreen_) {
        return;
    }
    if (std::exchange(eventsChanged_, false)) {
        refreshEvents();
    }
    refresh();
}

void SessionWidget::showEvent(QShowEvent* /*event*/) {
    onScreen_ = true;
    catchUpWithSession();
}

void SessionWidget::hideEvent(QHideEvent* /*event*/) {
    onScreen_ = false;
}

} // namespace vitrine::ui
