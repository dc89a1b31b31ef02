#pragma once

#include "core/observe/inspect/records.h"
#include "ui/model/inquiry.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/field_tree.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

/// One node's copy of the metadata log, newest first, and its snapshots.
class MetadataLog : public Panel {
    Q_OBJECT

public:
    static constexpr int64_t recordsAtOnce = 300;

    /// A chosen record's fields go to `fields`.
    MetadataLog(Viewer& viewer, FieldTree& fields);

    void present(const cluster::NodeView& node);

Q_SIGNALS:
    /// Empty once none is.
    void chosen(const QString& title);
    /// The user wants other records, which the next `present` reads.
    void turned();

private:
    struct Contents {
        std::vector<inspect::StoredRecord> records;
        std::vector<inspect::SnapshotFile> snapshots;
    };

    void addColumns();
    void list(Contents contents);
    void choose(const inspect::StoredRecord& record);

    Viewer& viewer_;
    FieldTree& fields_;
    Label* source_;
    QPushButton* earlier_;
    QPushButton* newest_;
    Table<inspect::StoredRecord>* table_;
    Label* snapshots_;
    Inquiry inquiry_;

    /// Where the page that is shown ends, unless that is the log's end.
    std::optional<Offset> pageEnd_;
    std::optional<std::tuple<NodeId, Offset, Offset, LeaderEpoch>> asked_;
    Offset highWatermark_{};
    Offset chosen_ = noOffset;
};

} // namespace vitrine::ui
