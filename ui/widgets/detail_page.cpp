#include "ui/widgets/detail_page.h"

namespace vitrine::ui {

QWidget* DetailPage::adoptSide(QWidget* side) {
    side->setFixedWidth(330);
    return side_ = side;
}

void DetailPage::revealSide() {
    if (side_->isHidden()) {
        selector().select({});
    }
}

void DetailPage::resizeEvent(QResizeEvent* /*event*/) {
    side_->setVisible(width() >= 820);
}

} // namespace vitrine::ui
