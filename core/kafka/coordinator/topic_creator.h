#pragma once

#include "core/base/error.h"
#include "core/env/env.h"

#include <map>

namespace vitrine::coordinator {

/// A topic that a coordinator needs. For one of Kafka's internal topics only the name counts, since the
/// broker's settings give the rest.
struct WantedTopic {
    std::string name;
    /// -1 for the cluster's default.
    int32_t partitions = -1;
    int16_t replicationFactor = -1;
    std::map<std::string, std::string> configs;
};

/// Asks the active controller for a topic, as Kafka's `AutoTopicCreationManager` does. Calls for a topic
/// that is being created share one request and its result, so it is cheap to ask again.
///
/// `done` may be empty. It comes from the event loop, with the controller's error, or `RequestTimedOut` if
/// none answered. A topic that exists already is a success. The broker's image may get the topic only later.
/// The creator outlives the coordinators, so guard `done` with a `Lifetime`.
using TopicCreator = std::function<void(const WantedTopic& topic, Callback<Result<>> done)>;

} // namespace vitrine::coordinator
