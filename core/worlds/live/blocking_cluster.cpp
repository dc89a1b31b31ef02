#include "core/worlds/live/blocking_cluster.h"

namespace vitrine::live {

Result<cluster::Outcome> BlockingCluster::perform(cluster::Action action) {
    std::promise<Result<cluster::Outcome>> promise;
    auto outcome = promise.get_future();
    cluster_->perform(std::move(action),
                      [promise = std::move(promise)](Result<cluster::Outcome> result) mutable {
                          promise.set_value(std::move(result));
                      });
    return outcome.get();
}

void inspectAndWait(cluster::Cluster& cluster, NodeId node, const std::function<void(inspect::Logs&)>& read) {
    std::packaged_task<void(inspect::Logs&)> task(read);
    std::future<void> done = task.get_future();
    cluster.inspect(node, std::move(task));
    done.get();
}

Result<doctor::Answer> askAndWait(cluster::Cluster& cluster, const doctor::Query& query) {
    std::promise<doctor::Answer> promise;
    auto future = promise.get_future();
    cluster.ask(query, [promise = std::move(promise)](const doctor::Answer& answer) mutable {
        promise.set_value(answer);
    });
    doctor::Answer answer = future.get();
    return answer.error ? std::unexpected(*answer.error) : Result<doctor::Answer>(std::move(answer));
}

Result<std::shared_ptr<const cluster::ClusterView>> BlockingCluster::view() {
    if (const auto watched = watch(); !watched) {
        return std::unexpected(watched.error());
    }
    return view_;
}

Result<> BlockingCluster::readEvents(bool follow, std::function<bool(const Event&)> take) {
    follow_ = follow;
    takeEvent_ = std::move(take);
    return watch();
}

Result<> BlockingCluster::watch() {
    auto result = result_.get_future();
    cluster_->watch(*this);
    return result.get();
}

// The past comes before the first view.
void BlockingCluster::onView(std::shared_ptr<const cluster::ClusterView> view) {
    if (!finished_ && !follow_) {
        view_ = std::move(view);
        finish({});
    }
}

void BlockingCluster::onEvents(std::vector<Event> events) {
    for (const Event& event : events) {
        if (!finished_ && !takeEvent_(event)) {
            finish({});
        }
    }
}

void BlockingCluster::onEnded(const Error& why) {
    finish(follow_ && why.code == ErrorCode::None ? Result<>() : std::unexpected(why));
}

void BlockingCluster::finish(Result<> result) {
    if (!std::exchange(finished_, true)) {
        result_.set_value(std::move(result));
    }
}

} // namespace vitrine::live
