#include "core/worlds/supervisor/supervisor.h"

#include "core/base/pack.h"
#include "core/control/actions/node_control.h"
#include "core/control/actions/operator.h"
#include "core/events/sink.h"
#include "core/observe/clients/clients.h"
#include "core/observe/view/metrics.h"
#include "core/worlds/os/helper_thread.h"
#include "core/worlds/os/process.h"
#include "core/worlds/os/spawn.h"
#include "core/worlds/store/checkpoints.h"
#include "core/worlds/supervisor/client_control.h"
#include "core/worlds/supervisor/control_socket.h"
#include "core/worlds/supervisor/directory_watch.h"
#include "core/worlds/supervisor/fleet.h"
#include "core/worlds/supervisor/http_server.h"
#include "core/worlds/supervisor/records_to_read.h"
#include "core/worlds/supervisor/watchers.h"

#include <csignal>

#include <fmt/format.h>

namespace vitrine::live {
namespace {

namespace actions = cluster::actions;

std::string couldNotStart(const std::exception& failure) {
    return fmt::format("The supervisor could not start: {}", failure.what());
}

class Supervisor final : EventSink {
public:
    Supervisor(Site site, Descriptor owner)
        : site_(std::move(site)), env_(site_->directory.handle(), *this),
          watchers_(env_, spec(), site_->directory.handle(), processes_,
                    {.perform = std::bind_front(&Supervisor::performSoon, this),
                     .shutDown = [this] { shutDown(); },
                     .capture =
                         [this](bool on) {
                             if (fleet_) {
                                 fleet_->setCapturing(on);
                             }
                         },
                     .decide = [this](NodeId broker, const notes::FaultMatch& match,
                                      int64_t pid) { control_->onMatch(broker, match, pid); }}) {
        fleet_.emplace(env_, *site_, watchers_);
        control_.emplace(env_, *fleet_);
        startOperator();
        listen();
        handleSignals();
        watch_.emplace(env_, env_.loop(), site_->directory);
        if (owner) {
            watchers_.admit(std::move(owner), true);
        }
    }

    Result<> run() {
        Result<> result;
        try {
            serveHttp();
            control_->startAll(causes::Startup{}, [this](const Result<>&) { resumeDemo(); });
            env_.loop().runUntil([this] { return stopped_; });
        } catch (const std::exception& failure) {
            result =
                fail(fmt::format("The supervisor failed, and its cluster has ended: {}", failure.what()));
        }
        leave();
        watchers_.dismiss(result ? Error{ErrorCode::None, "The cluster was stopped."} : result.error());
        bool late = false;
        env_.schedule(1s, [&] { late = true; });
        env_.loop().runUntil([&] { return late || watchers_.hasSentAll(); });
        return result;
    }

private:
    using Reply = Callback<Result<cluster::Outcome>>;
    using Done = Callback<Result<>>;

    const cluster::ClusterSpec& spec() const { return site_->record.spec; }

    void record(events::Body body, Cause cause) override {
        watchers_.onEvent({.time = env_.wallClock(), .body = std::move(body), .cause = std::move(cause)});
    }
    void report(NodeReport /*report*/) override {}

    void startOperator() {
        operator_.emplace(env_,
                          cluster::Operator::Options{
                              .bootstrap = spec().bootstrap(),
                              .sendCommand = std::bind_front(&cluster::NodeControl::sendCommand, &*control_),
                              .machine = &*fleet_,
                              .onUpdate = std::bind_front(&Watchers::onUpdate, &watchers_)});
    }

    // Counting the records that groups have yet to read opens the brokers' files, so it runs on another
    // thread.
    void serveMetrics(Callback<HttpServer::Response> done) {
        const auto text = std::make_shared<std::string>();
        counter_.submit(
            [this, text]() -> Task {
                return [text, view = watchers_.view()] {
                    *text = cluster::metricsOf(*view, countRecordsToRead(*view, view->groups));
                };
            },
            [text, done = std::move(done)]() mutable { done({200, "text/plain; version=0.0.4", *text}); });
    }

    void serveHttp() {
        http_.emplace(
            env_, std::set{spec().containerHost},
            [this](registry::Request request, Callback<HttpServer::Response> done) {
                if (HttpServer::asksForMetrics(request)) {
                    serveMetrics(std::move(done));
                } else if (operator_) {
                    operator_->askRegistry(std::move(request),
                                           [done = std::move(done)](const registry::Reply& reply) mutable {
                                               done(HttpServer::responseOf(reply));
                                           });
                }
            },
            [this](const notes::Stranger& stranger) {
                watchers_.examiner().take(noNode, notes::OfClients{.strangers = {stranger}});
            });
        std::set hosts{spec().containerHost.empty() ? spec().host : spec().containerAddress};
        // 0.0.0.0 includes the loopback address, which then cannot be bound as well.
        hosts.insert(hosts.contains("0.0.0.0") ? "0.0.0.0" : spec().host);
        for (const std::string& host : hosts) {
            if (const auto listening = http_->listen({host, spec().registryPort}); !listening) {
                throw std::runtime_error(listening.error().message);
            }
        }
    }

    void listen() {
        std::vector<Descriptor> sockets;
        sockets.push_back(std::move(site_->controlSocket));
        listener_ = env_.sockets().acceptOn(std::move(sockets), [this](Descriptor socket) {
            if (isTrustedPeer(socket) && writeFrame(socket, greeting())) {
                watchers_.admit(std::move(socket), false);
            }
        });
    }

    void handleSignals() {
        env_.loop().onSignal(SIGTERM, [this] { shutDown(); });
        env_.loop().onSignal(SIGINT, [this] { !operator_&& fleet_ ? fleet_->killAll() : shutDown(); });
        // Under nohup it stays ignored.
        if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) {
            env_.loop().onSignal(SIGHUP, [this] { shutDown(); });
        }
    }

    void performSoon(cluster::Action action, Reply done) {
        env_.post([this, action = std::move(action), done = std::move(done)]() mutable {
            if (!operator_) {
                done(fail("The cluster is shutting down."));
            } else if (isCopying_) {
                done(fail("A checkpoint is under way. Try again in a moment."));
            } else {
                std::visit([&](auto& each) { perform(std::move(each), std::move(done)); }, action);
            }
        });
    }

    void perform(const cluster::NodeAction& action, Reply done) {
        if (is<actions::Recover>(action) && control_->checkIdle()) {
            operator_->recover();
            clientControl_.thawAll();
        }
        control_->perform(action, cluster::withoutOutcome(std::move(done)));
    }

    void perform(const actions::ControlClient& control, Reply done) {
        clientControl_.perform(control, watchers_.examiner().clients().named(control.clientId),
                               cluster::withoutOutcome(std::move(done)));
    }

    void perform(const actions::Checkpoint& action, Reply done) {
        const Result<> idle = control_->checkIdle();
        if (const auto possible = idle ? checkpoints::check(site_->directory.handle(), spec(), action) : idle;
            !possible) {
            done(std::unexpected(possible.error()));
            return;
        }
        isCopying_ = true;
        if (action.verb != actions::Checkpoint::Verb::Delete) {
            clientControl_.thawAll();
        }
        Done copy = [this, action, done = cluster::withoutOutcome(std::move(done))](const Result<>&) mutable {
            const auto result = std::make_shared<Result<>>();
            Task work = [result, action, directory = site_->directory.handle(), shape = spec()] {
                *result = checkpoints::perform(directory, shape, action);
            };
            copier_->submit([work = std::move(work)]() mutable { return std::move(work); },
                            [this, action, result, done = std::move(done)]() mutable {
                                finishCheckpoint(action, *result, std::move(done));
                            });
        };
        action.verb == actions::Checkpoint::Verb::Delete ? copy({}) : control_->stopAll(std::move(copy));
    }

    void finishCheckpoint(const actions::Checkpoint& action, const Result<>& copied, Done done) {
        using enum actions::Checkpoint::Verb;
        isCopying_ = false;
        if (action.verb == Delete || !operator_) {
            done(copied);
            return;
        }
        if (checkpoints::isHalfRestored(site_->directory.handle())) {
            // No node may start on files that are half of one time, and half of another.
            done(copied);
            shutDown();
            return;
        }
        if (action.verb == Restore && copied) {
            // Like any Kafka client, the operator's would refuse the older epochs that the cluster has now.
            startOperator();
            for (auto& [id, reply] : std::exchange(operations_, {})) {
                reply(fail("The cluster has returned to a checkpoint meanwhile."));
            }
            watchers_.onUpdate(cluster::updates::Restored{});
        }
        if (copied) {
            record(action.verb == Save ? events::Body(events::CheckpointSaved{action.name})
                                       : events::CheckpointRestored{action.name},
                   causes::Requested{});
        }
        control_->startAll(causes::Startup{},
                           [this, copied, done = std::move(done)](const Result<>& ready) mutable {
                               resumeDemo();
                               done(copied ? ready : copied);
                           });
    }

    void perform(cluster::ClientAction action, Reply done) {
        // Whether the shop should run is saved first, so that one that is half removed does not come back
        // with the next start.
        const bool starts = is<actions::StartDemo>(action);
        if (starts || is<actions::RemoveDemo>(action)) {
            if (const auto saved = site_->save({spec(), starts}); !saved) {
                done(std::unexpected(saved.error()));
                return;
            }
        }
        operations_[++lastOperation_] = std::move(done);
        operator_->perform(std::move(action), [this, id = lastOperation_](Result<cluster::Outcome> result) {
            operations_.extract(id).mapped()(std::move(result));
            demoRetry_.start(1s, [this] { resumeDemo(); });
        });
    }

    void resumeDemo() {
        if (operator_ && site_->record.demo && !operator_->isDemoRunning()) {
            perform(cluster::ClientAction(actions::StartDemo{}), [](const Result<cluster::Outcome>&) {});
        }
    }

    void shutDown() {
        if (operator_) {
            clientControl_.thawAll();
            operator_.reset();
            watchers_.onUpdate(cluster::updates::DemoChanged{false});
            control_->stopAll([this](const Result<>&) { stopped_ = true; });
        }
    }

    /// Frees the ports and the directory, which whoever waits for the end may want at once.
    void leave() {
        watch_.reset();
        copier_.reset();
        operator_.reset();
        http_.reset();
        control_.reset();
        fleet_.reset();
        listener_.reset();
        std::error_code gone;
        std::filesystem::remove(site_->directory.handle() / DataDirectory::socketName, gone);
        site_.reset();
    }

    std::optional<Site> site_;
    LiveEnv env_;
    LocalProcesses processes_;
    Watchers watchers_;
    ClientControl clientControl_{env_, processes_};
    std::optional<DirectoryWatch> watch_;
    std::optional<Fleet> fleet_;
    std::optional<cluster::NodeControl> control_;
    /// Gone once the cluster is shutting down.
    std::optional<cluster::Operator> operator_;
    /// What the operator has yet to answer.
    std::map<int64_t, Reply> operations_;
    int64_t lastOperation_ = 0;
    std::optional<HttpServer> http_;
    std::optional<HelperThread> copier_{env_.loop()};
    HelperThread counter_{env_.loop()};
    bool isCopying_ = false;
    std::unique_ptr<Listener> listener_;
    Timer demoRetry_{env_};
    bool stopped_ = false;
};

} // namespace

Result<> supervise(Site site, Descriptor owner, const std::function<void()>& onListening) {
    Supervisor supervisor(std::move(site), std::move(owner));
    onListening();
    return supervisor.run();
}

int superviseForParent() {
    Descriptor parent(parentSocket);
    const auto options = writeFrame(parent, greeting()) ? readFrame(parent) : std::nullopt;
    if (!options) {
        return 1;
    }
    auto site = [&]() -> Opened<Site> {
        try {
            return Site::claim(unpack<OpenOptions>(*options));
        } catch (const std::exception& failure) {
            return refuse(OpenError::Kind::Failed, couldNotStart(failure));
        }
    }();
    writeFrame(parent, pack(site ? std::nullopt : std::optional(site.error())));
    if (!site) {
        return 1;
    }
    std::filesystem::current_path("/");
    redirectErrorsTo(site->directory.handle() / DataDirectory::logName);
    // The supervisor gets a copy of the socket, so that the parent can still be told if it fails to start.
    Result<> result;
    try {
        result = supervise(std::move(*site), parent.duplicate(), [&] { parent = {}; });
    } catch (const std::exception& failure) {
        result = fail(couldNotStart(failure));
        writeFrame(parent, pack(messages::ToClient(messages::Ended{result.error()})));
    }
    if (!result) {
        fmt::print(stderr, "{}\n", result.error().message);
    }
    return result ? 0 : 1;
}

} // namespace vitrine::live
