// The notes of what was written, answered, copied and fetched.

#include "core/observe/trace/parts.h"

#include <ranges>

namespace vitrine::trace {
namespace {

Offset logStartOf(const History& history, NodeId node) {
    // A log that is cut below its start begins anew there.
    Offset cut = noEnd;
    for (const Span& span : history.replicas | std::views::reverse) {
        if (span.node == node && span.kind == Kind::Truncated) {
            cut = std::min(cut, span.range.from);
        } else if (span.node == node && (span.kind == Kind::Deleted || span.kind == Kind::Opened)) {
            return std::min(cut, span.kind == Kind::Deleted ? span.range.to : span.range.from);
        }
    }
    return Offset{0};
}

} // namespace

void Trace::Parts::identify(Span& span, uint64_t connection) {
    Caller& caller = callers.at(connection % callers.size());
    if (caller.connection != connection) {
        caller = {connection, store.clients.clientOf(span.node, connection)};
        if (const cluster::Client* client = store.clients.find(caller.client)) {
            caller.clientId = store.names.of(client->clientId);
        }
    }
    span.connection = static_cast<uint32_t>(connection);
    span.client = caller.client;
    span.clientId = caller.clientId;
}

void Trace::Parts::take(NodeId node, const notes::Range& note) {
    const PartitionKey key{note.topic, note.partition};
    History& history = store.historyOf(key);
    if (note.kind == Kind::Written || note.kind == Kind::Acknowledged) {
        store.makeRoomIn(history, note.kind == Kind::Written ? history.writes : history.replies);
    }
    Span span{.range = {note.from, note.to},
              .count = note.to - note.from,
              .first = note.first,
              .last = note.last,
              .producer = note.producer,
              .epoch = note.epoch,
              .node = node,
              .batches = note.batches,
              .error = note.error,
              .acks = note.acks,
              .kind = note.kind,
              .transactional = note.transactional,
              .readCommitted = note.readCommitted};
    switch (note.kind) {
    case Kind::Written:
    case Kind::Interrupted:
    case Kind::Retried:
    case Kind::Acknowledged:
    case Kind::Unanswered:
    case Kind::Doubted:
        // A broker recognises the retry of a batch that it has deleted, but no longer knows that one's epoch.
        if (span.epoch == noEpoch) {
            span.epoch = history.lineage.epochAt(history.lineage.lastLedBy(node), note.from);
        }
        identify(span, note.connection);
        takeOfProducer(key, history, span);
        break;
    case Kind::Fetched:
        identify(span, note.connection);
        history.lastUsed = store.now;
        if (span.client != cluster::noClient) {
            takeFetch(store, key, history, span);
        } else {
            history.doubt(span.range);
        }
        break;
    case Kind::Inherited:
    case Kind::Led:
        takeEpoch(key, history, note, node);
        break;
    case Kind::TransactionCommitted:
    case Kind::TransactionAborted:
        endTransaction(store, history, span);
        if (!history.casualties.empty()) {
            reviewAfter(key, span.last);
        }
        break;
    case Kind::Replicated:
    case Kind::Visible:
    case Kind::Opened:
    case Kind::Truncated:
    case Kind::Deleted:
    case Kind::Compacted:
        takeOfReplica(key, history, span);
        break;
    }
}

void Trace::Parts::takeOfProducer(const PartitionKey& key, History& history, const Span& span) {
    history.lastUsed = store.now;
    if (span.kind == Kind::Written) {
        // If the note of its election was dropped, the epoch began here at the latest.
        if (const Lineage::Epoch* own = history.lineage.find(span.epoch); own == nullptr) {
            history.lineage.learn({span.epoch, noEpoch, span.range.from, span.node, span.first});
            history.mayHaveLost = !history.replies.empty();
        }
        const bool isLast = history.writes.empty() || history.writes.back().place() <= span.place();
        store.insert(history.writes, span,
                     isLast ? 0
                            : history.writes.end() -
                                  std::ranges::upper_bound(history.writes, span.place(), {}, &Span::place));
        store.tallies.meterWritten(span.client, span.last, span.count);
    } else if (span.kind == Kind::Interrupted) {
        brokers[span.node].interrupted = {key, span};
    } else if (span.kind == Kind::Acknowledged) {
        acknowledge(store, history, span);
    } else {
        if (span.kind == Kind::Retried) {
            history.retried.add(span.range);
            history.retried.shed();
        }
        store.insert(span.kind == Kind::Doubted ? history.doubts : history.replies, span);
        store.grow(2 * sizeof(Suspect));
        suspect(history, span);
        withSuspects.insert(key);
    }
    if (history.mayHaveLost || (span.kind == Kind::Doubted && !history.casualties.empty())) {
        reviewAfter(key, span.last);
    }
}

void Trace::Parts::takeEpoch(const PartitionKey& key, History& history, const notes::Range& note,
                             NodeId node) {
    const notes::Range before = std::exchange(brokers[node].inherited, note);
    const bool follows = before.kind == Kind::Inherited && before.to == note.from &&
                         PartitionKey(before.topic, before.partition) == key;
    Lineage& lineage = history.lineage;
    const LeaderEpoch latest = lineage.latest();
    lineage.learn({note.epoch, follows ? before.epoch : noEpoch, note.from,
                   note.kind == Kind::Led ? node : noNode, note.first});
    if (note.kind == Kind::Led) {
        // Its high watermark begins at its log's start or later, even if no earlier leader's got that far.
        const Interval deleted{Offset{0}, logStartOf(history, node)};
        lineage.pass(note.epoch, deleted, &Lineage::Epoch::deletedEnd);
        lineage.pass(note.epoch, deleted, &Lineage::Epoch::visibleEnd);
    }
    if (note.epoch > latest && latest != noEpoch) {
        lineage.walk(latest, {Offset{0}, noEnd}, [&](const Lineage::Epoch& epoch, Interval part) {
            const Offset end = std::max(lineage.endOf(epoch.epoch), part.from);
            if (end < part.to) {
                forgetFetchesFrom(history, end);
            }
        });
    }
    if (!history.replies.empty() || !history.casualties.empty() || !history.resends.empty()) {
        history.mayHaveLost = true;
        // Each election starts the wait again, since the next leader may have what this one lacks.
        due[key] = std::max(due[key], note.first + settleMs);
    }
}

void Trace::Parts::takeOfReplica(const PartitionKey& key, History& history, const Span& span) {
    if (span.kind == Kind::Visible) {
        history.lineage.pass(span.epoch, span.range, &Lineage::Epoch::visibleEnd);
        if (history.blindUntil && span.first >= *history.blindUntil) {
            history.doubt({Offset{0}, span.range.to});
            history.blindUntil.reset();
        }
    } else if (span.kind == Kind::Deleted) {
        if (const Lineage::Epoch* own = history.lineage.find(span.epoch);
            own != nullptr && own->leader == span.node) {
            history.lineage.pass(span.epoch, {Offset{0}, span.range.to}, &Lineage::Epoch::deletedEnd);
        }
    } else if (span.kind == Kind::Compacted) {
        history.cleaned.add(span.range);
        history.cleaned.add(history.cleaned.shed());
    } else if (span.kind == Kind::Opened) {
        if (auto& interrupted = brokers[span.node].interrupted; interrupted && interrupted->first == key) {
            Span batch = std::exchange(interrupted, std::nullopt)->second;
            batch.kind = Kind::Written;
            if (span.epoch == batch.epoch && span.range.to >= batch.range.to) {
                takeOfProducer(key, history, batch);
            }
        }
        leaveUnanswered(key, history, span.node, span.first);
    }
    if (span.kind != Kind::Opened || !history.writes.empty()) {
        store.insert(history.replicas, span);
    }
}

void Trace::Parts::leaveUnanswered(const PartitionKey& key, History& history, NodeId node, Timestamp time) {
    std::map<LeaderEpoch, OffsetSet> answered;
    for (const Span& reply : history.replies) {
        if (reply.node == node && reply.kind != Kind::Retried) {
            answered[reply.epoch].add(reply.range);
        }
    }
    for (const Span& write : history.writes) {
        if (write.node != node || write.acks == 0 || write.first <= history.forgottenUntil ||
            !write.isDense() || store.hasGap(node, write.first, time)) {
            continue;
        }
        for (const Interval part : answered[write.epoch].missingIn(write.range)) {
            Span batch = write.only(part);
            batch.kind = Kind::Unanswered;
            batch.first = batch.last = std::max(time, write.last);
            takeOfProducer(key, history, batch);
        }
    }
}

} // namespace vitrine::trace
