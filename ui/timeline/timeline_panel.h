#pragma once

#include "ui/timeline/transport_bar.h"
#include "ui/widgets/label.h"
#include "ui/widgets/session_widget.h"
#include "ui/widgets/table.h"

namespace vitrine::ui {

/// What happened, and why. It stays under every page.
class TimelinePanel : public SessionWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Session& session);

    std::vector<Spot> spots() const override;
    std::vector<Spot> context() const override;

protected:
    void seek() override;
    void refresh() override;
    void refreshEvents() override;

private:
    void addColumns();
    void toggle(const TimelineLine& line);

    Label* title_;
    TransportBar* transport_;
    Table<TimelineLine>* table_;
    TimelineFilter filter_;
};

} // namespace vitrine::ui
