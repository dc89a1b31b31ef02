#pragma once

#include "ui/timeline/time_strip.h"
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
    static TableRow rowFor(const TimelineLine& line);

    TimeStrip* strip_;
    Table* table_;
    TimelineFilter filter_;
    TimeStrip::Lines lines_ = std::make_shared<std::vector<TimelineLine>>();
    bool stale_ = true;
};

} // namespace vitrine::ui
