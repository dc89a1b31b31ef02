#pragma once

#include "core/base/random.h"
#include "core/kafka/metadata/image.h"

namespace vitrine::controller {

/// The replicas of `partitions` new partitions. Leaders go round the active brokers, and followers shift, so
/// that a dead broker's work spreads over the others. No rack gets a second replica while another has none.
/// Fenced brokers are used only when there are too few.
Result<std::vector<metadata::NodeIds>> placeReplicas(const metadata::Image& image, int32_t partitions,
                                                     int32_t replicationFactor, Random& random);

/// Checks replicas that a client chose itself.
Result<> validateReplicas(const metadata::Image& image, const metadata::NodeIds& replicas,
                          size_t replicationFactor);

} // namespace vitrine::controller
