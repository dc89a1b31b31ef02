#include "core/observe/trace/store.h"

#include "core/observe/view/health.h"

namespace vitrine::trace {
namespace {

constexpr size_t maxTracedTopics = 10'000;
constexpr size_t maxOldVerdicts = 256;
constexpr size_t maxGaps = 256;
/// A partition gets at least this much of the budget, or it is dropped.
constexpr size_t leastPerHistory = 3000;
constexpr size_t leastSpansToThin = 8;

template <typename Each>
void mergeVerdict(std::vector<Each>& old, const Each& verdict, const auto& keyOf) {
    const auto like = std::ranges::find_if(old, [&](const Each& each) {
        return each.records.partition.topic == verdict.records.partition.topic &&
               keyOf(each) == keyOf(verdict);
    });
    if (like != old.end()) {
        like->count += verdict.count;
        like->isExact = false;
        like->time = std::max(like->time, verdict.time);
        return;
    }
    if (old.size() == maxOldVerdicts) {
        old.erase(std::ranges::min_element(old, {}, &Verdict::time));
    }
    old.push_back(verdict);
}

} // namespace

// Each node reports what changed since its own last report. So whichever gets furthest tells each change.
void Store::learn(const MetadataReport& metadata) {
    if (metadata.offset < metadataOffset_) {
        return;
    }
    metadataOffset_ = metadata.offset;
    deadLettering_.clear();
    for (const auto& [group, settings] : metadata.groupConfigs) {
        if (!cluster::deadLetterTopicIn(settings).empty()) {
            deadLettering_.insert(group);
        }
    }
    std::set<std::string> removed(metadata.removedTopics.begin(), metadata.removedTopics.end());
    if (metadata.complete) {
        for (const auto& [id, topic] : topics_) {
            removed.insert(topic.name);
        }
    }
    for (const TopicReport& report : metadata.topics) {
        if (topics_.contains(report.id)) {
            removed.erase(report.name);
        } else {
            removed.insert(report.name);
        }
    }
    for (const std::string& name : removed) {
        forgetTopic(name);
    }
    for (const TopicReport& report : metadata.topics) {
        if (!topics_.contains(report.id) && topics_.size() == maxTracedTopics) {
            continue;
        }
        Topic& topic = topics_.try_emplace(report.id, Topic{report.name}).first->second;
        topic.minInsyncReplicas = report.minInsyncReplicas;
        topicIds_[topic.name] = report.id;
        for (auto each = histories.lower_bound({report.id, 0});
             each != histories.end() && each->first < PartitionKey(report.id, std::ssize(report.partitions));
             ++each) {
            const PartitionReport& state = report.partitions[static_cast<size_t>(each->first.second)];
            each->second.elected = state.leader != noNode ? state.leaderEpoch : noEpoch;
        }
    }
}

void Store::forgetTopic(const std::string& name) {
    const auto found = topicIds_.find(name);
    if (found == topicIds_.end()) {
        return;
    }
    const Uuid id = found->second;
    for (auto each = histories.lower_bound({id, 0}); each != histories.end() && each->first.first == id;
         each = histories.erase(each)) {
        retireVerdicts(each->second);
    }
    topicIds_.erase(found);
    topics_.erase(id);
}

const Store::Topic* Store::topic(Uuid id) const {
    const auto found = topics_.find(id);
    return found != topics_.end() ? &found->second : nullptr;
}

std::optional<PartitionKey> Store::keyOf(const TopicPartition& partition) const {
    const auto found = topicIds_.find(partition.topic);
    return found != topicIds_.end() ? std::optional(PartitionKey(found->second, partition.partition))
                                    : std::nullopt;
}

TopicPartition Store::nameOf(const PartitionKey& key) const {
    const Topic* known = topic(key.first);
    return {known != nullptr ? known->name : "", key.second};
}

History& Store::historyOf(const PartitionKey& key) {
    const auto [entry, isNew] = histories.try_emplace(key);
    grow(isNew ? leastPerHistory : 0);
    return entry->second;
}

History* Store::find(const PartitionKey& key) {
    const auto found = histories.find(key);
    return found != histories.end() ? &found->second : nullptr;
}

void Store::insert(std::vector<Span>& spans, const Span& span, ptrdiff_t behind) {
    // By a quarter, since doubling would leave half of the budget unused.
    if (spans.size() == spans.capacity()) {
        const size_t more = spans.size() / 4 + 2;
        spans.reserve(spans.size() + more);
        grow(more * sizeof(Span));
    }
    spans.insert(spans.end() - behind, span);
}

void Store::addGap(NodeId node, Timestamp since, Timestamp until) {
    auto last = std::ranges::find(gaps.rbegin(), gaps.rend(), node, &Gap::node);
    if (last != gaps.rend() && (since <= last->until || gaps.size() >= maxGaps)) {
        last->since = std::min(last->since, since);
        last->until = std::max(last->until, until);
    } else {
        gaps.push_back({.node = node, .since = since, .until = until});
    }
}

bool Store::hasGap(NodeId node, Timestamp from, Timestamp to) const {
    return std::ranges::any_of(
        gaps, [&](const Gap& gap) { return gap.node == node && gap.since <= to && gap.until >= from; });
}

void Store::retire(const Loss& loss) {
    mergeVerdict(oldLosses, loss,
                 [](const Loss& each) { return std::tie(each.clientId, each.cause, each.proved); });
}

void Store::retire(const Duplication& duplication) {
    mergeVerdict(oldDuplicates, duplication, [](const Duplication& each) { return std::tie(each.clientId); });
}

void Store::retire(const Skip& skip) {
    mergeVerdict(oldSkips, skip, [](const Skip& each) { return std::tie(each.group, each.deleted); });
}

void Store::retireVerdicts(History& history) {
    for (const Loss& loss : std::exchange(history.losses, {})) {
        retire(loss);
    }
    for (const Duplication& duplication : std::exchange(history.duplicates, {})) {
        retire(duplication);
    }
    for (const Skip& skip : std::exchange(history.skips, {})) {
        // So that a second commit past them does not count them again.
        history.doubt({skip.records.from, skip.records.to});
        retire(skip);
    }
    history.casualties = std::vector<Casualty>();
    history.resends = std::vector<Resend>();
}

size_t Store::bytes() const {
    size_t sum = 0;
    for (const auto& [key, history] : histories) {
        sum += history.bytes();
    }
    return sum;
}

void Store::dropHistories(size_t keep) {
    keepAtMost(
        histories, keep, [](const History& history) { return history.lastUsed; },
        [&](auto& entry) {
            History& history = entry.second;
            retireVerdicts(history);
            if (history.lastUsed > 0) {
                addGap(noNode, 0, now);
            }
        });
}

// The largest first, so that a busy partition does not cost a quiet one its detail.
bool Store::thinLargest() {
    size_t most = 0;
    for (const auto& [key, history] : histories) {
        most = std::max(most, history.spanCount());
    }
    if (most < leastSpansToThin) {
        return false;
    }
    for (auto& [key, history] : histories) {
        if (history.spanCount() > most / 2) {
            history.thin(now);
            history.shrink();
        }
    }
    return true;
}

// Fresh pages cost more than all else that a note needs. So a partition that would soon be thinned anyway
// is thinned now, and fills the same memory again.
void Store::makeRoomIn(History& history, const std::vector<Span>& list) {
    constexpr size_t leastShare = 64;
    if (list.size() < list.capacity() || list.size() * sizeof(Span) < budget_ / leastShare) {
        return;
    }
    size_t sum = 0;
    size_t most = 0;
    for (const auto& [key, each] : histories) {
        const size_t held = each.bytes();
        sum += held;
        most = std::max(most, held);
    }
    if (const size_t own = history.bytes(); sum + own / 4 > wanted() && own > most / 2) {
        history.thin(now);
    }
}

void Store::keepToBudget() {
    if (estimate_ <= budget_) {
        return;
    }
    dropHistories(budget_ / leastPerHistory);
    size_t inSpans = 0;
    for (const auto& [key, history] : histories) {
        inSpans += history.spanCount() * sizeof(Span);
    }
    estimate_ = bytes();
    if (estimate_ > wanted()) {
        for (auto& [key, history] : histories) {
            history.shrink();
        }
        estimate_ = bytes();
    }
    if (estimate_ > wanted() && inSpans < estimate_ / 4) {
        for (auto& [key, history] : histories) {
            retireVerdicts(history);
        }
        estimate_ = bytes();
    }
    for (; estimate_ > wanted(); estimate_ = bytes()) {
        if (!thinLargest()) {
            dropHistories(histories.size() - 1);
        }
    }
}

} // namespace vitrine::trace
