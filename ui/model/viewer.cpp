#include "ui/model/viewer.h"

namespace vitrine::ui {

void Viewer::show(const Feed& feed) {
    if (const Feed* before = std::exchange(feed_, &feed)) {
        before->disconnect(this);
    }
    connect(&feed, &Feed::rewound, this, &Viewer::jumped);
    connect(&feed, &Feed::eventsArrived, this, [this] { past_ ? void() : Q_EMIT eventsChanged(); });
    connect(&feed, &Feed::viewArrived, this, [this] {
        Q_EMIT viewArrived();
        past_ ? void() : Q_EMIT changed();
    });
    past_.reset();
    messageFilter.party.reset();
    Q_EMIT jumped();
    Q_EMIT eventsChanged();
    Q_EMIT replaced();
}

void Viewer::showPast(ViewPtr then) {
    past_ = then == feed_->view ? nullptr : std::move(then);
    pastEvents_ = past_ ? feed_->events.until(past_->time) : EventLog();
    Q_EMIT eventsChanged();
    Q_EMIT changed();
}

void Viewer::hideCauses(std::optional<Timestamp> pagedAt) {
    veiled_ = pagedAt ? feed_ : nullptr;
    pagedAt_ = pagedAt.value_or(0);
    veiledView_ = feed_->view;
}

bool Viewer::isReadOnly() const {
    return feed_->view->attachment && !feed_->view->attachment->unlocked;
}

void Viewer::showInternal(bool shown) {
    showsInternal_ = shown;
    Q_EMIT eventsChanged();
    Q_EMIT changed();
}

cluster::TopicScope Viewer::scope() const {
    return showsInternal_ ? cluster::TopicScope::AllTopics : cluster::TopicScope::UserTopics;
}

} // namespace vitrine::ui
