#pragma once

#include "core/kafka/replica/replica_manager.h"

namespace vitrine::replica {

/// A coordinator's access to the partitions of its topic that this broker leads.
class InternalTopic {
public:
    InternalTopic(Env& env, const ReplicaManager& replicas, std::string_view name, Duration commitTimeout)
        : env_(env), replicas_(replicas), name_(name), commitTimeout_(commitTimeout) {}

    /// Null unless this broker leads it.
    log::Log* log(int32_t partition) const;
    /// As for acks=all, without the wait. After an error, nothing was written.
    ErrorCode append(int32_t partition, SharedBytes batch);
    /// Calls `done` once all that is now in the log is committed, or with the error that a producer would
    /// get. That is at once if there is nothing to wait for, and otherwise from the event loop.
    void awaitCommit(int32_t partition, Callback<ErrorCode> done);

private:
    Partition* leading(int32_t partition) const;

    Env& env_;
    const ReplicaManager& replicas_;
    std::string name_;
    Duration commitTimeout_;
};

} // namespace vitrine::replica
