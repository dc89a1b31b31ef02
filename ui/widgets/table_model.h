#pragma once

#include "ui/theme/painter.h"

#include <QAbstractTableModel>
#include <functional>
#include <map>
#include <optional>

namespace vitrine::ui {

/// How one value looks. Its texts are plain, never markup.
struct Cell {
    QString text;
    Tone tone = Tone::Plain;
    enum class Face : uint8_t { Normal, Strong, Mono, Small } face = Face::Normal;
    /// Before the text.
    std::optional<QColor> dot;
    int indent = 0;
    /// A small pill after the text.
    QString badge;
    /// A bar behind the text, from 0 to 1.
    double bar = 0;
    /// Small, at the far end.
    QString aside;
    Tone asideTone = Tone::Muted;
    /// Paints the cell in place of all that. The text is then for tooltips, screen readers and copying.
    std::function<void(Shapes&, const QRectF&)> paint;
};

struct ColumnHeading {
    /// A table without titles has no header, and cannot be sorted.
    QString title;
    /// In pixels, or 0 for a share of what is left.
    int width = 0;
    int share = 1;
    Qt::Alignment alignment = Qt::AlignLeft;
    /// For the title's tooltip.
    QString meaning;
};

/// What a row is recognised by after an update, such as a topic and a partition's number.
struct RowKey {
    std::string name;
    int64_t number = 0;
    auto operator<=>(const RowKey&) const = default;
};

/// The model behind a `Table`, which holds the rows. A cell is made only when it is asked for, so painting
/// costs the same for ten rows as for ten thousand.
class TableModel : public QAbstractTableModel {
public:
    enum Role : uint16_t { CellRole = Qt::UserRole, SortRole };

    struct Column {
        ColumnHeading heading;
        std::function<Cell(size_t row)> cell;
        /// Without it, the column sorts by its text.
        std::function<int64_t(size_t row)> number;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void addColumn(Column column);
    const std::vector<Column>& columns() const { return columns_; }
    /// Calls `replace`, after which there are `count` rows. Persistent indexes, and so the selection, follow
    /// their rows' keys.
    void replaceRows(size_t count, const std::function<void()>& replace,
                     const std::function<RowKey(size_t row)>& keyAt);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant sortValue(size_t row, size_t column) const;

    std::vector<Column> columns_;
    size_t count_ = 0;
    /// By column. A sort asks for each text many times, and making one may mean decoding a record.
    mutable std::map<size_t, std::vector<QString>> sortTexts_;
};

} // namespace vitrine::ui
