#include "ui/widgets/table.h"

#include "ui/model/format.h"
#include "ui/theme/painter.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace vitrine::ui {

class TableModel : public QAbstractTableModel {
public:
    TableModel(std::vector<TableColumn> columns, QObject* parent)
        : QAbstractTableModel(parent), columns_(std::move(columns)) {}

    const std::vector<TableColumn>& columns() const { return columns_; }
    TableRow rowAt(int index) const { return make_(static_cast<size_t>(index)); }

    void setRows(int count, Table::RowMaker make) {
        if (count < count_) {
            beginRemoveRows({}, count, count_ - 1);
            count_ = count;
            endRemoveRows();
        }
        make_ = std::move(make);
        if (count > count_) {
            beginInsertRows({}, count_, count - 1);
            count_ = count;
            endInsertRows();
        }
        if (count > 0) {
            Q_EMIT dataChanged(index(0, 0), index(count - 1, columnCount({}) - 1));
        }
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }

    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
            return {};
        }
        const Cell cell = rowAt(index.row()).cells.at(static_cast<size_t>(index.column()));
        const QString text = Format::dotted({cell.text, cell.badge, cell.aside});
        return role == Qt::ToolTipRole ? Format::tooltip(text) : text;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || section < 0 || section >= columnCount({})) {
            return {};
        }
        const TableColumn& column = columns_.at(static_cast<size_t>(section));
        switch (role) {
        case Qt::DisplayRole:
            return column.title;
        case Qt::ToolTipRole:
            return Format::tooltip(column.meaning);
        case Qt::FontRole:
            return sans(11);
        case Qt::TextAlignmentRole:
            return (column.alignment | Qt::AlignVCenter).toInt();
        default:
            return {};
        }
    }

private:
    std::vector<TableColumn> columns_;
    int count_ = 0;
    Table::RowMaker make_;
};

namespace {

void paintTableCell(Painter& painter, QRectF rect, const Cell& cell, Qt::Alignment alignment) {
    if (cell.paint) {
        cell.paint(painter, rect);
        return;
    }
    rect.adjust(8 + cell.indent, 0, -8, 0);
    if (cell.bar > 0) {
        QRectF bar = rect.adjusted(0, 4, 5, -4);
        bar.setLeft(bar.right() - std::max(3.0, bar.width() * cell.bar));
        painter.box(bar, 3, faded(colorOf(cell.tone), 0.16));
    }
    if (cell.dot) {
        painter.dot({rect.left() + 4, rect.center().y()}, 4, *cell.dot);
        rect.adjust(17, 0, 0, 0);
    }
    rect.adjust(0, 0, -painter.text(rect, cell.aside, sans(11), colorOf(cell.asideTone), Qt::AlignRight), 0);
    const QFont font = cell.face == Cell::Face::Mono     ? mono(12)
                       : cell.face == Cell::Face::Strong ? sans(13, QFont::Medium)
                                                         : sans(cell.face == Cell::Face::Small ? 12 : 13);
    const double badgeWidth = cell.badge.isEmpty() ? 0 : textWidth(cell.badge, sans(11)) + 14;
    const double taken = painter.text(rect.adjusted(0, 0, badgeWidth > 0 ? -badgeWidth - 4 : 0, 0), cell.text,
                                      font, colorOf(cell.tone), alignment);
    if (badgeWidth > 0) {
        const QRectF badge(rect.left() + taken + 8, rect.center().y() - 9, badgeWidth, 18);
        painter.box(badge, 9, colors().raised);
        painter.text(badge, cell.badge, sans(11), colors().muted, Qt::AlignHCenter);
    }
}

} // namespace

Table::Table(const QString& name, const QString& accessibleName, std::vector<TableColumn> columns,
             int rowHeight)
    : model_(new TableModel(std::move(columns), this)) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setModel(model_);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerItem);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(rowHeight);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHidden(model_->columns().front().title.isEmpty());
    connect(this, &Table::clicked, this,
            [this](const QModelIndex& index) { Q_EMIT chosen(static_cast<size_t>(index.row())); });
}

void Table::setRows(size_t count, RowMaker make) {
    model_->setRows(static_cast<int>(count), std::move(make));
}

void Table::setRows(std::vector<TableRow> rows) {
    const size_t count = rows.size();
    setRows(count, [rows = std::move(rows)](size_t index) { return rows[index]; });
}

void Table::setPlaceholder(const QString& text) {
    if (std::exchange(placeholder_, text) != text) {
        setAccessibleDescription(text);
        viewport()->update();
    }
}

void Table::shiftBy(int rows) {
    const int top = verticalScrollBar()->value();
    updateGeometries();
    verticalScrollBar()->setValue(top + rows);
}

bool Table::isAtEnd() const {
    return verticalScrollBar()->value() == verticalScrollBar()->maximum();
}

void Table::scrollToRow(size_t index) {
    updateGeometries();
    scrollTo(model_->index(static_cast<int>(index), 0), PositionAtTop);
}

void Table::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (currentIndex().isValid() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        Q_EMIT chosen(static_cast<size_t>(currentIndex().row()));
        return;
    }
    QTableView::keyPressEvent(event);
    viewport()->update();
}

// Whole rows are painted here, since a delegate would make each row again for each of its cells.
void Table::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(viewport());
    const int count = model_->rowCount({});
    if (count == 0) {
        painter.setPen(colors().muted);
        painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         placeholder_);
    }
    for (int index = std::max(rowAt(0), 0); index < count; ++index) {
        if (rowViewportPosition(index) + (rowHeight(index) * 3 / 4) > viewport()->height()) {
            break;
        }
        if (rowViewportPosition(index) > -rowHeight(index) / 4) {
            paintRow(painter, index);
        }
    }
}

void Table::paintRow(Painter& painter, int index) const {
    const TableRow row = model_->rowAt(index);
    const QRectF rect(0, rowViewportPosition(index), viewport()->width(), rowHeight(index));
    if (row.ruled && rect.top() > 0) {
        painter.fillRect(QRectF(8, rect.top(), rect.width() - 16, 1), faded(colors().border, 0.5));
    }
    const bool focused = hasFocus() && currentIndex().row() == index;
    if (row.selected || focused) {
        painter.box(rect.adjusted(0, 1, 0, -1), 6, row.selected ? QBrush(colors().selected) : QBrush(),
                    focused ? QPen(colors().muted, 1) : QPen(Qt::NoPen));
    }
    for (int i = 0; const Cell& cell : row.cells) {
        const QRectF place(columnViewportPosition(i), rect.top(), columnWidth(i), rect.height());
        paintTableCell(painter, place, cell, model_->columns().at(static_cast<size_t>(i++)).alignment);
    }
}

void Table::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    int spare = viewport()->width();
    int shares = 0;
    // A title may be longer in another language.
    const auto least = [](const TableColumn& column) {
        return std::max(column.width, qCeil(textWidth(column.title, sans(11))) + 16);
    };
    const auto shareOf = [](const TableColumn& column) { return column.width == 0 ? column.share : 0; };
    for (const TableColumn& column : model_->columns()) {
        spare -= least(column);
        shares += shareOf(column);
    }
    for (int i = 0; const TableColumn& column : model_->columns()) {
        setColumnWidth(i++, least(column) + (spare * shareOf(column) / std::max(shares, 1)));
    }
}

} // namespace vitrine::ui
