#include "core/kafka/group/group.h"

#include <algorithm>

namespace vitrine::group {

const StoredOffset* Group::committed(const TopicPartition& partition) const {
    const auto found = offsets.find(partition);
    return found == offsets.end() || stale.contains(partition) ? nullptr : &found->second;
}

bool Group::isPending(const TopicPartition& partition) const {
    return !stale.contains(partition) &&
           std::ranges::any_of(pending, [&](const auto& entry) { return entry.second.contains(partition); });
}

std::set<TopicPartition> Group::partitions() const {
    std::set<TopicPartition> all;
    const auto add = [&](const StoredOffsets& some) {
        for (const auto& [partition, commit] : some) {
            all.insert(partition);
        }
    };
    add(offsets);
    for (const auto& [producer, staged] : pending) {
        add(staged);
    }
    return all;
}

void Group::eraseOffset(const TopicPartition& partition) {
    offsets.erase(partition);
    stale.erase(partition);
    for (auto& [producer, staged] : pending) {
        staged.erase(partition);
    }
    std::erase_if(pending, [](const auto& entry) { return entry.second.empty(); });
}

void Group::endTransaction(ProducerId producer, bool committed) {
    const auto staged = pending.extract(producer);
    if (!staged || !committed) {
        return;
    }
    for (const auto& [partition, commit] : staged.mapped()) {
        if (StoredOffset& held = offsets[partition]; held.order < commit.order) {
            held = commit;
        }
    }
}

} // namespace vitrine::group
