#include "core/worlds/live/live_stage.h"

#include "core/worlds/live/blocking_cluster.h"

#include "core/observe/view/timeline.h"
#include <future>

namespace vitrine::live {

LiveStage::LiveStage(std::unique_ptr<LiveCluster> cluster) : cluster_(std::move(cluster)) {
    cluster_->watch(*this);
}

void LiveStage::setUp(const scenario::Scenario& scenario) {
    std::vector<cluster::Action> actions = scenario.setup;
    if (cluster_->ownsCluster()) {
        actions.insert(actions.begin(), cluster::actions::Recover{});
    }
    for (const cluster::Action& action : actions) {
        if (const auto done = perform(action); !done && done.error().code != ErrorCode::TopicAlreadyExists) {
            throw std::runtime_error(done.error().message);
        }
    }
    start_ = Clock::now();
}

void LiveStage::change(const std::function<void()>& apply) {
    const std::scoped_lock lock(mutex_);
    apply();
    changed_.notify_all();
}

void LiveStage::await(const std::function<bool()>& condition, Duration limit) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, limit, [&] { return interruption_ || condition(); });
    if (interruption_) {
        throw std::runtime_error(*interruption_);
    }
}

void LiveStage::interrupt(const std::string& why) {
    change([&] { interruption_ = why; });
}

void LiveStage::onView(std::shared_ptr<const cluster::ClusterView> view) {
    change([&] { view_ = std::move(view); });
}

void LiveStage::onEvents(std::vector<Event> events) {
    change([&] { std::ranges::move(events, std::back_inserter(arrived_)); });
}

// The last one stays, for the report of a run that was interrupted.
std::shared_ptr<const cluster::ClusterView> LiveStage::view() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return view_ || interruption_; });
    return view_ ? view_ : throw std::runtime_error(interruption_.value_or(""));
}

const std::deque<Event>& LiveStage::events() {
    change([this] { std::ranges::move(std::exchange(arrived_, {}), std::back_inserter(events_)); });
    return events_;
}

void LiveStage::inspect(NodeId node, const std::function<void(inspect::Logs&)>& read) {
    inspectAndWait(*cluster_, node, read);
}

std::shared_ptr<const cluster::Applications> LiveStage::applications() {
    auto answer = askAndWait(*cluster_, {doctor::Diagnose{}});
    return answer ? std::make_shared<const cluster::Applications>(std::move(answer->applications))
                  : view()->applications;
}

Result<cluster::Outcome> LiveStage::perform(const cluster::Action& action) {
    const auto outcome = std::make_shared<std::optional<Result<cluster::Outcome>>>();
    cluster_->perform(action, [this, outcome](Result<cluster::Outcome> result) {
        change([&] { *outcome = std::move(result); });
    });
    await([&] { return outcome->has_value(); });
    // Nodes report, and views come, ten times a second. The next step should see what this one did.
    await([] { return false; }, 250ms);
    return outcome->value_or(cluster::outOfPatience());
}

void LiveStage::begin(const cluster::Action& action) {
    cluster_->perform(action, [](const Result<cluster::Outcome>&) {});
}

Duration LiveStage::elapsed() {
    return std::chrono::duration_cast<Duration>(Clock::now() - start_);
}

void LiveStage::playUntil(Duration time, uint64_t /*step*/) {
    await([] { return false; }, time - elapsed());
}

} // namespace vitrine::live
