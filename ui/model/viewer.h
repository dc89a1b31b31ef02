#pragma once

#include "core/observe/view/health.h"
#include "ui/model/feed.h"

namespace vitrine::ui {

/// What the window shows: one cluster's feed, now or at an earlier moment, with or without internal topics.
class Viewer : public QObject {
    Q_OBJECT

public:
    /// `Worlds` calls it before anything else is asked.
    void show(const Feed& feed);
    /// Null returns to the present.
    void showPast(ViewPtr then);
    bool showsThePast() const { return past_ != nullptr; }

    /// It goes on while the past is shown.
    const Feed& feed() const { return *feed_; }
    const cluster::ClusterView& view() const { return *sharedView(); }
    ViewPtr sharedView() const { return past_ ? past_ : hidesCauses() ? veiledView_ : feed_->view; }
    const EventLog& events() const {
        return past_ ? pastEvents_ : hidesCauses() ? veiledEvents_ : feed_->events;
    }
    const MessageLog& messages() const { return feed_->messages; }
    QColor colorOf(std::string_view topic) const { return feed_->topicColors.of(topic); }

    /// Shows the present feed as someone on call sees it: without the faults, what was done to the cluster
    /// until `pagedAt`, the events' causes and the doctor's findings. Nothing shows them again.
    void hideCauses(std::optional<Timestamp> pagedAt);
    /// True while an incident is being solved.
    bool hidesCauses() const { return veiled_ == feed_; }

    const cluster::Capabilities& capabilities() const { return feed_->capabilities; }
    /// Until it is unlocked, the cluster refuses even what it is capable of.
    bool isReadOnly() const;
    /// Null unless the cluster's schemas are read from a registry elsewhere.
    RemoteRegistry* remoteRegistry() const { return feed_->registry.get(); }

    bool showsInternal() const { return showsInternal_; }
    void showInternal(bool shown);
    bool shows(const cluster::TopicView& topic) const { return showsInternal_ || !topic.internal; }
    cluster::TopicScope scope() const;

    /// The Wire page's. Steps in the simulator go by it too.
    MessageFilter messageFilter;

Q_SIGNALS:
    /// Anything that is on screen may have changed. The selection and the alerts emit it too.
    void changed();
    void eventsChanged();
    /// Also while the past is shown.
    void viewArrived();
    /// Another cluster is shown, or a checkpoint was restored. `jumped` comes just before.
    void replaced();
    /// What was read from the cluster's files no longer holds: it was replaced, or its time was turned back.
    void jumped();
    void remoteSchemasChanged();

private:
    void veilView();
    void veilEvents();

    const Feed* feed_ = nullptr;
    /// The feed whose causes are hidden, if there is one, and what is shown of it.
    const Feed* veiled_ = nullptr;
    Timestamp pagedAt_ = 0;
    ViewPtr veiledView_;
    EventLog veiledEvents_;
    ViewPtr past_;
    EventLog pastEvents_;
    bool showsInternal_ = false;
};

} // namespace vitrine::ui
