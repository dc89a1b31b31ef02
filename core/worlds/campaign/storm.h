#pragma once

#include "core/kafka/rpc/client.h"
#include "core/worlds/campaign/plan.h"
#include "core/worlds/campaign/rot.h"
#include "core/worlds/sim/sim_cluster.h"

namespace vitrine::campaign {

/// Injects random faults for as long as it exists, but none beyond what the plan promises to survive.
class Storm {
public:
    Storm(sim::SimCluster& cluster, const Plan& plan, Random random);
    ~Storm();

    /// An election is when a second fault hurts most.
    void onEvent(const Event& event);
    /// An observer of each bit that is flipped.
    std::function<void(const Rot&)> onRot = [](const Rot&) {};
    int64_t strikes() const { return strikes_; }

private:
    void strikeSoon();
    void strike();
    void mend();
    void strikeNode(NodeId node);
    void strikeLink(NodeId node);
    void strikeRequests();
    void strikeDisk(NodeId node);
    void flip(Rot rot);
    void strikeApp();
    void expireEarly();
    void administer();
    void reassign();

    void strikeAdditionsSoon();
    /// Once in a run at most. False if this is no moment for it.
    bool cutOffShareCoordinator();
    void strikeQueue();
    void depose(NodeId leader);
    void strikeShareRequests();
    void switchProtocol();
    void reassignSlowly();

    std::vector<workload::AppSpec> appsOf(const std::set<std::string>& groups) const;
    std::vector<NodeId> anyReplicas(Random& random) const;
    bool mayLoseData(NodeId node);
    NodeId anyNode();
    NodeId anyBroker();
    /// Mostly a leader.
    NodeId victim();
    void act(cluster::Action action);

    sim::SimCluster& cluster_;
    const Plan& plan_;
    Random random_;
    Random additions_ = random_.fork("additions");
    sim::Process& host_;
    Timer next_;
    Timer followUp_;
    Timer rotting_;
    Timer nextAddition_{host_};
    Timer redeploy_{host_};
    std::optional<rpc::Client> client_;
    /// The brokers that have lost data since all were last in sync.
    std::set<NodeId> damaged_;
    Instant damagedAt_;
    /// Rot can lie unnoticed, so one node has all of it, and counts as having lost data from then on.
    NodeId rotten_ = noNode;
    /// Each log has one flipped bit at most: damage is found by holding its files against each other.
    std::set<std::string> rottenLogs_;
    bool hasBesieged_ = false;
    int64_t strikes_ = 0;
};

/// Every node runs, every broker serves, and every partition has a leader and all its replicas in sync.
bool isWhole(const cluster::ClusterView& view);

} // namespace vitrine::campaign
