#include "ui/shell/player_bar.h"

#include "ui/timeline/transport_bar.h"

namespace vitrine::ui {

PlayerBar::PlayerBar(Session& session) : SessionWidget(session), transport_(new TransportBar(session)) {
    setObjectName("player");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout* layout = row(0, this);
    layout->setContentsMargins(16, 0, 24, 8);
    layout->addWidget(transport_);
}

void PlayerBar::refreshEvents() {
    transport_->strip().mark(
        arrangeEpisodes(viewer().events().entries(), {.internal = viewer().showsInternal()}));
}

} // namespace vitrine::ui
