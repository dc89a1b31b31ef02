#pragma once

#include "core/kafka/rpc/client.h"
#include "core/worlds/supervisor/fleet.h"
#include "core/worlds/supervisor/site.h"
#include "core/worlds/supervisor/watchers.h"

namespace vitrine::live {

/// Adds a broker to the running cluster or removes one, for good, and one at a time.
class Resizer {
public:
    Resizer(Env& env, Site& site, Fleet& fleet, Watchers& watchers)
        : env_(env), site_(site), fleet_(fleet), watchers_(watchers) {}

    /// While a broker is on its way out, nothing may start it.
    bool isRemoving() const { return removing_; }

    void add(Fleet::Done done);
    void remove(NodeId broker, Fleet::Done done);

private:
    Result<> forget(NodeId broker);
    Result<> reshape(const cluster::ClusterSpec& spec);

    Env& env_;
    Site& site_;
    Fleet& fleet_;
    Watchers& watchers_;
    std::optional<rpc::Client> client_;
    bool removing_ = false;
};

} // namespace vitrine::live
