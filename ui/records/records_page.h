#pragma once

#include "ui/records/record_view.h"
#include "ui/records/search_bar.h"
#include "ui/widgets/detail_page.h"
#include "ui/widgets/table.h"

#include "ui/model/schema_book.h"
#include <QTimer>

class QProgressBar;

namespace vitrine::ui {

/// A topic's records, read from its brokers' files.
class RecordsPage : public DetailPage {
    Q_OBJECT

public:
    /// Following keeps the newest. Browsing stops after each `rowsAtOnce`, and then forgets the earliest.
    static constexpr size_t maxRows = 5000;
    static constexpr size_t rowsAtOnce = 1000;

    explicit RecordsPage(Session& session);

protected:
    void refresh() override;

private:
    struct Row {
        int32_t partition = 0;
        inspect::StoredRecord record;
    };
    using RowPtr = std::shared_ptr<const Row>;

    void addColumns();
    QWidget* makeList();
    QWidget* makeDetail();
    bool follows() const { return search_.start == Search::Start::Newest; }
    void restart();
    void take(int32_t partition, const std::vector<inspect::StoredRecord>& records);
    void proceed();
    void list();
    Cell keyCell(const inspect::StoredRecord& record) const;
    Cell valueCell(const Row& row) const;
    QString preview(const std::optional<Bytes>& bytes) const;
    void choose(const RowPtr& row);

    SearchBar* bar_;
    Table<RowPtr>* table_;
    Label* status_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QPushButton* more_;
    QPushButton* again_;
    RecordView* detail_;
    QWidget* content_;
    QWidget* empty_;

    Search search_;
    Uuid topicId_;
    std::unique_ptr<RecordScan> scan_;
    /// Oldest first.
    std::vector<RowPtr> rows_;
    RowPtr chosen_;
    int64_t matches_ = 0;
    /// It reads on until it has this many matches.
    int64_t wanted_ = 0;
    QString failure_;
    QTimer listing_;
    Inquiry tracing_;
    SchemaBook schemas_;
};

} // namespace vitrine::ui
