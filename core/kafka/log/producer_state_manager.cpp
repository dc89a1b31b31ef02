#include "core/kafka/log/producer_state_manager.h"

#include "core/events/sink.h"

namespace vitrine::log {

void ProducerStateManager::apply(protocol::BatchView batch) {
    if (!batch.hasProducer()) {
        return;
    }
    if (const auto aborted = state.apply(batch, log_.env.wallClock())) {
        TransactionIndex& index = log_.segments.holding(aborted->lastOffset).transactions();
        log_.namesChanged |= index.entries().empty();
        index.add(*aborted);
    }
}

void ProducerStateManager::restore() {
    removeSnapshotsIf([&](Offset at) { return at > log_.endOffset(); });
    loadSnapshot();
    const Offset from = state.snapshotOffset;
    for (const auto& segment : log_.segments) {
        segment->transactions().truncateTo(segment->lacksEnd() ? from
                                                               : std::min(from, segment->nextOffset()));
    }
    log_.segments.forEachHeader(from, [&](protocol::BatchView batch) { apply(batch); });
}

IndexChecksums ProducerStateManager::loadSnapshot() {
    while (!snapshots.empty()) {
        const Offset newest = *snapshots.rbegin();
        const Bytes bytes = log_.env.files().open(pathOf(newest))->readAll();
        if (auto loaded = ProducerState::fromSnapshot(bytes, log_.env.wallClock())) {
            state = std::move(loaded->first);
            state.snapshotOffset = newest;
            return std::move(loaded->second);
        }
        log_.env.events().reach(RarePath::ProducerSnapshotDamaged);
        removeSnapshotsIf([&](Offset at) { return at == newest; });
    }
    state = {};
    return {};
}

Bytes ProducerStateManager::encodeSnapshot() const {
    IndexChecksums checksums;
    for (const auto& segment : log_.segments) {
        if (!segment->transactions().entries().empty()) {
            checksums[segment->baseOffset()] = segment->transactions().checksumBelow(log_.endOffset());
        }
    }
    return state.snapshot(checksums);
}

void ProducerStateManager::removeSnapshotsIf(const std::function<bool(Offset)>& isObsolete) {
    std::erase_if(snapshots, [&](Offset at) {
        if (!isObsolete(at)) {
            return false;
        }
        log_.env.files().remove(pathOf(at));
        return true;
    });
}

} // namespace vitrine::log
