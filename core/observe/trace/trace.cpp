#include "core/observe/trace/trace.h"

#include "core/events/client_notes.h"
#include "core/observe/trace/judge.h"
#include "core/observe/trace/story.h"

#include <deque>
#include <ranges>
#include <set>

namespace vitrine::trace {
namespace {

constexpr int64_t reviewPeriodMs = 100;
/// What one review may read of the logs, so that it takes a few milliseconds.
constexpr int64_t bytesPerReview = int64_t{4} << 20;
constexpr size_t maxUnjudgedCommits = 8192;
/// What a note may add to a history, beside its span.
constexpr size_t bytesBesideSpan = 128;

template <typename Each>
std::vector<Each> allOf(const Store& store, std::vector<Each> old, std::vector<Each> History::* list) {
    for (const auto& [key, history] : store.histories) {
        old.insert(old.end(), (history.*list).begin(), (history.*list).end());
    }
    return old;
}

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

struct Trace::Parts {
    struct Broker {
        /// 0 while it does not run.
        int64_t pid = 0;
        /// The last `Inherited` note, which a `Led` or another follows.
        notes::Range inherited;
        /// The append that its last process did not finish.
        std::optional<std::pair<PartitionKey, Span>> interrupted;
    };

    struct Caller {
        uint64_t connection = UINT64_MAX;
        cluster::ClientKey client = cluster::noClient;
        Name clientId = noName;
    };

    Parts(const clients::Clients& clients, ReadLogs readLogs, size_t bytes)
        : store(clients, std::move(readLogs), bytes) {}

    void identify(Span& span, uint64_t connection);
    void take(NodeId node, const notes::Range& note);
    void takeOfProducer(const PartitionKey& key, History& history, const Span& span);
    void takeEpoch(const PartitionKey& key, History& history, const notes::Range& note, NodeId node);
    void takeOfReplica(const PartitionKey& key, History& history, const Span& span);
    void take(NodeId node, const notes::Commit& commit);
    void takeStepBack(const PartitionKey& key, const notes::Commit& commit);
    /// What `node` has written and not answered, it will never answer.
    void leaveUnanswered(const PartitionKey& key, History& history, NodeId node, Timestamp time);
    void reviewAfter(const PartitionKey& key, Timestamp evidence) {
        due.try_emplace(key, evidence + settleMs);
    }
    void judgeOldestCommit();
    void review();

    Store store;
    std::map<NodeId, Broker> brokers;
    /// When each partition's losses and duplicates are to be reviewed.
    std::map<PartitionKey, Timestamp> due;
    std::set<PartitionKey> withSuspects;
    /// Each with the time at which it is due.
    std::deque<std::tuple<Timestamp, PartitionKey, Span>> unjudged;
    Timestamp nextReview = 0;
    /// Those of the notes that are being taken, by the low bits of their connections.
    std::array<Caller, 16> callers;
};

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

void Trace::Parts::take(NodeId node, const notes::Commit& commit) {
    using How = notes::Commit::Kind;
    const auto key = store.keyOf(commit.partition);
    if (!key) {
        return;
    }
    if (commit.to <= std::max(commit.from, Offset{0})) {
        takeStepBack(*key, commit);
        return;
    }
    if (commit.kind == How::Found) {
        if (History* history = store.find(*key)) {
            doubtUnnotedCommits(store, *history, store.names.of(notes::shortened(commit.group)), commit.to,
                                commit.time);
        }
        return;
    }
    Span span{.range = {std::max(commit.from, Offset{0}), commit.to},
              .first = commit.time,
              .last = commit.time,
              .node = node,
              .group = store.names.of(notes::shortened(commit.group)),
              .member = store.names.of(notes::shortened(commit.member)),
              .generation = commit.generation,
              .commit = commit.kind,
              .isFirst = commit.from == noOffset};
    span.count = span.range.size();
    if (commit.connection) {
        identify(span, *commit.connection);
    }
    store.insert(store.historyOf(*key).commits, span);
    if (!span.isFirst && commit.kind != How::Rewind) {
        unjudged.emplace_back(commit.time + settleMs, *key, span);
    }
    if (unjudged.size() > maxUnjudgedCommits) {
        judgeOldestCommit();
    }
}

void Trace::Parts::takeStepBack(const PartitionKey& key, const notes::Commit& commit) {
    History* history = store.find(key);
    const Name group = store.names.find(notes::shortened(commit.group));
    if (history == nullptr || group == noName) {
        return;
    }
    if (commit.kind == notes::Commit::Kind::Removed) {
        // Its last commits must be judged by what it had fetched.
        std::erase_if(unjudged, [&](const auto& entry) {
            const auto& [time, partition, span] = entry;
            const bool isOwn = partition == key && span.group == group;
            if (isOwn) {
                judgeCommit(store, key, *history, span);
            }
            return isOwn;
        });
        endLife(*history, group, commit.time);
        return;
    }
    placeGroup(store, *history, group, commit.to, commit.time);
    if (const auto reader = history->groups.find(group);
        reader != history->groups.end() && commit.to < commit.from && reader->second.last <= commit.time) {
        reader->second.position = commit.to;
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

void Trace::Parts::judgeOldestCommit() {
    const auto& [time, key, commit] = unjudged.front();
    if (History* history = store.find(key)) {
        judgeCommit(store, key, *history, commit);
    }
    unjudged.pop_front();
}

void Trace::Parts::review() {
    while (!unjudged.empty() && std::get<0>(unjudged.front()) <= store.now) {
        judgeOldestCommit();
        store.keepToBudget();
    }
    int64_t allowance = bytesPerReview;
    std::erase_if(withSuspects, [&](const PartitionKey& key) {
        History* history = store.find(key);
        if (history != nullptr && store.topic(key.first) != nullptr &&
            searchForResends(store, key, *history, allowance)) {
            due.try_emplace(key, store.now);
        }
        return history == nullptr || history->suspects.empty();
    });
    std::erase_if(due, [&](const auto& entry) {
        const auto& [key, time] = entry;
        History* history = store.find(key);
        if (history == nullptr) {
            return true;
        }
        // A leader that is elected, and has not begun yet, may have what the one before it lacks.
        if (time > store.now || history->elected > history->lineage.latest() ||
            store.topic(key.first) == nullptr) {
            return false;
        }
        const size_t before = history->bytes();
        reviewLosses(store, key, *history);
        const bool isFinal = reviewDuplicates(store, key, *history);
        store.grow(std::max(history->bytes(), before) - before);
        store.keepToBudget();
        return isFinal;
    });
    store.keepToBudget();
}

Trace::Trace(const clients::Clients& clients, ReadLogs readLogs, size_t bytes)
    : parts_(std::make_unique<Parts>(clients, std::move(readLogs), bytes)) {}

Trace::~Trace() = default;

void Trace::take(NodeId node, const notes::OfRanges& notes) {
    Store& store = parts_->store;
    store.now = std::max(store.now, notes.until);
    parts_->callers = {};
    for (const notes::Range& note : notes.ranges) {
        parts_->take(node, note);
        store.grow(bytesBesideSpan);
        store.keepToBudget();
    }
    if (notes.gapSince) {
        store.addGap(node, *notes.gapSince, notes.until);
        for (auto& [key, history] : store.histories) {
            history.blindUntil = notes.until;
        }
    }
    for (const notes::Commit& commit : notes.commits) {
        parts_->take(node, commit);
        store.keepToBudget();
    }
}

void Trace::onEvent(const Event& event) {
    parts_->store.incidents.onEvent(event);
}

void Trace::onUpdate(const cluster::Update& update) {
    Store& store = parts_->store;
    if (const auto* tick = std::get_if<cluster::updates::Tick>(&update)) {
        store.now = std::max(store.now, tick->time);
        if (store.now >= parts_->nextReview) {
            // On a grid, so that the verdicts' times hardly depend on how often somebody looks.
            parts_->nextReview = (store.now / reviewPeriodMs + 1) * reviewPeriodMs;
            parts_->review();
        }
    } else if (const auto* reported = std::get_if<cluster::updates::NodeReported>(&update)) {
        if (reported->report.metadata) {
            store.learn(*reported->report.metadata);
        }
    } else if (const auto* changed = std::get_if<cluster::updates::ProcessChanged>(&update)) {
        const int64_t pid =
            changed->process.state != cluster::ProcessState::Stopped ? changed->process.pid : 0;
        if (const int64_t before = std::exchange(parts_->brokers[changed->node].pid, pid);
            before != 0 && before != pid) {
            for (auto& [key, history] : store.histories) {
                parts_->leaveUnanswered(key, history, changed->node, changed->process.since);
                suspectLastReplies(history, changed->node, changed->process.since);
                if (!history.suspects.empty()) {
                    store.grow(history.suspects.capacity() * sizeof(Suspect));
                    parts_->withSuspects.insert(key);
                }
            }
            store.keepToBudget();
        }
    }
}

std::vector<Loss> Trace::losses() const {
    return allOf(parts_->store, parts_->store.oldLosses, &History::losses);
}

std::vector<Duplication> Trace::duplicates() const {
    return allOf(parts_->store, parts_->store.oldDuplicates, &History::duplicates);
}

std::vector<Skip> Trace::skips() const {
    return allOf(parts_->store, parts_->store.oldSkips, &History::skips);
}

std::vector<Gap> Trace::gaps() const {
    const Store& store = parts_->store;
    std::vector<Gap> gaps = store.gaps;
    for (const auto& [key, history] : store.histories) {
        OffsetSet unknown = history.unsure;
        for (const Interval part : history.cleaned.parts()) {
            unknown.add(part);
        }
        for (const auto& [epoch, offsets] : history.unsearched) {
            for (const Interval part : offsets.parts()) {
                unknown.add(part);
            }
        }
        const Offset knownFrom = history.knownFrom();
        unknown.add({Offset{0}, history.blindUntil ? noEnd : history.forgottenEnd});
        unknown.add({Offset{0}, knownFrom != noEnd ? knownFrom : Offset{0}});
        for (const Interval part : unknown.parts()) {
            gaps.push_back({.records = cluster::RecordRange{store.nameOf(key), part.from, part.to}});
        }
    }
    return gaps;
}

void Trace::count(cluster::Applications& applications) const {
    parts_->store.tallies.fill(applications, parts_->store.now);
}

cluster::DeliveryTimes Trace::delivery() const {
    return parts_->store.delivery;
}

Result<std::vector<Journey>> Trace::follow(const Follow& wanted, const cluster::ClusterView& view) const {
    return tellJourneys(parts_->store, wanted, view);
}

size_t Trace::bytes() const {
    return parts_->store.bytes();
}

} // namespace vitrine::trace
