#pragma once

#include "ui/model/selector.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/table.h"

namespace vitrine::ui {

/// One replica's files, the newest first.
class SegmentList : public Panel {
    Q_OBJECT

public:
    static constexpr int leastHeight = 112;

    explicit SegmentList(const Viewer& viewer);

    /// Those of `wanted` if it has a replica, or else the leader's.
    void present(const cluster::PartitionView& partition, NodeId wanted);
    /// The row of the segment that holds that offset.
    std::vector<Spot> spotsOf(Offset offset) const;

Q_SIGNALS:
    void chosen(vitrine::NodeId broker, qint64 base);

private:
    struct Row : SegmentReport {
        int64_t offsets = 0;
        bool isActive = false;
    };

    const Viewer& viewer_;
    Label* owner_;
    Table<Row>* table_;
    NodeId broker_ = noNode;
};

} // namespace vitrine::ui
