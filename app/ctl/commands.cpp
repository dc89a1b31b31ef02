#include "app/ctl/invocation.h"

#include "app/ctl/age.h"
#include "app/ctl/applications.h"
#include "app/ctl/course.h"
#include "app/ctl/drill.h"
#include "app/ctl/incident.h"
#include "app/ctl/records.h"
#include "app/ctl/style.h"
#include "app/ctl/up.h"
#include "core/base/text.h"
#include "core/kafka/metadata/config.h"
#include "core/worlds/live/provision.h"
#include "core/worlds/os/console.h"
#include "core/worlds/supervisor/control_socket.h"
#include "core/worlds/supervisor/supervisor.h"

#include <algorithm>
#include <iostream>
#include <thread>

#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

constexpr std::string_view wrongUsage = "wrong_usage";

std::string directoryOf(const Invocation& invocation) {
    return live::resolveDirectory(invocation.directory.empty() && !invocation.file.empty()
                                      ? live::directoryOfClusterFile(invocation.file)
                                      : invocation.directory);
}

class Runner : Context {
public:
    explicit Runner(const Invocation& invocation)
        : Context{directoryOf(invocation), !invocation.directory.empty(), invocation.file, invocation.json} {}

    int run(const Command& command) try {
        std::visit([this](const auto& chosen) { this->execute(chosen); }, command);
        return status_;
    } catch (const Failure& failure) {
        return report(failure);
    } catch (const std::runtime_error& error) {
        return report({"failed", error.what()});
    }

private:
    int report(const Failure& failure) const {
        tell(fmt::format("vitrinectl: {}", failure.what()));
        print(style().failure(failure.kind, failure.what()));
        return failure.kind == wrongUsage ? 2 : 1;
    }

    static void execute(const commands::Help& help) { output(help.text); }
    static void execute(const commands::WrongUsage& usage) { throw Failure("wrong_usage", usage.message); }

    void execute(const commands::Up& up) const { bringUp(*this, up); }
    void execute(const commands::Exec& exec) { status_ = runBesideCluster(*this, exec); }
    void execute(const commands::Drill& command) { status_ = runDrill(*this, command); }
    void execute(const commands::Produce& command) const { produce(*this, command); }
    void execute(const commands::Consume& command) const { consume(*this, command); }

    void execute(commands::Status /*status*/) const {
        live::BlockingCluster cluster = join();
        output(style().status(statusOf(cluster)));
    }

    void execute(const commands::Topics& wanted) const {
        const auto view = orFail(join().freshView());
        if (wanted.name && view->topic(*wanted.name) == nullptr) {
            throw Failure(
                "failed",
                fmt::format("There is no topic '{}'. `vitrinectl topics list` names them.", *wanted.name));
        }
        output(wanted.name ? style().topic(*view, *view->topic(*wanted.name))
                           : style().topics(*view, wanted.internalToo));
    }

    void execute(const commands::Groups& wanted) const {
        const auto view = orFail(join().freshView());
        if (wanted.name && view->group(*wanted.name) == nullptr) {
            throw Failure(
                "failed",
                fmt::format("There is no group '{}'. `vitrinectl groups list` names them.", *wanted.name));
        }
        output(wanted.name ? style().group(*view, *view->group(*wanted.name)) : style().groups(*view));
    }

    void execute(commands::ListCheckpoints /*list*/) const {
        output(style().checkpoints(live::checkpoints::list(directory)));
    }

    void execute(const cluster::actions::Checkpoint& action) const {
        if (auto running = live::LiveCluster::join(directory);
            running || running.error().kind != live::OpenError::Kind::NotRunning) {
            orFail(live::BlockingCluster(orFail(std::move(running))).perform(action));
        } else {
            const live::DataDirectory locked = orFail(live::DataDirectory::lock(directory));
            const auto record = orFail(locked.read());
            orFail(record ? live::checkpoints::perform(directory, record->spec, action)
                          : fail(fmt::format("There is no cluster in {}. Create one with `vitrinectl up`.",
                                             directory)));
        }
        if (json) {
            execute(commands::ListCheckpoints{});
        } else {
            output(fmt::format("Checkpoint {} was {}.\n", printable(action.name),
                               std::array{"saved", "restored", "deleted"}.at(raw(action.verb))));
        }
    }

    void execute(commands::Ledger /*ledger*/) const { showLedger(*this); }
    void execute(commands::Clients /*clients*/) const { listClients(*this); }
    void execute(const commands::Requests& command) const { listRequests(*this, command); }
    void execute(const commands::Trace& command) const { traceRecords(*this, command); }
    void execute(const commands::Doctor& command) { status_ = consultDoctor(*this, command) ? 1 : 0; }

    void execute(const commands::Sim& sim) {
        const Campaign all = simulate(sim);
        output(style().simulated(all));
        status_ = all.failures() > 0 ? 1 : 0;
    }

    void execute(const commands::ListScenarios& list) const { output(style().course(list.language)); }

    void execute(const commands::RunScenario& command) {
        // A scenario breaks things, so it plays on an existing cluster only if --dir names it.
        const Performance all = perform(command, isNamed ? directory : "", [this](const std::string& line) {
            print(printable(line) + "\n\n", json ? stderr : stdout);
        });
        output(style().performed(all, command.language));
        status_ = all.passed() ? 0 : 1;
    }

    void execute(const commands::ListIncidents& command) const { listIncidents(*this, command); }
    void execute(const commands::RunIncident& command) { status_ = runIncident(*this, command) ? 0 : 1; }
    void execute(const commands::CheckCourse& command) { status_ = checkCourse(*this, command) ? 0 : 1; }
    void execute(const commands::SumResults& command) const { sumResults(*this, command); }
    void execute(const commands::Glossary& command) const { showGlossary(*this, command); }

    void execute(commands::Down /*down*/) const {
        output(style().stopped(directory, orFail(live::stopCluster(directory))));
    }

    void execute(commands::Reset reset) const {
        const bool exists = orFail(live::DataDirectory::holdsCluster(directory));
        if (exists) {
            if (!reset.confirmed) {
                confirmReset();
            }
            orFail(live::stopCluster(directory));
            orFail(orFail(live::DataDirectory::lock(directory)).erase());
        }
        output(style().deleted(directory, exists));
    }

    void confirmReset() const {
        if (!live::isTerminal(stdin)) {
            throw Failure("failed",
                          fmt::format("This would delete all data of the cluster in {}, and there is no "
                                      "terminal to ask on. Add --yes.",
                                      directory));
        }
        print(fmt::format("Delete the cluster in {}, with all its records? [y/N] ", printable(directory)),
              stderr);
        std::string answer;
        std::getline(std::cin, answer);
        if (const auto word = trim(answer); word != "y" && word != "Y" && word != "yes") {
            throw Failure("failed", "Nothing was deleted.");
        }
    }

    void execute(commands::Events events) const {
        orFail(join().readEvents(
            events.follow, [&](const Event& event) { return print(style().event(event, events.all)); }));
    }

    void execute(const commands::Act& act) const {
        live::BlockingCluster cluster = join();
        orFail(cluster.perform(act.action));
        output(style().done(statusOf(cluster), act.sentence));
    }

    void execute(const cluster::actions::Age& age) const { makeOlder(*this, age); }

    void execute(const cluster::actions::Rewind& rewind) const {
        output(style().rewound(rewind, orFail(join().perform(rewind))));
    }

    int status_ = 0;
};

} // namespace

int run(const Invocation& invocation) {
    return Runner(invocation).run(invocation.command);
}

} // namespace vitrine::ctl
