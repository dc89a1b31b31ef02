#pragma once

#include "core/observe/inspect/segment_file.h"
#include "ui/model/inquiry.h"
#include "ui/model/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/label.h"
#include "ui/widgets/page_heading.h"
#include "ui/widgets/table.h"

namespace vitrine::ui {

class HexView;

/// One broker's copy of a segment, a batch at a time: its bytes beside its fields.
class SegmentView : public QWidget {
    Q_OBJECT

public:
    explicit SegmentView(Viewer& viewer);

    /// Shows its first batch.
    void open(NodeId broker, const TopicPartition& partition, Offset base);
    /// Reads the batch again if the log's size has changed, so that a growing file offers its next batch.
    void refresh();

Q_SIGNALS:
    void closed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    using Batch = std::shared_ptr<const inspect::StoredBatch>;

    QLayout* makeControls();
    QWidget* makeBody();
    void goToByte(int64_t position);
    void read(std::function<inspect::StoredBatch(const inspect::SegmentFile&)> find);
    void present(Batch batch);
    void showNothing(const QString& why);
    void choose(size_t index);
    static Status describe(inspect::Condition condition);
    static QString explain(inspect::Condition condition);

    Viewer& viewer_;
    PageHeading* heading_;
    std::array<QPushButton*, 4> moves_{};
    NumberField* offset_;
    Switch* form_;
    Note* trouble_;
    HexView* hex_;
    Table<size_t>* fields_;
    Label* title_;
    Label* meaning_;
    QWidget* body_ = nullptr;

    NodeId broker_{};
    TopicPartition partition_;
    Offset base_{};
    int64_t logBytes_ = 0;
    /// Null until it is read, and once the file is gone.
    Batch batch_;
    size_t chosen_ = 0;
    Inquiry inquiry_;
};

} // namespace vitrine::ui
