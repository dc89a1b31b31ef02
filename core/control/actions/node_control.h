#pragma once

#include "core/control/actions/action.h"
#include "core/control/actions/managed_node.h"
#include "core/events/fault_match.h"
#include "core/kafka/rpc/client.h"

namespace vitrine::cluster {

/// The rules of the Actions on nodes, for the live world and the simulator alike: what is refused, which
/// events are told, and when an Action is done. Each does within the call what it need not wait for.
class NodeControl {
public:
    using Done = Callback<Result<>>;

    NodeControl(Env& env, Machine& machine);

    /// The applications' part of `Recover` is `Operator::recover`.
    void perform(const NodeAction& action, Done done);
    /// Fails while a broker is being removed. No other Action on nodes may begin then.
    Result<> checkIdle() const;
    /// Fits `Operator::Options::sendCommand`.
    void sendCommand(NodeId id, node::Command command, Done done);

    /// `pid` is the process of the request's client, or 0 if that is unknown.
    void onMatch(NodeId broker, const notes::FaultMatch& match, int64_t pid);

    /// Stops the brokers, and then the controllers. No node starts until `startAll`.
    void stopAll(Done done);
    /// Heals, thaws and starts everything. Done when all brokers serve, and a controller is active.
    void startAll(const Cause& cause, Done done);

private:
    /// Nothing while it is too early to say.
    using Verdict = std::optional<Result<>>;
    using Orders = std::vector<std::pair<NodeId, ManagedNode::Order>>;

    struct Waiter {
        std::function<Verdict()> verdict;
        Instant deadline;
        Done done;
    };

    void run(const actions::ControlNode& control, Done done);
    void run(const actions::Recover& recover, Done done);
    void run(const actions::SetTiming& change, Done done);
    void run(const actions::Fault& fault, Done done);
    // These, and `onMatch`, are in request_faults.cpp.
    void run(const actions::FaultRequests& set, Done done);
    void run(const actions::Release& release, Done done);
    void fire(ArmedFault& armed, NodeId broker, const notes::FaultMatch& match);
    void forgetHeld(const std::function<bool(const HeldRequest&)>& isGone);
    void publishFaults();
    Orders requestFaultOrders() const;
    // These are in resizing.cpp.
    void run(const actions::AddBroker& add, Done done);
    void run(const actions::RemoveBroker& remove, Done done);
    void unregister(NodeId broker, Done done);
    Result<> resize(int32_t brokers);

    void start(ManagedNode& node, Done done);
    void startIfStopped(ManagedNode& node, const Cause& cause);
    void stop(ManagedNode& node, Done done);
    void stopGroup(bool voters, Done done);
    void setFrozen(ManagedNode& node, bool frozen, Done done);
    void damageDisk(ManagedNode& node, bool wipe, Done done);
    /// Done once the nodes that run have obeyed. A frozen node obeys when it thaws.
    void order(Orders orders, Done done);

    ManagedNode* find(NodeId id) const;
    bool any(const std::function<bool(const ManagedNode&)>& holds) const;
    bool hasQuorum(const ManagedNode* thawing = nullptr) const;

    /// The private functions call `done` as soon as they can. This makes it come from the event loop.
    Done posting(Done done);
    /// Fails after `actionPatience`. Waiters are looked at in the order of their calls.
    void await(std::function<Verdict()> verdict, Done done);
    void awaitThat(std::function<bool()> condition, Done done);
    void checkWaitersSoon();
    void checkWaiters();

    Env& env_;
    Machine& machine_;
    Faults faults_;
    int64_t lastFault_ = 0;
    /// When each fault on requests last had an event.
    std::map<int64_t, Instant> firingTold_;
    Timer publish_{env_};
    bool halted_ = false;
    std::optional<NodeId> removing_;
    std::optional<rpc::Client> controller_;
    std::vector<Waiter> waiters_;
    Timer check_{env_};
    Lifetime lifetime_;
};

} // namespace vitrine::cluster
