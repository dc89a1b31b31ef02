// How safe a topic is, and how evenly it is written.

#include "core/observe/doctor/diagnosis.h"

#include <span>

namespace vitrine::doctor {

namespace {

constexpr int64_t enoughRecordsToCompare = 500;

Finding& addOfTopic(Diagnosis& diagnosis, std::string code, Severity severity, const TopicView& topic) {
    const TopicPast* past = diagnosis.history.topic(topic.name);
    Finding& finding =
        diagnosis.add(std::move(code), severity,
                      past != nullptr && past->createdAt > 0 ? past->createdAt : diagnosis.view.time);
    finding.topic = topic.name;
    return finding;
}

bool allowsUncleanElection(const cluster::ClusterView& view, const TopicView& topic) {
    constexpr std::string_view name = "unclean.leader.election.enable";
    const Settings& inherited = view.attachment ? view.attachment->settings : view.spec.settings;
    const Settings& settings = topic.configs.contains(name) ? topic.configs : inherited;
    const auto found = settings.find(name);
    return found != settings.end() && found->second == "true";
}

void checkStrength(Diagnosis& diagnosis, const TopicView& topic, int64_t brokers) {
    size_t replicas = SIZE_MAX;
    bool holdsRecords = false;
    for (const cluster::PartitionView& partition : topic.partitions) {
        replicas = std::min(replicas, partition.replicas.size());
        holdsRecords |= partition.highWatermark > partition.logStart;
    }
    const bool isAlone = replicas == 1 && brokers > 1;
    // With two replicas, requiring both would stop all writes whenever one broker is down.
    const bool trustsOne = replicas > 2 && topic.minInsyncReplicas == 1;
    if (!isAlone && !trustsOne && !(replicas > 1 && allowsUncleanElection(diagnosis.view, topic))) {
        return;
    }
    Finding& finding =
        addOfTopic(diagnosis, "weak_topic", holdsRecords ? Severity::Warning : Severity::Hint, topic);
    if (isAlone) {
        finding.what = phrase("Events", "The topic %1 has only one replica");
        finding.why =
            phrase("Events", "While its broker is down, a partition cannot be used. If that broker's "
                             "disk fails, the records are gone.");
        finding.cure =
            phrase("Events",
                   "Create the topic with %1 replicas, or reassign its partitions to as many brokers.")
                .with(std::min<int64_t>(brokers, 3));

        finding.lesson = "high-watermark";
    } else if (trustsOne) {
        finding.what = phrase("Events", "The topic %1 accepts writes that only one replica has");
        finding.why = phrase("Events", "Its min.insync.replicas is 1. Once the followers fall behind, even "
                                       "acks=all waits only for the leader.");
        finding.cure =
            phrase("Events", "Require two replicas for each write, with this setting of the topic.");
        finding.cureSettings = "min.insync.replicas=2";
        finding.lesson = "min-isr-1";
    } else {
        finding.what = phrase("Events", "The topic %1 lets a replica lead that is not in sync");
        finding.why =
            phrase("Events", "Such a leader lacks the latest records, so they are lost although they "
                             "were acknowledged.");
        finding.cure = phrase("Events", "Let only in-sync replicas lead, with this setting of the topic.");
        finding.cureSettings = "unclean.leader.election.enable=false";
        finding.lesson = "unclean-election";
    }
    finding.what = finding.what.with(topic.name);
}

/// All members of a share group can work on one partition, so to them it does not matter which is busy.
bool isOnlyShared(const cluster::ClusterView& view, const std::string& topic) {
    std::set<GroupKind> kinds;
    for (const GroupView& group : view.groups) {
        if (std::ranges::any_of(group.partitions,
                                [&](const auto& each) { return each.partition.topic == topic; })) {
            kinds.insert(group.kind);
        }
    }
    return kinds == std::set{GroupKind::Share};
}

// Only a hint: a producer may choose its partitions on purpose.
void checkBalance(Diagnosis& diagnosis, const TopicView& topic) {
    const TopicPast* topicPast = diagnosis.history.topic(topic.name);
    // A new topic's first report may come after its first records.
    const bool isNew = topicPast != nullptr && topicPast->grownAt == 0 && !diagnosis.view.attachment &&
                       topicPast->createdAt > 0 && diagnosis.view.time - topicPast->createdAt < 60'000;
    std::vector<int64_t> counts;
    int64_t total = 0;
    for (const cluster::PartitionView& partition : topic.partitions) {
        const PartitionPast* past = diagnosis.history.partition(topic.id, partition.index);
        if (past == nullptr) {
            return;
        }
        total += counts.emplace_back(
            std::max<int64_t>(past->highWatermark - (isNew ? Offset{} : past->earlier), 0));
    }
    const auto hottest = std::ranges::max_element(counts);
    if (counts.size() < 2 || total < enoughRecordsToCompare ||
        *hottest * 100 < total * (counts.size() == 2 ? 90 : 70) || isOnlyShared(diagnosis.view, topic.name)) {
        return;
    }
    Finding& finding = addOfTopic(diagnosis, "hot_partition", Severity::Hint, topic);
    finding.what = phrase("Events", "%1 gets most of its topic's records")
                       .with(TopicPartition{topic.name, static_cast<int32_t>(hottest - counts.begin())});
    finding.why =
        phrase("Events", "It got %1 of the last %2, though the topic has %3 partitions. Only one member "
                         "of a group can read it, so more members do not help.")
            .with(*hottest, total, std::ssize(counts));
    finding.cure =
        phrase("Events", "Choose a key that has many values, none of them much busier than the rest.");
    finding.lesson = "hot-key";
}

void checkThrottle(Diagnosis& diagnosis, const TopicView& topic) {
    constexpr Timestamp graceMs = 10'000;
    const bool isThrottled = std::ranges::any_of(topic.configs, [](const auto& entry) {
        return entry.first.ends_with(".replication.throttled.replicas") && !entry.second.empty();
    });
    const TopicPast* past = diagnosis.history.topic(topic.name);
    // A reassignment ends as soon as its new replicas are in sync.
    if (!isThrottled || past == nullptr ||
        diagnosis.view.time - std::max(past->createdAt, past->changedAt) < graceMs ||
        std::ranges::any_of(topic.partitions, [](const cluster::PartitionView& each) {
            return each.isr.size() < each.replicas.size();
        })) {
        return;
    }
    Finding& finding = addOfTopic(diagnosis, "throttle_left_on", Severity::Warning, topic);
    finding.first = std::max(finding.first, past->changedAt);
    finding.what = phrase("Events", "The topic %1 is throttled, though none of its partitions is moving")
                       .with(topic.name);
    finding.why =
        phrase("Events", "It names throttled replicas, as a reassignment leaves them. If one of those "
                         "falls behind, it catches up only at the throttled rate.");
    finding.cure = phrase("Events", "Run kafka-reassign-partitions --verify, or unset the topic's "
                                    "leader.replication.throttled.replicas and "
                                    "follower.replication.throttled.replicas.");
}

} // namespace

void checkTopics(Diagnosis& diagnosis) {
    const int64_t brokers = std::ranges::count_if(
        diagnosis.view.nodes, [](const cluster::NodeView& node) { return node.broker.has_value(); });
    const size_t earlier = diagnosis.findings.size();
    for (const TopicView& topic : diagnosis.view.topics) {
        // An underscore marks the topics of Kafka and its tools, such as `_schemas`.
        if (!topic.name.starts_with('_') && !topic.partitions.empty()) {
            checkStrength(diagnosis, topic, brokers);
            checkBalance(diagnosis, topic);
            checkThrottle(diagnosis, topic);
        }
    }
    // They are in the order of their topics' names.
    const auto found = std::span(diagnosis.findings).subspan(earlier);
    for (const Client& client : diagnosis.applications.clients) {
        for (const std::string& topic : client.writesTo) {
            for (Finding& finding : std::ranges::equal_range(found, topic, {}, &Finding::topic)) {
                addClient(finding, client.key);
                finding.clientId = client.clientId;
            }
        }
    }
}

} // namespace vitrine::doctor
