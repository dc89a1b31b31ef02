#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

/// A topic in a commit or in its response. From version `IdSince` on, its id stands in for its name.
template <typename Partition, Version IdSince>
struct CommittedTopic {
    std::string name;
    std::vector<Partition> partitions;
    Uuid topicId;

    void describe(auto& f) {
        f("Name", name, between(0, IdSince - 1));
        f("TopicId", topicId, since(IdSince));
        f("Partitions", partitions);
    }
};

} // namespace vitrine::protocol
