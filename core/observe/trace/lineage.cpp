#include "core/observe/trace/lineage.h"

namespace vitrine::trace {

const Lineage::Epoch* Lineage::atOrBefore(LeaderEpoch epoch) const {
    // Nearly every note is of the latest epoch.
    size_t count = epochs_.size();
    while (count > 0 && epochs_[count - 1].epoch > epoch) {
        --count;
    }
    return count > 0 ? &epochs_[count - 1] : nullptr;
}

const Lineage::Epoch* Lineage::before(const Epoch& epoch) const {
    const bool isKnown = epoch.previous != noEpoch && epoch.previous < epoch.epoch;
    return atOrBefore(isKnown ? epoch.previous : LeaderEpoch{raw(epoch.epoch) - 1});
}

const Lineage::Epoch* Lineage::find(LeaderEpoch epoch) const {
    const Epoch* found = atOrBefore(epoch);
    return found != nullptr && found->epoch == epoch ? found : nullptr;
}

LeaderEpoch Lineage::lastLedBy(NodeId node) const {
    const auto last = std::ranges::find(epochs_.rbegin(), epochs_.rend(), node, &Epoch::leader);
    return last != epochs_.rend() ? last->epoch : noEpoch;
}

void Lineage::learn(const Epoch& epoch) {
    constexpr size_t maxEpochs = 128;
    const auto at = std::ranges::lower_bound(epochs_, epoch.epoch, {}, &Epoch::epoch);
    if (at == epochs_.end() || at->epoch != epoch.epoch) {
        epochs_.insert(at, epoch);
    } else if (at->leader == noNode && epoch.leader != noNode) {
        *at = {epoch.epoch, epoch.previous, epoch.start,   epoch.leader,
               epoch.since, at->visibleEnd, at->deletedEnd};
    }
    if (epochs_.size() > maxEpochs) {
        epochs_.erase(epochs_.begin());
    }
}

void Lineage::pass(LeaderEpoch leader, Interval range, Offset Epoch::* end) {
    walk(leader, range, [&](const Epoch& epoch, Interval part) {
        epochs_[static_cast<size_t>(&epoch - epochs_.data())].*end = std::max(epoch.*end, part.to);
    });
}

LeaderEpoch Lineage::epochAt(LeaderEpoch leader, Offset offset) const {
    LeaderEpoch found = noEpoch;
    walk(leader, {offset, offset + 1}, [&](const Epoch& epoch, Interval /*part*/) { found = epoch.epoch; });
    return found;
}

Offset Lineage::endOf(LeaderEpoch written, LeaderEpoch leader) const {
    Offset end = noEnd;
    const Epoch* at = atOrBefore(leader);
    for (; at != nullptr && at->epoch > written; at = before(*at)) {
        end = std::min(end, at->start);
    }
    const bool isBypassed = end != noEnd && at != nullptr && at->epoch < written && find(written) != nullptr;
    return isBypassed ? Offset{0} : end;
}

const Lineage::Epoch* Lineage::superseder(LeaderEpoch written, Offset offset) const {
    const Epoch* first = nullptr;
    for (auto at = epochs_.rbegin();
         at != epochs_.rend() && at->epoch > written && endOf(written, at->epoch) <= offset; ++at) {
        first = &*at;
    }
    return first;
}

} // namespace vitrine::trace
