#include "app/ctl/invocation.h"

#include "app/ctl/session.h"
#include "app/ctl/style.h"
#include "core/base/text.h"
#include "core/live/control_socket.h"
#include "core/live/supervisor.h"
#include "core/metadata/config.h"

#include <algorithm>
#include <iostream>
#include <thread>

#include <fmt/format.h>
#include <unistd.h>

namespace vitrine::ctl {
namespace {

/// Ends a command.
struct Failure : std::runtime_error {
    Failure(const char* kind, const std::string& message) : runtime_error(message), kind(kind) {}
    const char* kind;
};

constexpr std::string_view wrongUsage = "wrong_usage";

template <typename T>
T orFail(Result<T> result) {
    if (!result) {
        const Error& error = result.error();
        throw Failure("failed", error.message.empty() ? errorName(error.code) : error.message);
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

template <typename T>
T orFail(live::Opened<T> result) {
    constexpr std::array kinds{"failed",        "port_in_use", "directory_in_use", "directory_unusable",
                               "wrong_options", "other_build", "not_running"};
    if (!result) {
        throw Failure(kinds.at(raw(result.error().kind)), result.error().message);
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// False once nobody reads it.
bool print(std::string_view text, std::FILE* stream = stdout) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

void tell(std::string_view message) {
    print(printable(message) + "\n", stderr);
}

class Runner {
public:
    explicit Runner(const Invocation& invocation)
        : directory_(live::resolveDirectory(invocation.directory)),
          namedDirectory_(!invocation.directory.empty()), json_(invocation.json),
          style_(json_ ? jsonStyle() : textStyle()) {}

    int run(const Command& command) try {
        std::visit([this](const auto& chosen) { this->execute(chosen); }, command);
        return violated_ ? 1 : 0;
    } catch (const Failure& failure) {
        tell(fmt::format("vitrinectl: {}", failure.what()));
        print(style_.failure(failure.kind, failure.what()));
        return failure.kind == wrongUsage ? 2 : 1;
    }

private:
    Session join() const { return Session(orFail(live::LiveCluster::join(directory_))); }

    Status statusOf(Session& session, const cluster::ClusterView& view) const {
        return {view, directory_, session.cluster().supervisorPid()};
    }

    static void output(std::string_view text) {
        if (!print(text) && errno != EPIPE) {
            throw Failure("failed", fmt::format("Cannot write to standard output: {}.", live::errorText()));
        }
    }

    static void execute(const commands::Help& help) { output(help.text); }
    static void execute(const commands::WrongUsage& usage) { throw Failure("wrong_usage", usage.message); }

    void execute(commands::Up up) const {
        up.options.directory = directory_;
        for (const auto& warning :
             metadata::validateSettings(up.options.settings).value_or(std::vector<std::string>())) {
            tell("Warning: " + warning);
        }
        up.detach ? upDetached(up.options) : upInForeground(up.options);
    }

    /// Until `keepRunning`, a failure or an interrupt takes the cluster down again.
    void upDetached(const live::OpenOptions& options) const {
        Session session(orFail(live::LiveCluster::start(options)));
        orFail(awaitReady(session, options));
        const auto view = orFail(session.view());
        session.cluster().keepRunning();
        output(style_.status(statusOf(session, *view)));
    }

    /// This process is the supervisor. It is narrated from another thread, so a stuck terminal stalls no
    /// node.
    void upInForeground(const live::OpenOptions& options) const {
        Result<> started;
        std::jthread narrator;
        orFail(live::supervise(orFail(live::Site::claim(options)), {},
                               [&] { narrator = std::jthread([&] { started = narrate(options); }); }));
        narrator.join();
        orFail(started);
        tell("The cluster has stopped.");
    }

    Result<> narrate(const live::OpenOptions& options) const try {
        {
            Session session = join();
            const auto ready = awaitReady(session, options);
            const auto view = orFail(session.view());
            const auto crashed = [](const auto& node) {
                return node.process.stopReason == cluster::StopReason::Crashed;
            };
            if (!ready && std::ranges::any_of(view->nodes, crashed)) {
                orFail(live::stopCluster(directory_));
                return ready;
            }
            print(style_.status(statusOf(session, *view)));
            tell(ready ? "" : ready.error().message);
            tell("Press Ctrl+C to stop the cluster.");
        }
        if (!json_) {
            execute(commands::Events{.follow = true});
        }
        return {};
    } catch (const Failure&) {
        // The cluster was stopped meanwhile.
        return {};
    }

    static Result<> awaitReady(Session& session, const live::OpenOptions& options) {
        auto ready = session.perform(cluster::actions::Recover{});
        if (ready && options.demo == live::DemoChoice::Start) {
            ready = session.perform(cluster::actions::StartDemo{});
        }
        return ready ? Result<>() : std::unexpected(ready.error());
    }

    void execute(commands::Status /*status*/) const {
        Session session = join();
        output(style_.status(statusOf(session, *orFail(session.view()))));
    }

    void execute(commands::Ledger /*ledger*/) const {
        output(style_.ledger(orFail(join().view())->workload.ledger));
    }

    void execute(const commands::Sim& sim) {
        const Campaign all = simulate(sim);
        output(style_.simulated(all));
        violated_ = all.failures() > 0;
    }

    void execute(const commands::ListScenarios& list) const { output(style_.course(list.language)); }

    void execute(const commands::RunScenario& command) {
        Performance all;
        try {
            // Only --dir may aim faults at a cluster that somebody keeps.
            all = perform(command, namedDirectory_ ? directory_ : "", [this](const std::string& line) {
                print(printable(line) + "\n\n", json_ ? stderr : stdout);
            });
        } catch (const std::runtime_error& error) {
            throw Failure("failed", error.what());
        }
        output(style_.performed(all, command.language));
        violated_ = !all.passed();
    }

    void execute(commands::Down /*down*/) const {
        output(style_.stopped(directory_, orFail(live::stopCluster(directory_))));
    }

    void execute(commands::Reset reset) const {
        const bool exists = orFail(live::DataDirectory::holdsCluster(directory_));
        if (exists) {
            if (!reset.confirmed) {
                confirmReset();
            }
            orFail(live::stopCluster(directory_));
            orFail(orFail(live::DataDirectory::lock(directory_)).erase());
        }
        output(style_.deleted(directory_, exists));
    }

    void confirmReset() const {
        if (::isatty(STDIN_FILENO) == 0) {
            throw Failure("failed",
                          fmt::format("This would delete all data of the cluster in {}, and there is no "
                                      "terminal to ask on. Add --yes.",
                                      directory_));
        }
        print(fmt::format("Delete the cluster in {}, with all its records? [y/N] ", printable(directory_)),
              stderr);
        std::string answer;
        std::getline(std::cin, answer);
        if (const auto word = trim(answer); word != "y" && word != "Y" && word != "yes") {
            throw Failure("failed", "Nothing was deleted.");
        }
    }

    void execute(commands::Events events) const {
        orFail(join().readEvents(events.follow,
                                 [&](const Event& event) { return print(style_.event(event, events.all)); }));
    }

    void execute(const commands::Act& act) const {
        Session session = join();
        orFail(session.perform(act.action));
        output(style_.done(statusOf(session, *orFail(session.view())), act.sentence));
    }

    void execute(const cluster::actions::Rewind& rewind) const {
        output(style_.rewound(rewind, orFail(join().perform(rewind))));
    }

    std::string directory_;
    bool namedDirectory_;
    bool json_;
    const Style& style_;
    bool violated_ = false;
};

} // namespace

int run(const Invocation& invocation) {
    return Runner(invocation).run(invocation.command);
}

} // namespace vitrine::ctl
