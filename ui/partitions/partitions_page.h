#pragma once

#include "ui/partitions/record_detail.h"
#include "ui/partitions/replica_lanes.h"
#include "ui/widgets/blockage.h"
#include "ui/widgets/page_heading.h"
#include "ui/widgets/session_widget.h"
#include "ui/widgets/table.h"

namespace vitrine::ui {

/// The topics and their partitions, and one partition's logs up close.
class PartitionsPage : public SessionWidget {
    Q_OBJECT

public:
    /// With more partitions than this, only the chosen topic lists its own.
    static constexpr size_t maxUnfolded = 40;

    explicit PartitionsPage(Session& session);

protected:
    void refresh() override;

private:
    /// A topic's own row has no partition. Both point into `view`.
    struct Entry {
        ViewPtr view;
        const cluster::TopicView* topic;
        const cluster::PartitionView* partition;
    };
    struct SegmentRow : SegmentReport {
        int64_t offsets = 0;
        bool isActive = false;
    };

    QWidget* makeList();
    QWidget* makeLanes();
    QWidget* makeDetail();
    /// Follows the selection, or else keeps the choice while it exists. False if there is nothing to choose.
    bool choose();
    void listTopics();
    Cell cellFor(const Entry& entry) const;
    bool isShown(const Entry& entry) const;
    void addSegmentColumns();
    void listSegments(const cluster::PartitionView& partition);

    TopicPartition chosen_;
    Table<Entry>* list_;
    QPushButton* send_;
    PageHeading* heading_;
    Blockage* blockage_;
    ReplicaLanes* lanes_;
    Label* segmentsOwner_;
    Table<SegmentRow>* segments_;
    QWidget* segmentsPanel_ = nullptr;
    RecordDetail* record_;
    QWidget* content_;
    QWidget* empty_;
};

} // namespace vitrine::ui
