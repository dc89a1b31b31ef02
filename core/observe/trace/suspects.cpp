// Which batches a client may send again, and what the notes tell of them.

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
    const auto isSame = [&](const Suspect& each) { return each.batch.place() == batch.place(); };
    const bool isRetry = batch.kind == Kind::Retried;
    // A retry takes the place of the attempts before it, and what becomes of it takes its place in turn.
    std::erase_if(history.suspects, [&](const Suspect& each) {
        return isSame(each) && (isRetry || each.batch.kind == Kind::Retried);
    });
    if (!batch.transactional && batch.client != cluster::noClient &&
        std::ranges::none_of(history.suspects, isSame)) {
        keep(history, {.batch = batch, .next = {batch.epoch, batch.range.to}, .hasLookedBack = isRetry});
    }
}

void clearAnsweredRetries(History& history, const Span& acknowledged) {
    const auto way = [](const Span& span) { return std::tuple(span.node, span.connection, span.epoch); };
    std::erase_if(history.suspects, [&](const Suspect& each) {
        return way(each.batch) == way(acknowledged) && each.batch.range.overlaps(acknowledged.range);
    });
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
        if (reply.kind != Kind::Acknowledged || reply.transactional || reply.client == cluster::noClient ||
            !reply.isDense()) {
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

std::vector<Span> overtakers(const History& history, const Span& batch) {
    const auto end = std::ranges::lower_bound(history.writes, batch.place(), {}, &Span::place);
    const std::span recent(end - std::min<ptrdiff_t>(end - history.writes.begin(), 1024), end);
    Timestamp since = batch.first - retriesEndMs;
    for (const Span& span : history.replicas) {
        const bool isStart = span.kind == Kind::Opened && span.node == batch.node && span.first < batch.first;
        since = isStart ? std::max(since, span.first) : since;
    }
    const auto isOwn = [&](const Span& write) { return write.client == batch.client && write.last >= since; };
    // Since its start, a broker has numbered its connections in their order. If a newer one wrote first,
    // nothing tells when this one was opened.
    const auto first = std::ranges::find_if(recent, [&](const Span& write) {
        return isOwn(write) && write.node == batch.node && write.connection >= batch.connection;
    });
    bool isOpen = first != recent.end() && first->connection > batch.connection;
    std::vector<Span> writes;
    for (const Span& write : recent) {
        if (!isOwn(write)) {
            continue;
        }
        const bool isSameBroker = write.node == batch.node;
        isOpen = isOpen || (isSameBroker && write.connection >= batch.connection);
        if (isOpen && (!isSameBroker || write.connection > batch.connection)) {
            // A merged note may hold the batch itself, if the broker took it as a retry of an earlier
            // request.
            writes.push_back(write.epoch == batch.epoch ? write.only({Offset{0}, batch.range.from}) : write);
        }
    }
    return writes;
}

bool wasAcknowledged(const History& history, const Span& batch) {
    return std::ranges::any_of(history.replies, [&](const Span& reply) {
        return reply.kind == Kind::Acknowledged && reply.epoch == batch.epoch &&
               reply.producer == batch.producer && reply.range.overlaps(batch.range);
    });
}

Timestamp timeOfWriting(const History& history, const Span& batch) {
    const auto found = std::ranges::find_if(history.writes, [&](const Span& write) {
        return write.epoch == batch.epoch && write.client == batch.client &&
               write.range.contains(batch.range.to - 1);
    });
    return found != history.writes.end() ? found->last : batch.last;
}

} // namespace vitrine::trace
