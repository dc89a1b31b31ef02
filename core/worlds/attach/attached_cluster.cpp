#include "core/worlds/attach/attached_cluster.h"

#include "core/observe/clients/process_table.h"
#include "core/observe/doctor/examiner.h"
#include "core/observe/doctor/query.h"
#include "core/worlds/attach/remote_logs.h"
#include "core/worlds/attach/remote_operator.h"
#include "core/worlds/attach/surveyor.h"

#include <deque>
#include <thread>

namespace vitrine::attach {
namespace {

constexpr Duration lookPeriod = 1s;
constexpr Duration retryPeriod = 5s;
constexpr Duration viewPeriod = 500ms;
/// A large or distant cluster is left alone for this many times as long as a look at it took.
constexpr int restFactor = 3;
constexpr Duration longestRest = 15s;

/// One thread looks and acts, and owns all but what the other needs to read records.
class Attached final : public AttachedCluster {
public:
    explicit Attached(Target target) : target_(std::move(target)) {}

    ~Attached() override {
        looker_.interrupt();
        reader_.interrupt();
        for (std::thread& thread : threads_) {
            thread.join();
        }
    }

    Result<> start() {
        if (Result<> found = look(); !found) {
            return found;
        }
        keepDoing([this] { restAndLook(); });
        keepDoing([this] { readNext(); });
        return {};
    }

    const Target& target() const override { return target_; }
    void capture(bool /*on*/) override {}

    cluster::Capabilities capabilities() const override {
        return {.showsProcesses = false,
                .showsClients = false,
                .showsFiles = false,
                .showsElections = false,
                .controlsNodes = false,
                .runsApps = false,
                .changesSchemas = false,
                .rewindsRunningGroups = false};
    }

    void watch(Watcher& watcher) override {
        post([this, &watcher] {
            watcher_ = &watcher;
            showView();
        });
    }

    void unlock(bool unlocked) override {
        post([this, unlocked] {
            attachment_.unlocked = unlocked;
            showView();
        });
    }

    void perform(cluster::Action action, Callback<Result<cluster::Outcome>> done) override {
        post([this, action = std::move(action), done = std::move(done)]() mutable {
            if (!attachment_.unlocked) {
                done(
                    fail(ErrorCode::PolicyViolation, "This cluster is attached read-only. Unlock it first."));
                return;
            }
            operator_.perform(std::move(action),
                              [this, done = std::move(done)](Result<cluster::Outcome> outcome) mutable {
                                  surveyor_.lookCloselyNext();
                                  done(std::move(outcome));
                              });
        });
    }

    void ask(const doctor::Query& query, Callback<const doctor::Answer&> done) override {
        post([this, diagnoses = is<doctor::Diagnose>(query.wanted), done = std::move(done)]() mutable {
            done(diagnoses ? doctor::Answer{.applications = applications_}
                           : doctor::Answer{
                                 .error = Error{ErrorCode::PolicyViolation,
                                                "Kafka's protocol does not tell what clients ask, or what "
                                                "became of a record. Only a Vitrine cluster traces that."}});
        });
    }

    void inspect(NodeId node, Callback<inspect::Logs&> read) override {
        post([this, node, read = std::move(read)]() mutable {
            const auto broker = brokers_.contains(node) ? std::optional(brokers_.at(node)) : std::nullopt;
            reader_.env().loop().post([this, broker, read = std::move(read)]() mutable {
                reads_.emplace_back(broker, std::move(read));
            });
        });
    }

private:
    void post(Task task) { looker_.env().loop().post(std::move(task)); }

    void keepDoing(Task step) {
        threads_.emplace_back([step = std::move(step)]() mutable {
            try {
                for (;;) {
                    step();
                }
            } catch (const Caller::Interrupted&) { // NOLINT(bugprone-empty-catch): it is how the thread ends
            }
        });
    }

    Result<> look() {
        const Instant began = looker_.env().now();
        Result<> found = surveyor_.look();
        const Survey& survey = surveyor_.survey();
        rest_ = found ? std::clamp(restFactor * (looker_.env().now() - began), lookPeriod, longestRest)
                      : retryPeriod;
        attachment_.answers = found.has_value();
        attachment_.problems = found ? survey.problems : std::vector{found.error().message};
        attachment_.settings = survey.settings;
        if (found) {
            take(survey);
        }
        return found;
    }

    void take(const Survey& survey) {
        const Timestamp now = looker_.env().wallClock();
        for (cluster::Update& update : updatesBetween(shown_, survey, now, ++round_)) {
            fold(std::move(update));
        }
        std::vector<Event> events = eventsBetween(shown_, survey);
        for (Event& event : events) {
            event.time = now;
            // What the first look finds has not just happened.
            if (round_ > 1) {
                examiner_.onEvent(event);
            }
        }
        if (watcher_ != nullptr && !events.empty()) {
            for (Event& event : events) {
                event.id = ++lastEvent_;
            }
            watcher_->onEvents(std::move(events));
        }
        shown_ = survey;
        examine();
        brokers_.clear();
        for (const auto& [id, node] : survey.nodes) {
            if (node.broker && node.isPresent) {
                brokers_[id] = *node.broker;
            }
        }
    }

    void fold(cluster::Update update) {
        examiner_.onUpdate(update);
        fold_.apply(std::move(update));
    }

    /// Only after a look: in between, or while the cluster is silent, nothing shows that a state goes on.
    void examine() {
        applications_ = examiner_.examine(*fold_.view(attachment_));
        std::erase_if(applications_.findings, [this](const cluster::Finding& each) {
            return each.code == "weak_topic" && !shown_.describedTopics.contains(each.topic);
        });
    }

    void restAndLook() {
        Timer pause(looker_.env());
        pause.start(rest_, [] {});
        looker_.waitUntil([&] { return !pause.isActive(); });
        static_cast<void>(look());
        showView();
    }

    void showView() {
        if (watcher_ != nullptr) {
            fold(cluster::updates::Tick{looker_.env().wallClock()});
            fold_.apply(cluster::updates::Examined{applications_});
            watcher_->onView(fold_.view(attachment_));
            nextView_.start(viewPeriod, [this] { showView(); });
        }
    }

    void readNext() {
        reader_.waitUntil([this] { return !reads_.empty(); });
        auto [broker, read] = std::move(reads_.front());
        reads_.pop_front();
        // Or a silent broker would hold up each of the reads that wait.
        if (reader_.env().now() > forgiven_ + (2 * retryPeriod)) {
            forgiven_ = reader_.env().now();
            reader_.forgive();
        }
        RemoteLogs logs(reader_, broker);
        read(logs);
    }

    const Target target_;
    Caller looker_{target_};
    Surveyor surveyor_{looker_, target_.bootstrap};
    Survey shown_;
    std::map<NodeId, Endpoint> brokers_;
    RemoteOperator operator_{looker_.env(), target_.bootstrap, brokers_};
    cluster::Fold fold_;
    clients::BuiltInProcesses processes_;
    /// It gets no notes, and so reads no records.
    doctor::Examiner examiner_{processes_, [](NodeId, const auto&) {}};
    cluster::Applications applications_;
    cluster::Attachment attachment_;
    Watcher* watcher_ = nullptr;
    Timer nextView_{looker_.env()};
    Duration rest_{};
    int32_t round_ = 0;
    int64_t lastEvent_ = 0;

    Caller reader_{target_};
    std::deque<std::pair<std::optional<Endpoint>, Callback<inspect::Logs&>>> reads_;
    Instant forgiven_;

    std::vector<std::thread> threads_;
};

} // namespace

Result<std::unique_ptr<AttachedCluster>> AttachedCluster::open(Target target) try {
    auto attached = std::make_unique<Attached>(std::move(target));
    if (const Result<> started = attached->start(); !started) {
        const bool hungUp = started.error().code == ErrorCode::NetworkException;
        return fail(started.error().code,
                    started.error().message +
                        (hungUp ? " Its listener may want TLS or SASL: check security.protocol." : ""));
    }
    return attached;
} catch (const std::runtime_error& error) {
    return fail(error.what());
}

} // namespace vitrine::attach
