#include "core/kafka/group/streams/topology.h"

#include "core/base/random.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::group::streams {

using namespace protocol;

namespace {

Result<> validateTopicOfTopology(const std::string& name) {
    if (isInternalTopic(name)) {
        return fail(ErrorCode::StreamsInvalidTopology,
                    fmt::format("A topology cannot use {}, which is one of Kafka's own topics.", name));
    }
    if (!metadata::validateTopicName(name)) {
        return fail(ErrorCode::StreamsInvalidTopology,
                    fmt::format("The topology names '{:.300}', which is no valid topic name.", name));
    }
    return {};
}

std::vector<std::string> requiredTopicsOf(const StreamsSubtopology& subtopology) {
    std::vector<std::string> topics = inputsOf(subtopology);
    for (const StreamsTopicInfo& changelog : subtopology.stateChangelogTopics) {
        topics.push_back(changelog.name);
    }
    return topics;
}

bool copartitionsOnlyItsInputs(const StreamsSubtopology& subtopology) {
    const auto fit = [](const std::vector<int16_t>& indexes, int64_t size) {
        return std::ranges::all_of(indexes, [size](int16_t index) { return 0 <= index && index < size; });
    };
    return std::ranges::all_of(subtopology.copartitionGroups, [&](const StreamsCopartitionGroup& group) {
        return fit(group.sourceTopics, std::ssize(subtopology.sourceTopics)) &&
               fit(group.repartitionSourceTopics, std::ssize(subtopology.repartitionSourceTopics));
    });
}

Result<> validateTopicNames(const StreamsSubtopology& subtopology) {
    for (const auto& topics : {requiredTopicsOf(subtopology), subtopology.repartitionSinkTopics}) {
        for (const std::string& topic : topics) {
            if (auto valid = validateTopicOfTopology(topic); !valid) {
                return valid;
            }
        }
    }
    return {};
}

Result<> validateShape(const StreamsSubtopology& subtopology) {
    if (!subtopology.sourceTopicRegex.empty()) {
        return fail(ErrorCode::InvalidRequest,
                    "A Streams group cannot choose its source topics by a regular expression.");
    }
    for (const StreamsTopicInfo& changelog : subtopology.stateChangelogTopics) {
        if (changelog.partitions != 0) {
            return fail(ErrorCode::StreamsInvalidTopology,
                        fmt::format("The topology cannot set the number of partitions of changelog {}.",
                                    changelog.name));
        }
    }
    for (const StreamsTopicInfo& topic : subtopology.repartitionSourceTopics) {
        if (topic.partitions < 0) {
            return fail(ErrorCode::StreamsInvalidTopology,
                        fmt::format("Topic {} cannot have a negative number of partitions.", topic.name));
        }
    }
    if (!copartitionsOnlyItsInputs(subtopology)) {
        return fail(ErrorCode::StreamsInvalidTopology,
                    fmt::format("Subtopology {:.300} joins a topic that is not among its inputs.",
                                subtopology.subtopologyId));
    }
    return {};
}

} // namespace

Result<> validateTopology(const StreamsTopology& topology) {
    if (topology.epoch < 0) {
        return fail(ErrorCode::StreamsInvalidTopology, "A topology's epoch cannot be negative.");
    }
    if (topology.subtopologies.size() > maxSubtopologies) {
        return fail(ErrorCode::StreamsInvalidTopology,
                    fmt::format("A topology can have at most {} subtopologies.", maxSubtopologies));
    }
    std::set<std::string_view> ids;
    for (const StreamsSubtopology& subtopology : topology.subtopologies) {
        if (!ids.insert(subtopology.subtopologyId).second) {
            return fail(ErrorCode::StreamsInvalidTopology,
                        fmt::format("Two subtopologies have the id {:.300}.", subtopology.subtopologyId));
        }
        for (const auto validate : {validateTopicNames, validateShape}) {
            if (auto valid = validate(subtopology); !valid) {
                return valid;
            }
        }
    }
    return {};
}

StreamsTopology sorted(StreamsTopology topology) {
    std::ranges::sort(topology.subtopologies, {}, &StreamsSubtopology::subtopologyId);
    return topology;
}

std::vector<std::string> inputsOf(const StreamsSubtopology& subtopology) {
    std::vector<std::string> inputs = subtopology.sourceTopics;
    for (const StreamsTopicInfo& topic : subtopology.repartitionSourceTopics) {
        inputs.push_back(topic.name);
    }
    return inputs;
}

std::vector<PartitionsByTopic<int32_t>> inputsOf(const TaskSet& tasks, const StreamsTopology& topology,
                                                 const metadata::Image& image) {
    std::vector<PartitionsByTopic<int32_t>> inputs;
    for (const auto& [id, partitions] : bySubtopology(tasks)) {
        const auto found = std::ranges::find(topology.subtopologies, id, &StreamsSubtopology::subtopologyId);
        if (found == topology.subtopologies.end()) {
            continue;
        }
        for (const std::string& name : inputsOf(*found)) {
            const metadata::Topic* topic = image.topic(name);
            // A subtopology has as many tasks as its largest input has partitions.
            const auto end =
                std::ranges::lower_bound(partitions, topic != nullptr ? std::ssize(topic->partitions) : 0);
            if (end != partitions.begin()) {
                inputs.push_back({name, {partitions.begin(), end}});
            }
        }
    }
    return inputs;
}

int64_t hashOfTopics(const StreamsTopology& topology, const metadata::Image& image) {
    uint64_t hash = 0;
    for (const StreamsSubtopology& subtopology : topology.subtopologies) {
        for (const std::string& name : requiredTopicsOf(subtopology)) {
            if (const metadata::Topic* topic = image.topic(name)) {
                hash += stableHash(fmt::format("{} {}", topic->id.toString(), topic->partitions.size()));
            }
        }
    }
    return static_cast<int64_t>(hash);
}

} // namespace vitrine::group::streams
