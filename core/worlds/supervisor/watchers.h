#pragma once

#include "core/observe/doctor/examiner.h"
#include "core/observe/view/timeline.h"
#include "core/worlds/os/link.h"
#include "core/worlds/os/live_env.h"
#include "core/worlds/store/event_file.h"
#include "core/worlds/supervisor/messages.h"

namespace vitrine::live {

/// The supervisor's picture of the cluster, and the clients that watch it and act on it.
class Watchers {
public:
    struct Requests {
        Callback<cluster::Action, Callback<Result<cluster::Outcome>>> perform;
        Task shutDown;
        /// Whether any client wants the messages.
        Callback<bool> capture;
        /// Fits `NodeControl::onMatch`.
        Callback<NodeId, const notes::FaultMatch&, int64_t> decide;
    };

    Watchers(LiveEnv& env, const cluster::ClusterSpec& spec, const std::filesystem::path& directory,
             clients::ProcessTable& processes, Requests requests);

    /// Takes a client that has been greeted. An owner's leaving shuts the cluster down.
    void admit(Descriptor socket, bool owner);
    void onEvent(Event event);
    void onUpdate(cluster::Update update);
    void onMessage(WireMessage message);
    void onMatch(NodeId broker, const notes::FaultMatch& match);
    /// Gives the examiner what the brokers have noted. The fleet sets it while it exists.
    std::function<void()> collectNotes = [] {};
    doctor::Examiner& examiner() { return examiner_; }
    std::shared_ptr<const cluster::ClusterView> view() const { return fold_.view(); }
    /// Sends the last view, and why it is the last.
    void dismiss(const Error& why);
    bool hasSentAll() const;

private:
    /// A watcher that is further behind gets nothing until it has caught up, and then a fresh start.
    static constexpr size_t maxLagBytes = size_t{2} * 1024 * 1024;

    enum class Interest : uint8_t { None, Following, Behind };

    struct Client {
        std::unique_ptr<Link> link;
        bool owner = false;
        Interest interest = Interest::None;
        int64_t lastEvent = 0;
        bool captures = false;
    };

    void receive(int64_t id, ByteView frame);
    void perform(int64_t id, messages::Perform request);
    void catchUp(Client& client);
    void broadcast(const messages::ToClient& message);
    void setCapturing(Client& client, bool on);
    bool isWatched() const;
    void tick();
    void examine();

    LiveEnv& env_;
    Requests requests_;
    cluster::Fold fold_;
    doctor::Examiner examiner_;
    Instant nextExamination_;
    cluster::Timeline timeline_;
    EventFile file_;
    std::map<int64_t, Client> clients_;
    int64_t lastClient_ = 0;
    Timer ticker_{env_};
};

} // namespace vitrine::live
