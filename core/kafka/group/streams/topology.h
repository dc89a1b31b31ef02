#pragma once

#include "core/kafka/coordinator/topic_creator.h"
#include "core/kafka/group/streams/tasks.h"
#include "core/kafka/metadata/image.h"
#include "core/kafka/protocol/messages/streams_group_heartbeat.h"

// A topology is what an application says that it reads and writes. Configuring it against the cluster's
// topics gives each subtopology its number of tasks, and each internal topic its number of partitions.

namespace vitrine::group::streams {

inline constexpr size_t maxSubtopologies = 2000;
inline constexpr int64_t maxTasks = 100'000;

struct ConfiguredSubtopology {
    int32_t tasks = 0;
    /// Only a task with a changelog can have a standby.
    bool isStateful = false;
};
using Subtopologies = std::map<std::string, ConfiguredSubtopology>;

struct ConfiguredTopology {
    /// The `hashOfTopics` for which all this holds.
    int64_t topicsHash = 0;
    /// Why no tasks can be assigned yet.
    std::optional<protocol::StreamsStatus> problem;
    std::vector<coordinator::WantedTopic> missingTopics;
    /// These two are empty while there is a problem.
    Subtopologies subtopologies;
    std::map<std::string, int32_t> internalPartitions;
};

/// The checks that need no metadata. The other functions take only topologies that have passed them.
Result<> validateTopology(const protocol::StreamsTopology& topology);
/// With its subtopologies in the order of their ids, as a group keeps it.
protocol::StreamsTopology sorted(protocol::StreamsTopology topology);

/// Its source topics, and then its repartition sources.
std::vector<std::string> inputsOf(const protocol::StreamsSubtopology& subtopology);
/// The partitions that these tasks read, of the topics that exist.
std::vector<protocol::PartitionsByTopic<int32_t>>
inputsOf(const TaskSet& tasks, const protocol::StreamsTopology& topology, const metadata::Image& image);

/// Changes when one of its inputs or changelogs is created, deleted or given more partitions.
int64_t hashOfTopics(const protocol::StreamsTopology& topology, const metadata::Image& image);
/// Fails with `StreamsInvalidTopology` if no change to the topics could make it work.
Result<ConfiguredTopology> configure(const protocol::StreamsTopology& topology, const metadata::Image& image);

} // namespace vitrine::group::streams
