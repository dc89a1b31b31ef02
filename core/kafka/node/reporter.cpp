#include "core/kafka/node/reporter.h"

#include "core/events/sink.h"

namespace vitrine::node {
namespace {

constexpr Duration reportInterval = 100ms;

TopicReport describeTopic(const metadata::Config& config, const metadata::Topic& topic) {
    const bool deletes = config.ofTopic(topic.configs, "cleanup.policy").text().contains("delete");
    TopicReport report{
        .name = topic.name,
        .id = topic.id,
        .configs = topic.configs,
        .minInsyncReplicas = metadata::minInsyncReplicas(config, topic, topic.partitions.front()),
        .retentionMs = deletes ? config.ofTopic(topic.configs, "retention.ms").number() : -1,
        .retentionBytes = deletes ? config.ofTopic(topic.configs, "retention.bytes").number() : -1};
    for (const metadata::PartitionState& partition : topic.partitions) {
        report.partitions.push_back(
            {partition.leader, partition.leaderEpoch, partition.replicas, partition.isr});
    }
    return report;
}

} // namespace

Reporter::Reporter(Env& env, const metadata::Config& config, const metadata::Image& image,
                   Callback<NodeReport&> fill)
    : env_(env), config_(config), image_(image), fill_(std::move(fill)), timer_(env) {}

void Reporter::noteChange() {
    if (timer_.isActive()) {
        return;
    }
    timer_.start(lastSent_ ? *lastSent_ + reportInterval - env_.now() : 0ms, [this] {
        if (env_.events().isCongested() && lastSent_) {
            lastSent_ = env_.now();
            noteChange();
        } else {
            sendNow();
        }
    });
}

void Reporter::noteMetadata(const metadata::Delta& delta) {
    allTopicsChanged_ |= delta.everything || delta.brokerConfigs;
    for (const auto& [name, partitions] : delta.partitions) {
        changedTopics_.insert(name);
    }
    changedTopics_.insert(delta.reconfiguredTopics.begin(), delta.reconfiguredTopics.end());
    changedTopics_.insert(delta.removedTopics.begin(), delta.removedTopics.end());
}

void Reporter::sendNow() {
    NodeReport report = gather();
    lastSent_ = env_.now();
    env_.events().report(std::move(report));
}

std::optional<NodeReport> Reporter::takeUnreported() {
    return lastSent_ && timer_.isActive() ? std::optional(gather()) : std::nullopt;
}

NodeReport Reporter::gather() {
    NodeReport report{.complete = !lastSent_};
    fill_(report);
    if (std::exchange(reportedOffset_, image_.endOffset) != image_.endOffset) {
        report.metadata = describeMetadata();
    }
    return report;
}

MetadataReport Reporter::describeMetadata() {
    MetadataReport report{.offset = image_.endOffset, .complete = std::exchange(allTopicsChanged_, false)};
    for (const auto& [id, broker] : image_.brokers()) {
        report.brokers.push_back({id, broker.epoch, broker.fenced, broker.shuttingDown,
                                  image_.brokerConfigs(std::to_string(raw(id)))});
    }
    report.brokerDefaults = image_.brokerConfigs("");
    report.groupConfigs = image_.allGroupConfigs();
    if (report.complete) {
        for (const auto& [name, topic] : image_.topics()) {
            changedTopics_.insert(name);
        }
    }
    for (const std::string& name : std::exchange(changedTopics_, {})) {
        if (const metadata::Topic* topic = image_.topic(name)) {
            report.topics.push_back(describeTopic(config_, *topic));
        } else {
            report.removedTopics.push_back(name);
        }
    }
    return report;
}

} // namespace vitrine::node
