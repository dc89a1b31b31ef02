// Which batches a client may send again.

#include "core/observe/trace/judge.h"

#include <ranges>

namespace vitrine::trace {

void keep(History& history, Suspect suspect) {
    constexpr size_t maxSuspects = 256;
    const bool isFull = history.suspects.size() >= maxSuspects;
    if (isFull && suspect.patience) {
        return;
    }
    if (isFull) {
        history.doubt(history.suspects.front().batch.range);
        history.suspects.erase(history.suspects.begin());
    }
    history.suspects.push_back(std::move(suspect));
}

// A producer that aborts a transaction may well send the same records in the next.
void suspect(History& history, const Span& batch) {
    const bool isKnown = std::ranges::any_of(
        history.suspects, [&](const Suspect& each) { return each.batch.place() == batch.place(); });
    if (!batch.transactional && batch.client != cluster::noClient && !isKnown) {
        keep(history, {.batch = batch, .next = {batch.epoch, batch.range.to}});
    }
}

void suspectLastReplies(History& history, NodeId node, Timestamp time) {
    // Clients have five requests in flight. Twice that, since a merged note does not tell where its batches
    // end.
    constexpr int64_t lastBatches = 10;
    constexpr int64_t requestTimeoutMs = 30'000;
    const auto isRecent = [&](const Span& span) {
        return span.node == node && span.last >= time - requestTimeoutMs;
    };
    struct Tail {
        int64_t batches = 0;
        int64_t records = 0;
    };
    std::map<std::pair<LeaderEpoch, uint32_t>, Tail> tails;
    // The broker has seen these connections break, and their replies are suspects already.
    for (const Span& doubt : history.doubts | std::views::filter(isRecent)) {
        tails[{doubt.epoch, doubt.connection}].batches = lastBatches;
    }
    std::vector<Span> last;
    for (const Span& reply : history.replies | std::views::reverse | std::views::filter(isRecent)) {
        if (reply.kind != Kind::Acknowledged || reply.producer != noProducer ||
            reply.client == cluster::noClient || !reply.isDense()) {
            continue;
        }
        if (Tail& tail = tails[{reply.epoch, reply.connection}]; tail.batches < lastBatches) {
            const int64_t records = reply.count * (lastBatches - tail.batches) / reply.batches;
            last.push_back(reply.only({reply.range.to - records, noEnd}));
            tail.batches += reply.batches;
            tail.records += last.back().count;
        }
    }
    for (Span& batch : last) {
        batch.kind = Kind::Doubted;
        batch.first = batch.last = time;
        keep(history, {.batch = batch,
                       .next = {LeaderEpoch{raw(batch.epoch) + 1}, Offset{0}},
                       .hasLookedBack = true,
                       .patience = 2 * tails.at({batch.epoch, batch.connection}).records});
    }
}

} // namespace vitrine::trace
