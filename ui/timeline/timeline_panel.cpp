#include "ui/timeline/timeline_panel.h"

#include "ui/model/format.h"
#include "ui/widgets/controls.h"

namespace vitrine::ui {

TimelinePanel::TimelinePanel(Session& session)
    : SessionWidget(session), transport_(new TransportBar(session)),
      table_(new Table("events", tr("Events"), {{.width = 112}, {.share = 4}, {.share = 5}}, 25)) {
    setObjectName("timeline");
    setMinimumHeight(100);
    QCheckBox* routine = checkBox("showRoutine", tr("Routine"),
                                  tr("What a healthy cluster does all the time, such as rolling a segment."));
    table_->setPlaceholder(tr("Nothing has happened yet."));

    auto* panel = new Panel(tr("What happened, and why"));
    column(0, this)->addWidget(panel);
    panel->heading().setSpacing(16);
    panel->heading().addWidget(transport_, 1);
    panel->heading().addWidget(routine);
    panel->body().addWidget(table_, 1);

    connect(&session, &Session::eventsChanged, this, [this] { stale_ = true; });
    connect(routine, &QCheckBox::toggled, this, [this](bool shown) {
        filter_.routine = shown;
        rearrange();
    });
    connect(table_, &Table::chosen, this, &TimelinePanel::toggle);
}

void TimelinePanel::refresh() {
    if (stale_) {
        rearrange();
    }
    if (std::exchange(selection_, session().selection()) != session().selection()) {
        table_->viewport()->update();
    }
}

void TimelinePanel::rearrange() {
    // A reader who has scrolled down keeps their place while new lines arrive above.
    const int top = table_->rowAt(0);
    const ToldPtr anchor = top > 0 ? lines_->at(static_cast<size_t>(top)).told : nullptr;

    stale_ = false;
    filter_.internal = session().showsInternal();
    lines_ =
        std::make_shared<std::vector<TimelineLine>>(arrangeEpisodes(session().events().entries(), filter_));
    table_->setRows(lines_->size(), [this, lines = lines_](size_t index) { return rowFor((*lines)[index]); });
    if (const auto found = std::ranges::find(*lines_, anchor, &TimelineLine::told); found != lines_->end()) {
        table_->scrollToRow(static_cast<size_t>(found - lines_->begin()));
    }
    transport_->strip().mark(*lines_);
}

void TimelinePanel::toggle(size_t line) {
    const TimelineLine chosen = lines_->at(line);
    session().select(EventId{chosen.told->event.id});
    if (chosen.similar > 0 && filter_.unfolded.erase(chosen.told->event.id) == 0) {
        filter_.unfolded.insert(chosen.told->event.id);
    }
    rearrange();
}

TableRow TimelinePanel::rowFor(const TimelineLine& line) const {
    const Told& told = *line.told;
    const QString badge = line.unfolded ? tr("fold") : tr("+%Ln similar", nullptr, line.similar);
    return {.cells = {{Format::preciseClock(told.event.time), Tone::Muted, Cell::Face::Mono},
                      {.text = told.what,
                       .face = line.depth == 0 ? Cell::Face::Strong : Cell::Face::Normal,
                       .dot = colorOf(told.tone),
                       .indent = line.depth * 17,
                       .badge = line.similar > 0 ? badge : QString()},
                      {told.why, Tone::Muted}},
            .selected = std::ranges::count(session().causes(), told.event.id,
                                           [](const ToldPtr& each) { return each->event.id; }) > 0,
            .ruled = line.depth == 0};
}

} // namespace vitrine::ui
