#pragma once

#include "ui/model/selector.h"
#include "ui/widgets/table.h"

namespace vitrine::ui {

/// Events, each with its time and its sentence. Choosing one selects it.
class EventTable : public Table<EventPtr> {
    Q_OBJECT

public:
    EventTable(Selector& selector, const QString& name, const QString& accessibleName, Cell::Face face);
};

} // namespace vitrine::ui
