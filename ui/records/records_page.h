#pragma once

#include "ui/records/record_table.h"
#include "ui/records/record_view.h"
#include "ui/records/search_bar.h"
#include "ui/widgets/session_widget.h"

#include <QTimer>

class QProgressBar;

namespace vitrine::ui {

/// A topic's records, read from its brokers' files.
class RecordsPage : public SessionWidget {
    Q_OBJECT

public:
    /// Following keeps the newest. Browsing stops after each `rowsAtOnce`, and then forgets the earliest.
    static constexpr size_t maxRows = 5000;
    static constexpr size_t rowsAtOnce = 1000;
    static constexpr size_t mebibytesForLatest = 64;

    explicit RecordsPage(Session& session);

    std::vector<Spot> spots() const override;
    std::vector<Spot> context() const override;

protected:
    void seek() override { isSeeking_ = true; }
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    using RowPtr = RecordTable::RowPtr;

    Panel* makeList();
    void addActions(QBoxLayout& line);
    void furnishDetail();
    void turnToPointer();
    bool follows() const { return search_.start == Search::Start::Newest; }
    int64_t nextStop() const;
    void restart();
    void take(filter::Rows rows);
    void keepNewest(ptrdiff_t firstNew);
    void proceed();
    void list();
    void tellProgress();
    void choose(const RowPtr& row);
    void arrange();

    SchemaBook schemas_;
    SearchBar* bar_;
    RecordTable* table_;
    Label* status_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QPushButton* more_;
    QPushButton* pause_;
    QPushButton* again_;
    Panel* list_ = nullptr;
    RecordView* detail_;
    QWidget* content_;
    QWidget* empty_;

    Search search_;
    Uuid topicId_;
    std::unique_ptr<RecordScan> scan_;
    /// Oldest first.
    std::vector<RowPtr> rows_;
    std::optional<filter::Latest> latest_;
    bool latestHasChanged_ = false;
    RowPtr chosen_;
    int64_t matches_ = 0;
    /// It reads on until it has this many matches.
    int64_t wanted_ = 0;
    bool isPaused_ = false;
    bool isSeeking_ = false;
    /// What a lesson has put in the bar, which goes when the lesson moves on.
    std::optional<Search> lessonsSearch_;
    QString failure_;
    QTimer listing_{this};
    Inquiry tracing_;
};

} // namespace vitrine::ui
