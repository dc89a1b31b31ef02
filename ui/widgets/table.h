#pragma once

#include "ui/model/format.h"
#include "ui/widgets/spot.h"
#include "ui/widgets/table_model.h"

#include <QTableView>

class QSortFilterProxyModel;

namespace vitrine::ui {

/// Where a table is scrolled to after its rows were replaced.
enum class Scrolling : uint8_t { Stays, WithTopRow, ToEnd };

/// All of a `Table` that does not depend on the type of its rows. A click on a title sorts, and Ctrl+C copies
/// the selected rows as they are shown.
class TableView : public QTableView {
    Q_OBJECT

public:
    /// `name` is its object name.
    TableView(const QString& name, const QString& accessibleName, int rowHeight = 26);

    bool isAtEnd() const;
    /// What it says while it has no rows.
    void setPlaceholder(const QString& text);
    /// Where the titles of its columns are.
    Spot titles() const;
    /// Hides or shows a column, and shares the width out among those that are shown.
    void showColumnIf(int column, bool shown);

protected:
    // A `row` counts in the order in which the rows were given, however they are sorted.
    virtual RowKey keyAt(size_t row) const = 0;
    virtual bool isMarkedAt(size_t row) const = 0;
    virtual bool isRuledAt(size_t row) const = 0;
    virtual void chooseAt(size_t row) = 0;

    std::vector<Spot> spotsAt(const std::function<bool(size_t)>& matches) const;
    void appendColumn(TableModel::Column column);
    void replaceRows(size_t count, const std::function<void()>& replace, Scrolling scrolling);

    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Delegate;

    size_t rowOf(const QModelIndex& index) const;
    void fitColumns();
    void copySelection() const;

    TableModel* model_;
    QSortFilterProxyModel* sorted_;
    QString placeholder_;
};

/// A list of `Row`s, and columns that each say how to show one. A row must own, or keep alive, all that its
/// columns read.
template <typename Row>
class Table : public TableView {
public:
    template <typename T>
    using OfRow = std::function<T(const Row&)>;

    using TableView::TableView;

    /// It sorts by `number`, or without that by its text.
    void addColumn(ColumnHeading heading, OfRow<Cell> cell, OfRow<int64_t> number = {}) {
        appendColumn({std::move(heading), byIndex(std::move(cell)), byIndex(std::move(number))});
    }

    void addNumberColumn(ColumnHeading heading, OfRow<int64_t> number, Tone tone = Tone::Muted) {
        heading.alignment = Qt::AlignRight;
        const auto cell = [=](const Row& row) {
            return Cell{Format::number(number(row)), tone, Cell::Face::Mono};
        };
        addColumn(std::move(heading), cell, number);
    }

    void addTimeColumn(ColumnHeading heading, OfRow<Timestamp> time,
                       QString (*write)(Timestamp) = Format::clock) {
        const auto cell = [=](const Row& row) {
            return Cell{write(time(row)), Tone::Muted, Cell::Face::Mono};
        };
        addColumn(std::move(heading), cell, time);
    }

    /// The user's sort order and selection stay.
    void setRows(std::vector<Row> rows, Scrolling scrolling = Scrolling::Stays) {
        replaceRows(rows.size(), [&] { rows_ = std::move(rows); }, scrolling);
    }
    const std::vector<Row>& rows() const { return rows_; }
    /// Where the rows that match are, even if they are scrolled out of sight.
    std::vector<Spot> spotsOf(OfRow<bool> matches) const { return spotsAt(byIndex(std::move(matches))); }

    // Each of these is optional.
    /// Without it, a row is recognised by its position.
    OfRow<RowKey> keyOf;
    /// Whether the page shows that row in detail.
    OfRow<bool> isMarked;
    /// Whether it has a line above it.
    OfRow<bool> isRuled;
    /// By a click, Enter or Space.
    OfRow<void> onChosen;

private:
    template <typename T>
    std::function<T(size_t)> byIndex(OfRow<T> read) const {
        if (!read) {
            return {};
        }
        return [this, read = std::move(read)](size_t row) { return read(rows_[row]); };
    }

    RowKey keyAt(size_t row) const override {
        return keyOf ? keyOf(rows_[row]) : RowKey{.number = static_cast<int64_t>(row)};
    }
    bool isMarkedAt(size_t row) const override { return isMarked && isMarked(rows_[row]); }
    bool isRuledAt(size_t row) const override { return isRuled && isRuled(rows_[row]); }
    void chooseAt(size_t row) override {
        if (onChosen) {
            // A copy, since choosing it may replace the rows.
            onChosen(Row(rows_[row]));
        }
    }

    std::vector<Row> rows_;
};

} // namespace vitrine::ui
