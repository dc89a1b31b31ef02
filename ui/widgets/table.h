#pragma once

#include "ui/theme/theme.h"

#include <QTableView>

#include <functional>
#include <optional>

namespace vitrine::ui {

struct Cell {
    QString text;
    Tone tone = Tone::Plain;
    enum class Face : uint8_t { Normal, Strong, Mono } face = Face::Normal;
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
};

class Painter;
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
