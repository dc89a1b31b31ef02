#pragma once

#include "ui/model/viewer.h"

namespace vitrine::ui {

/// Which brokers copy from which, and how fast, from what the followers report.
class Replication {
public:
    /// Of all partitions that one broker copies from another.
    struct Link {
        NodeId leader{};
        NodeId follower{};
        double recordsPerSecond = 0;
        /// The follower is outside the ISR of one of them.
        bool isBehind = false;
    };

    /// The rates come from comparing the view with that of a call a moment ago. It counts only the partitions
    /// that are `wanted`.
    std::vector<Link>
    linksIn(const ViewPtr& view,
            const std::function<bool(const cluster::TopicView&, int32_t partition)>& wanted);

private:
    void remember(const ViewPtr& view);
    double rateOf(const cluster::ClusterView& view, const cluster::PartitionView& partition,
                  const cluster::ReplicaView& replica) const;

    /// Null unless it is of a moment ago.
    ViewPtr earlier_;
    ViewPtr later_;
};

} // namespace vitrine::ui
