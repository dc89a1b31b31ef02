#include "core/worlds/live/live_cluster.h"

#include "core/base/pack.h"
#include "core/worlds/os/helper_thread.h"
#include "core/worlds/os/link.h"
#include "core/worlds/os/read_only_disk.h"
#include "core/worlds/os/sockets.h"
#include "core/worlds/os/spawn.h"
#include "core/worlds/store/data_directory.h"
#include "core/worlds/supervisor/control_socket.h"
#include "core/worlds/supervisor/messages.h"
#include "core/worlds/supervisor/supervisor.h"

#include <atomic>
#include <thread>

#include <fmt/format.h>

namespace vitrine::live {
namespace {

/// Apart from `owns_`, its state belongs to its own thread, which the public calls post to.
class SupervisorClient final : public LiveCluster {
public:
    SupervisorClient(Descriptor socket, std::filesystem::path directory, int64_t pid, bool owns)
        : directory_(std::move(directory)), pid_(pid), owns_(owns) {
        link_.emplace(sockets_.adopt(std::move(socket)),
                      Link::Callbacks{.onFrame = [this](ByteView frame) { receive(frame); },
                                      .onClosed = [this] { onClosed(); }});
        thread_ = startThread([this] { loop_.runUntil([this] { return leaving_ && !link_; }); });
    }

    ~SupervisorClient() override {
        loop_.post([this] { leave(); });
        thread_.join();
    }

    std::filesystem::path directory() const override { return directory_.path(); }
    int64_t supervisorPid() const override { return pid_; }
    bool ownsCluster() const override { return owns_; }

    void keepRunning() override {
        owns_ = false;
        loop_.post([this] { send(messages::KeepRunning{}); });
    }

    void watch(Watcher& watcher) override {
        loop_.post([this, &watcher] {
            if (ended_) {
                watcher.onEnded(*ended_);
            } else {
                watcher_ = &watcher;
                send(messages::Subscribe{});
            }
        });
    }

    void perform(cluster::Action action, Callback<Result<cluster::Outcome>> done) override {
        loop_.post([this, action = std::move(action), done = std::move(done)]() mutable {
            if (ended_) {
                done(std::unexpected(*ended_));
            } else {
                pending_[++lastRequest_] = std::move(done);
                send(messages::Perform{lastRequest_, std::move(action)});
            }
        });
    }

    void ask(const doctor::Query& query, Callback<const doctor::Answer&> done) override {
        loop_.post([this, query, done = std::move(done)]() mutable {
            if (ended_) {
                done({.error = ended_});
            } else {
                asked_[++lastRequest_] = std::move(done);
                send(messages::Ask{lastRequest_, query});
            }
        });
    }

    void capture(bool on) override {
        loop_.post([this, on] { send(messages::Capture{on}); });
    }

    void inspect(NodeId node, Callback<inspect::Logs&> read) override {
        Task work = [root = DataDirectory::logDirectory(directory_.handle(), node),
                     read = std::move(read)]() mutable {
            ReadOnlyDisk files(root);
            inspect::FileLogs logs(files);
            read(logs);
        };
        loop_.post([this, work = std::move(work)]() mutable {
            reader_.submit([work = std::move(work)]() mutable { return std::move(work); }, [] {});
        });
    }

private:
    /// Longer than a supervisor waits for its nodes.
    static constexpr Duration leavingPatience = 60s;

    void send(const messages::FromClient& message) {
        if (link_) {
            link_->send(pack(message));
        }
    }

    void receive(ByteView frame) {
        auto message = unpack<messages::ToClient>(frame);
        std::visit([this](auto& held) { take(std::move(held)); }, message);
    }

    void take(const messages::SavedFold& saved) {
        fold_ = cluster::Fold::restore(saved.bytes);
        showView();
    }

    void take(cluster::Update update) {
        const bool tick = std::holds_alternative<cluster::updates::Tick>(update);
        if (fold_) {
            fold_->apply(std::move(update));
        }
        if (tick) {
            showView();
        }
    }

    void take(std::vector<Event> events) {
        if (watcher_ != nullptr) {
            watcher_->onEvents(std::move(events));
        }
    }

    void take(WireMessage message) {
        constexpr size_t maxWaiting = 2000;
        if (captured_.size() < maxWaiting) {
            captured_.push_back(std::move(message));
        }
    }

    void take(messages::Done done) {
        if (const auto request = pending_.extract(done.id)) {
            request.mapped()(done.error ? std::unexpected(*done.error)
                                        : Result<cluster::Outcome>(std::move(done.outcome)));
        }
    }

    void take(const messages::Answered& answered) {
        if (const auto query = asked_.extract(answered.id)) {
            query.mapped()(answered.answer);
        }
    }

    void take(const messages::Ended& ended) { end(ended.why); }

    /// Ticks that have piled up make one view, so a slow watcher is not kept slow by stale ones.
    void showView() {
        if (!std::exchange(viewIsDue_, true)) {
            loop_.schedule(nextView_ - Loop::now(), [this] { deliverView(); });
        }
    }

    void deliverView() {
        if (std::exchange(viewIsDue_, false) && watcher_ != nullptr && fold_) {
            nextView_ = Loop::now() + 100ms;
            if (!captured_.empty()) {
                watcher_->onMessages(std::exchange(captured_, {}));
            }
            watcher_->onView(fold_->view());
        }
    }

    void onClosed() {
        link_.reset();
        end({.message = fmt::format("The supervisor of {} has ended, and its cluster with it.",
                                    directory_.path().string())});
    }

    void end(const Error& why) {
        if (ended_) {
            return;
        }
        ended_ = why;
        for (auto& [id, done] : std::exchange(pending_, {})) {
            done(std::unexpected(why));
        }
        for (auto& [id, done] : std::exchange(asked_, {})) {
            done({.error = why});
        }
        deliverView();
        if (auto* watcher = std::exchange(watcher_, nullptr)) {
            watcher->onEnded(why);
        }
    }

    void leave() {
        leaving_ = true;
        watcher_ = nullptr;
        pending_.clear();
        if (owns_ && link_) {
            link_->send(Bytes(messages::down));
            loop_.schedule(leavingPatience, [this] { link_.reset(); });
        } else {
            link_.reset();
        }
    }

    const HeldDirectory directory_;
    const int64_t pid_;
    std::atomic<bool> owns_;
    Loop loop_;
    Sockets sockets_{loop_, 0};
    std::optional<Link> link_;
    std::optional<cluster::Fold> fold_;
    Watcher* watcher_ = nullptr;
    Instant nextView_;
    bool viewIsDue_ = false;
    std::map<int64_t, Callback<Result<cluster::Outcome>>> pending_;
    std::map<int64_t, Callback<const doctor::Answer&>> asked_;
    int64_t lastRequest_ = 0;
    std::optional<Error> ended_;
    bool leaving_ = false;
    /// They go with the next view.
    std::vector<WireMessage> captured_;
    HelperThread reader_{loop_};
    std::thread thread_;
};

} // namespace

Opened<std::unique_ptr<LiveCluster>> LiveCluster::join(const std::string& directory) {
    const auto path = resolveDirectory(directory);
    auto socket = connectToSupervisor(path);
    const auto pid = socket ? readGreeting(*socket, path) : std::unexpected(socket.error());
    if (!pid) {
        return std::unexpected(pid.error());
    }
    return std::make_unique<SupervisorClient>(std::move(*socket), path, *pid, false);
}

Opened<std::unique_ptr<LiveCluster>> LiveCluster::start(OpenOptions options) {
    const auto path = resolveDirectory(options.directory);
    options.directory = path;
    const Descriptor errors = errorFile();
    auto supervisor = spawn("vitrinectl", {std::string(superviseCommand)}, Bond::Daemon, errors.get());
    if (!supervisor) {
        return refuse(OpenError::Kind::Failed, supervisor.error().message);
    }
    const auto pid = readGreeting(supervisor->socket, path);
    const auto verdict =
        pid && writeFrame(supervisor->socket, pack(options)) ? readFrame(supervisor->socket) : std::nullopt;
    if (!verdict) {
        const std::string words = wordsIn(errors);
        return refuse(OpenError::Kind::Failed,
                      !words.empty() ? "The supervisor could not start: " + words
                                     : "The vitrinectl beside this program is of another build, or could not "
                                       "start. Build or install Vitrine again.");
    }
    if (const auto refusal = unpack<std::optional<OpenError>>(*verdict)) {
        return std::unexpected(*refusal);
    }
    return std::make_unique<SupervisorClient>(std::move(supervisor->socket), path, *pid, true);
}

Opened<std::unique_ptr<LiveCluster>> LiveCluster::open(const OpenOptions& options) {
    auto joined = join(options.directory);
    if (joined || joined.error().kind != OpenError::Kind::NotRunning) {
        return joined;
    }
    auto started = start(options);
    if (!started) {
        // Somebody else may just have been quicker.
        joined = join(options.directory);
    }
    return joined ? std::move(joined) : std::move(started);
}

} // namespace vitrine::live
