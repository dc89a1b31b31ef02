#pragma once

#include "ui/widgets/session_widget.h"

namespace vitrine::ui {

/// A page with details of its own at its side. A small window has room for those or for the inspector, and
/// shows whichever was asked for last.
class DetailPage : public SessionWidget {
    Q_OBJECT

protected:
    using SessionWidget::SessionWidget;

    /// Call it in the constructor. Returns `side`.
    QWidget* adoptSide(QWidget* side);
    void revealSide();
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* side_ = nullptr;
};

} // namespace vitrine::ui
