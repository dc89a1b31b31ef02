#include "ui/widgets/session_widget.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/spotlight.h"

#include <QAbstractScrollArea>

namespace vitrine::ui {

SessionWidget::SessionWidget(Session& session) : session_(session) {
    setAttribute(Qt::WA_StyledBackground);
    connect(&session.viewer, &Viewer::eventsChanged, this, [this] { eventsChanged_ = true; });
    connect(&session.viewer, &Viewer::changed, this, &SessionWidget::catchUpWithSession);
}

void SessionWidget::pointAt(const scenario::Pointer& pointer) {
    using enum scenario::Pointer::Kind;
    pointer_ = pointer;
    seek();
    const bool dims = pointer_.kind == Control || (pointer_.kind != Nothing && !dimsItself());
    if (dims && spotlight_ == nullptr) {
        spotlight_ = new Spotlight(*this);
    }
    if (spotlight_ != nullptr) {
        spotlight_->setVisible(dims);
    }
    catchUpWithSession();
}

std::vector<Spot> SessionWidget::subject() const {
    if (pointer_.kind != scenario::Pointer::Kind::Control) {
        return spots();
    }
    for (const QWidget* control : findChildren<QWidget*>(QString::fromStdString(pointer_.name))) {
        if (control->isVisibleTo(this)) {
            // A chart or a table comes with the title of its panel.
            const auto* panel = qobject_cast<Panel*>(control->parentWidget());
            const bool fillsPanel =
                panel != nullptr && qobject_cast<const QAbstractScrollArea*>(control) != nullptr;
            return {Spot::of(fillsPanel ? panel : control)};
        }
    }
    return {};
}

void SessionWidget::catchUpWithSession() {
    if (!onScreen_) {
        return;
    }
    if (std::exchange(eventsChanged_, false)) {
        refreshEvents();
    }
    refresh();
    if (spotlight_ != nullptr) {
        spotlight_->followSoon();
    }
}

void SessionWidget::showEvent(QShowEvent* /*event*/) {
    onScreen_ = true;
    catchUpWithSession();
}

void SessionWidget::hideEvent(QHideEvent* /*event*/) {
    onScreen_ = false;
}

} // namespace vitrine::ui
