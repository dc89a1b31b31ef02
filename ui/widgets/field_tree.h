#pragma once

#include "core/observe/inspect/field.h"
#include "ui/widgets/table.h"

#include <set>

namespace vitrine::ui {

/// Decoded fields, each under the one that holds it. Choosing one folds or unfolds it.
class FieldTree : public Table {
    Q_OBJECT

public:
    FieldTree();

    void present(std::vector<inspect::Field> fields);

private:
    void list(const std::vector<inspect::Field>& fields, int depth, std::vector<TableRow>& rows);
    void relist();

    std::vector<inspect::Field> fields_;
    std::vector<const inspect::Field*> listed_;
    std::set<const inspect::Field*> folded_;
};

} // namespace vitrine::ui
