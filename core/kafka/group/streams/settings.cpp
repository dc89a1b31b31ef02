#include "core/kafka/group/streams/settings.h"

#include <algorithm>
#include <fmt/ranges.h>

namespace vitrine::group::streams {

std::vector<std::string> requiredTagsOf(const std::string& group, const Services& services) {
    std::vector<std::string> tags(1);
    for (const char letter : services.configOf(group, "streams.rack.aware.assignment.tags").text()) {
        if (letter == ',') {
            tags.emplace_back();
        } else if (letter != ' ' || !tags.back().empty()) {
            tags.back() += letter;
        }
    }
    for (std::string& tag : tags) {
        tag.erase(tag.find_last_not_of(' ') + 1);
    }
    std::erase(tags, std::string());
    return tags;
}

std::vector<protocol::StreamsKeyValue> assignmentConfigsOf(const std::string& group,
                                                           const Services& services) {
    const int64_t standbys = services.configOf(group, "streams.num.standby.replicas").number();
    std::vector<protocol::StreamsKeyValue> configs{{"num.standby.replicas", std::to_string(standbys)}};
    if (const std::vector<std::string> tags = requiredTagsOf(group, services); !tags.empty()) {
        configs.push_back({"rack.aware.assignment.tags", fmt::format("{}", fmt::join(tags, ","))});
    }
    return configs;
}

// Kafka Streams gives up after two intervals without its source topics. With fast timing, that would leave it
// a tenth of the time that Kafka does.
int32_t heartbeatIntervalMsOf(const std::string& group, const ConfiguredTopology& topology,
                              const Services& services) {
    int64_t interval = services.configOf(group, "streams.heartbeat.interval.ms").number();
    if (topology.problem &&
        topology.problem->statusCode == protocol::StreamsStatusCode::MissingSourceTopics) {
        metadata::Config kafka = services.config;
        kafka.setTiming(Timing::Kafka);
        const int64_t kafkas = metadata::groupConfigOf(kafka, services.image.groupConfigs(group),
                                                       "streams.heartbeat.interval.ms")
                                   .number();
        const int64_t session = services.configOf(group, "streams.session.timeout.ms").number();
        interval = std::max(interval, std::min(kafkas, session / 2));
    }
    return static_cast<int32_t>(interval);
}

} // namespace vitrine::group::streams
