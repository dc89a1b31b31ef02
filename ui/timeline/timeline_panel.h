#pragma once

#include "ui/timeline/transport_bar.h"
#include "ui/widgets/session_widget.h"
#include "ui/widgets/table.h"

namespace vitrine::ui {

/// What happened, and why. It stays under every page.
class TimelinePanel : public SessionWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Session& session);

protected:
    void refresh() override;

private:
    void rearrange();
    void toggle(size_t line);
    TableRow rowFor(const TimelineLine& line) const;

    TransportBar* transport_;
    Table* table_;
    TimelineFilter filter_;
    std::shared_ptr<const std::vector<TimelineLine>> lines_ = std::make_shared<std::vector<TimelineLine>>();
    Selection selection_;
    bool stale_ = true;
};

} // namespace vitrine::ui
