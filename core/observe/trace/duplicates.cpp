// Which of the records that a client sent again are stored twice.

#include "core/observe/trace/judge.h"

namespace vitrine::trace {
namespace {

constexpr size_t maxResends = 512;

void countDuplication(Store& store, const Duplication& each, int64_t sign) {
    store.tallies.add(each.client, each.clientId, &cluster::WriteCounts::duplicated, sign * each.count);
}

void addEarlierCopies(const History& history, const Resend& resend, Interval range,
                      std::vector<EarlierCopy>& copies) {
    const Interval source = range.within(resend.copy).shifted(-resend.shift());
    const Offset end = history.lineage.endOf(resend.original.epoch);
    if (const Interval kept = source.within({Offset{0}, end}); !kept.empty()) {
        copies.push_back({kept.shifted(resend.shift()), resend.original.epoch, kept.from});
    }
    // A copy that is gone may itself have been a retry.
    for (EarlierCopy older : earlierCopies(history, resend.original.epoch, source.within({end, noEnd}))) {
        older.range = older.range.shifted(resend.shift());
        copies.push_back(older);
    }
}

} // namespace

std::vector<EarlierCopy> earlierCopies(const History& history, LeaderEpoch epoch, Interval range) {
    std::vector<EarlierCopy> copies;
    for (auto each = history.resends.begin(); !range.empty() && each != history.resends.end(); ++each) {
        if (each->epoch == epoch && each->copy.overlaps(range)) {
            addEarlierCopies(history, *each, range, copies);
        }
    }
    return copies;
}

bool reviewDuplicates(Store& store, const PartitionKey& key, History& history) {
    // Once its epoch has left the lineage, a copy cannot be judged again.
    const auto isTooOld = [&](LeaderEpoch epoch) { return history.lineage.find(epoch) == nullptr; };
    for (const Duplication& each : std::exchange(history.duplicates, {})) {
        if (isTooOld(each.records.epoch)) {
            store.retire(each);
        } else {
            countDuplication(store, each, -1);
        }
    }
    std::erase_if(history.resends, [&](const Resend& each) { return isTooOld(each.epoch); });
    std::erase_if(history.unsearched, [&](const auto& entry) { return isTooOld(entry.first); });
    const size_t surplus = history.resends.size() - std::min(history.resends.size(), maxResends);
    bool isFinal = true;
    for (size_t at = 0; at < history.resends.size(); ++at) {
        const Resend& resend = history.resends[at];
        const Span& original = resend.original;
        // A copy that is not committed yet may still be truncated.
        const Interval kept = resend.copy.within({Offset{0}, history.lineage.endOf(resend.epoch)});
        const Interval visible = kept.within({Offset{0}, history.lineage.find(resend.epoch)->visibleEnd});
        isFinal = isFinal && visible.size() == kept.size();
        std::vector<EarlierCopy> copies;
        addEarlierCopies(history, resend, visible, copies);
        for (const EarlierCopy& copy : copies) {
            Duplication found{{{store.nameOf(key), copy.range.from, copy.range.to, resend.epoch},
                               copy.range.size(),
                               true,
                               resend.time,
                               whyDuplicated(store, resend)},
                              original.client,
                              store.names.text(original.clientId),
                              copy.offset,
                              resend.lateAt != noNode ? resend.lateAt : original.node,
                              original.producer != noProducer};
            countDuplication(store, found, 1);
            if (at < surplus) {
                store.retire(found);
            } else {
                history.duplicates.push_back(std::move(found));
            }
        }
    }
    history.resends.erase(history.resends.begin(), history.resends.begin() + static_cast<ptrdiff_t>(surplus));
    return isFinal;
}

} // namespace vitrine::trace
