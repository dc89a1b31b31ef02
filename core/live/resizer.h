#pragma once

#include "core/live/audience.h"
#include "core/live/fleet.h"
#include "core/live/site.h"
#include "core/rpc/client.h"

namespace vitrine::live {

/// Adds a broker to the running cluster or removes one, for good, and one at a time.
class Resizer {
public:
    Resizer(Env& env, Site& site, Fleet& fleet, Audience& audience)
        : env_(env), site_(site), fleet_(fleet), audience_(audience) {}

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
    Audience& audience_;
    std::optional<rpc::Client> client_;
    bool removing_ = false;
};

} // namespace vitrine::live
