#include "ui/model/feed.h"

#include "core/observe/explain/explain.h"
#include "ui/model/format.h"

namespace vitrine::ui {

namespace {

template <typename T>
void appendBounded(std::vector<T>& items, std::vector<T>& more, size_t limit) {
    std::ranges::move(more, std::back_inserter(items));
    items.erase(items.begin(), items.end() - static_cast<ptrdiff_t>(std::min(items.size(), limit)));
}

} // namespace

void Feed::clear() {
    const std::scoped_lock lock(mutex_);
    waiting_.reset();
    view = std::make_shared<cluster::ClusterView>();
    events = {};
    messages.clear();
    transport = {};
}

void Feed::follow(cluster::Cluster& fresh) {
    cluster = &fresh;
    capabilities = fresh.capabilities();
    fresh.watch(*this);
}

void Feed::arrive(const std::function<void(Arrivals&)>& add) {
    const std::scoped_lock lock(mutex_);
    if (!waiting_) {
        waiting_ = Arrivals();
        QMetaObject::invokeMethod(this, &Feed::takeArrivals, Qt::QueuedConnection);
    }
    add(*waiting_);
}

void Feed::onView(ViewPtr fresh) {
    arrive([&](Arrivals& arrivals) { arrivals.view = std::move(fresh); });
}

void Feed::onEvents(std::vector<Event> fresh) {
    arrive([&](Arrivals& arrivals) { appendBounded(arrivals.events, fresh, 4 * EventLog::capacity); });
}

void Feed::onMessages(std::vector<WireMessage> fresh) {
    arrive([&](Arrivals& arrivals) { appendBounded(arrivals.messages, fresh, MessageLog::maxMessages); });
}

void Feed::onEnded(const Error& why) {
    arrive([&](Arrivals& arrivals) { arrivals.end = why; });
}

void Feed::onRewound() {
    arrive([](Arrivals& arrivals) { arrivals = {.rewound = true}; });
}

void Feed::onTransport(const Transport& fresh) {
    arrive([&](Arrivals& arrivals) { arrivals.transport = fresh; });
}

void Feed::takeArrivals() {
    std::unique_lock lock(mutex_);
    Arrivals arrivals = std::exchange(waiting_, std::nullopt).value_or(Arrivals());
    lock.unlock();
    if (arrivals.rewound) {
        events = {};
        messages.clear();
        Q_EMIT rewound();
    }
    messages.add(std::move(arrivals.messages));
    if (!arrivals.events.empty()) {
        notable_ |= !std::ranges::all_of(arrivals.events, cluster::isRoutine);
        events.add(std::move(arrivals.events));
        Q_EMIT eventsArrived();
    }
    transport = arrivals.transport.value_or(transport);
    if (arrivals.view) {
        view = std::move(arrivals.view);
        topicColors.update(*view);
        Q_EMIT viewArrived(std::exchange(notable_, false));
    }
    if (arrivals.transport) {
        Q_EMIT transportChanged();
    }
    if (arrivals.end) {
        cluster = nullptr;
        Q_EMIT ended(Format::error(*arrivals.end));
    }
}

} // namespace vitrine::ui
