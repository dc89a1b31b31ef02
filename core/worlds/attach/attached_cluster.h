#pragma once

#include "core/control/actions/cluster.h"
#include "core/worlds/attach/target.h"

namespace vitrine::attach {

/// Somebody else's Kafka, seen through its protocol. Callbacks come on threads of its own, and must not
/// destroy it.
class AttachedCluster : public cluster::Cluster {
public:
    /// Blocks for a first look at it. The error names the cause and the cure.
    static Result<std::unique_ptr<AttachedCluster>> open(Target target);

    virtual const Target& target() const = 0;
    /// Until then, it refuses every Action. Afterwards it still refuses those about nodes, faults, built-in
    /// applications and schemas.
    virtual void unlock(bool unlocked) = 0;
};

} // namespace vitrine::attach
