#pragma once

#include "ui/widgets/session_widget.h"

namespace vitrine::ui {

class TransportBar;

/// The timeline's controls of time without its events, for when the picture needs the room.
class PlayerBar : public SessionWidget {
    Q_OBJECT

public:
    explicit PlayerBar(Session& session);

protected:
    void refresh() override {}
    void refreshEvents() override;

private:
    TransportBar* transport_;
};

} // namespace vitrine::ui
