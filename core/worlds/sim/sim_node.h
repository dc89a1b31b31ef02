#pragma once

#include "core/control/actions/managed_node.h"
#include "core/events/notebook.h"
#include "core/kafka/node/node.h"
#include "core/worlds/sim/world.h"

namespace vitrine::sim {

/// A node in a simulated process. Signals take effect at once.
class SimNode final : public cluster::ManagedNode {
public:
    /// `tearsPages` is `SimCluster`'s.
    SimNode(Env& env, cluster::Machine& machine, NodeId id, World& world, const bool& tearsPages)
        : ManagedNode(env, machine, id), world_(world), tearsPages_(tearsPages) {}

    using ManagedNode::onReport;
    notes::NotebookReader& notes() { return notes_; }
    std::optional<NodeReport> takeUnreported() { return node_ ? node_->takeUnreported() : std::nullopt; }

    Result<> dropUnsynced() override;
    Result<> wipe(const std::string& kept) override;
    Result<> deleteDisk() override { return wipe(""); }

private:
    Result<int64_t> spawn() override;
    void boot(node::NodeSpec spec) override;
    void send(int64_t number, Order order) override;
    void signal(Signal kind) override;

    void end(cluster::StopReason reason, Cause cause = {});
    /// From the world's own loop, since a process cannot destroy itself.
    void endSoon(cluster::StopReason reason, Cause cause = {});

    World& world_;
    const bool& tearsPages_;
    std::unique_ptr<char[]> noteMemory_ = std::make_unique_for_overwrite<char[]>(notes::notebookBytes);
    notes::NotebookReader notes_{id(), {noteMemory_.get(), notes::notebookBytes}};
    std::optional<notes::Notebook> notebook_;
    std::unique_ptr<Process> host_;
    std::unique_ptr<node::Node> node_;
    Lifetime processLifetime_;
};

} // namespace vitrine::sim
