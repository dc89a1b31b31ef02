#pragma once

#include "core/control/actions/action.h"
#include "core/worlds/store/data_directory.h"
#include "core/worlds/supervisor/node_process.h"

namespace vitrine::live {

/// A cluster's processes, and the Actions on them. Each `done` is called once its effect holds.
class Fleet final : NodeProcess::Observer {
public:
    using Done = Callback<Result<>>;

    Fleet(LiveEnv& env, NodeProcess::Observer& observer, const cluster::ClusterSpec& spec,
          const DataDirectory& directory, AllowedUsers users);

    /// New nodes start as stopped. Those that the spec lacks must be stopped.
    void reshape(const cluster::ClusterSpec& spec);
    void control(cluster::actions::ControlNode action, Done done);
    void inflict(const cluster::actions::Fault& fault, Done done);
    /// Heals, thaws and starts everything.
    void recover(const Cause& cause, Done done);
    void setTiming(Timing timing, Done done);
    void send(NodeId node, node::Command command, Done done);
    /// Stops the brokers, and then the controllers. Nothing starts after this.
    void shutDown(Task done);
    /// The same, but `recover` starts them again.
    void pause(Task done);
    void killAll();
    /// Brings up to date what no node reports: its memory, and where its directory is.
    void survey();
    void setCapturing(bool on);

    /// All brokers serve, and there is an active controller.
    bool isReady() const;

private:
    /// Nothing while it is too early to say.
    using Verdict = std::optional<Result<>>;

    struct Waiter {
        std::function<Verdict()> verdict;
        Instant deadline;
        Done done;
    };

    void onEvent(Event event) override { observer_.onEvent(std::move(event)); }
    void onUpdate(cluster::Update update) override;
    void onMessage(WireMessage message) override { observer_.onMessage(std::move(message)); }

    void start(NodeProcess& node, Done done);
    void end(NodeProcess& node, bool cleanly, Done done);
    /// Kills it first.
    void damageDisk(NodeProcess& node, bool wipe, Done done);
    /// Done once those that run have obeyed. A frozen node finds its order when it thaws.
    void order(std::vector<std::pair<NodeId, messages::Command>> orders, Done done);
    void setFrozen(NodeProcess& node, bool frozen, Done done);
    void tell(NodeId node, events::Body event);
    void stopAll(bool voters, Task done);

    bool hasQuorum(const NodeProcess* thawing = nullptr) const;
    bool any(const std::function<bool(const NodeProcess&)>& holds) const;
    void await(std::function<Verdict()> verdict, Done done);
    /// For what a kill is bound to bring about.
    void when(std::function<bool()> condition, Task then);
    void checkWaiters();
    Result<> outOfPatience() const;

    LiveEnv& env_;
    NodeProcess::Observer& observer_;
    const DataDirectory& directory_;
    AllowedUsers users_;
    cluster::ClusterSpec spec_;
    cluster::Faults faults_;
    std::map<NodeId, NodeProcess> nodes_;
    std::list<Waiter> waiters_;
    Timer check_{env_};
    bool capturing_ = false;
    bool shuttingDown_ = false;
    Lifetime lifetime_;
};

} // namespace vitrine::live
