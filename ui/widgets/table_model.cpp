#include "ui/widgets/table_model.h"

#include "ui/model/format.h"

namespace vitrine::ui {

void TableModel::addColumn(Column column) {
    beginInsertColumns({}, howMany(columns_), howMany(columns_));
    columns_.push_back(std::move(column));
    endInsertColumns();
}

// A change of layout rather than a reset, which would drop the selection and any click that is under way.
void TableModel::replaceRows(size_t count, const std::function<void()>& replace,
                             const std::function<RowKey(size_t row)>& keyAt) {
    Q_EMIT layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList before = persistentIndexList();
    std::map<RowKey, std::vector<qsizetype>> followed;
    for (qsizetype at = 0; at < before.size(); ++at) {
        followed[keyAt(static_cast<size_t>(before[at].row()))].push_back(at);
    }
    replace();
    count_ = count;
    sortTexts_.clear();
    QModelIndexList after(before.size());
    for (size_t row = 0; row < count && !followed.empty(); ++row) {
        if (const auto found = followed.extract(keyAt(row))) {
            for (const qsizetype at : found.mapped()) {
                after[at] = index(static_cast<int>(row), before[at].column());
            }
        }
    }
    changePersistentIndexList(before, after);
    Q_EMIT layoutChanged({}, VerticalSortHint);
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(count_);
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : howMany(columns_);
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const auto row = static_cast<size_t>(index.row());
    const auto column = static_cast<size_t>(index.column());
    switch (role) {
    case Qt::DisplayRole: {
        const Cell cell = columns_[column].cell(row);
        return Format::dotted({cell.text, cell.badge, cell.aside});
    }
    case Qt::ToolTipRole:
        return Format::tooltip(index.data().toString());
    case Qt::TextAlignmentRole:
        return columns_[column].heading.alignment.toInt();
    case CellRole:
        return QVariant::fromValue(columns_[column].cell(row));
    case SortRole:
        return sortValue(row, column);
    default:
        return {};
    }
}

QVariant TableModel::sortValue(size_t row, size_t column) const {
    if (columns_[column].number) {
        return qlonglong{columns_[column].number(row)};
    }
    std::vector<QString>& texts = sortTexts_[column];
    while (texts.size() <= row) {
        texts.push_back(columns_[column].cell(texts.size()).text);
    }
    return texts[row];
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount({})) {
        return {};
    }
    const ColumnHeading& heading = columns_[static_cast<size_t>(section)].heading;
    switch (role) {
    case Qt::DisplayRole:
        return heading.title;
    case Qt::ToolTipRole:
        return Format::tooltip(heading.meaning);
    case Qt::FontRole:
        return sans(11);
    case Qt::TextAlignmentRole:
        return (heading.alignment | Qt::AlignVCenter).toInt();
    default:
        return {};
    }
}

} // namespace vitrine::ui
