#include "core/observe/view/view.h"

#include <algorithm>
#include <fmt/ranges.h>

namespace vitrine::cluster {
namespace {

template <typename Item, typename Key, typename Field>
const Item* findSorted(const std::vector<Item>& items, const Key& key, Field field) {
    const auto found = std::ranges::lower_bound(items, key, std::less<>(), field);
    return found != items.end() && (*found).*field == key ? &*found : nullptr;
}

} // namespace

const NodeView* ClusterView::node(NodeId id) const {
    return findSorted(nodes, id, &NodeView::id);
}

const TopicView* ClusterView::topic(std::string_view name) const {
    return findSorted(topics, name, &TopicView::name);
}

const PartitionView* ClusterView::partition(const TopicPartition& partition) const {
    const TopicView* found = topic(partition.topic);
    return found != nullptr ? findSorted(found->partitions, partition.partition, &PartitionView::index)
                            : nullptr;
}

const GroupView* ClusterView::group(std::string_view id) const {
    return findSorted(groups, id, &GroupView::id);
}

const TransactionReport* ClusterView::transaction(ProducerId producer) const {
    const auto found = std::ranges::find(transactions, producer, &TransactionReport::producer);
    return found != transactions.end() ? &*found : nullptr;
}

std::string ClusterView::bootstrap() const {
    std::vector<std::string> addresses;
    for (const NodeView& each : nodes) {
        if (each.broker) {
            addresses.push_back(each.broker->toString());
        }
    }
    return fmt::format("{}", fmt::join(addresses, ","));
}

} // namespace vitrine::cluster
