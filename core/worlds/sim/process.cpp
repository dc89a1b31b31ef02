#include "core/worlds/sim/process.h"

#include "core/worlds/sim/world.h"

namespace vitrine::sim {

Process::Process(World& world, NodeId host) : Process(world, host, world.random("process")) {}

Process::Process(World& world, NodeId host, Random random)
    : world_(world), host_(host), clock_(world.clock(host)), random_(random) {
    world_.disk(host_).complete = [this](Task done) {
        const bool stalls = random_.chance(world_.weather.slowSync);
        diskBusyUntil_ =
            std::max(diskBusyUntil_, now()) + random_.between(100us, stalls ? 500'000us : 1500us);
        schedule(diskBusyUntil_ - now(), std::move(done));
    };
}

Process::~Process() {
    lifetime_.renew();
    while (!timers_.empty()) {
        Process::cancel(timers_.begin()->first);
    }
}

void Process::setFrozen(bool frozen) {
    frozen_ = frozen;
    world_.scheduler().after(0ms, lifetime_.guard([this] { runBacklog(); }));
}

void Process::run(Task task) {
    if (frozen_ || !backlog_.empty()) {
        backlog_.push_back(std::move(task));
    } else {
        execute(task);
    }
}

void Process::execute(Task& task) {
    if (!onCrash) {
        task();
    } else if (!crashed_) {
        try {
            task();
        } catch (const std::exception& failure) {
            crashed_ = true;
            onCrash(causeOf(failure));
        }
    }
}

void Process::runBacklog() {
    for (const auto alive = lifetime_.watch(); !alive.expired() && !frozen_ && !backlog_.empty();) {
        Task task = std::move(backlog_.front());
        backlog_.pop_front();
        execute(task);
    }
}

Instant Process::now() const {
    return clock_.read(world_.now());
}

Timestamp Process::wallClock() const {
    return World::wallClockAt(now() + clock_.jump);
}

Random Process::random(std::string_view component) {
    return Random(random_.next()).fork(component);
}

TimerId Process::schedule(Duration delay, Task task) {
    const TimerId id{nextTimer_++};
    const auto ticket = world_.scheduler().at(clock_.timeOf(now() + std::min<Duration>(delay, 24h * 365)),
                                              [this, id] { run([this, id] { fire(id); }); });
    timers_.emplace(id, Scheduled{ticket, std::move(task)});
    return id;
}

void Process::fire(TimerId id) {
    if (auto timer = timers_.extract(id)) {
        timer.mapped().task();
    }
}

void Process::cancel(TimerId id) {
    if (const auto timer = timers_.extract(id)) {
        world_.scheduler().cancel(timer.mapped().ticket);
    }
}

FileSystem& Process::files() {
    return world_.disk(host_);
}

Result<std::unique_ptr<Listener>> Process::listen(const Endpoint& endpoint,
                                                  Callback<std::unique_ptr<Stream>> accept) {
    return world_.wires().listen(*this, endpoint, std::move(accept));
}

std::unique_ptr<Stream> Process::connect(const Endpoint& endpoint) {
    return world_.wires().connect(*this, endpoint);
}

void Process::record(events::Body body, Cause cause) {
    world_.record(host_, std::move(body), std::move(cause));
}

void Process::report(NodeReport report) {
    world_.onReport(host_, std::move(report));
}

void Process::countDown(Countdown countdown) {
    world_.onCountdown(host_, std::move(countdown));
}

void Process::note(const notes::OfClients& notes) {
    world_.onClients(host_, notes);
}

void Process::note(const notes::FaultMatch& match) {
    world_.onMatch(host_, match);
}

bool Process::isCapturing() const {
    return world_.onMessage && raw(host_) < firstClientHost;
}

void Process::capture(WireMessage message) {
    message.node = host_;
    world_.onMessage(std::move(message));
}

void Process::reach(RarePath path) {
    world_.reached.insert(path);
}

} // namespace vitrine::sim
