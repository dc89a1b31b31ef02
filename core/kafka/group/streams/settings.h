#pragma once

#include "core/kafka/group/services.h"
#include "core/kafka/group/streams/topology.h"

// What a Streams group's settings come to.

namespace vitrine::group::streams {

/// The client tags that each member should have.
std::vector<std::string> requiredTagsOf(const std::string& group, const Services& services);
/// A change to these starts a rebalance.
std::vector<protocol::StreamsKeyValue> assignmentConfigsOf(const std::string& group,
                                                           const Services& services);
int32_t heartbeatIntervalMsOf(const std::string& group, const ConfiguredTopology& topology,
                              const Services& services);

} // namespace vitrine::group::streams
