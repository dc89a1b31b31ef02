#pragma once

#include "core/env/env.h"
#include "core/kafka/coordinator/topic_creator.h"
#include "core/kafka/metadata/image.h"

namespace vitrine::replica {
class ReplicaManager;
}
namespace vitrine::rpc {
struct Context;
}

namespace vitrine::share {

/// What the share room needs of its broker.
struct Services {
    Env& env;
    NodeId self{};
    const metadata::Config& config;
    const metadata::Image& image;
    replica::ReplicaManager& replicas;
    coordinator::TopicCreator createTopic;
    /// A reply is about to carry so many bytes of a topic's records.
    std::function<void(const rpc::Context&, const std::string& topic, size_t bytes)> countFetched;
    /// `Share::report` has something new.
    std::function<void()> onChanged;
};

} // namespace vitrine::share
