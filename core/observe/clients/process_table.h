#pragma once

#include "core/observe/view/applications.h"

namespace vitrine::clients {

/// What a world knows of the processes that its clients run in.
class ProcessTable {
public:
    virtual ~ProcessTable() = default;

    /// The process at `peer`'s end of a connection to `listener`.
    virtual cluster::ClientProcess find(const Endpoint& peer, const Endpoint& listener) = 0;
    virtual cluster::ClientProcess::State stateOf(const cluster::ClientProcess& process) = 0;
};

/// For the simulator, which runs no program of the user's.
class BuiltInProcesses final : public ProcessTable {
public:
    cluster::ClientProcess find(const Endpoint& /*peer*/, const Endpoint& /*listener*/) override {
        return {.kind = cluster::ClientProcess::Kind::BuiltIn};
    }
    cluster::ClientProcess::State stateOf(const cluster::ClientProcess& process) override {
        return process.state;
    }
};

} // namespace vitrine::clients
