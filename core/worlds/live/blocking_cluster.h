#pragma once

#include "core/observe/doctor/query.h"
#include "core/worlds/live/live_cluster.h"

#include <future>
#include <thread>

namespace vitrine::live {

Result<doctor::Answer> askAndWait(cluster::Cluster& cluster, const doctor::Query& query);
void inspectAndWait(cluster::Cluster& cluster, NodeId node, const std::function<void(inspect::Logs&)>& read);

/// A cluster as a command uses it: each call blocks. It can be watched once, by `view` or by `readEvents`.
class BlockingCluster final : cluster::Cluster::Watcher {
public:
    /// Nodes take up to a tenth of a second to report.
    static constexpr Duration reportDelay = 120ms;

    explicit BlockingCluster(std::unique_ptr<LiveCluster> cluster) : cluster_(std::move(cluster)) {}

    LiveCluster& cluster() { return *cluster_; }

    Result<cluster::Outcome> perform(cluster::Action action);
    Result<doctor::Answer> ask(const doctor::Query& query) { return askAndWait(*cluster_, query); }
    /// Throws what `read` does.
    void inspect(NodeId node, const std::function<void(inspect::Logs&)>& read) {
        inspectAndWait(*cluster_, node, read);
    }
    /// As it is now.
    Result<std::shared_ptr<const cluster::ClusterView>> view();
    /// With all that had happened when it was asked for.
    Result<std::shared_ptr<const cluster::ClusterView>> freshView() {
        std::this_thread::sleep_for(reportDelay);
        return view();
    }
    /// The recent past and, with `follow`, all until the cluster stops or `take` returns false.
    Result<> readEvents(bool follow, std::function<bool(const Event&)> take);

private:
    void onView(std::shared_ptr<const cluster::ClusterView> view) override;
    void onEvents(std::vector<Event> events) override;
    void onEnded(const Error& why) override;

    Result<> watch();
    void finish(Result<> result);

    bool follow_ = false;
    std::function<bool(const Event&)> takeEvent_ = [](const Event&) { return true; };
    std::shared_ptr<const cluster::ClusterView> view_;
    std::promise<Result<>> result_;
    bool finished_ = false;
    /// Last, so that its thread ends before the rest is destroyed.
    std::unique_ptr<LiveCluster> cluster_;
};

} // namespace vitrine::live
