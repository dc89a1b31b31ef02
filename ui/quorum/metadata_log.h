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
    MetadataLog(Session& session, FieldTree& fields);

    void present(const cluster::NodeView& node);

Q_SIGNALS:
    /// Empty once none is.
    void chosen(const QString& title);

private:
    struct Contents {
        std::vector<inspect::StoredRecord> records;
        std::vector<inspect::SnapshotFile> snapshots;
    };

    void list();
    void choose(size_t fromNewest);

    Session& session_;
    FieldTree& fields_;
    Label* source_;
    QPushButton* earlier_;
    QPushButton* newest_;
    Table* table_;
    Label* snapshots_;
    Inquiry inquiry_;

    /// Where the page that is shown ends, unless that is the log's end.
    std::optional<Offset> pageEnd_;
    std::optional<std::tuple<NodeId, Offset, Offset, LeaderEpoch>> asked_;
    std::shared_ptr<const Contents> contents_ = std::make_shared<Contents>();
    Offset highWatermark_{};
    Offset chosen_ = noOffset;
};

} // namespace vitrine::ui
