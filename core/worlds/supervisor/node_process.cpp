#include "core/worlds/supervisor/node_process.h"

#include "core/base/pack.h"
#include "core/worlds/os/process.h"
#include "core/worlds/os/spawn.h"
#include "core/worlds/os/synced_length.h"
#include "core/worlds/supervisor/build_id.h"

#include <csignal>

#include <fmt/format.h>

namespace vitrine::live {

NodeProcess::NodeProcess(LiveEnv& env, cluster::Machine& machine, NodeId id, Watchers& watchers,
                         const DataDirectory& directory)
    : ManagedNode(env, machine, id), liveEnv_(env), watchers_(watchers), directory_(directory) {
    process_.logDirectory = directory_.logDirectory(id);
}

NodeProcess::~NodeProcess() {
    if (pid() != 0) {
        killAndReap(pid());
    }
}

Result<int64_t> NodeProcess::spawn() {
    errors_ = errorFile();
    process_.logDirectory = directory_.logDirectory(id());
    auto child =
        live::spawn("vitrine-node", {buildId(), process_.logDirectory, std::to_string(noteMemory_.id())},
                    Bond::Child, errors_.get(), directory_.descriptor());
    if (!child) {
        return std::unexpected(child.error());
    }
    link_ = std::make_unique<Link>(liveEnv_.sockets().adopt(std::move(child->socket)),
                                   Link::Callbacks{.onFrame = [this](ByteView frame) { receive(frame); },
                                                   .onClosed = [this] { reap(); }});
    notes_.onStarted();
    sendConfiguration();
    return child->pid;
}

void NodeProcess::boot(node::NodeSpec spec) {
    // The engine knows no paths, but tells people and clients this one.
    spec.settings["log.dirs"] = process_.logDirectory;
    link_->send(pack(messages::ToNode(std::move(spec))));
}

void NodeProcess::configure(bool capturing, Gate::Rules rules) {
    capturing_ = capturing;
    rules_ = std::move(rules);
    sendConfiguration();
}

void NodeProcess::sendConfiguration() {
    if (link_) {
        link_->send(pack(messages::ToNode(messages::Order{0, messages::Capture{capturing_}})));
        link_->send(pack(messages::ToNode(messages::Order{0, rules_})));
    }
}

void NodeProcess::send(int64_t number, Order order) {
    auto command = std::visit([](auto& each) { return messages::Command(std::move(each)); }, order);
    link_->send(pack(messages::ToNode(messages::Order{number, std::move(command)})));
}

void NodeProcess::signal(Signal kind) {
    sendSignal(pid(), kind == Signal::Kill ? SIGKILL : kind == Signal::Freeze ? SIGSTOP : SIGCONT);
}

void NodeProcess::receive(ByteView frame) {
    auto message = unpack<messages::FromNode>(frame);
    std::visit(Overloaded{
                   [this](messages::Started&) {
                       survey();
                       onStarted();
                   },
                   [this](Event& event) {
                       event.node = id();
                       watchers_.onEvent(std::move(event));
                   },
                   [this](NodeReport& report) {
                       // A broker that notes anything also reports, so its notebook needs no timer.
                       watchers_.collectNotes();
                       onReport(std::move(report));
                   },
                   [this](Countdown& countdown) {
                       watchers_.onUpdate(cluster::updates::CountedDown{id(), std::move(countdown)});
                   },
                   [this](WireMessage& captured) {
                       captured.node = id();
                       watchers_.onMessage(std::move(captured));
                   },
                   [this](notes::OfClients& notes) {
                       watchers_.collectNotes();
                       watchers_.examiner().take(id(), notes);
                       notes_.onMessageReceived();
                   },
                   [this](notes::FaultMatch& match) { watchers_.onMatch(id(), match); },
                   [this](messages::Done& done) {
                       onAnswer(done.id, done.error ? std::unexpected(*done.error) : Result<>());
                   },
               },
               message);
}

// The side channel closes with the process, after all that it sent, and sooner than SIGCHLD comes.
void NodeProcess::reap() {
    using enum cluster::StopReason;
    link_.reset();
    const Ending ending = killAndReap(pid());
    notes_.onEnded();
    watchers_.collectNotes();
    if (ending.signal == SIGKILL) {
        onEnded(Killed);
    } else if (ending.signal == 0 && ending.status == 0) {
        onEnded(Clean);
    } else {
        const std::string written = wordsIn(errors_);
        const std::string why = written.empty() ? ending.text() : written;
        const bool diskFull = ending.status == messages::diskFullStatus;
        onEnded(Crashed, diskFull ? Cause(causes::DiskFull{why}) : Cause(causes::Failure{why}));
    }
}

void NodeProcess::checkFrozen() {
    if (const std::optional<bool> frozen = takeFrozenChange(pid())) {
        onFrozen(*frozen);
    }
}

void NodeProcess::survey() {
    constexpr int64_t worthTelling = int64_t{128} * 1024;
    if (const int64_t bytes = residentBytes(pid());
        bytes != 0 && std::abs(bytes - process_.memoryBytes) >= worthTelling) {
        process_.memoryBytes = bytes;
        publish();
    }
    if (const std::string now = directory_.logDirectory(id());
        std::exchange(process_.logDirectory, now) != now) {
        publish();
    }
}

Result<> NodeProcess::dropUnsynced() {
    return live::dropUnsynced(disk());
}

Result<> NodeProcess::wipe(const std::string& kept) {
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(disk(), missing)) {
        std::error_code error;
        if (entry.path().filename() != kept && (std::filesystem::remove_all(entry.path(), error), error)) {
            return fail(fmt::format("Cannot delete {}: {}.", plainPath(entry.path()), error.message()));
        }
    }
    return {};
}

Result<> NodeProcess::deleteDisk() {
    std::error_code error;
    std::filesystem::remove_all(disk(), error);
    return error ? fail(fmt::format("Broker {} is removed, but its directory is left: {}.", id(),
                                    error.message()))
                 : Result<>();
}

} // namespace vitrine::live
