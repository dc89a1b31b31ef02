#pragma once

#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/session_widget.h"

namespace vitrine::ui {

/// Above the page in presenter mode, outside a lesson: the page's name, the simulator's clock and the way
/// out.
class PresenterBar : public SessionWidget {
    Q_OBJECT

public:
    /// It takes `leave`, the button that ends presenter mode.
    PresenterBar(Session& session, QPushButton* leave);

    void setTitle(const QString& title) { title_->setText(title); }

protected:
    void refresh() override;

private:
    Label* title_;
    Label* clock_;
};

} // namespace vitrine::ui
