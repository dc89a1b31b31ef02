#include "core/kafka/group/streams/topology.h"

#include <algorithm>
#include <fmt/ranges.h>

namespace vitrine::group::streams {

using namespace protocol;

namespace {

/// Only the first few, since a status is sent with every heartbeat.
std::string someOf(const std::set<std::string>& names) {
    constexpr int64_t shown = 3;
    const auto end = std::next(names.begin(), std::min(std::ssize(names), shown));
    return fmt::format("{}{}", fmt::join(names.begin(), end, ", "), end != names.end() ? ", …" : "");
}

/// Each step needs those before it, so the first problem ends the work.
class Configurator {
public:
    Configurator(const StreamsTopology& topology, const metadata::Image& image)
        : subtopologies_(topology.subtopologies), image_(image),
          result_{.topicsHash = hashOfTopics(topology, image)} {}

    Result<ConfiguredTopology> run() {
        for (const auto step :
             {&Configurator::findSources, &Configurator::sizeRepartitionTopics, &Configurator::copartition,
              &Configurator::countTasks, &Configurator::findInternalTopics}) {
            if (const Result<> done = (this->*step)(); !done) {
                return std::unexpected(done.error());
            }
            if (result_.problem) {
                return std::move(result_);
            }
        }
        result_.subtopologies = std::move(tasks_);
        result_.internalPartitions = std::move(decided_);
        return std::move(result_);
    }

private:
    /// Those that it has, or else those that it is to get.
    int32_t partitionsOf(const std::string& name) const {
        const metadata::Topic* topic = image_.topic(name);
        return topic != nullptr ? static_cast<int32_t>(topic->partitions.size()) : decided_.at(name);
    }

    void report(StreamsStatusCode code, std::string detail) {
        if (!result_.problem) {
            result_.problem = StreamsStatus{code, std::move(detail)};
        }
    }

    Result<> findSources() {
        std::set<std::string> missing;
        for (const StreamsSubtopology& subtopology : subtopologies_) {
            for (const std::string& name : subtopology.sourceTopics) {
                if (image_.topic(name) == nullptr) {
                    missing.insert(name);
                }
            }
        }
        if (!missing.empty()) {
            report(StreamsStatusCode::MissingSourceTopics,
                   fmt::format("These source topics do not exist: {}.", someOf(missing)));
        }
        return {};
    }

    /// 0 while none of its inputs has a size.
    int32_t largestKnownInputOf(const StreamsSubtopology& subtopology) const {
        int32_t largest = 0;
        for (const StreamsTopicInfo& topic : subtopology.repartitionSourceTopics) {
            const auto found = decided_.find(topic.name);
            largest = std::max(largest, found != decided_.end() ? found->second : 0);
        }
        for (const std::string& name : subtopology.sourceTopics) {
            largest = std::max(largest, partitionsOf(name));
        }
        return largest;
    }

    /// Returns whether any sink got a size.
    bool sizeSinks() {
        const size_t before = decided_.size();
        for (const StreamsSubtopology& subtopology : subtopologies_) {
            const int32_t largest = largestKnownInputOf(subtopology);
            for (const std::string& sink : subtopology.repartitionSinkTopics) {
                if (largest > 0) {
                    decided_.try_emplace(sink, largest);
                }
            }
        }
        return decided_.size() > before;
    }

    /// Unless the application has fixed it, a repartition topic is as large as its writer's largest input.
    Result<> sizeRepartitionTopics() {
        for (const StreamsSubtopology& subtopology : subtopologies_) {
            for (const StreamsTopicInfo& topic : subtopology.repartitionSourceTopics) {
                repartitioned_.insert(topic.name);
                if (topic.partitions != 0) {
                    fixed_.insert(topic.name);
                    decided_[topic.name] = topic.partitions;
                }
            }
        }
        while (sizeSinks()) {
        }
        std::set<std::string> unsized = repartitioned_;
        for (const StreamsSubtopology& subtopology : subtopologies_) {
            unsized.insert(subtopology.repartitionSinkTopics.begin(),
                           subtopology.repartitionSinkTopics.end());
        }
        std::erase_if(unsized, [this](const std::string& name) { return decided_.contains(name); });
        if (!unsized.empty()) {
            return fail(
                ErrorCode::StreamsInvalidTopology,
                fmt::format("No source topic leads to these repartition topics: {}.", someOf(unsized)));
        }
        return {};
    }

    void reportUnequal(const std::string& one, const std::string& other) {
        report(StreamsStatusCode::IncorrectlyPartitionedTopics,
               fmt::format("Joined topics need the same number of partitions, but {} has {} and {} has {}.",
                           one, partitionsOf(one), other, partitionsOf(other)));
    }

    /// A join sees both records of a key only if they are in partitions with the same number.
    void copartitionAll(const std::set<std::string>& topics) {
        std::set<std::string> models = topics;
        std::erase_if(models, [this](const std::string& name) { return repartitioned_.contains(name); });
        // As in Kafka, these are then the fixed topics of the whole topology, and not just of this join.
        if (models.empty()) {
            models = fixed_;
        }
        int32_t partitions = 0;
        for (const std::string& name : models.empty() ? topics : models) {
            partitions = std::max(partitions, partitionsOf(name));
        }
        for (const auto& names : {models, topics}) {
            for (const std::string& name : names) {
                if (repartitioned_.contains(name) && !fixed_.contains(name)) {
                    decided_[name] = partitions;
                } else if (partitionsOf(name) != partitionsOf(*models.begin())) {
                    reportUnequal(*models.begin(), name);
                }
            }
        }
    }

    Result<> copartition() {
        for (const StreamsSubtopology& subtopology : subtopologies_) {
            for (const StreamsCopartitionGroup& group : subtopology.copartitionGroups) {
                std::set<std::string> topics;
                for (const int16_t index : group.sourceTopics) {
                    topics.insert(subtopology.sourceTopics.at(static_cast<size_t>(index)));
                }
                for (const int16_t index : group.repartitionSourceTopics) {
                    topics.insert(subtopology.repartitionSourceTopics.at(static_cast<size_t>(index)).name);
                }
                if (!topics.empty()) {
                    copartitionAll(topics);
                }
            }
        }
        return {};
    }

    /// Each task has a partition of its own in each changelog.
    Result<> countTasks() {
        int64_t total = 0;
        for (const StreamsSubtopology& subtopology : subtopologies_) {
            int32_t tasks = 0;
            for (const std::string& name : inputsOf(subtopology)) {
                tasks = std::max(tasks, partitionsOf(name));
            }
            if (tasks == 0) {
                return fail(ErrorCode::StreamsInvalidTopology,
                            fmt::format("Subtopology {:.300} reads no topic.", subtopology.subtopologyId));
            }
            tasks_[subtopology.subtopologyId] = {tasks, !subtopology.stateChangelogTopics.empty()};
            for (const StreamsTopicInfo& changelog : subtopology.stateChangelogTopics) {
                decided_[changelog.name] = tasks;
            }
            total += tasks;
        }
        if (total > maxTasks) {
            return fail(
                ErrorCode::StreamsInvalidTopology,
                fmt::format("The topology has {} tasks, and a group can have at most {}.", total, maxTasks));
        }
        return {};
    }

    void findInternalTopic(const StreamsTopicInfo& info, std::set<std::string>& missing) {
        const int32_t wanted = decided_.at(info.name);
        if (partitionsOf(info.name) != wanted) {
            report(StreamsStatusCode::IncorrectlyPartitionedTopics,
                   fmt::format("Topic {} has {} partitions, but the topology needs {}.", info.name,
                               partitionsOf(info.name), wanted));
        } else if (image_.topic(info.name) == nullptr && missing.insert(info.name).second) {
            coordinator::WantedTopic& topic = result_.missingTopics.emplace_back(
                coordinator::WantedTopic{.name = info.name, .partitions = wanted});
            if (info.replicationFactor != 0) {
                topic.replicationFactor = info.replicationFactor;
            }
            for (const auto& [key, value] : info.topicConfigs) {
                topic.configs[key] = value;
            }
        }
    }

    Result<> findInternalTopics() {
        std::set<std::string> missing;
        for (const StreamsSubtopology& subtopology : subtopologies_) {
            for (const auto* topics :
                 {&subtopology.repartitionSourceTopics, &subtopology.stateChangelogTopics}) {
                for (const StreamsTopicInfo& info : *topics) {
                    findInternalTopic(info, missing);
                }
            }
        }
        if (result_.problem) {
            result_.missingTopics.clear();
        } else if (!missing.empty()) {
            report(StreamsStatusCode::MissingInternalTopics,
                   fmt::format("These internal topics do not exist yet: {}.", someOf(missing)));
        }
        return {};
    }

    const std::vector<StreamsSubtopology>& subtopologies_;
    const metadata::Image& image_;
    ConfiguredTopology result_;
    /// The repartition topics that are read, and those of them whose size the application has set.
    std::set<std::string> repartitioned_;
    std::set<std::string> fixed_;
    /// The partitions that each internal topic must have.
    std::map<std::string, int32_t> decided_;
    Subtopologies tasks_;
};

} // namespace

Result<ConfiguredTopology> configure(const StreamsTopology& topology, const metadata::Image& image) {
    return Configurator(topology, image).run();
}

} // namespace vitrine::group::streams
