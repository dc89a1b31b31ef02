#include "core/worlds/supervisor/node_process.h"

#include "core/base/pack.h"
#include "core/worlds/os/process.h"
#include "core/worlds/os/spawn.h"
#include "core/worlds/supervisor/build_id.h"
#include "core/worlds/supervisor/messages.h"

#include <csignal>

#include <fmt/format.h>

namespace vitrine::live {
namespace {

using cluster::ProcessState;
using cluster::StopReason;

Cause requested() {
    return causes::Requested{};
}

std::string lastWords(const Descriptor& errors, const Ending& ending) {
    std::string words = wordsIn(errors);
    return words.empty() ? ending.text() : words;
}

} // namespace

NodeProcess::NodeProcess(LiveEnv& env, Observer& observer, node::NodeSpec spec,
                         const DataDirectory& directory)
    : env_(env), observer_(observer), spec_(std::move(spec)), directory_(directory),
      process_{.logDirectory = directory.logDirectory(spec_.id)} {}

NodeProcess::~NodeProcess() {
    if (pid() != 0) {
        killAndReap(pid());
    }
}

bool NodeProcess::isReady() const {
    return hasStarted() && (spec_.broker() ? life_.serving : life_.quorum.leader != noNode);
}

const char* NodeProcess::shortfall() const {
    if (!life_.started) {
        return "is still reading its logs";
    }
    return life_.quorum.leader == noNode ? "finds no active controller" : "is still fenced";
}

void NodeProcess::start(Cause cause, faults::NodeFaults faults) {
    life_ = {.errors = errorFile()};
    // The engine knows no paths, but tells people and clients this one.
    spec_.settings["log.dirs"] = process_.logDirectory = directory_.logDirectory(spec_.id);
    auto child = spawn("vitrine-node", {buildId(), process_.logDirectory}, Bond::Child, life_.errors.get(),
                       directory_.descriptor());
    if (!child) {
        crash(causes::Failure{child.error().message});
        return;
    }
    process_.pid = child->pid;
    link_ = std::make_unique<Link>(env_.sockets().adopt(std::move(child->socket)),
                                   Link::Callbacks{.onFrame = [this](ByteView frame) { receive(frame); },
                                                   .onClosed = [this] { reap(); }});
    perform(std::move(faults), [](const Result<>&) {});
    setCapturing(capturing_);
    setRules(rules_);
    link_->send(pack(messages::ToNode(spec_)));
    tell(events::NodeStarted{}, std::move(cause));
    enter(ProcessState::Running);
}

void NodeProcess::setCapturing(bool on) {
    capturing_ = on;
    perform(messages::Capture{on}, [](const Result<>&) {});
}

void NodeProcess::setRules(Gate::Rules rules) {
    rules_ = std::move(rules);
    perform(rules_, [](const Result<>&) {});
}

void NodeProcess::kill(Cause cause) {
    // Told first, so that it comes before all that the other nodes make of it.
    if (pid() != 0 && !std::exchange(life_.killed, true)) {
        tell(events::NodeKilled{}, std::move(cause));
    }
    sendSignal(pid(), SIGKILL);
}

void NodeProcess::stop(bool handOver, Duration patience) {
    if (pid() == 0) {
        return;
    }
    setFrozen(false);
    perform(node::ShutDown{handOver}, [](const Result<>&) {});
    deadline_.start(patience, [this, patience] {
        life_.failure = fmt::format("it did not stop cleanly within {} s, and was killed", patience / 1s);
        kill(causes::Failure{life_.failure});
    });
}

void NodeProcess::setFrozen(bool frozen) {
    life_.wanted = frozen ? ProcessState::Frozen : ProcessState::Running;
    sendSignal(pid(), frozen ? SIGSTOP : SIGCONT);
}

void NodeProcess::perform(messages::Command command, Callback<Result<>> done) {
    if (!link_) {
        done(fail(ErrorCode::BrokerNotAvailable, fmt::format("Node {} is not running.", spec_.id)));
        return;
    }
    orders_[++lastOrder_] = std::move(done);
    link_->send(pack(messages::ToNode(messages::Order{lastOrder_, std::move(command)})));
}

void NodeProcess::receive(ByteView frame) {
    auto message = unpack<messages::FromNode>(frame);
    std::visit(Overloaded{
                   [this](messages::Started&) {
                       life_.started = true;
                       measureMemory();
                       publish();
                   },
                   [this](Event& event) {
                       event.node = spec_.id;
                       observer_.onEvent(std::move(event));
                   },
                   [this](NodeReport& report) {
                       life_.serving = report.serving;
                       life_.quorum = report.quorum;
                       observer_.onUpdate(cluster::updates::NodeReported{spec_.id, std::move(report)});
                   },
                   [this](Countdown& countdown) {
                       observer_.onUpdate(cluster::updates::CountedDown{spec_.id, std::move(countdown)});
                   },
                   [this](WireMessage& captured) {
                       captured.node = spec_.id;
                       observer_.onMessage(std::move(captured));
                   },
                   [this](messages::Done& done) {
                       if (const auto order = orders_.extract(done.id)) {
                           order.mapped()(done.error ? std::unexpected(*done.error) : Result<>());
                       }
                   },
               },
               message);
}

// The side channel ends with the process, after all that it told, and sooner than SIGCHLD comes.
void NodeProcess::reap() {
    link_.reset();
    deadline_.stop();
    const Ending ending = killAndReap(pid());
    process_.pid = 0;
    process_.memoryBytes = 0;
    auto unanswered = std::exchange(orders_, {});

    if (ending.signal == 0 && ending.status == 0) {
        tell(events::NodeStopped{}, requested());
        enter(ProcessState::Stopped, StopReason::Clean);
    } else if (ending.signal == SIGKILL) {
        if (!life_.killed) {
            tell(events::NodeKilled{}, {});
        }
        enter(ProcessState::Stopped, StopReason::Killed);
    } else if (ending.status == messages::diskFullStatus) {
        crash(causes::DiskFull{lastWords(life_.errors, ending)});
    } else {
        crash(causes::Failure{lastWords(life_.errors, ending)});
    }
    for (auto& [id, done] : unanswered) {
        done(fail(ErrorCode::BrokerNotAvailable, fmt::format("Node {} ended before it answered.", spec_.id)));
    }
}

void NodeProcess::crash(Cause cause) {
    life_.failure = flatten(cause).detail;
    tell(events::NodeCrashed{}, std::move(cause));
    enter(ProcessState::Stopped, StopReason::Crashed);
}

void NodeProcess::checkFrozen() {
    const std::optional<bool> frozen = takeFrozenChange(pid());
    const ProcessState now = frozen == true ? ProcessState::Frozen : ProcessState::Running;
    if (frozen && now != state()) {
        const bool asked = std::exchange(life_.wanted, std::nullopt) == now;
        tell(now == ProcessState::Frozen ? events::Body(events::NodeFrozen{}) : events::NodeThawed{},
             asked ? requested() : Cause{});
        enter(now);
    }
}

void NodeProcess::measureMemory() {
    constexpr int64_t worthTelling = int64_t{128} * 1024;
    if (const int64_t bytes = residentBytes(pid());
        bytes != 0 && std::abs(bytes - process_.memoryBytes) >= worthTelling) {
        process_.memoryBytes = bytes;
        publish();
    }
}

void NodeProcess::checkDirectory() {
    if (const std::string now = directory_.logDirectory(spec_.id);
        std::exchange(process_.logDirectory, now) != now) {
        publish();
    }
}

void NodeProcess::tell(events::Body event, Cause cause) {
    observer_.onEvent(
        {.time = env_.wallClock(), .node = spec_.id, .body = std::move(event), .cause = std::move(cause)});
}

void NodeProcess::enter(ProcessState state, StopReason reason) {
    process_.state = state;
    process_.stopReason = reason;
    process_.since = env_.wallClock();
    publish();
}

} // namespace vitrine::live
