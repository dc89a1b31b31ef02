#include "ui/shell/toast.h"

#include "ui/theme/painter.h"
#include "ui/widgets/controls.h"

namespace vitrine::ui {

Toast::Toast(QWidget* parent) {
    setParent(parent);
    setObjectName("toast");
    setFont(sans(13, QFont::Medium));
    QPushButton* dismiss = smallButton("dismiss", tr("Dismiss"), Look::Quiet);
    dismiss->setParent(this);
    connect(dismiss, &QPushButton::clicked, this, &Toast::hide);
    dismiss_ = dismiss;
    timeout_.setSingleShot(true);
    timeout_.setInterval(std::chrono::seconds(4));
    connect(&timeout_, &QTimer::timeout, this, &Toast::hide);
}

void Toast::announce(const QString& text, Tone tone) {
    say(text, tone);
    place();
    raise();
    timeout_.stop();
    if (tone != Tone::Bad) {
        timeout_.start();
    }
}

void Toast::place() {
    constexpr int widest = 640;
    const QSize button = dismiss_->sizeHint();
    setContentsMargins(16, 12, button.width() + 20, 12);
    const int width = std::min(static_cast<int>(textWidth(text(), font())), widest) + button.width() + 40;
    const int tall = heightForWidth(width);
    setGeometry((parentWidget()->width() - width) / 2, parentWidget()->height() - tall - 24, width, tall);
    dismiss_->setGeometry(
        QRect(QPoint(width - button.width() - 9, (height() - button.height()) / 2), button));
}

} // namespace vitrine::ui
