#pragma once

#include "ui/partitions/lane_legend.h"
#include "ui/partitions/record_detail.h"
#include "ui/partitions/replica_lanes.h"
#include "ui/partitions/segment_list.h"
#include "ui/segments/segment_view.h"
#include "ui/widgets/blockage.h"
#include "ui/widgets/page_heading.h"
#include "ui/widgets/session_widget.h"
#include "ui/widgets/table.h"

class QScrollArea;

namespace vitrine::ui {

/// The topics and their partitions, and one partition's logs up close.
class PartitionsPage : public SessionWidget {
    Q_OBJECT

public:
    /// With more partitions than this, only the chosen topic lists its own.
    static constexpr size_t maxUnfolded = 40;

    explicit PartitionsPage(Session& session);

    std::vector<Spot> spots() const override;
    std::vector<Spot> context() const override;

protected:
    void seek() override;
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The width from which there is room for the list of topics.
    static constexpr int listFrom = 660;

    /// A topic's own row has no partition. Both point into `view`.
    struct Entry {
        ViewPtr view;
        const cluster::TopicView* topic;
        const cluster::PartitionView* partition;
    };

    QWidget* makeList();
    QWidget* makeLanes();
    QWidget* makeDetail();
    /// Follows the pointer or the selection, or else keeps the choice while it exists. False if there is
    /// nothing to choose.
    bool choose();
    void listTopics();
    Cell cellFor(const Entry& entry) const;
    bool isShown(const Entry& entry) const;
    void openSegment(NodeId broker, qint64 base);
    /// Gives the lanes the height first, and the rest what is left.
    void arrange();

    TopicPartition chosen_;
    SubjectFinder finder_;
    Table<Entry>* list_;
    QWidget* listPanel_ = nullptr;
    /// Stands in for the list on a narrow page.
    Choice* brief_;
    QPushButton* send_;
    PageHeading* heading_;
    Blockage* blockage_;
    ReplicaLanes* lanes_;
    LaneLegend* legend_;
    Label* hint_;
    SegmentList* segments_;
    RecordDetail* record_;
    QScrollArea* detail_ = nullptr;
    SegmentView* bytes_;
    /// The partition whose segment `bytes_` shows in place of all else.
    std::optional<TopicPartition> opened_;
    QWidget* content_;
    QWidget* empty_;
};

} // namespace vitrine::ui
