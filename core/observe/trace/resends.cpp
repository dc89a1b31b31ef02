// Finds the records that a client sent again after a reply that it did not get, and which of them are stored
// twice.

#include "core/base/random.h"
#include "core/observe/trace/judge.h"

namespace vitrine::trace {

using protocol::BatchView;

namespace {

constexpr size_t maxSuspects = 256;
constexpr size_t maxResends = 512;
constexpr int64_t maxRecordsOfSuspect = 100'000;
/// librdkafka's `message.timeout.ms`, which is the longest that a common client retries by default.
constexpr int64_t retriesEndMs = 300'000;
/// By then the other brokers have told of the writes before it.
constexpr int64_t orderKnownMs = 200;
/// What opening a log and looking at a batch count as, in bytes.
constexpr int64_t costOfScan = 32'768;
constexpr int64_t costOfBatch = 256;
constexpr int64_t costOfRecord = 32;
/// Packed or unpacked. The search runs in the supervisor's loop, which a larger one would hold up.
constexpr size_t largestSearchedBatch = size_t{8} << 20;

/// Other libraries keep a record's timestamp when they retry. These two stamp each attempt anew.
bool restamps(const cluster::Client* client) {
    return client != nullptr && (client->library == "sarama" || client->library == "kafkajs");
}

/// Calls `visit(offset, fingerprint)` for each record.
void fingerprint(BatchView batch, const Suspect& suspect, const auto& visit) {
    Bytes asSent;
    if (batch.timestampType() == protocol::TimestampType::LogAppendTime) {
        asSent = batch.bytes();
        protocol::BatchEditor(asSent).setMaxTimestamp(protocol::TimestampType::CreateTime, 0);
        batch = BatchView(asSent);
    }
    for (protocol::RecordReader reader(batch); const protocol::Record* record = reader.next();) {
        auto hash = static_cast<uint64_t>(suspect.isRestamped ? 0 : record->timestamp);
        const auto add = [&](std::optional<ByteView> bytes) {
            hash =
                stableHash(bytes.value_or(""), hash * 0x9e3779b97f4a7c15 + (bytes ? bytes->size() + 1 : 0));
        };
        add(record->key);
        add(record->value);
        for (const protocol::RecordHeader& header : record->headers) {
            add(header.key);
            add(header.value);
        }
        visit(record->offset, hash);
    }
}

class Search {
public:
    Search(Store& store, const PartitionKey& key, History& history, int64_t& allowance)
        : store_(store), history_(history), name_(store.nameOf(key)), allowance_(allowance) {}

    bool hasFound() const { return hasFound_; }
    /// The rests of suspects that turned out to be several batches.
    std::vector<Span> rests;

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
            if (suspect.fingerprints.empty() && !load(suspect)) {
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
    /// Visits the batches of `epoch` that overlap `range`, while `visit` returns true. They are read from the
    /// broker that wrote them or, if that has them no more, from today's leader.
    void scan(NodeId writer, LeaderEpoch epoch, Interval range,
              const std::function<bool(inspect::Logs::Batch&)>& visit) {
        const auto& epochs = history_.lineage.epochs();
        for (const NodeId node : {writer, epochs.empty() ? noNode : epochs.back().leader}) {
            if (node == noNode || range.empty()) {
                continue;
            }
            allowance_ -= costOfScan;
            const auto each = [&](inspect::Logs::Batch& batch) {
                const BatchView header = batch.header();
                if (header.leaderEpoch() != epoch || header.baseOffset() >= range.to) {
                    return false;
                }
                allowance_ -= costOfBatch;
                const Offset next = header.nextOffset();
                range.to = visit(batch) ? range.to : next;
                range.from = next;
                return !range.empty();
            };
            store_.readLogs(node, [&](inspect::Logs& logs) {
                try {
                    logs.scan(name_, range.from, each);
                } catch (const std::runtime_error&) {
                    // Its broker is changing the files, or they are damaged. What was not read proves
                    // nothing.
                    history_.doubt(range);
                }
            });
        }
    }

    /// As `fingerprint`, and charges for it. False for a batch that is too large, which becomes a gap.
    bool read(inspect::Logs::Batch& batch, const Suspect& suspect, const auto& visit) {
        const Interval range{batch.header().baseOffset(), batch.header().nextOffset()};
        if (batch.header().size() > largestSearchedBatch) {
            history_.doubt(range);
            return false;
        }
        const BatchView whole = batch.whole();
        allowance_ -= static_cast<int64_t>(whole.size());
        if (whole.compression() != protocol::Compression::None && whole.recordCount() > 0) {
            const ByteView packed = whole.bytes().substr(BatchView::headerSize);
            try {
                allowance_ -=
                    std::ssize(protocol::decompress(whole.compression(), packed, largestSearchedBatch));
            } catch (const DecodeError&) {
                allowance_ -= static_cast<int64_t>(largestSearchedBatch);
                history_.doubt(range);
                return false;
            }
        }
        allowance_ -= whole.recordCount() * costOfRecord;
        fingerprint(whole, suspect, visit);
        return true;
    }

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

    /// What the client wrote before `batch`, oldest first, on other connections while that one was open.
    std::vector<Span> overtakers(const Span& batch) const {
        const auto end = std::ranges::lower_bound(history_.writes, batch.place(), {}, &Span::place);
        const std::span recent(end - std::min<ptrdiff_t>(end - history_.writes.begin(), 1024), end);
        Timestamp since = batch.first - retriesEndMs;
        for (const Span& span : history_.replicas) {
            const bool isStart =
                span.kind == Kind::Opened && span.node == batch.node && span.first < batch.first;
            since = isStart ? std::max(since, span.first) : since;
        }
        std::vector<Span> writes;
        bool isOpen = false;
        for (const Span& write : recent) {
            if (write.client != batch.client || write.last < since) {
                continue;
            }
            // Since its start, a broker has numbered its connections in their order.
            const bool isSameBroker = write.node == batch.node;
            isOpen = isOpen || (isSameBroker && write.connection >= batch.connection);
            if (isOpen && (!isSameBroker || write.connection > batch.connection)) {
                writes.push_back(write);
            }
        }
        return writes;
    }

    /// A request that is held up may be carried out after its retry. False if there is nothing to search for.
    bool lookBack(Suspect& suspect) {
        const Span& batch = suspect.batch;
        const std::vector<Span> writes = overtakers(batch);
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
            scan(write.node, write.epoch, write.range, [&](inspect::Logs::Batch& earlier) {
                read(earlier, suspect, [&](Offset offset, uint64_t hash) {
                    --unread;
                    if (found < suspect.fingerprints.size() && hash == suspect.fingerprints[found]) {
                        recordLate(batch, batch.range.from + static_cast<int64_t>(found++),
                                   write.only({offset, offset + 1}));
                    }
                });
                return allowance_ > 0;
            });
        }
        if (unread > 0 && found < suspect.fingerprints.size()) {
            history_.doubt(batch.range);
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
        std::optional<uint64_t> before;
        const Lineage::Epoch* own = history_.lineage.find(span.epoch);
        const Offset from =
            own != nullptr && own->start < span.range.from ? span.range.from - 1 : span.range.from;
        scan(span.node, span.epoch, {from, span.range.from + 1}, [&](inspect::Logs::Batch& batch) {
            const BatchView header = batch.header();
            if (header.baseOffset() < span.range.from) {
                return read(batch, suspect, [&](Offset /*offset*/, uint64_t hash) { before = hash; });
            }
            return header.recordCount() == header.lastOffsetDelta() + 1 &&
                   header.recordCount() <= maxRecordsOfSuspect &&
                   read(batch, suspect,
                        [&](Offset /*offset*/, uint64_t hash) { suspect.fingerprints.push_back(hash); });
        });
        store_.grow(suspect.fingerprints.capacity() * sizeof(uint64_t));
        const Offset end = span.range.from + std::ssize(suspect.fingerprints);
        if (!suspect.fingerprints.empty() && end < span.range.to) {
            rests.push_back(span.only({end, noEnd}));
            span = span.only({span.range.from, end});
        }
        // A client that was repeating itself anyway may well go on to. But a retry repeats too.
        const bool repeats =
            std::ranges::all_of(suspect.fingerprints, [&](uint64_t each) { return each == before; });
        if (suspect.fingerprints.empty() || (repeats && !isCopy(span.epoch, span.range.from))) {
            history_.doubt(span.range.within({Offset{0}, history_.lineage.endOf(span.epoch)}));
            return false;
        }
        return true;
    }

    void compare(Suspect& suspect, const std::vector<Span>& writes) {
        const LeaderEpoch epoch = writes.front().epoch;
        const Interval all{writes.front().range.from, writes.back().range.to};
        const int64_t allowanceBefore = allowance_;
        suspect.next = {epoch, all.to};
        auto write = writes.begin();
        scan(write->node, epoch, all, [&](inspect::Logs::Batch& batch) {
            const Offset base = batch.header().baseOffset();
            while (write->range.to <= base) {
                ++write;
            }
            if (!write->range.contains(base)) {
                return true;
            }
            const bool isRead = read(
                batch, suspect, [&](Offset offset, uint64_t hash) { meet(suspect, *write, offset, hash); });
            if (!isRead && suspect.isRestamped) {
                acquit(suspect);
            }
            if (allowance_ <= 0) {
                suspect.next.second = batch.header().nextOffset();
            }
            return allowance_ > 0 && !suspect.isOver();
        });
        suspect.allowance -= allowanceBefore - allowance_;
    }

    void meet(Suspect& suspect, const Span& write, Offset offset, uint64_t hash) {
        const bool isEqual = !suspect.isOver() && hash == suspect.fingerprints[suspect.found];
        if (suspect.isOver() || !(isEqual || suspect.isRestamped) || isCopy(write.epoch, offset)) {
            return;
        }
        // Less than any library's backoff.
        constexpr int64_t pipelinedMs = 20;
        const Span& batch = suspect.batch;
        const bool wasPipelined = write.epoch == batch.epoch && write.connection == batch.connection &&
                                  write.first <= batch.last + pipelinedMs;
        if (isEqual) {
            record(suspect, write, offset);
        } else if (!wasPipelined) {
            acquit(suspect);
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
        Resend* last = history_.resends.empty() ? nullptr : &history_.resends.back();
        if (suspect.found > 1 && last != nullptr && last->epoch == write.epoch && last->copy.to == copy &&
            last->original.epoch == suspect.batch.epoch && last->original.range.to == original) {
            last->copy.to = copy + 1;
            last->original.range.to = original + 1;
            ++last->original.count;
        } else {
            history_.resends.push_back({suspect.batch.only({original, original + 1}),
                                        write.epoch,
                                        {copy, copy + 1},
                                        write.timeAt(copy)});
            store_.grow(2 * sizeof(Resend));
        }
        countUnread(suspect.batch, 1);
    }

    Store& store_;
    History& history_;
    const TopicPartition name_;
    int64_t& allowance_;
    bool hasFound_ = false;
};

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

// A producer that aborts a transaction may well send the same records in the next.
void suspect(History& history, const Span& batch) {
    const bool isKnown = std::ranges::any_of(
        history.suspects, [&](const Suspect& each) { return each.batch.place() == batch.place(); });
    if (batch.transactional || batch.client == cluster::noClient || isKnown) {
        return;
    }
    if (history.suspects.size() >= maxSuspects) {
        history.doubt(history.suspects.front().batch.range);
        history.suspects.erase(history.suspects.begin());
    }
    history.suspects.push_back({.batch = batch, .next = {batch.epoch, batch.range.to}});
}

bool searchForResends(Store& store, const PartitionKey& key, History& history, int64_t& allowance) {
    // In the order of writing, so that each of several retries is taken for a copy of the one before it.
    std::ranges::stable_sort(history.suspects, {}, [](const Suspect& each) { return each.batch.place(); });
    Search search(store, key, history, allowance);
    std::vector<Suspect> open;
    for (Suspect& each : history.suspects) {
        if (!search.advance(each)) {
            open.push_back(std::move(each));
        }
    }
    history.suspects = std::move(open);
    for (const Span& rest : search.rests) {
        suspect(history, rest);
    }
    return search.hasFound();
}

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
