#include "ui/widgets/field_tree.h"

#include "ui/model/format.h"

namespace vitrine::ui {

FieldTree::FieldTree() : Table("fields", tr("Decoded fields"), {{.share = 11}, {.share = 9}}, 21) {
    connect(this, &Table::chosen, this, [this](size_t index) {
        if (folded_.erase(listed_.at(index)) == 0) {
            folded_.insert(listed_.at(index));
        }
        relist();
    });
}

void FieldTree::present(std::vector<inspect::Field> fields) {
    fields_ = std::move(fields);
    folded_.clear();
    relist();
    scrollToTop();
}

void FieldTree::relist() {
    std::vector<TableRow> rows;
    listed_.clear();
    list(fields_, 0, rows);
    setRows(std::move(rows));
}

void FieldTree::list(const std::vector<inspect::Field>& fields, int depth, std::vector<TableRow>& rows) {
    for (const inspect::Field& field : fields) {
        const bool folded = folded_.contains(&field) && !field.children.empty();
        const bool isError = field.name.ends_with("ErrorCode") && field.value != "NONE";
        listed_.push_back(&field);
        rows.push_back({{{.text = Format::text(field.name),
                          .tone = field.children.empty() ? Tone::Muted : Tone::Accent,
                          .face = Cell::Face::Small,
                          .indent = depth * 9},
                         {Format::text(folded ? inspect::summaryOf(field.children) : field.value),
                          isError ? Tone::Bad : Tone::Plain, Cell::Face::Mono}}});
        if (!folded) {
            list(field.children, depth + 1, rows);
        }
    }
}

} // namespace vitrine::ui
