#pragma once

#include "core/worlds/filter/latest.h"
#include "ui/model/schema_book.h"
#include "ui/widgets/table.h"

class QMenu;

namespace vitrine::ui {

/// The list of the Records page. Date, Headers and Size come and go with the rows and the width, until the
/// user has chosen them in the menu.
class RecordTable : public Table<filter::Latest::RowPtr> {
    Q_DECLARE_TR_FUNCTIONS(RecordTable)

public:
    using RowPtr = filter::Latest::RowPtr;

    RecordTable(const Viewer& viewer, const SchemaBook& schemas);

    void present(const std::string& topic, std::vector<RowPtr> listed, Scrolling scrolling);
    /// Adds a check mark for each of those columns.
    void offerColumns(QMenu& menu);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Column : uint8_t { Time, Partition, Position, Key, Value, Headers, Size, Date };

    void addColumns();
    void chooseColumns();
    Cell keyCell(const inspect::StoredRecord& record) const;
    Cell valueCell(const filter::Row& row) const;
    QString preview(const std::optional<Bytes>& bytes) const;

    const Viewer& viewer_;
    const SchemaBook& schemas_;
    std::string topic_;
    bool hasOtherDays_ = false;
    bool hasPartitions_ = false;
    bool hasHeaders_ = false;
    std::map<Column, bool> choices_;
};

} // namespace vitrine::ui
