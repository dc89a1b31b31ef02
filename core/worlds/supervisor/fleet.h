#pragma once

#include "core/worlds/supervisor/node_process.h"
#include "core/worlds/supervisor/site.h"

namespace vitrine::live {

/// A live cluster's processes, on the directory and the ports of its site.
class Fleet final : public cluster::Machine {
public:
    Fleet(LiveEnv& env, Site& site, Watchers& watchers);
    ~Fleet() override;

    void setCapturing(bool on);
    void killAll();

    const cluster::ClusterSpec& spec() const override { return site_.record.spec; }
    Result<> adopt(cluster::ClusterSpec changed) override;
    std::vector<cluster::ManagedNode*> managedNodes() override;
    void tell(NodeId node, events::Body event, Cause cause) override;
    void apply(cluster::Update update) override { watchers_.onUpdate(std::move(update)); }
    std::shared_ptr<const cluster::ClusterView> freshView() override { return watchers_.view(); }

private:
    void configureNodes();
    void survey();
    void collectNotes();

    LiveEnv& env_;
    Site& site_;
    Watchers& watchers_;
    std::map<NodeId, NodeProcess> nodes_;
    bool capturing_ = false;
    Timer nextSurvey_{env_};
    Lifetime lifetime_;
};

} // namespace vitrine::live
