#pragma once

#include "core/kafka/client/admin.h"
#include "core/worlds/campaign/violations.h"

namespace vitrine::campaign {

/// Commits offsets now and then, and never two for one group and partition, so that no later commit can
/// hide the loss of an earlier one.
class OffsetChecks {
public:
    OffsetChecks(Env& env, const std::vector<Endpoint>& bootstrap, std::vector<TopicPartition> partitions);

    /// Stops committing, and asks for all that was acknowledged.
    void verify(Violations& violations);
    bool isVerified() const { return acknowledged_.empty(); }

private:
    void commit();

    client::ClientConfig config_;
    client::Admin admin_;
    client::Connections connections_;
    std::vector<TopicPartition> partitions_;
    size_t commits_ = 0;
    /// By group.
    std::map<std::string, client::Offsets> acknowledged_;
    Timer timer_;
    Lifetime committing_;
};

} // namespace vitrine::campaign
