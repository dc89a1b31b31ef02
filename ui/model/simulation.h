#pragma once

#include "core/worlds/sim/player.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace vitrine::ui {

/// Where a simulated run stands. The times are on its wall clock.
struct Transport {
    uint64_t seed = 0;
    bool playing = false;
    double speed = 1;
    Timestamp start = 0;
    Timestamp now = 0;
    Timestamp horizon = 0;
    /// From 0 to 1, during a long fast-forward.
    std::optional<double> progress;
    size_t branch = 0;
    size_t branches = 1;
    bool operator==(const Transport&) const = default;
};

/// A simulated cluster on a thread of its own, with the controls of a player. No call blocks.
class Simulation final : public cluster::Cluster {
public:
    using MessageTest = std::function<bool(const WireMessage&)>;

    class Listener : public Watcher {
    public:
        /// What it was told so far no longer holds. The past up to the new moment follows.
        virtual void onRewound() = 0;
        virtual void onTransport(const Transport& transport) = 0;
    };

    /// Three brokers and three controllers under Kafka's timing, with a producer and a group of two.
    static sim::Player::Scene firstScene(uint64_t seed = 1, int32_t brokers = 3, int32_t controllers = 3);

    Simulation(sim::Player::Scene scene, Listener& listener);
    ~Simulation() override;

    cluster::Capabilities capabilities() const override {
        return {.showsProcesses = false, .acceptsClients = false};
    }
    /// The listener is its watcher, and it always captures.
    void watch(Watcher& /*watcher*/) override {}
    void capture(bool /*on*/) override {}
    /// While paused, time moves on only as far as a client needs to carry it out.
    void perform(cluster::Action action, Callback<Result<cluster::Outcome>> done) override;
    void inspect(NodeId node, Callback<inspect::Logs&> read) override;
    void ask(const doctor::Query& query, Callback<const doctor::Answer&> done) override;

    void setPlaying(bool playing);
    void setSpeed(double speed);
    void goTo(Timestamp time);
    void switchTo(size_t branch);
    /// Pauses it, and remembers where it stood, to the step, and whether it played.
    void leaveBookmark();
    void returnToBookmark();
    /// Goes to `from` there, plays until `to`, and pauses.
    void playFirstBranch(Timestamp from, Timestamp to, double speed);
    /// Calls back on its own thread, with the run so far as a scenario file.
    void record(Callback<std::string> done);
    /// These three pause it.
    void stepToMessage(MessageTest counts);
    void stepBackToMessage(MessageTest counts);
    void stepToEvent();

private:
    using Moment = sim::Player::Moment;
    using Clock = std::chrono::steady_clock;

    struct FastForward {
        Instant from;
        Instant until;
        std::function<bool()> hasArrived;
        Clock::time_point began = Clock::now();
    };

    void post(Task command);
    void run(const sim::Player::Scene& scene);
    /// False once it is time to end.
    bool runCommands();
    void fastForward(Instant until, std::function<bool()> hasArrived);
    void seek(Moment target, size_t branch);
    void proceed();
    void playOn();
    void listen();
    void publish();
    void publishTransport();

    Listener& listener_;

    std::mutex mutex_;
    std::condition_variable woken_;
    std::deque<Task> commands_;
    bool ending_ = false;

    // The rest belongs to the thread.
    std::optional<sim::Player> player_;
    Transport transport_;
    std::optional<FastForward> fastForward_;
    std::optional<Instant> pauseAt_;
    Moment bookmark_;
    bool playedAtBookmark_ = false;
    /// They wait until a fast-forward has ended, so that each reads the moment that is shown.
    std::vector<Task> reads_;
    Clock::time_point playedAt_;
    Clock::time_point examinedAt_;
    /// The newest messages, of which the last `unpublished_` are new to the listener.
    std::deque<std::pair<Moment, WireMessage>> messages_;
    size_t unpublished_ = 0;
    int64_t lastEventPublished_ = 0;
    bool rewound_ = false;

    std::thread thread_;
};

} // namespace vitrine::ui
