#include "ui/timeline/timeline_panel.h"

#include "ui/model/format.h"
#include "ui/widgets/controls.h"

namespace vitrine::ui {

TimelinePanel::TimelinePanel(Session& session)
    : SessionWidget(session), title_(new Label({}, sans(13, QFont::DemiBold))),
      transport_(new TransportBar(session)), table_(new Table<TimelineLine>("events", tr("Events"), 25)) {
    setObjectName("timeline");
    setMinimumHeight(100);
    QCheckBox* routine = checkBox("showRoutine", tr("Routine"),
                                  tr("What a healthy cluster does all the time, such as rolling a segment."));
    table_->setPlaceholder(tr("Nothing has happened yet."));

    auto* panel = new Panel;
    panel->heading().setContentsMargins(8, 2, 8, 0);
    panel->heading().addWidget(title_);
    column(0, this)->addWidget(panel);
    panel->heading().setSpacing(16);
    panel->heading().addWidget(transport_, 1);
    panel->heading().addWidget(routine);
    panel->body().addWidget(table_, 1);

    connect(routine, &QCheckBox::toggled, this, [this](bool shown) {
        filter_.routine = shown;
        refreshEvents();
    });
    connect(&session.selector, &Selector::changed, table_->viewport(), qOverload<>(&QWidget::update));
    addColumns();
}

void TimelinePanel::addColumns() {
    table_->addTimeColumn(
        {.width = 112}, [](const TimelineLine& line) { return line.logged->event.time; },
        Format::preciseClock);
    table_->addColumn({.share = 4}, [](const TimelineLine& line) {
        const QString badge = line.unfolded ? tr("fold") : tr("+%Ln similar", nullptr, line.similar);
        return Cell{.text = line.logged->what,
                    .face = line.depth == 0 ? Cell::Face::Strong : Cell::Face::Normal,
                    .dot = colorOf(line.logged->tone),
                    .indent = line.depth * 17,
                    .badge = line.similar > 0 ? badge : QString()};
    });
    table_->addColumn({.share = 5},
                      [](const TimelineLine& line) { return Cell{line.logged->why, Tone::Muted}; });
    table_->keyOf = [](const TimelineLine& line) { return RowKey{.number = line.logged->event.id}; };
    table_->isMarked = [this](const TimelineLine& line) {
        return std::ranges::any_of(selector().causes(), [&](const EventPtr& cause) {
            return cause->event.id == line.logged->event.id;
        });
    };
    table_->isRuled = [](const TimelineLine& line) { return line.depth == 0; };
    table_->onChosen = [this](const TimelineLine& line) { toggle(line); };
}

void TimelinePanel::seek() {
    const auto pointed =
        pointer().kind == scenario::Pointer::Kind::Event ? std::optional(pointer().id) : std::nullopt;
    if (std::exchange(filter_.pointed, pointed) != pointed) {
        refreshEvents();
    }
}

std::vector<Spot> TimelinePanel::spots() const {
    return table_->spotsOf(
        [this](const TimelineLine& line) { return line.logged->event.id == filter_.pointed; });
}

std::vector<Spot> TimelinePanel::context() const {
    return {Spot::of(transport_)};
}

void TimelinePanel::refresh() {
    title_->setText(viewer().hidesCauses() ? tr("What happened") : tr("What happened, and why"));
    setAccessibleName(title_->text());
    table_->showColumnIf(2, !viewer().hidesCauses());
}

void TimelinePanel::refreshEvents() {
    filter_.internal = viewer().showsInternal();
    // A reader who has scrolled down keeps their place while new lines arrive above.
    table_->setRows(arrangeEpisodes(viewer().events().entries(), filter_),
                    table_->rowAt(0) > 0 ? Scrolling::WithTopRow : Scrolling::Stays);
    transport_->strip().mark(table_->rows());
}

void TimelinePanel::toggle(const TimelineLine& line) {
    selector().select(EventId{line.logged->event.id});
    if (line.similar > 0 && filter_.unfolded.erase(line.logged->event.id) == 0) {
        filter_.unfolded.insert(line.logged->event.id);
    }
    refreshEvents();
}

} // namespace vitrine::ui
