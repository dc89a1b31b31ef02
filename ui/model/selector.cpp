#include "ui/model/selector.h"

namespace vitrine::ui {

Selector::Selector(Viewer& viewer) : viewer_(viewer) {
    connect(&viewer, &Viewer::replaced, this, [this] { select({}); });
    connect(this, &Selector::changed, &viewer, &Viewer::changed);
}

void Selector::select(Selection selection) {
    selection_ = std::move(selection);
    const auto* event = std::get_if<EventId>(&selection_);
    causes_ = event != nullptr ? viewer_.events().chainOf(event->id) : std::vector<EventPtr>();
    touched_.clear();
    for (const EventPtr& logged : causes_) {
        std::ranges::move(subjectsOf(logged->event), std::back_inserter(touched_));
    }
    Q_EMIT changed();
}

void Selector::reveal(Selection selection) {
    select(std::move(selection));
    Q_EMIT revealed();
}

} // namespace vitrine::ui
