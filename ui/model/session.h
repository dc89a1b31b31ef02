#pragma once

#include "core/observe/view/health.h"
#include "core/worlds/attach/attached_cluster.h"
#include "ui/model/feed.h"
#include "ui/model/selection.h"

#include <QPointer>

namespace vitrine::ui {

class RemoteRegistry;

enum class World : uint8_t { Live, Simulated };

/// What every part of the window shares: the world and the moment that it shows, and what the user has
/// selected. It must outlive the live cluster.
class Session : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(const Result<cluster::Outcome>&)>;

    Session();
    ~Session() override;

    /// Forgets the previous live cluster, which must be destroyed by now.
    void join(cluster::Cluster& cluster);
    void join(attach::AttachedCluster& cluster);
    /// Actions on it fail from now on.
    void leave();
    bool hasLiveCluster() const { return live_.cluster != nullptr; }
    const cluster::ClusterView& liveView() const { return *live_.view; }
    /// Null unless that is what is shown.
    attach::AttachedCluster* attached() const { return world_ == World::Live ? attached_ : nullptr; }
    /// Null unless the attached cluster has one.
    RemoteRegistry* remoteRegistry() const { return attached() != nullptr ? registry_.get() : nullptr; }
    bool isReadOnly() const {
        return attached() != nullptr && !(live_.view->attachment && live_.view->attachment->unlocked);
    }

    World world() const { return world_; }
    /// The live cluster runs on while it is out of sight, and the simulated one pauses.
    void showWorld(World world);
    /// Shows a new simulated run, in place of the last.
    void simulate(sim::Player::Scene scene);
    /// Null unless that world is shown.
    Simulation* simulation() const { return world_ == World::Simulated ? simulation_.get() : nullptr; }
    const Transport& transport() const { return simulated_.transport; }

    /// The times that `goTo` can reach.
    std::pair<Timestamp, Timestamp> reach() const;
    /// Live, it shows the view as it was then, until `returnToNow` or the next Action.
    void goTo(Timestamp time);
    void returnToNow();
    bool showsThePast() const { return past_ != nullptr; }

    const cluster::ClusterView& view() const { return *sharedView(); }
    ViewPtr sharedView() const { return past_ ? past_ : feed().view; }
    const EventLog& events() const { return past_ ? pastEvents_ : feed().events; }
    QColor colorOf(std::string_view topic) const { return feed().topicColors.of(topic); }

    /// After a change of language.
    void retellEvents();
    const MessageLog& messages() const { return feed().messages; }
    bool isCapturing() const { return world_ == World::Simulated || capturing_; }
    /// For the live cluster. Starting drops what was captured before.
    void capture(bool on);
    /// The Wire page's. Steps in the simulator go by it too.
    MessageFilter messageFilter;

    const Selection& selection() const { return selection_; }
    void select(Selection selection);
    /// Selects, and turns to the page that shows most of it.
    void reveal(Selection selection);
    /// The selected event, and back from there each one's cause.
    const std::vector<ToldPtr>& causes() const { return causes_; }
    /// Whether any of those is about it.
    bool isTouched(const Selection& subject) const { return std::ranges::count(touched_, subject) > 0; }

    bool showsInternal() const { return showsInternal_; }
    void showInternal(bool shown);
    bool shows(const cluster::TopicView& topic) const { return showsInternal_ || !topic.internal; }
    cluster::TopicScope scope() const;

    /// The lag in records above which each group raises an alert.
    const std::map<std::string, int64_t>& lagLimits() const { return lagLimits_; }
    /// 0 is none.
    void setLagLimit(const std::string& group, int64_t records);
    bool isAlerting(const cluster::GroupView& group) const;

    /// Announces a failure.
    void perform(cluster::Action action);
    /// Calls `done` later, on the GUI thread, unless `context` is gone by then. A failure is then announced.
    void perform(cluster::Action action, QObject* context, Done done);
    /// Sees each Action first. If it returns true, it has taken that over, which then counts as done.
    std::function<bool(const cluster::Action&)> intercept;

    /// As `Cluster::inspect`. Without a cluster, `read` is dropped. `Inquiry` is easier to use.
    void inspect(NodeId node, Callback<inspect::Logs&> read);
    /// From any thread.
    void post(std::function<void()> task);
    void announce(const QString& text, Tone tone) { Q_EMIT announced(text, tone); }

Q_SIGNALS:
    /// The view, the selection or what is hidden.
    void changed();
    void eventsChanged();
    void transportChanged();
    /// Another cluster is shown, or its time was turned back, so what was read from its files no longer
    /// holds.
    void jumped();
    void revealed();
    void simulationReplaced();
    void remoteSchemasChanged();
    void announced(const QString& text, vitrine::ui::Tone tone);
    /// These two are about the live cluster.
    void viewArrived();
    void ended(const QString& why);

private:
    const Feed& feed() const { return world_ == World::Live ? live_ : simulated_; }
    void follow(Feed& source);
    void startAfresh();
    void raiseAlerts();

    Feed live_;
    Feed simulated_;
    attach::AttachedCluster* attached_ = nullptr;
    std::unique_ptr<RemoteRegistry> registry_;
    World world_ = World::Live;
    ViewHistory history_;
    ViewPtr past_;
    EventLog pastEvents_;
    bool capturing_ = false;
    int32_t restorations_ = 0;
    Selection selection_;
    std::vector<ToldPtr> causes_;
    std::vector<Selection> touched_;
    bool showsInternal_ = false;
    std::map<std::string, int64_t> lagLimits_;
    std::set<std::string> alerting_;
    std::unique_ptr<Simulation> simulation_;
};

} // namespace vitrine::ui
