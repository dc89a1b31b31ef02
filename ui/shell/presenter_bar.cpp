#include "ui/shell/presenter_bar.h"

#include "ui/model/format.h"

namespace vitrine::ui {

PresenterBar::PresenterBar(Session& session, QPushButton* leave)
    : SessionWidget(session), title_(new Label({}, sans(16, QFont::DemiBold), Tone::Accent)),
      clock_(new Label({}, mono(13), Tone::Muted)) {
    setObjectName("presenterBar");
    title_->setObjectName("title");
    clock_->setObjectName("clock");
    QHBoxLayout* layout = row(14, this);
    layout->setContentsMargins(24, 10, 16, 0);
    layout->addWidget(title_);
    layout->addWidget(clock_, 1);
    layout->addWidget(leave);
    connect(&session.playback, &Playback::changed, this, &PresenterBar::refresh);
}

void PresenterBar::refresh() {
    clock_->setText(playback().simulation() == nullptr
                        ? QString()
                        : Format::dotted({Format::clock(view().time),
                                          playback().isAdvancing() ? QString() : tr("paused, F7 plays")}));
}

} // namespace vitrine::ui
