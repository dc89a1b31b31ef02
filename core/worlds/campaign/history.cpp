#include "core/worlds/campaign/history.h"

#include "core/base/random.h"
#include "core/kafka/protocol/marker.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::campaign {

using namespace protocol;

// Compaction rewrites a batch's records, and keeps the rest of its header.
uint64_t History::fingerprintOf(BatchView batch) const {
    uint64_t fingerprint = 0;
    for (const int64_t part : std::initializer_list<int64_t>{
             raw(batch.baseOffset()), raw(batch.leaderEpoch()), raw(batch.producerId()),
             batch.producerEpoch(), batch.baseSequence(), compacted_ ? 0 : batch.crc()}) {
        fingerprint = Random(fingerprint ^ static_cast<uint64_t>(part)).next();
    }
    return fingerprint;
}

History::Match History::compare(BatchView batch) const {
    const auto found = batches_.lower_bound(batch.baseOffset());
    if (found == batches_.end() || found->second.baseOffset > batch.lastOffset()) {
        return Match::Unknown;
    }
    return found->first == batch.lastOffset() && found->second.fingerprint == fingerprintOf(batch)
               ? Match::Same
               : Match::Different;
}

void History::add(BatchView batch) {
    batches_[batch.lastOffset()] = {batch.baseOffset(), fingerprintOf(batch)};
    if (compacted_ && batch.baseOffset() >= end_) {
        noteKeys(batch);
    }
    end_ = std::max(end_, batch.nextOffset());
}

void History::noteKeys(BatchView batch) {
    std::vector<Write>& writes = openTransactions_[batch.isTransactional() ? batch.producerId() : noProducer];
    const auto marker = Marker::in(batch);
    for (RecordReader reader(batch); const Record* record = reader.next();) {
        if (!marker && record->key) {
            writes.push_back({Bytes(*record->key), record->offset, !record->value});
        }
    }
    if (marker || !batch.isTransactional()) {
        for (const Write& write : std::exchange(writes, {})) {
            if (!marker || marker->commit) {
                keys_[write.key][write.offset] = write.deletes;
            }
        }
    }
}

std::string History::judgeKeys(const std::set<Offset>& offsets, Offset start, Offset end) const {
    for (const auto& [key, records] : keys_) {
        const auto [last, deletes] = *records.rbegin();
        if (last < start || last >= end || offsets.contains(last)) {
            continue;
        }
        if (!deletes) {
            return fmt::format("the last value of a key, at offset {}, is gone", last);
        }
        if (std::ranges::any_of(
                records, [&](const auto& each) { return !each.second && offsets.contains(each.first); })) {
            return fmt::format("the tombstone at offset {} is gone, and an older value is not", last);
        }
    }
    return {};
}

} // namespace vitrine::campaign
