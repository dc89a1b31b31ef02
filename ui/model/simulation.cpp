#include "ui/model/simulation.h"

#include "core/observe/doctor/query.h"

#include "core/observe/explain/explain.h"

#include "core/worlds/sim/rehearsal.h"
#include <ranges>

namespace vitrine::ui {

namespace {

constexpr auto frameInterval = 100ms;
/// How long it computes before it looks for commands again.
constexpr auto slice = 40ms;
constexpr size_t messagesKept = 4000;
/// Capturing is slow, so a long fast-forward captures only this much at its end.
constexpr Duration capturedTail = 20s;
constexpr Duration furthestStep = 10min;

/// The end of that millisecond, so that an event which shows this time has happened.
Instant endOf(Timestamp time) {
    return Instant(Milliseconds(time + 1 - sim::World::wallClockAt({}))) - 1us;
}

/// Becomes true a slice from now. It reads the clock only now and then.
auto sliceEnd() {
    return [end = std::chrono::steady_clock::now() + slice, calls = 0]() mutable {
        return ++calls % 256 == 0 && std::chrono::steady_clock::now() >= end;
    };
}

} // namespace

sim::Player::Scene Simulation::firstScene(uint64_t seed, int32_t brokers, int32_t controllers) {
    using namespace cluster::actions;
    using workload::AppKind;
    const Settings reader{{"topic", "orders"}, {"group.id", "billing"}, {"auto.commit.interval.ms", "1000"}};
    return {
        .spec = {.brokers = brokers, .controllers = controllers, .timing = Timing::Kafka},
        .seed = seed,
        .prologue = {
            Recover{},
            CreateTopic{"orders", 3, -1, {{"internal.segment.bytes", "16384"}, {"retention.ms", "600000"}}},
            AddApp{{"checkout", AppKind::Producer, {{"topic", "orders"}, {"keys", "20"}}}},
            AddApp{{"billing-1", AppKind::Consumer, reader}},
            AddApp{{"billing-2", AppKind::Consumer, reader}}}};
}

Simulation::Simulation(sim::Player::Scene scene, Listener& listener)
    : listener_(listener), transport_{.seed = scene.seed, .playing = true},
      thread_([this, scene = std::move(scene)] { run(scene); }) {}

Simulation::~Simulation() {
    {
        const std::scoped_lock lock(mutex_);
        ending_ = true;
    }
    woken_.notify_one();
    thread_.join();
}

void Simulation::post(Task command) {
    const std::scoped_lock lock(mutex_);
    commands_.push_back(std::move(command));
    woken_.notify_one();
}

void Simulation::perform(cluster::Action action, Callback<Result<cluster::Outcome>> done) {
    post([this, action = std::move(action), done = std::move(done)]() mutable {
        if (player_->now().time >= player_->start() + sim::Player::longestRun) {
            done(fail("A simulated run ends after two hours. Go back, or start a new run."));
            return;
        }
        const bool needsClient = is<cluster::ClientAction>(action) ||
                                 cluster::actionAs<cluster::actions::AddBroker>(action) != nullptr ||
                                 cluster::actionAs<cluster::actions::RemoveBroker>(action) != nullptr;
        const auto isDone = std::make_shared<bool>(false);
        player_->perform(std::move(action),
                         [isDone, done = std::move(done)](Result<cluster::Outcome> result) mutable {
                             *isDone = true;
                             done(std::move(result));
                         });
        const bool waits = needsClient && !transport_.playing;
        fastForward(player_->now().time + (waits ? cluster::actionPatience : 0s),
                    [isDone, waits] { return waits && *isDone; });
    });
}

void Simulation::inspect(NodeId node, Callback<inspect::Logs&> read) {
    post([this, node, read = std::move(read)]() mutable {
        reads_.emplace_back([this, node, read = std::move(read)]() mutable {
            player_->cluster().inspect(node, std::move(read));
        });
    });
}

void Simulation::ask(const doctor::Query& query, Callback<const doctor::Answer&> done) {
    post([this, query, done = std::move(done)]() mutable {
        reads_.emplace_back([this, query, done = std::move(done)]() mutable {
            player_->cluster().ask(query, std::move(done));
        });
    });
}

void Simulation::setPlaying(bool playing) {
    post([this, playing] {
        transport_.playing = playing;
        fastForward(player_->now().time, [] { return true; });
    });
}

void Simulation::setSpeed(double speed) {
    post([this, speed] {
        transport_.speed = speed;
        publishTransport();
    });
}

void Simulation::goTo(Timestamp time) {
    post([this, time] {
        transport_.playing = false;
        seek({UINT64_MAX, std::max(endOf(time), player_->start())}, player_->branch());
    });
}

void Simulation::leaveBookmark() {
    post([this] {
        bookmark_ = player_->now();
        // Unless more is due at this instant, its last step may lie earlier, and only the time leads back.
        player_->advance(bookmark_.time, [] { return false; });
        bookmark_.steps = player_->now() == bookmark_ ? UINT64_MAX : bookmark_.steps;
        playedAtBookmark_ = std::exchange(transport_.playing, false);
        publishTransport();
    });
}

void Simulation::returnToBookmark() {
    post([this] {
        transport_.playing = playedAtBookmark_;
        seek(bookmark_, player_->branch());
    });
}

void Simulation::playFirstBranch(Timestamp from, Timestamp to, double speed) {
    post([=, this] {
        transport_.playing = from < to;
        transport_.speed = speed;
        pauseAt_ = transport_.playing ? std::optional(endOf(to)) : std::nullopt;
        seek({UINT64_MAX, std::max(endOf(from), player_->start())}, 0);
    });
}

void Simulation::record(Callback<std::string> done) {
    post([this, done = std::move(done)]() mutable { done(sim::toScenario(*player_)); });
}

void Simulation::switchTo(size_t branch) {
    post([this, branch] {
        seek({UINT64_MAX, fastForward_ ? fastForward_->until : player_->now().time}, branch);
    });
}

void Simulation::stepToMessage(MessageTest counts) {
    post([this, counts = std::move(counts)] {
        transport_.playing = false;
        fastForward(player_->now().time + capturedTail, [this, counts, from = player_->now()] {
            const auto isNow = [this](const auto& entry) { return entry.first == player_->now(); };
            return player_->now() > from &&
                   std::ranges::any_of(messages_ | std::views::reverse | std::views::take_while(isNow) |
                                           std::views::values,
                                       counts);
        });
    });
}

void Simulation::stepBackToMessage(MessageTest counts) {
    post([this, counts = std::move(counts)] {
        transport_.playing = false;
        const Moment now = player_->now();
        const auto earlier = std::find_if(messages_.rbegin(), messages_.rend(), [&](const auto& entry) {
            return entry.first.steps < now.steps && counts(entry.second);
        });
        seek(earlier != messages_.rend() ? earlier->first
                                         : Moment{UINT64_MAX, std::max(now.time - 1s, player_->start())},
             player_->branch());
    });
}

void Simulation::stepToEvent() {
    post([this] {
        transport_.playing = false;
        const std::vector<Event>& events = player_->cluster().world.events();
        fastForward(player_->now().time + furthestStep, [&events, seen = events.size()]() mutable {
            return std::ranges::any_of(
                std::span(events).subspan(std::exchange(seen, events.size())), [](const Event& event) {
                    return !cluster::isRoutine(event) && !cluster::explain(event).internal;
                });
        });
        listen();
    });
}

void Simulation::fastForward(Instant until, std::function<bool()> hasArrived) {
    fastForward_ = {player_->now().time, until, std::move(hasArrived)};
}

void Simulation::seek(Moment target, size_t branch) {
    if (branch != player_->branch() || target.time < player_->now().time ||
        target.steps < player_->now().steps) {
        player_->rewind(branch);
        messages_.clear();
        unpublished_ = 0;
        lastEventPublished_ = 0;
        rewound_ = true;
    }
    player_->cluster().world.onMessage = nullptr;
    fastForward(target.time, [this, target] {
        if (!player_->cluster().world.onMessage && player_->now().time + capturedTail >= target.time) {
            listen();
        }
        return player_->now().steps >= target.steps;
    });
}

void Simulation::listen() {
    player_->cluster().world.onMessage = [this](WireMessage message) {
        messages_.emplace_back(player_->now(), std::move(message));
        if (messages_.size() > messagesKept) {
            messages_.pop_front();
        }
        unpublished_ = std::min(unpublished_ + 1, messages_.size());
    };
}

void Simulation::run(const sim::Player::Scene& scene) try {
    player_.emplace(scene);
    fastForward(player_->now().time, [] { return true; });
    while (runCommands()) {
        if (fastForward_) {
            proceed();
        } else if (transport_.playing && Clock::now() >= playedAt_ + frameInterval) {
            playOn();
        }
        for (Task& read : fastForward_ ? std::vector<Task>() : std::exchange(reads_, {})) {
            read();
        }
    }
} catch (const std::exception& failure) {
    listener_.onEnded({.message = failure.what()});
}

bool Simulation::runCommands() {
    std::unique_lock lock(mutex_);
    const auto isCalled = [this] { return ending_ || !commands_.empty() || fastForward_; };
    transport_.playing ? void(woken_.wait_until(lock, playedAt_ + frameInterval, isCalled))
                       : woken_.wait(lock, isCalled);
    std::deque<Task> commands = std::exchange(commands_, {});
    const bool goesOn = !ending_;
    lock.unlock();
    for (Task& command : commands) {
        command();
    }
    return goesOn;
}

void Simulation::proceed() {
    bool arrived = false;
    auto isOver = sliceEnd();
    if (player_->advance(fastForward_->until,
                         [&] { return (arrived = fastForward_->hasArrived()) || isOver(); }) ||
        arrived) {
        fastForward_.reset();
        playedAt_ = Clock::now();
        listen();
        publish();
    } else if (Clock::now() - fastForward_->began > 300ms) {
        publishTransport();
    }
}

// What a slow machine cannot play in time is not made up for.
void Simulation::playOn() {
    const auto elapsed = std::min<Clock::duration>(Clock::now() - playedAt_, 2 * frameInterval);
    playedAt_ = Clock::now();
    const Instant end =
        pauseAt_ > player_->now().time ? *pauseAt_ : player_->start() + sim::Player::longestRun;
    player_->advance(
        std::min(end, player_->now().time + std::chrono::duration_cast<Duration>(elapsed * transport_.speed)),
        sliceEnd());
    transport_.playing = player_->now().time < end;
    publish();
}

void Simulation::publish() {
    if (std::exchange(rewound_, false)) {
        listener_.onRewound();
        examinedAt_ = {};
    }
    const std::deque<Event>& events = player_->cluster().timeline().events();
    if (const auto first = std::ranges::upper_bound(events, lastEventPublished_, {}, &Event::id);
        first != events.end()) {
        lastEventPublished_ = events.back().id;
        listener_.onEvents({first, events.end()});
    }
    const auto fresh =
        messages_ | std::views::drop(messages_.size() - std::exchange(unpublished_, 0)) | std::views::values;
    listener_.onMessages({fresh.begin(), fresh.end()});
    auto view = player_->cluster().freshView();
    // As often as a live cluster is examined, and at each moment at which the run stands still.
    if (!transport_.playing || Clock::now() >= examinedAt_ + doctor::Examiner::period) {
        examinedAt_ = Clock::now();
        player_->cluster().examine();
        view = player_->cluster().freshView();
    }
    listener_.onView(std::move(view));
    publishTransport();
}

void Simulation::publishTransport() {
    const Instant now = player_->now().time;
    transport_.start = sim::World::wallClockAt(player_->start());
    transport_.now = sim::World::wallClockAt(now);
    transport_.horizon = sim::World::wallClockAt(player_->horizon());
    transport_.branch = player_->branch();
    transport_.branches = player_->branchCount();
    transport_.progress.reset();
    if (fastForward_ && fastForward_->until > fastForward_->from) {
        transport_.progress = std::chrono::duration<double>(now - fastForward_->from) /
                              (fastForward_->until - fastForward_->from);
    }
    listener_.onTransport(transport_);
}

} // namespace vitrine::ui
