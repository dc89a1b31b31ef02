#pragma once

#include "core/control/actions/action.h"
#include "core/env/env.h"
#include "core/worlds/os/local_processes.h"

namespace vitrine::live {

/// Kills, freezes and thaws the processes of the user's own clients, and no others.
class ClientControl {
public:
    ClientControl(Env& env, LocalProcesses& processes) : env_(env), processes_(processes) {}
    ClientControl(const ClientControl&) = delete;
    ClientControl& operator=(const ClientControl&) = delete;
    /// Thaws what it froze, however the cluster ends.
    ~ClientControl();

    /// `named` are the clients with that id. It is done once the process shows it.
    void perform(const cluster::actions::ControlClient& control, std::vector<cluster::Client> named,
                 Callback<Result<>> done);
    /// Those that it froze.
    void thawAll();

private:
    void await(cluster::ClientProcess process, cluster::ClientProcess::State state, Instant deadline,
               Callback<Result<>> done);

    Env& env_;
    LocalProcesses& processes_;
    /// Each with its client id.
    std::vector<std::pair<std::string, cluster::ClientProcess>> frozen_;
    Lifetime lifetime_;
};

} // namespace vitrine::live
