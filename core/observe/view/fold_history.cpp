// What the fold remembers of the last minutes. It is kept here, and not by whoever watches, so that a run
// which is replayed at full speed has the same past.

#include "core/observe/view/fold_state.h"
#include "core/observe/view/health.h"

#include <algorithm>
#include <span>

namespace vitrine::cluster {

namespace {

constexpr Timestamp markSpacingMs = 500;
constexpr size_t maxMarks = 48;
constexpr size_t maxOwnerships = 100;

/// Drops the mark whose loss matters least for its age.
void thinOut(std::vector<Growth>& marks) {
    const auto loss = [&](size_t i) {
        return static_cast<double>(marks[i + 1].time - marks[i - 1].time) /
               static_cast<double>(marks.back().time - marks[i].time + 2000);
    };
    size_t least = 1;
    for (size_t i = 2; i + 1 < marks.size(); ++i) {
        least = loss(i) < loss(least) ? i : least;
    }
    marks.erase(marks.begin() + static_cast<ptrdiff_t>(least));
}

Timestamp timeBetween(Growth before, Growth after, Offset offset) {
    const double share = static_cast<double>(offset - before.end) /
                         static_cast<double>(std::max<int64_t>(after.end - before.end, 1));
    return before.time + static_cast<Timestamp>(share * static_cast<double>(after.time - before.time));
}

void countPartitions(const FoldState& state, HealthSample& sample) {
    for (const auto& [name, topic] : state.metadata.topics) {
        for (const PartitionReport& partition :
             isInternalTopic(name) ? std::span<const PartitionReport>() : topic->partitions) {
            const bool led = partition.leader != noNode;
            sample.offline += led ? 0 : 1;
            sample.underReplicated += led && partition.isr.size() < partition.replicas.size() ? 1 : 0;
        }
    }
}

/// Brokers write to these, and so no client's traffic shows it.
std::set<std::string> deadLetterTopicsOfGroups(const FoldState& state) {
    std::set<std::string> topics;
    for (const auto& [group, settings] : state.metadata.groupConfigs) {
        topics.insert(deadLetterTopicIn(settings));
    }
    return topics;
}

double growthRateOfTopic(const FoldState& state, const std::string& topic) {
    double rate = 0;
    for (auto each = state.growth.lower_bound({topic, 0});
         each != state.growth.end() && each->first.topic == topic; ++each) {
        rate += growthRateOf(state, each->first);
    }
    return rate;
}

} // namespace

void noteGrowth(FoldState& state, const ReplicaReport& leader) {
    std::vector<Growth>& marks = state.growth[leader.partition];
    const Growth now{state.time, leader.highWatermark};
    while (!marks.empty() && (marks.back().end > now.end || marks.back().time > now.time)) {
        marks.pop_back();
    }
    if (!marks.empty() && marks.back().end == now.end) {
        return;
    }
    if (marks.size() > 1 && now.time - marks[marks.size() - 2].time < markSpacingMs) {
        marks.pop_back();
    } else if (!marks.empty() && now.time - marks.back().time > 2 * markSpacingMs) {
        // A report comes soon after its change, so the log stood still until just now.
        marks.push_back({now.time - 100, marks.back().end});
    }
    marks.push_back(now);
    while (marks.size() > maxMarks) {
        thinOut(marks);
    }
}

double growthRateOf(const FoldState& state, const TopicPartition& partition) {
    constexpr Timestamp windowMs = 2000;
    const auto found = state.growth.find(partition);
    if (found == state.growth.end() || found->second.empty()) {
        return 0;
    }
    const std::vector<Growth>& marks = found->second;
    const Growth& from = *std::prev(std::ranges::upper_bound(std::next(marks.begin()), marks.end(),
                                                             state.time - windowMs, {}, &Growth::time));
    return static_cast<double>(marks.back().end - from.end) * 1000 /
           static_cast<double>(std::clamp(state.time - from.time, windowMs, windowMs + markSpacingMs));
}

int64_t ageOf(const FoldState& state, const ReplicaReport& leader, Offset offset) {
    offset = std::max(offset, leader.logStart);
    if (offset >= leader.highWatermark) {
        return 0;
    }
    Timestamp written = state.time;
    const auto found = state.growth.find(leader.partition);
    if (found != state.growth.end() && !found->second.empty() && found->second.front().end <= offset) {
        const auto after = std::ranges::upper_bound(found->second, offset, {}, &Growth::end);
        written = after == found->second.end() ? written : timeBetween(*std::prev(after), *after, offset);
    } else if (!leader.segments.empty()) {
        // Older than the fold, so only the records' own timestamps can tell.
        const auto next = std::ranges::upper_bound(std::next(leader.segments.begin()), leader.segments.end(),
                                                   offset, {}, &SegmentReport::baseOffset);
        const SegmentReport& segment = *std::prev(next);
        const Offset end = next == leader.segments.end() ? leader.logEnd : next->baseOffset;
        written = timeBetween({segment.firstTimestamp, segment.baseOffset},
                              {std::max(segment.firstTimestamp, segment.maxTimestamp), end},
                              std::max(offset, segment.baseOffset));
    } else if (found != state.growth.end() && !found->second.empty()) {
        // An attached cluster shows no segments, so this is the least that its age can be.
        written = found->second.front().time;
    }
    return std::max<int64_t>(state.time - written, 0);
}

void noteOwnership(const FoldState& state, FoldedGroup& group) {
    const GroupReport& report = group.report;
    auto& history = group.ownership;
    if (report.state == GroupState::Dead) {
        history.clear();
    } else if (history.empty() || history.back()->state != report.state ||
               history.back()->generation != report.generation || history.back()->members != report.members) {
        history.push_back(
            Shared<Ownership>::of({state.time, report.state, report.generation, report.members}));
    }
    while (history.size() > maxOwnerships ||
           (history.size() > 1 && history[1]->since <= state.time - historyMs)) {
        history.pop_front();
    }
}

void sampleHealth(FoldState& state, DeliveryTimes latency) {
    if (!state.trend.empty() && state.time / 1000 == state.trend.back().time / 1000) {
        return;
    }
    HealthSample sample{.time = state.time};
    const std::set<std::string> ofGroups = deadLetterTopicsOfGroups(state);
    for (const std::string& topic : ofGroups) {
        sample.deadLettersPerSecond += growthRateOfTopic(state, topic);
    }
    for (const ClientView& client : clientViewsOf(state)) {
        for (const FlowView& flow : client.flows) {
            sample.recordsPerSecond += flow.recordsInPerSecond;
            sample.bytesInPerSecond += flow.bytesInPerSecond;
            sample.bytesOutPerSecond += flow.bytesOutPerSecond;
            if (!ofGroups.contains(flow.topic) && isDeadLetterTopic(state.workload, flow.topic)) {
                sample.deadLettersPerSecond += flow.recordsInPerSecond;
            }
        }
    }
    countPartitions(state, sample);
    const DeliveryTimes before = std::exchange(state.sampledLatency, latency);
    if (latency.records > before.records) {
        sample.latencyMs = static_cast<double>(latency.totalMs - before.totalMs) /
                           static_cast<double>(latency.records - before.records);
    }
    forgetOld(state.trend, state.time);
    state.trend.push_back(sample);
}

} // namespace vitrine::cluster
