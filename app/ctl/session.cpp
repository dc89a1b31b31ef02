#include "app/ctl/session.h"

namespace vitrine::ctl {

Result<cluster::Outcome> Session::perform(cluster::Action action) {
    std::promise<Result<cluster::Outcome>> promise;
    auto outcome = promise.get_future();
    cluster_->perform(std::move(action),
                      [promise = std::move(promise)](Result<cluster::Outcome> result) mutable {
                          promise.set_value(std::move(result));
                      });
    return outcome.get();
}

Result<std::shared_ptr<const cluster::ClusterView>> Session::view() {
    if (const auto watched = watch(); !watched) {
        return std::unexpected(watched.error());
    }
    return view_;
}

Result<> Session::readEvents(bool follow, std::function<bool(const Event&)> take) {
    follow_ = follow;
    takeEvent_ = std::move(take);
    return watch();
}

Result<> Session::watch() {
    auto result = result_.get_future();
    cluster_->watch(*this);
    return result.get();
}

// The past comes before the first view.
void Session::onView(std::shared_ptr<const cluster::ClusterView> view) {
    if (!finished_ && !follow_) {
        view_ = std::move(view);
        finish({});
    }
}

void Session::onEvents(std::vector<Event> events) {
    for (const Event& event : events) {
        if (!finished_ && !takeEvent_(event)) {
            finish({});
        }
    }
}

void Session::onEnded(const Error& why) {
    finish(follow_ && why.code == ErrorCode::None ? Result<>() : std::unexpected(why));
}

void Session::finish(Result<> result) {
    if (!std::exchange(finished_, true)) {
        result_.set_value(std::move(result));
    }
}

} // namespace vitrine::ctl
