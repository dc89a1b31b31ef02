#include "ui/widgets/table.h"

#include <QClipboard>
#include <QCollator>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace vitrine::ui {
namespace {

/// Sorts numbers as numbers, also within a text: `orders-2` comes before `orders-10`.
class NaturalOrder final : public QSortFilterProxyModel {
public:
    explicit NaturalOrder(TableModel* source) : QSortFilterProxyModel(source) {
        collator_.setNumericMode(true);
        setSourceModel(source);
        setSortRole(TableModel::SortRole);
    }

    // Qt's own indicator stands at the column's edge, where it seems to belong to the next title.
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical) {
            return {};
        }
        const QVariant plain = sourceModel()->headerData(section, orientation, role);
        const bool hasArrow = role == Qt::DisplayRole && section >= 0 && section == sortColumn();
        return hasArrow ? plain.toString() + (sortOrder() == Qt::AscendingOrder ? " ↑" : " ↓") : plain;
    }

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override {
        const QVariant one = left.data(sortRole());
        const QVariant other = right.data(sortRole());
        return one.typeId() == QMetaType::QString ? collator_(one.toString(), other.toString())
                                                  : one.toLongLong() < other.toLongLong();
    }

private:
    /// Not the default locale, since the C locale has no numeric mode.
    QCollator collator_{QLocale(QLocale::English)};
};

void paintTableCell(Shapes& painter, QRectF rect, const Cell& cell, Qt::Alignment alignment) {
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

class TableView::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(TableView* table) : QStyledItemDelegate(table), table_(*table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        // A sliver of text at the lower edge would look like dirt.
        if (option.rect.top() + (option.rect.height() * 3 / 4) > table_.viewport()->height()) {
            return;
        }
        painter->setRenderHint(QPainter::Antialiasing);
        Shapes shapes(*painter);
        paintRowBehind(*painter, option, index);
        paintTableCell(shapes, option.rect, index.data(TableModel::CellRole).value<Cell>(),
                       Qt::Alignment::fromInt(index.data(Qt::TextAlignmentRole).toInt()));
    }

private:
    void paintRowBehind(QPainter& painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
        Shapes shapes(painter);
        const size_t row = table_.rowOf(index);
        const QRectF rect(0, option.rect.top(), table_.viewport()->width(), option.rect.height());
        if (rect.top() > 0 && table_.sorted_->sortColumn() < 0 && table_.isRuledAt(row)) {
            shapes.fill(QRectF(8, rect.top(), rect.width() - 16, 1) & option.rect,
                        faded(colors().border, 0.5));
        }
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool ringed = table_.hasFocus() && table_.currentIndex().row() == index.row() &&
                            option.state.testFlag(QStyle::State_KeyboardFocusChange);
        if (const bool marked = table_.isMarkedAt(row); marked || selected || ringed) {
            // Each cell paints the whole row's box, and the clip leaves its own part. Clipping every cell
            // would be slow.
            painter.save();
            painter.setClipRect(option.rect);
            shapes.box(rect.adjusted(0, 1, 0, -1), 6,
                       marked     ? colors().selected
                       : selected ? colors().raised
                                  : QColor(Qt::transparent),
                       ringed ? QPen(colors().muted, 1) : QPen(Qt::NoPen));
            painter.restore();
        }
    }

    const TableView& table_;
};

TableView::TableView(const QString& name, const QString& accessibleName, int rowHeight)
    : model_(new TableModel(this)), sorted_(new NaturalOrder(model_)) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setModel(sorted_);
    setItemDelegate(new Delegate(this));
    setShowGrid(false);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerItem);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(rowHeight);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setHighlightSections(false);
    // It starts in the page's own order, and a third click on a title returns to that.
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    horizontalHeader()->setSortIndicatorShown(false);
    connect(this, &TableView::clicked, this, [this](const QModelIndex& index) {
        if (!QGuiApplication::keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
            chooseAt(rowOf(index));
        }
    });
}

void TableView::appendColumn(TableModel::Column column) {
    horizontalHeader()->setHidden(column.heading.title.isEmpty());
    model_->addColumn(std::move(column));
}

void TableView::replaceRows(size_t count, const std::function<void()>& replace, Scrolling scrolling) {
    const QPersistentModelIndex top = scrolling == Scrolling::WithTopRow ? indexAt({0, 0}) : QModelIndex();
    // Qt follows a fresh selection of all rows only by its first and last row, unless it is merged like this.
    if (const QItemSelection all = selectionModel()->selection();
        all.size() == 1 && all.front().height() == sorted_->rowCount()) {
        selectionModel()->select(QItemSelection(), QItemSelectionModel::Select);
    }
    model_->replaceRows(count, replace, [this](size_t row) { return keyAt(row); });
    // Left to its timer, the layout would paint the table a second time.
    executeDelayedItemsLayout();
    if (scrolling == Scrolling::ToEnd) {
        scrollToBottom();
    } else if (top.isValid()) {
        scrollTo(top, PositionAtTop);
    }
}

size_t TableView::rowOf(const QModelIndex& index) const {
    return static_cast<size_t>(sorted_->mapToSource(index).row());
}

std::vector<Spot> TableView::spotsAt(const std::function<bool(size_t)>& matches) const {
    std::vector<Spot> found;
    for (int row = 0; row < sorted_->rowCount(); ++row) {
        if (matches(rowOf(sorted_->index(row, 0)))) {
            found.push_back(
                {viewport(), QRectF(0, rowViewportPosition(row), viewport()->width(), rowHeight(row))});
        }
    }
    return found;
}

Spot TableView::titles() const {
    return Spot::of(horizontalHeader());
}

void TableView::setPlaceholder(const QString& text) {
    if (std::exchange(placeholder_, text) != text) {
        setAccessibleDescription(text);
        viewport()->update();
    }
}

bool TableView::isAtEnd() const {
    return verticalScrollBar()->value() == verticalScrollBar()->maximum();
}

// With tabs between the cells, which a spreadsheet pastes as columns.
void TableView::copySelection() const {
    QModelIndexList cells = selectedIndexes();
    std::sort(cells.begin(), cells.end());
    QString text;
    for (qsizetype at = 0; at < cells.size(); ++at) {
        const bool rowGoesOn = at + 1 < cells.size() && cells[at + 1].row() == cells[at].row();
        text += cells[at].data().toString() + (rowGoesOn ? '\t' : '\n');
    }
    QGuiApplication::clipboard()->setText(text);
}

// The selection is what Ctrl+C copies, so only one table has one. Following a large one also takes time.
void TableView::focusOutEvent(QFocusEvent* event) {
    QTableView::focusOutEvent(event);
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason) {
        clearSelection();
    }
}

void TableView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool chooses = (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) &&
                         !event->modifiers().testFlag(Qt::ControlModifier);
    if (chooses && currentIndex().isValid()) {
        chooseAt(rowOf(currentIndex()));
    } else if (event->matches(QKeySequence::Copy) && selectionModel()->hasSelection()) {
        copySelection();
    } else {
        QTableView::keyPressEvent(event);
    }
    viewport()->update();
}

void TableView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (sorted_->rowCount() == 0) {
        Painter painter(viewport());
        painter.setPen(colors().muted);
        painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         placeholder_);
    }
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void TableView::showColumnIf(int column, bool shown) {
    if (isColumnHidden(column) == shown) {
        setColumnHidden(column, !shown);
        fitColumns();
    }
}

void TableView::fitColumns() {
    int spare = viewport()->width();
    int shares = 0;
    // A title may be longer in another language.
    const auto least = [](const ColumnHeading& heading) {
        return std::max(heading.width, qCeil(textWidth(heading.title + " ↑", sans(11))) + 16);
    };
    const auto shareOf = [](const ColumnHeading& heading) { return heading.width == 0 ? heading.share : 0; };
    for (int i = 0; const TableModel::Column& column : model_->columns()) {
        if (!isColumnHidden(i++)) {
            spare -= least(column.heading);
            shares += shareOf(column.heading);
        }
    }
    for (int i = 0; const TableModel::Column& column : model_->columns()) {
        setColumnWidth(i++, least(column.heading) + (spare * shareOf(column.heading) / std::max(shares, 1)));
    }
}

} // namespace vitrine::ui
