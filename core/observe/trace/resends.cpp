// Finds the records that a client sent again after a reply that it did not get.

#include "core/observe/trace/fingerprints.h"
#include "core/observe/trace/judge.h"

namespace vitrine::trace {

using protocol::BatchView;

namespace {

constexpr int64_t maxRecordsOfSuspect = 100'000;
/// By then the other brokers have told of the writes before it.
constexpr int64_t orderKnownMs = 200;

/// Other libraries keep a record's timestamp when they retry. These two stamp each attempt anew.
bool restamps(const cluster::Client* client) {
    return client != nullptr && (client->library == "sarama" || client->library == "kafkajs");
}

class Search {
public:
    Search(Store& store, const PartitionKey& key, History& history, int64_t& allowance)
        : store_(store), history_(history), logs_(store, key, history, allowance), allowance_(allowance) {}

    bool hasFound() const { return hasFound_; }
    /// The rests of suspects that turned out to be several batches.
    std::vector<Suspect> rests;

    /// Returns whether the search for it is over.
    bool advance(Suspect& suspect) {
        if (allowance_ <= 0 || suspect.batch.last + orderKnownMs > store_.now) {
            return false;
        }
        if (!std::exchange(suspect.hasLookedBack, true) && !lookBack(suspect)) {
            return true;
        }
        while (allowance_ > 0) {
            const std::vector<Span> writes = nextWrites(suspect);
            if (writes.empty()) {
                return store_.now > suspect.batch.last + retriesEndMs;
            }
            if (!suspect.isLoaded() && !load(suspect)) {
                return true;
            }
            compare(suspect, writes);
            if (suspect.isOver()) {
                return true;
            }
        }
        return false;
    }

private:
    /// The client's next writes, as far as they are of one epoch.
    std::vector<Span> nextWrites(Suspect& suspect) {
        const Span& batch = suspect.batch;
        auto at = std::ranges::upper_bound(history_.writes, suspect.next, {}, &Span::place);
        at -= at != history_.writes.begin() ? 1 : 0;
        std::vector<Span> writes;
        for (; at != history_.writes.end() && at->last + orderKnownMs <= store_.now; ++at) {
            if (std::pair(at->epoch, at->range.to) <= suspect.next) {
                continue;
            }
            if (!writes.empty() && (at->epoch != writes.front().epoch || writes.size() == 1024)) {
                break;
            }
            // Without any reply, the connection is dead. What else came on it was sent before the retry.
            const bool wasPipelined = batch.error == ErrorCode::None && at->epoch == batch.epoch &&
                                      at->connection == batch.connection;
            if (at->client != batch.client || wasPipelined || !at->isDense()) {
                // Among merged writes, it is not known which records are this client's.
                history_.doubt(at->client == batch.client && !at->isDense() ? at->range : Interval{});
                suspect.next = writes.empty()
                                   ? std::max(suspect.next, std::pair(at->epoch, at->range.from + 1))
                                   : suspect.next;
            } else {
                writes.push_back(at->epoch == suspect.next.first ? at->only({suspect.next.second, noEnd})
                                                                 : *at);
            }
        }
        return writes;
    }

    /// A request that is held up may be carried out after its retry. False if there is nothing to search for.
    bool lookBack(Suspect& suspect) {
        const Span& batch = suspect.batch;
        const std::vector<Span> writes = overtakers(history_, batch);
        if (writes.empty() || !load(suspect)) {
            return writes.empty();
        }
        size_t found = 0;
        int64_t unread = 0;
        for (const Span& write : writes) {
            unread += write.count;
            if (suspect.isRestamped || !write.isDense() || allowance_ <= 0 ||
                found == suspect.fingerprints.size()) {
                continue;
            }
            logs_.scan(write.node, write.epoch, write.range, [&](inspect::Logs::Batch& earlier) {
                logs_.read(earlier, suspect, [&](Offset offset, Fingerprint print) {
                    --unread;
                    if (found < suspect.fingerprints.size() && print.whole == suspect.fingerprints[found]) {
                        recordLate(batch, batch.range.from + static_cast<int64_t>(found++),
                                   write.only({offset, offset + 1}));
                    }
                });
                return allowance_ > 0;
            });
        }
        if (unread > 0 && found < suspect.fingerprints.size()) {
            history_.doubt(batch.range);
            leaveUnsearched(suspect);
            // If its retry was among the writes that no leader kept, that record is in the log after all.
            for (const Span& write : writes) {
                if (const Interval gone = write.range.within({history_.lineage.endOf(write.epoch), noEnd});
                    !gone.empty()) {
                    leaveUnsearched(write.epoch, gone);
                }
            }
        }
        return true;
    }

    void recordLate(const Span& batch, Offset copy, const Span& retry) {
        if (isCopy(batch.epoch, copy)) {
            return;
        }
        Resend* last = history_.resends.empty() ? nullptr : &history_.resends.back();
        if (last != nullptr && last->lateAt != noNode && last->epoch == batch.epoch &&
            last->copy.to == copy && last->original.epoch == retry.epoch &&
            last->original.range.to == retry.range.from) {
            last->copy.to = copy + 1;
            last->original.range.to = retry.range.to;
            ++last->original.count;
        } else {
            history_.resends.push_back({retry, batch.epoch, {copy, copy + 1}, batch.last, batch.node});
            store_.grow(2 * sizeof(Resend));
        }
        countUnread(batch, 1);
    }

    /// False if there is nothing to search for.
    bool load(Suspect& suspect) {
        Span& span = suspect.batch;
        suspect.isRestamped = restamps(store_.clients.find(span.client));
        // A leader that has an idempotent producer's batch recognises its retry.
        const bool isRecognised =
            span.producer != noProducer && span.range.to <= history_.lineage.endOf(span.epoch);
        if (suspect.patience && (suspect.isRestamped || isRecognised)) {
            return false;
        }
        if (span.kind != Kind::Doubted && span.producer != noProducer && wasAcknowledged(history_, span)) {
            span.kind = Kind::Doubted;
        }
        std::optional<Fingerprint> before;
        bool beginsAsBefore = false;
        const Lineage::Epoch* own = history_.lineage.find(span.epoch);
        const Offset from =
            own != nullptr && own->start < span.range.from ? span.range.from - 1 : span.range.from;
        Offset end = span.range.from;
        logs_.scan(span.node, span.epoch, {from, span.range.from + 1}, [&](inspect::Logs::Batch& batch) {
            const BatchView header = batch.header();
            end = header.nextOffset();
            if (header.baseOffset() < span.range.from) {
                return logs_.read(batch, suspect,
                                  [&](Offset /*offset*/, Fingerprint print) { before = print; });
            }
            return header.recordCount() == header.lastOffsetDelta() + 1 &&
                   header.recordCount() <= maxRecordsOfSuspect &&
                   logs_.read(batch, suspect, [&](Offset /*offset*/, Fingerprint print) {
                       beginsAsBefore |=
                           suspect.fingerprints.empty() && before && before->content == print.content;
                       suspect.fingerprints.push_back(print.whole);
                   });
        });
        store_.grow(suspect.fingerprints.capacity() * sizeof(uint64_t));
        if (span.range.from < end && end < span.range.to) {
            rests.push_back({.batch = span.only({end, noEnd}),
                             .next = suspect.next,
                             .hasLookedBack = suspect.patience.has_value(),
                             .patience = suspect.patience});
            span = span.only({span.range.from, end});
        }
        if (suspect.patience && suspect.fingerprints.empty()) {
            suspect.goneWrittenAt = timeOfWriting(history_, span);
            return true;
        }
        // A client that was repeating itself anyway may well go on to. But a retry repeats too.
        if (suspect.patience) {
            return !beginsAsBefore || isCopy(span.epoch, span.range.from);
        }
        const bool repeats = std::ranges::all_of(
            suspect.fingerprints, [&](uint64_t each) { return before && each == before->whole; });
        if (suspect.fingerprints.empty() || (repeats && !isCopy(span.epoch, span.range.from))) {
            history_.doubt(span.range.within({Offset{0}, history_.lineage.endOf(span.epoch)}));
            leaveUnsearched(suspect);
            return false;
        }
        return true;
    }

    void leaveUnsearched(LeaderEpoch epoch, Interval range) {
        OffsetSet& offsets = history_.unsearched[epoch];
        offsets.add(range);
        offsets.add(offsets.shed());
        store_.grow(sizeof(Span));
        hasFound_ = true;
    }

    /// A retry of it may go unnoticed, which would also be a copy of its own earlier copies.
    void leaveUnsearched(const Suspect& suspect) {
        const Span& batch = suspect.batch;
        if (batch.kind == Kind::Doubted) {
            leaveUnsearched(batch.epoch, batch.range);
        }
        for (const EarlierCopy& copy : earlierCopies(history_, batch.epoch, batch.range)) {
            leaveUnsearched(copy.epoch, {copy.offset, copy.offset + copy.range.size()});
        }
    }

    void compare(Suspect& suspect, const std::vector<Span>& writes) {
        const LeaderEpoch epoch = writes.front().epoch;
        const Interval all{writes.front().range.from, writes.back().range.to};
        const int64_t allowanceBefore = allowance_;
        suspect.next = {epoch, all.to};
        // What seemed to be a new record may have turned out to be the retry of another batch.
        if (suspect.passedAt && isCopy(suspect.passedAt->first, suspect.passedAt->second)) {
            suspect.passedAt.reset();
        }
        OffsetSet unread;
        for (const Span& each : writes) {
            unread.add(each.range);
        }
        auto write = writes.begin();
        logs_.scan(write->node, epoch, all, [&](inspect::Logs::Batch& batch) {
            const Offset base = batch.header().baseOffset();
            while (write->range.to <= base) {
                ++write;
            }
            if (!write->range.contains(base)) {
                return true;
            }
            const bool isRead = logs_.read(batch, suspect, [&](Offset offset, Fingerprint print) {
                suspect.goneWrittenAt ? meetForGone(suspect, print.stamped)
                                      : meet(suspect, *write, offset, print);
            });
            if (isRead) {
                unread.remove({base, batch.header().nextOffset()});
            } else if (suspect.isRestamped) {
                acquit(suspect);
            }
            if (allowance_ <= 0) {
                suspect.next.second = batch.header().nextOffset();
            }
            return allowance_ > 0 && !suspect.isOver();
        });
        // What was deleted or truncated before it could be read may have been the retry.
        const auto [lastEpoch, end] = suspect.passedAt.value_or(suspect.next);
        unread.remove({lastEpoch == epoch ? end : Offset{0}, noEnd});
        if (!unread.empty() && !suspect.isOver() && !suspect.patience) {
            leaveUnsearched(suspect);
            for (const Interval part : unread.parts()) {
                leaveUnsearched(epoch, part);
            }
        }
        suspect.allowance -= allowanceBefore - allowance_;
    }

    /// A retry keeps its timestamps, so only a record that is as old as the batch can be one.
    void meetForGone(Suspect& suspect, Timestamp stamped) {
        if (suspect.isOver()) {
            return;
        }
        --*suspect.patience;
        if (stamped <= suspect.goneWrittenAt) {
            leaveUnsearched(suspect);
            suspect.patience = 0;
        }
    }

    void meet(Suspect& suspect, const Span& write, Offset offset, const Fingerprint& print) {
        const bool isEqual = !suspect.isOver() && print.whole == suspect.fingerprints[suspect.found];
        if (!isEqual && suspect.patience > 0) {
            --*suspect.patience;
        }
        const bool tellsNothing = !isEqual && !suspect.isRestamped && suspect.passedAt;
        if (suspect.isOver() || tellsNothing || isCopy(write.epoch, offset)) {
            return;
        }
        // Less than any library's backoff.
        constexpr int64_t pipelinedMs = 20;
        const Span& batch = suspect.batch;
        const bool wasPipelined = write.epoch == batch.epoch && write.connection == batch.connection &&
                                  write.first <= batch.last + pipelinedMs;
        if (isEqual) {
            record(suspect, write, offset);
        } else if (!wasPipelined && suspect.isRestamped) {
            acquit(suspect);
        } else if (!wasPipelined && print.stamped > batch.last) {
            // An older record may have failed together with the batch, and be retried ahead of it.
            suspect.passedAt = {write.epoch, offset};
        }
    }

    /// Without timestamps, equal records are weak evidence. So the whole batch must be what its client wrote
    /// next.
    void acquit(Suspect& suspect) {
        const Span& batch = suspect.batch;
        std::erase_if(history_.resends, [&](const Resend& each) {
            return each.original.epoch == batch.epoch && each.original.range.overlaps(batch.range);
        });
        countUnread(batch, -static_cast<int64_t>(suspect.found));
        suspect.allowance = 0;
    }

    /// A client that sends acknowledged records again did not get the reply after all.
    void countUnread(const Span& batch, int64_t records) {
        if (batch.kind == Kind::Doubted) {
            store_.tallies.add(batch.client, store_.names.text(batch.clientId),
                               &cluster::WriteCounts::acknowledged, -records);
        }
        hasFound_ = hasFound_ || records != 0;
    }

    bool isCopy(LeaderEpoch epoch, Offset offset) const {
        return std::ranges::any_of(history_.resends, [&](const Resend& each) {
            return each.epoch == epoch && each.copy.contains(offset);
        });
    }

    void record(Suspect& suspect, const Span& write, Offset copy) {
        const Offset original = suspect.batch.range.from + static_cast<int64_t>(suspect.found++);
        // On an older connection, it is an earlier attempt that was held up, and the client may have read the
        // reply.
        const bool isLate = !suspect.isRestamped && write.epoch == suspect.batch.epoch &&
                            write.connection < suspect.batch.connection;
        const NodeId lateAt = isLate ? write.node : noNode;
        Resend* last = history_.resends.empty() ? nullptr : &history_.resends.back();
        if (suspect.found > 1 && last != nullptr && last->lateAt == lateAt && last->epoch == write.epoch &&
            last->copy.to == copy && last->original.epoch == suspect.batch.epoch &&
            last->original.range.to == original) {
            last->copy.to = copy + 1;
            last->original.range.to = original + 1;
            ++last->original.count;
        } else {
            history_.resends.push_back({suspect.batch.only({original, original + 1}),
                                        write.epoch,
                                        {copy, copy + 1},
                                        write.timeAt(copy),
                                        lateAt});
            store_.grow(2 * sizeof(Resend));
        }
        countUnread(suspect.batch, isLate ? 0 : 1);
        hasFound_ = true;
    }

    Store& store_;
    History& history_;
    FingerprintReader logs_;
    int64_t& allowance_;
    bool hasFound_ = false;
};

} // namespace

bool searchForResends(Store& store, const PartitionKey& key, History& history, int64_t& allowance) {
    // In the order of writing, so that each of several retries is taken for a copy of the one before it.
    std::ranges::stable_sort(history.suspects, {}, [](const Suspect& each) { return each.batch.place(); });
    Search search(store, key, history, allowance);
    for (auto next = std::exchange(history.suspects, {}); !next.empty();
         next = std::exchange(search.rests, {})) {
        for (Suspect& each : next) {
            if (!search.advance(each)) {
                keep(history, std::move(each));
            }
        }
    }
    return search.hasFound();
}

} // namespace vitrine::trace
