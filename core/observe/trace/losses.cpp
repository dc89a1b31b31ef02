// What was acknowledged, and which of it is lost.

#include "core/observe/trace/judge.h"

namespace vitrine::trace {

using cluster::Phrase;
using cluster::phrase;
using cluster::WriteCounts;

namespace {

constexpr size_t maxCasualties = 2048;
constexpr size_t maxOpenTransactions = 1024;

void countAcknowledged(Store& store, const Span& span, int64_t records) {
    store.tallies.add(span.client, store.names.text(span.clientId), &WriteCounts::acknowledged, records);
}

void acknowledgeOnce(Store& store, History& history, const Span& span) {
    store.insert(history.replies, span);
    const Span* marker =
        span.transactional ? history.markerAfter(span.producer, span.epoch, span.range.from) : nullptr;
    if (marker == nullptr || marker->kind == Kind::TransactionCommitted) {
        countAcknowledged(store, span, span.count);
    }
    if (span.transactional && marker == nullptr && history.uncommitted.size() < maxOpenTransactions) {
        const auto [open, isNew] = history.uncommitted.try_emplace({span.producer, span.epoch}, span);
        open->second.count += isNew ? 0 : span.count;
    }
    history.mayHaveLost = history.mayHaveLost || span.range.to > history.lineage.endOf(span.epoch);
}

Phrase whyLeftBehind(const Store& store, const Span& acknowledged, const Lineage::Epoch& next) {
    const auto befell = [&](NodeId node, Timestamp until, std::initializer_list<Mishap> kinds) {
        return store.incidents.during(node, acknowledged.first, until, kinds) != Mishap::None;
    };
    const Timestamp until = std::max(acknowledged.last, next.since);
    if (befell(acknowledged.node, acknowledged.last, {Mishap::CutOff})) {
        return phrase("Events", "Broker %1 acknowledged writes while it was cut off from other nodes. "
                                "Broker %2 took over without those from offset %3 on.");
    }
    if (acknowledged.first >= next.since) {
        return phrase("Events", "Broker %1 acknowledged writes before it learned that broker %2 had taken "
                                "over, without those from offset %3 on.");
    }
    if (befell(acknowledged.node, until, {Mishap::Killed, Mishap::Ended})) {
        return phrase("Events", "Broker %1 acknowledged writes, and went down before they were copied. "
                                "Broker %2 took over without those from offset %3 on.");
    }
    if (befell(acknowledged.node, until, {Mishap::Frozen})) {
        return phrase("Events", "Broker %1 acknowledged writes, and was frozen before they were copied. "
                                "Broker %2 took over without those from offset %3 on.");
    }
    return phrase("Events", "Broker %1 acknowledged writes before they were copied. Broker %2 took over "
                            "without those from offset %3 on.");
}

Phrase whyLost(LossCause cause, bool isOneEnough) {
    switch (cause) {
    case LossCause::UncleanElection:
        return phrase("Events", "Broker %1 acknowledged writes, and then no in-sync replica was left. An "
                                "unclean election let broker %2 take over without those from offset %3 on.");
    case LossCause::DiskWiped:
        return isOneEnough
                   ? phrase("Events", "Broker %1 acknowledged writes, for which one copy was enough "
                                      "(min.insync.replicas=1). The disk of broker %2 was wiped, and it "
                                      "then led without those from offset %3 on.")
                   : phrase("Events", "Broker %1 acknowledged writes. The disk of broker %2 was wiped, and "
                                      "it then led without those from offset %3 on.");
    case LossCause::PowerCut:
        return isOneEnough
                   ? phrase("Events", "Broker %1 acknowledged writes, for which one copy was enough "
                                      "(min.insync.replicas=1). Broker %2 lost power before it had synced "
                                      "them, and then led without those from offset %3 on.")
                   : phrase("Events", "Broker %1 acknowledged writes. Broker %2 lost power before it had "
                                      "synced them, and then led without those from offset %3 on.");
    case LossCause::DamagedLog:
        return phrase("Events", "Broker %1 acknowledged writes. The log of broker %2 was damaged, and it "
                                "then led without those from offset %3 on.");
    default:
        return phrase("Events",
                      "Broker %1 acknowledged writes. Broker %2 took over without those from offset %3 on.");
    }
}

Casualty::Cause findCause(const Store& store, const PartitionKey& key, const History& history,
                          const Span& acknowledged, const Lineage::Epoch& next) {
    const TopicPartition name = store.nameOf(key);
    const Lineage::Epoch* own = history.lineage.find(acknowledged.epoch);
    // No clean election loses a committed record, and no leader its own, so acks=1 does not explain those.
    const bool wasSafe = acknowledged.acks != 1 || next.leader == acknowledged.node ||
                         (own != nullptr && own->visibleEnd > acknowledged.range.from);
    const Mishap mishap = store.incidents.during(next.leader, acknowledged.first, next.since,
                                                 {Mishap::Wiped, Mishap::PowerCut, Mishap::Damaged}, name);
    const bool isUnclean = store.incidents.wasElectedUncleanly(name, acknowledged.epoch, next.epoch);
    const bool hadThem =
        next.leader == acknowledged.node || std::ranges::any_of(history.replicas, [&](const Span& span) {
            return span.kind == Kind::Replicated && span.node == next.leader &&
                   span.range.contains(acknowledged.range.from) &&
                   history.lineage.epochAt(span.epoch, acknowledged.range.from) == acknowledged.epoch;
        });
    const Store::Topic* topic = store.topic(key.first);
    Casualty::Cause cause{.newLeader = next.leader,
                          .minInsyncReplicas = topic != nullptr ? topic->minInsyncReplicas : 1,
                          .time = std::max(acknowledged.last, next.since)};
    if (!wasSafe) {
        cause.kind = LossCause::AcksOne;
    } else if (isUnclean && (!hadThem || mishap == Mishap::None)) {
        cause.kind = LossCause::UncleanElection;
    } else if (mishap != Mishap::None) {
        cause.kind = mishap == Mishap::Wiped      ? LossCause::DiskWiped
                     : mishap == Mishap::PowerCut ? LossCause::PowerCut
                                                  : LossCause::DamagedLog;
    }
    const Offset cut = std::max(history.lineage.endOf(acknowledged.epoch, next.epoch),
                                own != nullptr ? own->start : Offset{0});
    cause.why = (wasSafe ? whyLost(cause.kind, cause.minInsyncReplicas == 1)
                         : whyLeftBehind(store, acknowledged, next))
                    .with(acknowledged.node, next.leader, cut);
    return cause;
}

/// Marks the acknowledgements that the latest leader lacks, so that each becomes a casualty only once.
void collectCasualties(Store& store, History& history) {
    std::vector<Span> found;
    std::vector<Span> splitOff;
    for (Span& span : history.replies) {
        if (span.kind != Kind::Acknowledged || span.isCasualty || span.client == cluster::noClient) {
            continue;
        }
        const Lineage::Epoch* own = history.lineage.find(span.epoch);
        const Offset cut =
            std::max(history.lineage.endOf(span.epoch), own != nullptr ? own->deletedEnd : Offset{0});
        if (span.range.to <= cut) {
            continue;
        }
        Span gone = span.only({cut, noEnd});
        gone.isCasualty = true;
        found.push_back(gone);
        if (cut <= span.range.from) {
            span = gone;
            continue;
        }
        if (!span.isDense()) {
            history.forgottenEnd = std::max(history.forgottenEnd, span.range.to);
        }
        gone.first = found.back().first = span.timeAt(cut);
        span.last = span.timeAt(cut - 1);
        span.range.to = cut;
        span.count = std::min(span.count - gone.count, span.range.size());
        splitOff.push_back(gone);
    }
    for (const Span& span : splitOff) {
        store.insert(history.replies, span);
    }
    std::ranges::stable_sort(found, {}, &Span::place);
    for (const Span& span : found) {
        Span* last = history.casualties.empty() ? nullptr : &history.casualties.back().acknowledged;
        const auto who = [](const Span& each) {
            return std::tuple(each.client, each.epoch, each.node, each.acks, each.producer);
        };
        if (last != nullptr && last->range.to == span.range.from && who(*last) == who(span)) {
            last->range.to = span.range.to;
            last->count += span.count;
            last->last = std::max(last->last, span.last);
        } else {
            history.casualties.push_back({span});
        }
    }
}

/// The records whose acknowledgement may not have arrived.
OffsetSet doubtedOf(const Store& store, const History& history, const Span& acknowledged) {
    // The note that doubts a reply comes when its connection breaks, which can be a request timeout later.
    constexpr int64_t doubtMs = 30'000;
    if (store.hasGap(acknowledged.node, acknowledged.first, acknowledged.last + doubtMs)) {
        return OffsetSet(acknowledged.range);
    }
    OffsetSet doubted;
    for (const Span& span : history.doubts) {
        if (span.epoch == acknowledged.epoch && span.node == acknowledged.node) {
            doubted.add(span.range.within(acknowledged.range));
        }
    }
    return doubted;
}

/// The records that their client sent again. A late copy does not show that the client missed a reply, so it
/// counts only while it is in the log, or if it was replaced in turn.
OffsetSet replacedOf(const History& history, LeaderEpoch epoch, Interval range) {
    OffsetSet replaced;
    for (const Resend& resend : history.resends) {
        const Interval copy = range.shifted(resend.shift()).within(resend.copy);
        if (resend.original.epoch != epoch || copy.empty()) {
            continue;
        }
        OffsetSet standing(copy);
        if (resend.lateAt != noNode) {
            standing = replacedOf(history, resend.epoch, copy);
            standing.add(copy.within({Offset{0}, history.lineage.endOf(resend.epoch)}));
        }
        for (const Interval part : standing.parts()) {
            replaced.add(part.shifted(-resend.shift()));
        }
    }
    return replaced;
}

void countLoss(Store& store, const Loss& loss, int64_t sign) {
    store.tallies.add(loss.client, loss.clientId,
                      loss.proved ? &WriteCounts::lost : &WriteCounts::probablyLost, sign * loss.count);
}

} // namespace

void acknowledge(Store& store, History& history, const Span& span) {
    if (history.retried.countIn(span.range) == 0) {
        acknowledgeOnce(store, history, span);
        return;
    }
    clearAnsweredRetries(history, span);
    OffsetSet fresh(span.range);
    for (const Span& earlier : history.replies) {
        if (earlier.kind == Kind::Acknowledged && earlier.epoch == span.epoch &&
            earlier.producer == span.producer && earlier.range.overlaps(span.range)) {
            fresh.remove(earlier.range);
        }
    }
    for (const Interval part : fresh.parts()) {
        acknowledgeOnce(store, history, span.only(part));
    }
}

// Nothing was promised of the records of an aborted transaction.
void endTransaction(Store& store, History& history, const Span& marker) {
    const auto end = [](const Span& each) { return std::pair(each.epoch, each.range.to); };
    store.insert(history.markers, marker,
                 history.markers.end() - std::ranges::upper_bound(history.markers, end(marker), {}, end));
    const auto last = history.uncommitted.upper_bound({marker.producer, marker.epoch});
    for (auto open = history.uncommitted.lower_bound({marker.producer, noEpoch}); open != last;
         open = history.uncommitted.erase(open)) {
        if (marker.kind == Kind::TransactionAborted) {
            countAcknowledged(store, open->second, -open->second.count);
        }
    }
}

std::vector<Loss> judge(const Store& store, const PartitionKey& key, const History& history,
                        Casualty& casualty) {
    Span& all = casualty.acknowledged;
    const Span gone = all.only({history.lineage.endOf(all.epoch), noEnd});
    if (gone.count == 0) {
        casualty.cause.reset();
        return {};
    }
    if (all.transactional) {
        const Span* marker = history.markerAfter(all.producer, all.epoch, all.range.from);
        if (marker == nullptr || marker->kind == Kind::TransactionAborted) {
            return {};
        }
        // The verdict must outlive the marker's note.
        all.transactional = false;
    }
    if (!casualty.cause) {
        casualty.cause =
            findCause(store, key, history, gone, *history.lineage.superseder(gone.epoch, gone.range.from));
    }
    // A record is not lost if an earlier copy is in the log, or if its client went on to send it again.
    OffsetSet missing(gone.range);
    for (const EarlierCopy& copy : earlierCopies(history, gone.epoch, gone.range)) {
        missing.remove(copy.range);
    }
    missing.remove(replacedOf(history, gone.epoch, gone.range));
    if (const auto unsearched = history.unsearched.find(gone.epoch); unsearched != history.unsearched.end()) {
        missing.remove(unsearched->second);
    }
    const Casualty::Cause& cause = *casualty.cause;
    std::vector<Loss> losses;
    const auto add = [&](Interval part, bool proved) {
        const Span span = gone.only(part);
        if (span.count > 0) {
            losses.push_back({{{store.nameOf(key), span.range.from, span.range.to, span.epoch},
                               span.count,
                               span.isDense(),
                               std::max(cause.time, span.last),
                               cause.why},
                              span.client,
                              store.names.text(span.clientId),
                              proved,
                              cause.kind,
                              span.acks,
                              cause.minInsyncReplicas,
                              span.node,
                              cause.newLeader});
        }
    };
    const OffsetSet doubted = doubtedOf(store, history, gone);
    for (const Interval part : missing.parts()) {
        for (const Interval sure : doubted.missingIn(part)) {
            add(sure, true);
        }
        for (const Interval unsure : doubted.parts()) {
            add(unsure.within(part), false);
        }
    }
    return losses;
}

void reviewLosses(Store& store, const PartitionKey& key, History& history) {
    if (std::exchange(history.mayHaveLost, false)) {
        collectCasualties(store, history);
    }
    // Once its epoch has left the lineage, a casualty cannot be judged again.
    const auto isTooOld = [&](LeaderEpoch epoch) { return history.lineage.find(epoch) == nullptr; };
    for (const Loss& loss : std::exchange(history.losses, {})) {
        if (isTooOld(loss.records.epoch)) {
            store.retire(loss);
        } else {
            countLoss(store, loss, -1);
        }
    }
    std::erase_if(history.casualties,
                  [&](const Casualty& each) { return isTooOld(each.acknowledged.epoch); });
    const size_t surplus = history.casualties.size() - std::min(history.casualties.size(), maxCasualties);
    for (size_t at = 0; at < history.casualties.size(); ++at) {
        for (Loss& loss : judge(store, key, history, history.casualties[at])) {
            countLoss(store, loss, 1);
            if (at < surplus) {
                store.retire(loss);
            } else {
                history.losses.push_back(std::move(loss));
            }
        }
    }
    history.casualties.erase(history.casualties.begin(),
                             history.casualties.begin() + static_cast<ptrdiff_t>(surplus));
    history.casualties.shrink_to_fit();
}

} // namespace vitrine::trace
