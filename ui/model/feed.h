#pragma once

#include "ui/model/event_log.h"
#include "ui/model/message_log.h"
#include "ui/model/simulation.h"
#include "ui/model/topic_colors.h"
#include "ui/model/view_history.h"

#include <QObject>

namespace vitrine::ui {

class RemoteRegistry;

/// All that one cluster has told, brought to the GUI thread. It must outlive the cluster.
class Feed : public QObject, public Simulation::Listener {
    Q_OBJECT

public:
    /// For another cluster. The previous one must be destroyed by now.
    void clear();
    void follow(cluster::Cluster& fresh);

    /// Null while there is none.
    cluster::Cluster* cluster = nullptr;
    cluster::Capabilities capabilities;
    /// Null unless its schemas are read from a registry elsewhere.
    std::shared_ptr<RemoteRegistry> registry;
    ViewPtr view = std::make_shared<cluster::ClusterView>();
    EventLog events;
    MessageLog messages;
    TopicColors topicColors;
    Transport transport;

Q_SIGNALS:
    void rewound();
    void eventsArrived();
    /// `notable` if more than routine events came with it.
    void viewArrived(bool notable);
    void transportChanged();
    void ended(const QString& why);

private:
    /// A busy window takes all that came meanwhile at once, rather than falling behind.
    struct Arrivals {
        bool rewound = false;
        ViewPtr view;
        std::vector<Event> events;
        std::vector<WireMessage> messages;
        std::optional<Transport> transport;
        std::optional<Error> end;
    };

    void onView(ViewPtr fresh) override;
    void onEvents(std::vector<Event> fresh) override;
    void onMessages(std::vector<WireMessage> fresh) override;
    void onEnded(const Error& why) override;
    void onRewound() override;
    void onTransport(const Transport& fresh) override;
    void arrive(const std::function<void(Arrivals&)>& add);
    void takeArrivals();

    std::mutex mutex_;
    std::optional<Arrivals> waiting_;
    bool notable_ = false;
};

} // namespace vitrine::ui
