#pragma once

#include "core/cluster/cluster.h"
#include "core/cluster/health.h"
#include "ui/model/event_log.h"
#include "ui/model/selection.h"
#include "ui/model/topic_colors.h"

#include <QObject>

#include <mutex>

namespace vitrine::ui {

using ViewPtr = std::shared_ptr<const cluster::ClusterView>;

/// What every part of the window shares: one cluster's latest view and events, and what the user has
/// selected. It brings the cluster's callbacks to the GUI thread, and must outlive the cluster.
class Session : public QObject, private cluster::Cluster::Watcher {
    Q_OBJECT

public:
    using Done = std::function<void(const Result<cluster::Outcome>&)>;

    /// Forgets the previous cluster, which must be destroyed by now.
    void attach(cluster::Cluster& cluster);
    /// Actions fail from now on.
    void detach() { cluster_ = nullptr; }
    bool isAttached() const { return cluster_ != nullptr; }

    const cluster::ClusterView& view() const { return *view_; }
    ViewPtr sharedView() const { return view_; }
    const EventLog& events() const { return events_; }
    QColor colorOf(std::string_view topic) const { return topicColors_.of(topic); }

    const Selection& selection() const { return selection_; }
    void select(Selection selection);
    /// Selects, and turns to the page that shows most of it.
    void reveal(Selection selection);

    bool showsInternal() const { return showsInternal_; }
    void showInternal(bool shown);
    bool shows(const cluster::TopicView& topic) const { return showsInternal_ || !topic.internal; }
    cluster::TopicScope scope() const;

    /// Announces a failure.
    void perform(cluster::Action action);
    /// Calls `done` later, on the GUI thread, unless `context` is gone by then. A failure is then announced.
    void perform(cluster::Action action, QObject* context, Done done);
    void announce(const QString& text, Tone tone) { Q_EMIT announced(text, tone); }

Q_SIGNALS:
    /// The view, the selection or what is hidden.
    void changed();
    void viewArrived();
    void eventsChanged();
    void revealed();
    void announced(const QString& text, vitrine::ui::Tone tone);
    void ended(const QString& why);

private:
    void onView(ViewPtr view) override;
    void onEvents(std::vector<Event> events) override;
    void onEnded(const Error& why) override;
    void takeView();
    void post(std::function<void()> task);

    cluster::Cluster* cluster_ = nullptr;
    ViewPtr view_ = std::make_shared<cluster::ClusterView>();
    EventLog events_;
    TopicColors topicColors_;
    Selection selection_;
    bool showsInternal_ = false;

    /// Only the newest view waits, so a busy window skips some rather than falling behind.
    std::mutex mutex_;
    ViewPtr waiting_;
};

} // namespace vitrine::ui
