#pragma once

#include "core/observe/inspect/field.h"
#include "ui/widgets/table.h"

#include <set>

namespace vitrine::ui {

struct FieldLine {
    const inspect::Field* field = nullptr;
    int depth = 0;
    bool folded = false;
};

/// Decoded fields, each under the one that holds it. Choosing one folds or unfolds it.
class FieldTree : public Table<FieldLine> {
    Q_OBJECT

public:
    FieldTree();

    void present(std::vector<inspect::Field> fields);

private:
    void list(const std::vector<inspect::Field>& fields, int depth, std::vector<FieldLine>& lines);
    void relist();

    std::vector<inspect::Field> fields_;
    std::set<const inspect::Field*> folded_;
};

} // namespace vitrine::ui
