// What was fetched, what was fetched again, and what a group committed past without fetching it.

#include "core/observe/trace/judge.h"

namespace vitrine::trace {

using cluster::phrase;
using cluster::ReadCounts;

namespace {

constexpr size_t maxReaders = 256;
constexpr size_t maxSkips = 512;

/// Returns how many of its records the reader had fetched before.
int64_t noteFetch(Store& store, History& history, Reader& reader, const Span& fetch, bool timesDelivery) {
    int64_t again = 0;
    OffsetSet& fetched = reader.fetched;
    history.lineage.walk(fetch.epoch, fetch.range, [&](const Lineage::Epoch& epoch, Interval part) {
        // A leader that has been replaced may serve records whose offsets now hold others.
        const Offset end = history.lineage.endOf(epoch.epoch);
        history.doubt(part.within({end, noEnd}));
        part.to = std::min(part.to, end);
        again += fetched.countIn(part);
        if (timesDelivery) {
            for (const Interval fresh : fetched.missingIn(part)) {
                countDelivery(store, history, fetch, epoch.epoch, fresh);
            }
        }
        fetched.add(part);
    });
    history.doubt(fetched.shed());
    reader.position = fetch.range.to;
    reader.last = fetch.last;
    return again;
}

/// What a forgotten reader fetched, anybody may have.
template <typename Key>
Reader& readerOf(History& history, std::map<Key, Reader>& readers, Key key) {
    keepAtMost(
        readers, maxReaders, [](const Reader& reader) { return reader.last; },
        [&](const auto& entry) {
            if (std::is_same_v<Key, Name> || entry.second.isAnonymous) {
                for (const Interval part : entry.second.fetched.parts()) {
                    history.doubt(part);
                }
            }
        });
    return readers[key];
}

void addSkip(Store& store, History& history, Skip skip, Interval range) {
    if (range.empty()) {
        return;
    }
    skip.records.from = range.from;
    skip.records.to = range.to;
    skip.count = range.size();
    skip.why =
        (skip.deleted ? phrase("Events", "Group %1 had not reached offset %2 of %3 when the log was "
                                         "deleted up to offset %4, so it went on from there or later.")
                      : phrase("Events", "Group %1 jumped from offset %2 of %3 to offset %4, as a seek "
                                         "or auto.offset.reset=latest does."))
            .with(skip.group, range.from, skip.records.partition, range.to);
    store.tallies.add(skip.group, &ReadCounts::neverFetched, skip.count);
    store.grow(4 * sizeof(Skip));
    history.skips.push_back(std::move(skip));
}

/// The group has gone back for them.
void takeBackSkips(Store& store, History& history, const std::string& group, const Span& fetch) {
    const auto isFetched = [&](const Skip& skip) {
        const Interval met = fetch.range.within({skip.records.from, skip.records.to});
        return !met.empty() && skip.group == group &&
               history.lineage.epochAt(fetch.epoch, met.from) == skip.records.epoch;
    };
    if (std::ranges::none_of(history.skips, isFetched)) {
        return;
    }
    for (Skip& skip : std::exchange(history.skips, {})) {
        if (isFetched(skip)) {
            store.tallies.add(group, &ReadCounts::neverFetched, -skip.count);
            addSkip(store, history, skip, {skip.records.from, fetch.range.from});
            addSkip(store, history, skip, {fetch.range.to, skip.records.to});
        } else {
            history.skips.push_back(std::move(skip));
        }
    }
}

void removeMarkersAndAborted(const History& history, Interval range, OffsetSet& offsets) {
    const LeaderEpoch latest = history.lineage.latest();
    const auto isInLog = [&](const Span& span, Offset offset) {
        return history.lineage.epochAt(latest, offset) == span.epoch;
    };
    OffsetSet aborted;
    for (const Span& marker : history.markers) {
        if (marker.range.overlaps(range) && isInLog(marker, marker.range.to - 1)) {
            offsets.remove({marker.range.to - 1, marker.range.to});
            aborted.add(marker.kind == Kind::TransactionAborted ? marker.range : Interval{});
        }
    }
    // Other producers' records may lie within an aborted transaction.
    for (auto write = history.writes.begin(); !aborted.empty() && write != history.writes.end(); ++write) {
        if (write->isDense() && aborted.countIn(write->range) > 0 && isInLog(*write, write->range.from)) {
            const Span* marker = write->transactional
                                     ? history.markerAfter(write->producer, write->epoch, write->range.from)
                                     : nullptr;
            if (!write->transactional || (marker != nullptr && marker->kind == Kind::TransactionCommitted)) {
                aborted.remove(write->range.within({Offset{0}, history.lineage.endOf(write->epoch)}));
            }
        }
    }
    offsets.remove(aborted);
}

} // namespace

void countDelivery(Store& store, const History& history, const Span& fetch, LeaderEpoch epoch,
                   Interval part) {
    auto write = std::ranges::upper_bound(history.writes, std::pair(epoch, part.from), {}, &Span::place);
    write -= write != history.writes.begin() ? 1 : 0;
    for (; write != history.writes.end() && write->place() < std::pair(epoch, part.to); ++write) {
        if (const Span met = write->only(part); write->epoch == epoch && met.count > 0) {
            const Offset middle = met.range.from + met.range.size() / 2;
            store.delivery.records += met.count;
            store.delivery.totalMs +=
                met.count * std::max<int64_t>(fetch.timeAt(middle) - write->timeAt(middle), 0);
        }
    }
}

void takeFetch(Store& store, const PartitionKey& key, History& history, Span span) {
    const Store::Topic* topic = store.topic(key.first);
    const auto group = topic != nullptr ? store.clients.groupOf(span.client, topic->name) : std::nullopt;
    span.group = group ? store.names.of(*group) : noName;
    store.insert(history.fetches, span);
    // The lineage does not reach back that far, so no reader's set will hold these.
    if (history.lineage.epochAt(span.epoch, span.range.from) == noEpoch) {
        history.doubt(span.range);
    }

    Reader& client = readerOf(history, history.clients, span.client);
    client.isAnonymous = client.isAnonymous || !group;
    store.tallies.meterFetched(span.client, span.last, span.count);
    store.tallies.add(span.client, &ReadCounts::fetched, span.count);
    store.tallies.add(span.client, &ReadCounts::redelivered, noteFetch(store, history, client, span, !group));
    if (group) {
        Reader& reader = readerOf(history, history.groups, span.group);
        store.tallies.add(*group, &ReadCounts::fetched, span.count);
        store.tallies.add(*group, &ReadCounts::redelivered, noteFetch(store, history, reader, span, true));
        takeBackSkips(store, history, *group, span);
    }
}

void forgetFetchesFrom(History& history, Offset from) {
    const auto forget = [&](auto& readers) {
        for (auto& [key, reader] : readers) {
            if (!reader.fetched.empty()) {
                // A commit that is still to come may be for the records that were there.
                history.doubt({from, reader.fetched.parts().back().to});
                reader.fetched.remove({from, noEnd});
            }
        }
    };
    forget(history.clients);
    forget(history.groups);
    for (auto& [group, queue] : history.queues) {
        queue.end = std::min(queue.end, from);
    }
}

void endLife(History& history, Name group, Timestamp time) {
    // The new group's first fetches may have been told before this.
    OffsetSet since;
    for (std::vector<Span>* spans : {&history.fetches, &history.commits}) {
        for (Span& span : *spans) {
            if (span.group == group && span.last <= time) {
                span.livesAgo = static_cast<uint8_t>(std::min(span.livesAgo + 1, UINT8_MAX));
            } else if (span.group == group && span.kind == Kind::Fetched) {
                since.add(span.range);
            }
        }
    }
    if (since.empty()) {
        history.groups.erase(group);
    } else if (const auto reader = history.groups.find(group); reader != history.groups.end()) {
        for (const Interval part : since.missingIn({Offset{0}, noEnd})) {
            reader->second.fetched.remove(part);
        }
    }
}

void placeGroup(Store& store, History& history, Name group, Offset position, Timestamp time) {
    store.insert(history.commits,
                 {.range = {position, position}, .first = time, .last = time, .group = group});
}

// The last coordinator may have ended before it could note a commit, even the group's first. Nobody knows
// whether a member made it or a tool, so what it passed is a gap.
void doubtUnnotedCommits(Store& store, History& history, Name group, Offset position, Timestamp time) {
    const auto last =
        std::ranges::find(history.commits.rbegin(), history.commits.rend(), group, &Span::group);
    const Offset known = last != history.commits.rend() && last->livesAgo == 0 ? last->range.to : Offset{0};
    if (position == known) {
        return;
    }
    OffsetSet passed(Interval{known, position});
    if (const auto own = history.groups.find(group); own != history.groups.end()) {
        passed.remove(own->second.fetched);
    }
    for (const Interval part : passed.parts()) {
        history.doubt(part);
    }
    placeGroup(store, history, group, position, time);
}

void judgeCommit(Store& store, const PartitionKey& key, History& history, const Span& commit) {
    // A tool that moves a group does so on purpose. A consumer without membership commits in the same way,
    // but it fetches too. So does a member, which may share its process and its client id with the tool.
    const bool isTool =
        commit.commit == notes::Commit::Kind::FromOutside &&
        (!history.clients.contains(commit.client) || store.clients.mayHaveJoined(commit.client));
    const std::string group = store.names.text(commit.group);
    if (isTool || group.empty() || history.blindUntil) {
        return;
    }
    OffsetSet passed(commit.range);
    if (const auto own = history.groups.find(commit.group); own != history.groups.end()) {
        passed.remove(own->second.fetched);
    }
    passed.remove(history.unsure);
    passed.remove(history.cleaned);
    if (passed.empty()) {
        return;
    }
    for (const auto& [name, reader] : history.groups) {
        if (store.names.text(name).empty()) {
            passed.remove(reader.fetched);
        }
    }
    for (const auto& [client, reader] : history.clients) {
        if (store.clients.find(client) != nullptr ? store.clients.mayReadFor(client, group)
                                                  : reader.isAnonymous) {
            passed.remove(reader.fetched);
        }
    }
    for (const Skip& skip : history.skips) {
        if (skip.group == group) {
            passed.remove(
                {skip.records.from, std::min(skip.records.to, history.lineage.endOf(skip.records.epoch))});
        }
    }
    if (!passed.empty()) {
        removeMarkersAndAborted(history, commit.range, passed);
    }
    Skip skip{{.time = commit.last}, group, commit.client, store.names.text(commit.clientId)};
    skip.records.partition = store.nameOf(key);
    for (const Interval range : passed.parts()) {
        history.lineage.walk(
            history.lineage.latest(), range, [&](const Lineage::Epoch& epoch, Interval part) {
                // Records from before the trace began may have been fetched then.
                if (epoch.leader != noNode) {
                    part.to = std::min(part.to, epoch.visibleEnd);
                    skip.records.epoch = epoch.epoch;
                    skip.deleted = true;
                    addSkip(store, history, skip, part.within({Offset{0}, epoch.deletedEnd}));
                    skip.deleted = false;
                    addSkip(store, history, skip, part.within({epoch.deletedEnd, noEnd}));
                }
            });
    }
    if (history.skips.size() > maxSkips) {
        const auto kept = history.skips.end() - maxSkips / 2;
        std::for_each(history.skips.begin(), kept, [&](const Skip& old) {
            history.doubt({old.records.from, old.records.to});
            store.retire(old);
        });
        history.skips.erase(history.skips.begin(), kept);
    }
}

} // namespace vitrine::trace
