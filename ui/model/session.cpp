#include "ui/model/session.h"

#include "ui/model/format.h"

#include <QPointer>

namespace vitrine::ui {

void Session::attach(cluster::Cluster& cluster) {
    cluster_ = &cluster;
    events_ = {};
    selection_ = {};
    Q_EMIT eventsChanged();
    cluster.watch(*this);
}

void Session::select(Selection selection) {
    selection_ = std::move(selection);
    Q_EMIT changed();
}

void Session::reveal(Selection selection) {
    select(std::move(selection));
    Q_EMIT revealed();
}

void Session::showInternal(bool shown) {
    showsInternal_ = shown;
    Q_EMIT eventsChanged();
    Q_EMIT changed();
}

cluster::TopicScope Session::scope() const {
    return showsInternal_ ? cluster::TopicScope::AllTopics : cluster::TopicScope::UserTopics;
}

void Session::perform(cluster::Action action) {
    perform(std::move(action), nullptr, {});
}

void Session::perform(cluster::Action action, QObject* context, Done done) {
    auto deliver = [this, context = QPointer(context),
                    done = std::move(done)](Result<cluster::Outcome> result) {
        post([this, context, done, result = std::move(result)] {
            if (context) {
                done(result);
            } else if (!result) {
                announce(Format::error(result.error()), Tone::Bad);
            }
        });
    };
    if (cluster_ == nullptr) {
        deliver(fail(tr("The cluster is not running.").toStdString()));
    } else {
        cluster_->perform(std::move(action), std::move(deliver));
    }
}

void Session::onView(ViewPtr view) {
    const std::scoped_lock lock(mutex_);
    if (!std::exchange(waiting_, std::move(view))) {
        post([this] { takeView(); });
    }
}

void Session::takeView() {
    {
        const std::scoped_lock lock(mutex_);
        view_ = std::exchange(waiting_, nullptr);
    }
    topicColors_.update(*view_);
    Q_EMIT viewArrived();
    Q_EMIT changed();
}

void Session::onEvents(std::vector<Event> events) {
    post([this, events = std::move(events)]() mutable {
        events_.add(std::move(events));
        Q_EMIT eventsChanged();
    });
}

void Session::onEnded(const Error& why) {
    post([this, why] {
        detach();
        Q_EMIT ended(Format::error(why));
    });
}

void Session::post(std::function<void()> task) {
    QMetaObject::invokeMethod(this, std::move(task), Qt::QueuedConnection);
}

} // namespace vitrine::ui
