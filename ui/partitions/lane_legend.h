#pragma once

#include "ui/partitions/record_cell.h"
#include "ui/widgets/legend.h"

#include <set>

namespace vitrine::ui {

/// Explains the marks in a partition's lanes.
class LaneLegend : public Legend {
    Q_OBJECT

public:
    void explain(const std::set<CellMark>& marks);

private:
    static Entry entryFor(CellMark mark);
};

} // namespace vitrine::ui
