#include "ui/widgets/session_widget.h"

namespace vitrine::ui {

SessionWidget::SessionWidget(Session& session) : session_(session) {
    setAttribute(Qt::WA_StyledBackground);
    connect(&session, &Session::changed, this, [this] {
        if (onScreen_) {
            refresh();
        }
    });
}

void SessionWidget::showEvent(QShowEvent* /*event*/) {
    onScreen_ = true;
    refresh();
}

void SessionWidget::hideEvent(QHideEvent* /*event*/) {
    onScreen_ = false;
}

} // namespace vitrine::ui
