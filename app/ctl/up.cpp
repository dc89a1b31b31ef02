#include "app/ctl/up.h"

#include "app/ctl/applications.h"
#include "core/kafka/metadata/config.h"
#include "core/worlds/live/provision.h"
#include "core/worlds/live/scratch_directory.h"
#include "core/worlds/live/variables.h"
#include "core/worlds/os/console.h"
#include "core/worlds/os/helper_thread.h"
#include "core/worlds/supervisor/control_socket.h"
#include "core/worlds/supervisor/supervisor.h"

#include <fmt/format.h>
#include <functional>
#include <thread>

namespace vitrine::ctl {

namespace {

class Starter {
public:
    Starter(const Context& context, live::OpenOptions options)
        : context_(context), options_(std::move(options)) {
        options_.directory = context.directory;
        if (!context.file.empty()) {
            options_ = live::withClusterFile(std::move(options_),
                                             file_.emplace(live::loadClusterFile(context.file)));
        }
        for (const auto& warning : metadata::validateChangedSettings(options_.settings, options_.settings)
                                       .value_or(std::vector<std::string>())) {
            tell("Warning: " + warning);
        }
    }

    /// Applies the cluster file to its cluster, if that runs already. False otherwise.
    bool applyAgain() const {
        if (!file_ || !live::LiveCluster::join(context_.directory)) {
            return false;
        }
        applyFile();
        tell("The cluster was running already. Changes to its nodes, ports, users and settings wait for "
             "`down` and "
             "`up`.");
        live::BlockingCluster cluster = context_.join();
        output(context_.style().status(context_.statusOf(cluster)));
        return true;
    }

    /// Until `keepRunning`, a failure or an interrupt takes the cluster down again.
    std::unique_ptr<live::BlockingCluster> startDetached() const {
        auto cluster = std::make_unique<live::BlockingCluster>(orFail(live::LiveCluster::start(options_)));
        orFail(awaitReady(*cluster));
        applyFile();
        return cluster;
    }

    /// This process is the supervisor. It is narrated from another thread, so a stuck terminal stalls no
    /// node.
    void runInForeground() const {
        Result<> started;
        std::jthread narrator;
        orFail(live::supervise(orFail(live::Site::claim(options_)), {}, [&] {
            narrator = live::startThread<std::jthread>([&] { started = narrate(); });
        }));
        narrator.join();
        orFail(started);
        tell("The cluster has stopped.");
    }

    Status statusOf(live::BlockingCluster& cluster) const {
        Status status = context_.statusOf(cluster);
        const cluster::ClusterSpec& spec = status.view->spec;
        if (spec.isExposed()) {
            tell(fmt::format("Warning: it listens on {}, and has no authentication. Whoever reaches that can "
                             "read and change everything.",
                             spec.containerBind));
        } else if (spec.containerBind == cluster::ClusterSpec::onBridge &&
                   spec.containerHost != spec.containerAddress &&
                   spec.containerHost.find_first_not_of("0123456789.") == std::string::npos &&
                   !spec.containerHost.empty()) {
            tell(fmt::format(
                "Warning: containers are sent to {0}, but it listens for them on {1}. If they cannot "
                "connect, add --container-bind {0}, which lets in whoever reaches that address.",
                spec.containerHost, spec.containerAddress));
        }
        return status;
    }

private:
    Result<> awaitReady(live::BlockingCluster& cluster) const {
        auto ready = cluster.perform(cluster::actions::Recover{});
        if (ready && options_.demo == live::DemoChoice::Start) {
            ready = cluster.perform(cluster::actions::StartDemo{});
        }
        return ready ? Result<>() : std::unexpected(ready.error());
    }

    void applyFile() const {
        for (const std::string& note :
             file_ ? live::provision(context_.directory, *file_) : std::vector<std::string>()) {
            tell("Warning: " + note);
        }
    }

    Result<> narrate() const try {
        {
            live::BlockingCluster cluster = context_.join();
            const auto ready = awaitReady(cluster);
            if (ready) {
                applyFile();
            }
            const Status status = statusOf(cluster);
            const auto crashed = [](const auto& node) {
                return node.process.stopReason == cluster::StopReason::Crashed;
            };
            if (!ready && std::ranges::any_of(status.view->nodes, crashed)) {
                orFail(live::stopCluster(context_.directory));
                return ready;
            }
            print(context_.style().status(status));
            tell(ready ? "" : ready.error().message);
            tell("Press Ctrl+C to stop the cluster.");
        }
        if (!context_.json) {
            orFail(context_.join().readEvents(
                true, [&](const Event& event) { return print(context_.style().event(event, false)); }));
        }
        return {};
    } catch (const Failure&) {
        // The cluster was stopped meanwhile.
        return {};
    } catch (const std::runtime_error& error) {
        return live::stopCluster(context_.directory) ? fail(error.what()) : Result<>();
    }

    const Context& context_;
    live::OpenOptions options_;
    std::optional<scenario::ClusterFile> file_;
};

int runCommand(const commands::Exec& exec, const Context& context, live::BlockingCluster& cluster,
               const cluster::ClusterView& view) {
    const int status = live::runGuest(exec.words, live::variablesOfCluster(view, context.directory));
    // The command may have stopped the cluster itself. That matters only to whoever relies on the doctor.
    const Result<size_t> errors = tellErrors(cluster);
    if (exec.strict && status == 0 && errors != size_t{0}) {
        tell(errors ? "vitrinectl: The command succeeded, but --strict fails on the doctor's errors."
                    : "vitrinectl: --strict could not ask the doctor. " + errors.error().message);
        return 1;
    }
    return status;
}

} // namespace

void bringUp(const Context& context, const commands::Up& up) {
    const Starter starter(context, up.options);
    if (starter.applyAgain()) {
        return;
    }
    if (!up.detach) {
        starter.runInForeground();
        return;
    }
    const auto cluster = starter.startDetached();
    const Status status = starter.statusOf(*cluster);
    cluster->cluster().keepRunning();
    output(context.style().status(status));
}

int withOwnCluster(Context context, live::OpenOptions options, const ClusterUser& use) {
    std::optional<live::ScratchDirectory> scratch;
    context.directory = context.isNamed ? context.directory : scratch.emplace().path();
    options.port = options.port.value_or(0);
    const Starter starter(context, std::move(options));
    const auto cluster = starter.startDetached();
    return use(context, *cluster, *starter.statusOf(*cluster).view);
}

int runBesideCluster(const Context& context, const commands::Exec& exec) {
    live::passSignalsToGuest();
    return withOwnCluster(context, exec.options, std::bind_front(runCommand, exec));
}

} // namespace vitrine::ctl
