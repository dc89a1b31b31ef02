#pragma once

#include "core/worlds/live/blocking_client.h"
#include "core/worlds/live/drill_client.h"
#include "core/worlds/live/drill_instances.h"
#include "core/worlds/live/live_cluster.h"
#include "core/worlds/live/live_drill.h"
#include "core/worlds/live/output_command.h"

#include <condition_variable>
#include <functional>
#include <mutex>

namespace vitrine::live {

/// The stage of a `LiveDrill`. Only `interrupt` may be called from another thread.
class DrillStage : public drill::Stage, cluster::Cluster::Watcher {
public:
    DrillStage(std::string directory, drill::Terms terms, DrillCommands commands);

    const drill::Terms& terms() const { return terms_; }
    /// Joins the cluster. It comes before any call of a stage, and throws as they do.
    void open(std::function<void(const drill::Verdict&)> onShow);
    /// While it is open.
    std::filesystem::path directory() const { return cluster_->directory(); }
    /// Ends all that it has started.
    void close();
    void interrupt(const std::string& why);

    Duration elapsed() override;
    void wait(Duration most) override;
    std::shared_ptr<const cluster::ClusterView> view() override;
    Result<cluster::Outcome> perform(const cluster::Action& action) override;
    Result<doctor::Answer> ask(const doctor::Query& query) override;
    std::vector<drill::Place> feed(const record_files::Records& records) override;
    std::vector<drill::Output> takeOutputs() override;
    void catchUp() override;
    std::optional<drill::Listing> takeListing() override;
    drill::Instances& instances() override { return instances_.value(); }
    void show(const drill::Verdict& verdict) override;

private:
    void onView(std::shared_ptr<const cluster::ClusterView> view) override;
    void onEvents(std::vector<Event> /*events*/) override {}
    void onEnded(const Error& why) override;

    /// For the other threads: changes what the mutex guards, and wakes the drill.
    void deliver(const std::function<void()>& change);
    /// Returns with the lock, once `isReady` or after `most`. Throws once it is interrupted.
    std::unique_lock<std::mutex> lockWhen(const std::function<bool()>& isReady, Duration most = 24h);
    void throwIfInterrupted();
    template <typename T>
    Result<T> await(const std::function<void(client::Done<T>)>& call);

    Bytes encoded(const record_files::Record& record, const std::string& subject);
    drill::Output outputOf(client::ConsumerRecord record);

    const std::string directory_;
    const drill::Terms terms_;
    const DrillCommands commands_;
    std::function<void(const drill::Verdict&)> onShow_;
    Instant opened_;
    std::map<std::string, std::string> variables_;
    registry::Catalog schemas_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<std::string> interruption_;
    std::shared_ptr<const cluster::ClusterView> view_;
    std::vector<client::ConsumerRecord> records_;
    std::optional<drill::Listing> listing_;
    /// One of the last three has changed since the last `wait`.
    bool hasNews_ = false;

    // Last, so that their threads end before the rest is destroyed.
    std::unique_ptr<LiveCluster> cluster_;
    std::optional<BlockingClient> registry_;
    std::optional<DrillClient> client_;
    std::optional<OutputCommand> outputCommand_;
    std::optional<LiveInstances> instances_;
};

} // namespace vitrine::live
