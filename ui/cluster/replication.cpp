#include "ui/cluster/replication.h"

#include "ui/model/inquiry.h"
#include "ui/model/wording.h"

namespace vitrine::ui {

namespace {

bool isInIsr(const cluster::PartitionView& partition, NodeId broker) {
    return std::ranges::count(partition.isr, broker) > 0;
}

bool canCopy(const cluster::ClusterView& view, NodeId leader, NodeId follower) {
    return leader != follower && isRunning(view, leader) && isRunning(view, follower) &&
           !view.faults.cuts.contains({leader, follower}) && !view.faults.cuts.contains({follower, leader});
}

} // namespace

void Replication::remember(const ViewPtr& view) {
    constexpr Timestamp stepMs = 1000;
    constexpr Timestamp staleMs = 4000;
    if (!later_ || view->time < later_->time || view->time - later_->time >= stepMs) {
        earlier_ = std::exchange(later_, view);
    }
    if (earlier_ && (earlier_->time >= view->time || view->time - earlier_->time > staleMs)) {
        earlier_.reset();
    }
}

double Replication::rateOf(const cluster::ClusterView& view, const cluster::PartitionView& partition,
                           const cluster::ReplicaView& replica) const {
    // The high watermark rises only over what the whole ISR has copied.
    const double ofIsr = isInIsr(partition, replica.broker) ? partition.recordsPerSecond : 0;
    const cluster::PartitionView* then =
        earlier_ && ofIsr <= 0 ? earlier_->partition(replica.report->partition) : nullptr;
    const ReplicaReport* before = then != nullptr ? reportOf(*then, replica.broker) : nullptr;
    if (before == nullptr) {
        return ofIsr;
    }
    const int64_t copied = std::max<int64_t>(replica.report->logEnd - before->logEnd, 0);
    return static_cast<double>(copied) * 1000 / static_cast<double>(view.time - earlier_->time);
}

std::vector<Replication::Link>
Replication::linksIn(const ViewPtr& view,
                     const std::function<bool(const cluster::TopicView&, int32_t)>& wanted) {
    remember(view);
    std::vector<Link> links;
    const auto add = [&](const cluster::PartitionView& partition, const cluster::ReplicaView& replica) {
        // Whom the follower believes in, which need not be the metadata's leader.
        const Link link{replica.report ? replica.report->leader : noNode, replica.broker};
        if (canCopy(*view, link.leader, link.follower)) {
            const auto known = std::ranges::find_if(links, [&](const Link& each) {
                return each.leader == link.leader && each.follower == link.follower;
            });
            Link& sum = known != links.end() ? *known : links.emplace_back(link);
            sum.recordsPerSecond += rateOf(*view, partition, replica);
            sum.isBehind |= !isInIsr(partition, replica.broker);
        }
    };
    for (const cluster::TopicView& topic : view->topics) {
        for (const cluster::PartitionView& partition : topic.partitions) {
            if (wanted(topic, partition.index)) {
                std::ranges::for_each(partition.replicas, std::bind_front(add, std::cref(partition)));
            }
        }
    }
    return links;
}

} // namespace vitrine::ui
