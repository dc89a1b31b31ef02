#include "core/observe/trace/trace.h"

#include "core/observe/trace/changelog_reads.h"
#include "core/observe/trace/parts.h"
#include "core/observe/trace/story.h"

namespace vitrine::trace {
namespace {

constexpr int64_t reviewPeriodMs = 100;
/// What one review may read of the logs, so that it takes a few milliseconds.
constexpr int64_t bytesPerReview = int64_t{4} << 20;
/// What a note may add to a history, beside its span.
constexpr size_t bytesBesideSpan = 128;

template <typename Each>
std::vector<Each> allOf(const Store& store, std::vector<Each> old, std::vector<Each> History::* list) {
    for (const auto& [key, history] : store.histories) {
        old.insert(old.end(), (history.*list).begin(), (history.*list).end());
    }
    return old;
}

} // namespace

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
    for (const notes::Delivery& delivery : notes.deliveries) {
        parts_->take(node, delivery);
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
        for (const SharePartitionReport& stored : reported->report.shareStates) {
            if (stored.removed) {
                forgetQueue(store, stored);
            }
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
    applications.changelogReads = changelogReadsOf(parts_->store);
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
