#include "ui/widgets/field_tree.h"

#include "ui/model/format.h"

namespace vitrine::ui {

FieldTree::FieldTree() : Table("fields", tr("Decoded fields"), 21) {
    addColumn({.share = 11}, [](const FieldLine& line) {
        return Cell{.text = Format::text(line.field->name),
                    .tone = line.field->children.empty() ? Tone::Muted : Tone::Accent,
                    .face = Cell::Face::Small,
                    .indent = line.depth * 9};
    });
    addColumn({.share = 9}, [](const FieldLine& line) {
        const inspect::Field& field = *line.field;
        const bool isError = field.name.ends_with("ErrorCode") && field.value != "NONE";
        return Cell{Format::text(line.folded ? inspect::summaryOf(field.children) : field.value),
                    isError ? Tone::Bad : Tone::Plain, Cell::Face::Mono};
    });
    onChosen = [this](const FieldLine& line) {
        if (folded_.erase(line.field) == 0) {
            folded_.insert(line.field);
        }
        relist();
    };
}

void FieldTree::present(std::vector<inspect::Field> fields) {
    // The lines point into the fields, so they go first.
    setRows({});
    fields_ = std::move(fields);
    folded_.clear();
    relist();
    scrollToTop();
}

void FieldTree::relist() {
    std::vector<FieldLine> lines;
    list(fields_, 0, lines);
    setRows(std::move(lines));
}

void FieldTree::list(const std::vector<inspect::Field>& fields, int depth, std::vector<FieldLine>& lines) {
    for (const inspect::Field& field : fields) {
        const bool folded = folded_.contains(&field) && !field.children.empty();
        lines.push_back({&field, depth, folded});
        if (!folded) {
            list(field.children, depth + 1, lines);
        }
    }
}

} // namespace vitrine::ui
