#include "ui/model/viewer.h"

#include "core/control/incident/veil.h"

namespace vitrine::ui {

void Viewer::show(const Feed& feed) {
    if (const Feed* before = std::exchange(feed_, &feed)) {
        before->disconnect(this);
    }
    connect(&feed, &Feed::rewound, this, [this] {
        veiledEvents_ = {};
        Q_EMIT jumped();
    });
    connect(&feed, &Feed::eventsArrived, this, [this] {
        veilEvents();
        past_ ? void() : Q_EMIT eventsChanged();
    });
    connect(&feed, &Feed::viewArrived, this, [this] {
        veilView();
        Q_EMIT viewArrived();
        past_ ? void() : Q_EMIT changed();
    });
    past_.reset();
    veiledEvents_ = {};
    veilEvents();
    veilView();
    messageFilter.party.reset();
    Q_EMIT jumped();
    Q_EMIT eventsChanged();
    Q_EMIT replaced();
}

void Viewer::showPast(ViewPtr then) {
    past_ = then == feed_->view || hidesCauses() ? nullptr : std::move(then);
    veiledEvents_ = {};
    veilEvents();
    pastEvents_ = past_ ? feed_->events.until(past_->time) : EventLog();
    Q_EMIT eventsChanged();
    Q_EMIT changed();
}

void Viewer::hideCauses(std::optional<Timestamp> pagedAt) {
    veiled_ = pagedAt ? feed_ : nullptr;
    pagedAt_ = pagedAt.value_or(0);
    veilView();
    showPast(past_);
}

void Viewer::veilView() {
    veiledView_ = hidesCauses()
                      ? std::make_shared<cluster::ClusterView>(incident::veiled(*feed_->view, pagedAt_))
                      : nullptr;
}

void Viewer::veilEvents() {
    if (!hidesCauses()) {
        return;
    }
    const int64_t last = veiledEvents_.entries().empty() ? 0 : veiledEvents_.entries().back()->event.id;
    std::vector<Event> fresh;
    for (const EventPtr& logged : feed_->events.entries()) {
        if (auto shown = logged->event.id > last ? incident::veiled(logged->event, pagedAt_) : std::nullopt) {
            fresh.push_back(std::move(*shown));
        }
    }
    veiledEvents_.tellsWhy = false;
    veiledEvents_.add(std::move(fresh));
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
