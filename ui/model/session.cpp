#include "ui/model/session.h"

#include "ui/model/format.h"
#include "ui/model/remote_registry.h"

namespace vitrine::ui {

Session::Session() {
    connect(&live_, &Feed::viewArrived, this, [this](bool notable) {
        if (std::exchange(restorations_, live_.view->restorations) < live_.view->restorations) {
            history_ = ViewHistory();
            if (world_ == World::Live) {
                startAfresh();
            }
        }
        history_.add(live_.view, notable);
        Q_EMIT viewArrived();
    });
    connect(&live_, &Feed::ended, this, &Session::ended);
    connect(&simulated_, &Feed::ended, this,
            [this](const QString& why) { announce(tr("The simulation has ended: %1").arg(why), Tone::Bad); });
    connect(&simulated_, &Feed::transportChanged, this, &Session::transportChanged);
    connect(&simulated_, &Feed::rewound, this, &Session::jumped);
    follow(live_);
    follow(simulated_);
}

Session::~Session() = default;

void Session::follow(Feed& source) {
    connect(&source, &Feed::eventsArrived, this, [this, &source] {
        if (&source == &feed() && !past_) {
            Q_EMIT eventsChanged();
        }
    });
    connect(&source, &Feed::viewArrived, this, [this, &source] {
        if (&source == &feed()) {
            raiseAlerts();
            past_ ? Q_EMIT transportChanged() : Q_EMIT changed();
        }
    });
}

void Session::join(attach::AttachedCluster& cluster) {
    attached_ = &cluster;
    if (!cluster.target().registry.url.empty()) {
        registry_ = std::make_unique<RemoteRegistry>(cluster.target());
        connect(registry_.get(), &RemoteRegistry::changed, this, &Session::remoteSchemasChanged);
    }
    join(static_cast<cluster::Cluster&>(cluster));
}

void Session::leave() {
    live_.cluster = nullptr;
    attached_ = nullptr;
    registry_.reset();
}

void Session::join(cluster::Cluster& cluster) {
    live_.clear();
    live_.cluster = &cluster;
    history_ = ViewHistory();
    capturing_ = false;
    cluster.watch(live_);
    if (world_ == World::Live) {
        startAfresh();
    }
}

void Session::showWorld(World world) {
    if (world == World::Simulated && !simulation_) {
        simulate(Simulation::firstScene());
    } else if (std::exchange(world_, world) != world) {
        if (world == World::Live) {
            simulation_->setPlaying(false);
        }
        startAfresh();
    }
}

void Session::simulate(sim::Player::Scene scene) {
    simulation_.reset();
    simulated_.clear();
    simulation_ = std::make_unique<Simulation>(std::move(scene), simulated_);
    simulated_.cluster = simulation_.get();
    world_ = World::Simulated;
    Q_EMIT simulationReplaced();
    startAfresh();
}

void Session::retellEvents() {
    for (EventLog* log : {&live_.events, &simulated_.events, &pastEvents_}) {
        log->retell();
    }
    select(selection_);
}

void Session::startAfresh() {
    Format::useSimulatedClock(world_ == World::Simulated);
    past_.reset();
    messageFilter.party.reset();
    alerting_.clear();
    Q_EMIT jumped();
    Q_EMIT eventsChanged();
    Q_EMIT transportChanged();
    select({});
}

std::pair<Timestamp, Timestamp> Session::reach() const {
    if (world_ == World::Simulated) {
        return {transport().start, transport().horizon};
    }
    return {history_.oldest().value_or(live_.view->time), live_.view->time};
}

void Session::goTo(Timestamp time) {
    if (world_ == World::Simulated) {
        simulation_->goTo(time);
        return;
    }
    const ViewPtr then = history_.at(time);
    past_ = then == live_.view ? nullptr : then;
    pastEvents_ = past_ ? live_.events.until(past_->time) : EventLog();
    Q_EMIT eventsChanged();
    Q_EMIT transportChanged();
    Q_EMIT changed();
}

void Session::returnToNow() {
    if (past_) {
        goTo(INT64_MAX);
    }
}

void Session::capture(bool on) {
    if (live_.cluster != nullptr && std::exchange(capturing_, on) != on) {
        if (on) {
            live_.messages.clear();
        }
        live_.cluster->capture(on);
        Q_EMIT changed();
    }
}

void Session::select(Selection selection) {
    selection_ = std::move(selection);
    const auto* event = std::get_if<EventId>(&selection_);
    causes_ = event != nullptr ? events().chainOf(event->id) : std::vector<ToldPtr>();
    touched_.clear();
    for (const ToldPtr& told : causes_) {
        std::ranges::move(subjectsOf(told->event), std::back_inserter(touched_));
    }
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

void Session::setLagLimit(const std::string& group, int64_t records) {
    lagLimits_.erase(group);
    if (records > 0) {
        lagLimits_[group] = records;
    }
    raiseAlerts();
    Q_EMIT changed();
}

bool Session::isAlerting(const cluster::GroupView& group) const {
    const auto limit = lagLimits_.find(group.id);
    return limit != lagLimits_.end() && group.backlog > limit->second;
}

// Lag saws with each commit, so a group is announced again only after it has fallen well below its limit.
void Session::raiseAlerts() {
    for (const auto& [id, limit] : lagLimits_) {
        const cluster::GroupView* group = feed().view->group(id);
        if (group == nullptr || group->backlog <= limit / 2) {
            alerting_.erase(id);
        } else if (group->backlog > limit && alerting_.insert(id).second) {
            announce(tr("Group %1 lags by more than %Ln record(s).", nullptr, howMany(limit))
                         .arg(Format::text(id)),
                     Tone::Warning);
        }
    }
}

void Session::perform(cluster::Action action) {
    perform(std::move(action), nullptr, {});
}

void Session::perform(cluster::Action action, QObject* context, Done done) {
    returnToNow();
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
    if (intercept && intercept(action)) {
        deliver(cluster::Outcome());
    } else if (feed().cluster == nullptr) {
        deliver(fail(tr("The cluster is not running.").toStdString()));
    } else {
        feed().cluster->perform(std::move(action), std::move(deliver));
    }
}

void Session::inspect(NodeId node, Callback<inspect::Logs&> read) {
    if (feed().cluster != nullptr) {
        feed().cluster->inspect(node, std::move(read));
    }
}

void Session::post(std::function<void()> task) {
    QMetaObject::invokeMethod(this, std::move(task), Qt::QueuedConnection);
}

} // namespace vitrine::ui
