#include "core/worlds/supervisor/client_control.h"

#include "core/events/client_notes.h"
#include "core/events/sink.h"

#include <fmt/ranges.h>

namespace vitrine::live {

using cluster::ClientProcess;
using cluster::actions::ControlClient;

namespace {

/// Why a process that is not one of the user's is left alone.
std::string whyLeftAlone(const std::string& clientId, const ClientProcess& process) {
    switch (process.kind) {
    case ClientProcess::Kind::BuiltIn:
        return fmt::format("Client {} is part of Vitrine. Crash or hang a built-in application instead.",
                           clientId);
    case ClientProcess::Kind::Proxy:
        return fmt::format("Client {} connects through {} (process {}), which carries other connections too. "
                           "Signal the program behind it yourself.",
                           clientId, process.command, process.pid);
    default:
        return process.pid != 0
                   ? fmt::format("Process {} of client {} belongs to another user.", process.pid, clientId)
                   : fmt::format("The process of client {} is unknown. It may run in a container, on another "
                                 "machine or as another user, or it may have ended.",
                                 clientId);
    }
}

/// The processes that the id stands for now: those that are connected, or else the one that was seen last.
/// One that used the id earlier, and has gone on to other things, must not be taken for them.
std::vector<ClientProcess> processesMeant(const std::vector<cluster::Client>& named) {
    using enum ClientProcess::State;
    std::vector<ClientProcess> meant;
    for (const cluster::Client& client : named) {
        // A frozen one may have lost its connections.
        if (client.process.state == Frozen || (client.process.state == Running && client.connections > 0)) {
            meant.push_back(client.process);
        }
    }
    if (meant.empty()) {
        meant.push_back(std::ranges::max_element(named, {}, &cluster::Client::lastSeen)->process);
    }
    return meant;
}

Result<ClientProcess> chooseProcess(const ControlClient& control, std::vector<cluster::Client> named) {
    using enum ClientProcess::State;
    const std::string id = notes::shortened(control.clientId);
    if (named.empty()) {
        return fail(fmt::format("This cluster has seen no client with the id {}.", id));
    }
    std::erase_if(
        named, [&](const cluster::Client& each) { return control.pid && each.process.pid != control.pid; });
    if (named.empty()) {
        return fail(fmt::format("Process {} is no client of this cluster with the id {}.", *control.pid, id));
    }
    std::vector<ClientProcess> meant = processesMeant(named);
    if (control.verb == ControlClient::Verb::Thaw) {
        std::erase_if(meant, [](const ClientProcess& each) { return each.state != Frozen; });
    }
    if (meant.empty()) {
        return fail(fmt::format("Client {} is not frozen.", id));
    }
    if (meant.size() > 1) {
        std::vector<std::string> names;
        names.reserve(meant.size());
        for (const ClientProcess& each : meant) {
            names.push_back(each.pid != 0 ? fmt::format("{} ({})", each.pid, each.command)
                                          : "an unknown one");
        }
        return fail(fmt::format("Several processes use the client id {}: {}. Choose one by its pid.", id,
                                fmt::join(names, ", ")));
    }
    if (meant.front().state == Ended) {
        return fail(fmt::format("Process {} of client {} has ended.", meant.front().pid, id));
    }
    if (meant.front().kind != ClientProcess::Kind::Users) {
        return fail(whyLeftAlone(id, meant.front()));
    }
    return meant.front();
}

} // namespace

ClientControl::~ClientControl() {
    for (const auto& [clientId, process] : frozen_) {
        std::ignore = LocalProcesses::signal(process, LocalProcesses::Signal::Thaw);
    }
}

void ClientControl::perform(const ControlClient& control, std::vector<cluster::Client> named,
                            Callback<Result<>> done) {
    using enum ControlClient::Verb;
    using Signal = LocalProcesses::Signal;
    using State = ClientProcess::State;
    const auto process = chooseProcess(control, std::move(named));
    const Signal signal =
        control.verb == Kill ? Signal::Kill : (control.verb == Freeze ? Signal::Freeze : Signal::Thaw);
    const Result<> sent =
        process ? LocalProcesses::signal(*process, signal) : std::unexpected(process.error());
    if (!sent) {
        done(sent);
        return;
    }
    const std::string id = notes::shortened(control.clientId);
    std::erase_if(frozen_, [&](const auto& entry) { return entry.second.pid == process->pid; });
    if (control.verb == Freeze) {
        frozen_.emplace_back(id, *process);
    }
    env_.events().record(control.verb == Kill     ? events::Body(events::ClientKilled{id, process->pid})
                         : control.verb == Freeze ? events::Body(events::ClientFrozen{id, process->pid})
                                                  : events::Body(events::ClientThawed{id, process->pid}),
                         causes::Requested{});
    await(*process,
          control.verb == Kill ? State::Ended : (control.verb == Freeze ? State::Frozen : State::Running),
          env_.now() + 5s, std::move(done));
}

void ClientControl::await(ClientProcess process, ClientProcess::State state, Instant deadline,
                          Callback<Result<>> done) {
    // The signal is sent. One that waits for a disk may take longer to show it, which is no failure.
    if (const auto now = processes_.stateOf(process);
        now == state || now == ClientProcess::State::Ended || env_.now() >= deadline) {
        done({});
        return;
    }
    env_.schedule(2ms, lifetime_.guard([this, process = std::move(process), state, deadline,
                                        done = std::move(done)]() mutable {
        await(std::move(process), state, deadline, std::move(done));
    }));
}

void ClientControl::thawAll() {
    for (const auto& [clientId, process] : std::exchange(frozen_, {})) {
        const bool wasFrozen = processes_.stateOf(process) == ClientProcess::State::Frozen;
        if (LocalProcesses::signal(process, LocalProcesses::Signal::Thaw) && wasFrozen) {
            env_.events().record(events::ClientThawed{clientId, process.pid}, causes::Requested{});
        }
    }
}

} // namespace vitrine::live
