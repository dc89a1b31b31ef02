#include "core/kafka/broker/group_host.h"

namespace vitrine::broker {

GroupHost::GroupHost(const Services& services)
    : services_(services), offsets_(services.env, services.replicas, offsetsTopic,
                                    services.config["offsets.commit.timeout.ms"].duration()) {}

group::GroupSettings GroupHost::settings() const {
    const auto number = [this](metadata::BrokerKey name) { return services_.config[name].number(); };
    const auto small = [&](metadata::BrokerKey name) { return static_cast<int32_t>(number(name)); };
    return {.initialRebalanceDelayMs = small("group.initial.rebalance.delay.ms"),
            .minSessionTimeoutMs = small("group.min.session.timeout.ms"),
            .maxSessionTimeoutMs = small("group.max.session.timeout.ms"),
            .maxSize = small("group.max.size"),
            .offsetMetadataMaxBytes = small("offset.metadata.max.bytes"),
            .offsetsRetentionMinutes = number("offsets.retention.minutes"),
            .offsetsRetentionCheckIntervalMs =
                toMilliseconds(services_.config["offsets.retention.check.interval.ms"].duration()),
            .consumerHeartbeatIntervalMs = small("group.consumer.heartbeat.interval.ms"),
            .consumerSessionTimeoutMs = small("group.consumer.session.timeout.ms"),
            .consumerMaxSize = small("group.consumer.max.size"),
            .appendLingerMs = small("group.coordinator.append.linger.ms")};
}

int32_t GroupHost::offsetsPartitionCount() const {
    return topic(std::string(offsetsTopic)).value_or(group::TopicShape{}).partitions;
}

bool GroupHost::partitionExists(const TopicPartition& partition) const {
    return services_.image.partition(partition) != nullptr;
}

std::optional<group::TopicShape> GroupHost::topic(const std::string& name) const {
    if (const metadata::Topic* found = services_.image.topic(name)) {
        return group::TopicShape{found->id, static_cast<int32_t>(found->partitions.size())};
    }
    return std::nullopt;
}

std::optional<std::string> GroupHost::topicName(Uuid id) const {
    const metadata::Topic* found = services_.image.topic(id);
    return found != nullptr ? std::optional(found->name) : std::nullopt;
}

std::optional<int32_t> GroupHost::ownSetting(const std::string& group, std::string_view name) const {
    const Settings own = services_.image.groupConfigs(group);
    const auto found = own.find(name);
    return found != own.end()
               ? std::optional(static_cast<int32_t>(metadata::ConfigValue{name, found->second}.number()))
               : std::nullopt;
}

std::vector<std::string> GroupHost::topicNames() const {
    std::vector<std::string> names;
    for (const auto& [name, found] : services_.image.topics()) {
        names.push_back(name);
    }
    return names;
}

} // namespace vitrine::broker
