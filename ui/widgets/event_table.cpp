#include "ui/widgets/event_table.h"

namespace vitrine::ui {

EventTable::EventTable(Selector& selector, const QString& name, const QString& accessibleName,
                       Cell::Face face)
    : Table(name, accessibleName, 23) {
    addTimeColumn({.width = 76}, [](const EventPtr& logged) { return logged->event.time; });
    addColumn({}, [face](const EventPtr& logged) {
        return Cell{logged->what, Tone::Plain, face, colorOf(logged->tone)};
    });
    keyOf = [](const EventPtr& logged) { return RowKey{.number = logged->event.id}; };
    isMarked = [&selector](const EventPtr& logged) { return selector.isSelected(EventId{logged->event.id}); };
    onChosen = [&selector](const EventPtr& logged) { selector.select(EventId{logged->event.id}); };
    setPlaceholder(tr("None among the recent events."));
    connect(&selector, &Selector::changed, viewport(), qOverload<>(&QWidget::update));
}

} // namespace vitrine::ui
