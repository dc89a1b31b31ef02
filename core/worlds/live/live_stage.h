#pragma once

#include "core/control/scenario/scenario.h"
#include "core/worlds/live/live_cluster.h"
#include "core/worlds/live/read_probe.h"
#include <condition_variable>
#include <mutex>

namespace vitrine::live {

/// Lets a scenario play on real processes, in real time.
class LiveStage final : public scenario::Stage, public ReadProbe, cluster::Cluster::Watcher {
public:
    explicit LiveStage(std::unique_ptr<LiveCluster> cluster);

    /// Creates the topics that are missing, and starts the applications. Throws `std::runtime_error`.
    void setUp(const scenario::Scenario& scenario);
    /// From any thread. Whatever waits, now or later, throws.
    void interrupt(const std::string& why);

    std::shared_ptr<const cluster::ClusterView> view() override;
    std::shared_ptr<const cluster::Applications> applications() override;
    const std::deque<Event>& events() override;
    void inspect(NodeId node, const std::function<void(inspect::Logs&)>& read) override;
    Result<cluster::Outcome> perform(const cluster::Action& action) override;
    void begin(const cluster::Action& action) override;
    Duration elapsed() override;
    void playUntil(Duration time, uint64_t step) override;

private:
    using Clock = std::chrono::steady_clock;

    std::filesystem::path directory() const override { return cluster_->directory(); }
    void onView(std::shared_ptr<const cluster::ClusterView> view) override;
    void onEvents(std::vector<Event> events) override;
    void onEnded(const Error& why) override { interrupt(why.message); }

    void change(const std::function<void()>& apply);
    void await(const std::function<bool()>& condition, Duration limit = 24h);

    std::mutex mutex_;
    std::condition_variable changed_;
    std::shared_ptr<const cluster::ClusterView> view_;
    std::vector<Event> arrived_;
    std::optional<std::string> interruption_;

    std::deque<Event> events_;
    Clock::time_point start_ = Clock::now();
    /// Last, so that its thread ends before the rest is destroyed.
    std::unique_ptr<LiveCluster> cluster_;
};

} // namespace vitrine::live
