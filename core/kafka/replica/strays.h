#pragma once

#include "core/env/env.h"
#include "core/kafka/metadata/image.h"

namespace vitrine::replica {

/// Clears a broker's directory of the logs that `image` does not give it. It deletes only those whose topics
/// it has seen deleted, and sets the others aside. Returns those.
std::set<TopicPartition> clearStrays(Env& env, const metadata::Image& image, NodeId self);

} // namespace vitrine::replica
