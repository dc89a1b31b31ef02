#pragma once

#include "ui/theme/theme.h"

#include <QTableView>

#include <functional>
#include <optional>

namespace vitrine::ui {

class Painter;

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
    /// Paints the cell in place of all that. The text is then for tooltips and screen readers.
    std::function<void(Painter&, const QRectF&)> paint;
};

struct TableRow {
    std::vector<Cell> cells;
    bool selected = false;
    /// Has a line above it.
    bool ruled = false;
};

struct TableColumn {
    /// A table without titles has no header.
    QString title;
    /// In pixels, or 0 for a share of what is left.
    int width = 0;
    int share = 1;
    Qt::Alignment alignment = Qt::AlignLeft;
    /// For the title's tooltip.
    QString meaning;
};

class TableModel;

/// Rows of plain text that are made only when they are on screen, so that its cost does not follow its
/// length.
class Table : public QTableView {
    Q_OBJECT

public:
    using RowMaker = std::function<TableRow(size_t index)>;

    Table(const QString& name, const QString& accessibleName, std::vector<TableColumn> columns,
          int rowHeight = 26);

    /// `make` is kept until the next call, so it must own what it reads. The scroll position stays.
    void setRows(size_t count, RowMaker make);
    void setRows(std::vector<TableRow> rows);
    /// Brings that row to the top.
    void scrollToRow(size_t index);
    /// Keeps a reader's place after `rows` were added above it, or removed if negative.
    void shiftBy(int rows);
    bool isAtEnd() const;
    /// What it says while it has no rows.
    void setPlaceholder(const QString& text);

Q_SIGNALS:
    /// By a click, Enter or Space.
    void chosen(size_t index);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void paintRow(Painter& painter, int index) const;

    TableModel* model_;
    QString placeholder_;
};

} // namespace vitrine::ui
