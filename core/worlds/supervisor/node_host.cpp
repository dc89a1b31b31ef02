#include "core/worlds/supervisor/node_host.h"

#include "core/base/pack.h"
#include "core/events/notebook.h"
#include "core/events/sink.h"
#include "core/worlds/os/held_directory.h"
#include "core/worlds/os/link.h"
#include "core/worlds/os/live_env.h"
#include "core/worlds/os/process.h"
#include "core/worlds/os/shared_memory.h"
#include "core/worlds/os/spawn.h"
#include "core/worlds/supervisor/messages.h"

#include <csignal>

#include <fmt/format.h>

namespace vitrine::live {
namespace {

/// No destructor runs: the end of the side channel then tells the supervisor that the process has ended.
[[noreturn]] void die(std::string_view why, int status = 1) {
    fmt::print(stderr, "{}\n", why);
    std::_Exit(status);
}

[[noreturn]] void die(const std::exception& failure) {
    die(failure.what(), is<causes::DiskFull>(causeOf(failure)) ? messages::diskFullStatus : 1);
}

/// By way of the cluster's directory as the supervisor holds it, whatever its name is now.
HeldDirectory holdLogDirectory(const std::filesystem::path& logDirectory) {
    const std::filesystem::path place = handleOf(heldDescriptor) / logDirectory.filename();
    std::error_code error;
    std::filesystem::create_directory(place, error);
    if (HeldDirectory held(place); held) {
        return held;
    }
    const std::string cause = errorText(error && error != std::errc::file_exists ? error.value() : errno);
    die(fmt::format("cannot open {}: {}", logDirectory.string(), cause));
}

class NodeHost final : EventSink {
public:
    NodeHost(NodeFactory start, const std::string& logDirectory, std::optional<int> notebookId)
        : start_(start), directory_(holdLogDirectory(logDirectory)), env_(directory_.handle(), *this),
          link_(env_.sockets().adopt(Descriptor(parentSocket)),
                {.onFrame = [this](ByteView frame) { receive(frame); },
                 .onClosed = [] { die("its supervisor has gone"); }}) {
        if (notebookId) {
            notebook_.emplace(noteMemory_.emplace(*notebookId, notes::notebookBytes).bytes(),
                              wallClockLately);
        }
        env_.loop().onSignal(SIGTERM,
                             [this] { node_ ? obey(messages::Order{0, node::ShutDown{}}) : std::_Exit(0); });
        checkDirectory();
    }

    [[noreturn]] void run() {
        try {
            env_.loop().runUntil([this] { return stopped_; });
        } catch (const std::exception& failure) {
            die(failure);
        }
        std::_Exit(0);
    }

private:
    static constexpr size_t congestedBytes = size_t{256} * 1024;
    /// Past this, events are lost rather than kept for a supervisor that does not read.
    static constexpr size_t maxQueuedBytes = size_t{4} * 1024 * 1024;

    void record(events::Body body, Cause cause) override {
        if (link_.queuedBytes() < maxQueuedBytes) {
            send(Event{.time = env_.wallClock(), .body = std::move(body), .cause = std::move(cause)});
        }
    }
    void report(NodeReport report) override { send(std::move(report)); }
    bool isCongested() const override { return link_.queuedBytes() >= congestedBytes; }

    void countDown(Countdown countdown) override {
        if (link_.queuedBytes() < maxQueuedBytes) {
            send(std::move(countdown));
        }
    }
    notes::Notebook* notebook() override { return notebook_ ? &*notebook_ : nullptr; }
    // Ranges name connections, which the supervisor must have heard of first.
    void note(const notes::OfClients& notes) override {
        if (link_.queuedBytes() < maxQueuedBytes) {
            send(notes);
            if (notebook_) {
                notebook_->onMessageSent();
            }
        }
    }
    void note(const notes::FaultMatch& match) override { send(match); }

    bool isCapturing() const override { return capturing_; }
    void capture(WireMessage message) override {
        // Reports come first, and a slow watcher slows nobody.
        if (link_.queuedBytes() < congestedBytes / 2) {
            send(std::move(message));
        }
    }

    void send(const messages::FromNode& message) { link_.send(pack(message)); }

    /// Its open files would go on taking records that nobody can ever find again.
    void checkDirectory() {
        if (directory_.isDeleted()) {
            die(fmt::format("its directory {} was deleted", plainPath(directory_.path())));
        }
        env_.schedule(1s, [this] { checkDirectory(); });
    }

    void receive(ByteView frame) {
        // Apart from the link, which would take a node's `DecodeError` for its own.
        env_.post([this, message = unpack<messages::ToNode>(frame)] {
            std::visit([this](const auto& held) { obey(held); }, message);
        });
    }

    void obey(const node::NodeSpec& spec) {
        auto started = start_(env_, spec);
        if (!started) {
            die(started.error().message);
        }
        node_ = std::move(*started);
        send(messages::Started{});
    }

    void obey(const messages::Order& order) {
        if (const auto* change = std::get_if<faults::Change>(&order.command)) {
            env_.network().apply(*change);
            send(messages::Done{order.id});
            return;
        }
        if (const auto* capture = std::get_if<messages::Capture>(&order.command)) {
            capturing_ = capture->on;
            send(messages::Done{order.id});
            return;
        }
        if (const auto* rules = std::get_if<Gate::Rules>(&order.command)) {
            env_.gate().setRules(*rules);
            send(messages::Done{order.id});
            return;
        }
        const auto& command = std::get<node::Command>(order.command);
        const bool last = std::holds_alternative<node::ShutDown>(command);
        node_->perform(command, [this, id = order.id, last](const Result<>& result) {
            send(messages::Done{id, result ? std::nullopt : std::optional(result.error())});
            stopped_ = stopped_ || (last && result);
        });
    }

    NodeFactory start_;
    HeldDirectory directory_;
    std::optional<SharedMemory> noteMemory_;
    std::optional<notes::Notebook> notebook_;
    LiveEnv env_;
    Link link_;
    std::unique_ptr<node::Node> node_;
    bool capturing_ = false;
    bool stopped_ = false;
};

} // namespace

void hostNode(NodeFactory start, const std::string& logDirectory, std::optional<int> notebookId) {
    raiseDescriptorLimit();
    keepFreedMemory();
    try {
        NodeHost(start, logDirectory, notebookId).run();
    } catch (const std::exception& failure) {
        die(failure);
    }
}

} // namespace vitrine::live
