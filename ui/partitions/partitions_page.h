#pragma once

#include "ui/partitions/record_detail.h"
#include "ui/partitions/replica_lanes.h"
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
    /// A topic's own row has no partition.
    struct Entry {
        const cluster::TopicView* topic;
        const cluster::PartitionView* partition;
    };

    QWidget* makeList();
    QWidget* makeLanes();
    QWidget* makeDetail();
    /// Follows the selection, or else keeps the choice while it exists. False if there is nothing to choose.
    bool choose();
    void listTopics();
    TableRow partitionRow(const cluster::ClusterView& shown, const cluster::TopicView& topic,
                          const cluster::PartitionView& partition) const;
    void listSegments(const cluster::PartitionView& partition);

    TopicPartition chosen_;
    Table* list_;
    QPushButton* send_;
    PageHeading* heading_;
    ReplicaLanes* lanes_;
    Label* segmentsOwner_;
    Table* segments_;
    QWidget* segmentsPanel_ = nullptr;
    RecordDetail* record_;
    QWidget* content_;
    QWidget* empty_;
    /// These point into `listed_`.
    std::vector<Entry> entries_;
    ViewPtr listed_;
};

} // namespace vitrine::ui
