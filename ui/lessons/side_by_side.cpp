#include "ui/lessons/side_by_side.h"

#include "ui/lessons/other_run.h"
#include "ui/lessons/run_heading.h"

namespace vitrine::ui {

SideBySide::SideBySide(Session& session, Guide& guide, QWidget* pages)
    : session_(session), guide_(guide), heading_(new RunHeading(session.playback, guide)),
      beside_(new QWidget), otherHeading_(new RunHeading(session.playback, guide)) {
    setObjectName("comparison");
    auto* own = new QWidget;
    QVBoxLayout* ownParts = column(8, own);
    ownParts->addWidget(heading_);
    ownParts->addWidget(pages, 1);
    column(8, beside_)->addWidget(otherHeading_);
    QHBoxLayout* layout = row(14, this);
    for (QWidget* side : {own, beside_}) {
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        layout->addWidget(side, 1);
    }
    present({}, false);
}

void SideBySide::present(const std::string& page, bool both) {
    const bool compares =
        !page.empty() && guide_.takes().size() == 2 && session_.worlds.world() == World::Simulated;
    both = both && compares;
    if (other_ != nullptr && !other_->isCurrent()) {
        delete std::exchange(other_, nullptr);
    }
    if (compares) {
        heading_->present(guide_.shown(), both);
    }
    if (both) {
        if (other_ == nullptr) {
            other_ = new OtherRun(session_, guide_);
            static_cast<QBoxLayout*>(beside_->layout())->addWidget(other_, 1);
            static_cast<QBoxLayout*>(layout())->setDirection(guide_.shown() == 0 ? QBoxLayout::LeftToRight
                                                                                 : QBoxLayout::RightToLeft);
        }
        other_->showPage(page);
        otherHeading_->present(1 - guide_.shown(), true);
    }
    heading_->setVisible(compares);
    beside_->setVisible(both);
}

} // namespace vitrine::ui
