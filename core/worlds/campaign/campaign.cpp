#include "core/worlds/campaign/campaign.h"

#include "core/observe/explain/explain.h"
#include "core/worlds/campaign/log_checks.h"
#include "core/worlds/campaign/offset_checks.h"
#include "core/worlds/campaign/rare_paths.h"
#include "core/worlds/campaign/role_checks.h"
#include "core/worlds/campaign/share_checks.h"
#include "core/worlds/campaign/storm.h"
#include "core/worlds/campaign/trace_checks.h"

namespace vitrine::campaign {
namespace {

using namespace cluster::actions;
using workload::AppKind;
using workload::Tally;

/// For each step of convergence. It is longer than any chain of timeouts that a plan can have.
constexpr Duration patience = 180s;
constexpr Duration lookInterval = 500ms;

Tally tallyOf(const std::map<std::string, Tally>& tallies, const std::string& name) {
    const auto found = tallies.find(name);
    return found != tallies.end() ? found->second : Tally();
}

/// What a Kafka application has to expect, and be restarted after.
bool isOrdinaryEnd(ErrorCode code) {
    using enum ErrorCode;
    return code == None || code == ProducerFenced || code == FencedInstanceId || code == UnreleasedInstanceId;
}

class Trial {
public:
    explicit Trial(uint64_t seed)
        : random_(Random(seed).fork("campaign")), plan_(Plan::draw(random_.fork("plan"))),
          cluster_(plan_.spec, seed), violations_(world()), roles_(violations_),
          logs_(world(), violations_, {"state"}, !plan_.reckless) {
        world().onEvent = [this](const Event& event) { onEvent(event); };
        cluster_.onReport = [this](NodeId node, const NodeReport& report) {
            roles_.onReport(node, report);
            logs_.onReport(node, report);
            traces_.onReport(node, report);
            if (shares_) {
                shares_->onReport(node, report);
            }
        };
        cluster_.onAssignment = [this](const workload::Assignment& assignment) {
            // A group counts its generations again if it loses its records, or is converted while empty.
            if (!plan_.reckless && !plan_.migrating.contains(assignment.group)) {
                roles_.onAssignment(assignment);
            }
        };
        if (plan_.queue && !plan_.reckless) {
            shares_.emplace(cluster_, plan_, traces_, violations_);
        }
    }

    Run play(size_t eventsKept) {
        Run run{.plan = plan_.describe()};
        try {
            if (setUp() && weatherStorm(run) && converge() && drain() && outlastStalls()) {
                verify();
                awaitVerdicts();
                const TraceChecks::Verdicts verdicts = traces_.verdicts();
                run.verdicts = traces_.judge(verdicts, violations_);
                if (shares_) {
                    shares_->judge(verdicts, run.verdicts);
                }
            }
        } catch (const std::exception& failure) {
            violations_.add("nothing_crashes", "A client failed: {}", failure.what());
        }
        run.traceHash = world().traceHash();
        run.simulated = world().now().time_since_epoch();
        run.violations = violations_.all;
        run.ledger = ledger().total;
        run.reached = rarePathsOf(world());
        if (!violations_.all.empty()) {
            run.events = lastEvents(violations_.all.front().time, eventsKept);
        }
        return run;
    }

private:
    sim::World& world() { return cluster_.world; }
    const workload::LedgerReport& ledger() { return cluster_.workload().ledger; }

    void onEvent(const Event& event) {
        roles_.onEvent(event);
        logs_.onEvent(event);
        traces_.onEvent(event);
        if (shares_) {
            shares_->onEvent(event);
        }
        if (storm_) {
            storm_->onEvent(event);
        }
        const auto* failure = std::get_if<causes::Failure>(&event.cause);
        if (failure == nullptr) {
            return;
        }
        const std::string& why = failure->detail;
        if (is<events::NodeCrashed>(event.body)) {
            violations_.add("nothing_crashes", "Node {} died: {}", event.node, why);
        }
        if (const auto* crash = std::get_if<events::AppCrashed>(&event.body);
            crash != nullptr && !isOrdinaryEnd(failure->code)) {
            violations_.add("nothing_crashes", "Application {} died: {}", crash->app, why);
        }
    }

    std::vector<Event> lastEvents(Timestamp until, size_t count) {
        std::vector<Event> events;
        for (const Event& event : cluster_.timeline().events()) {
            if (event.time <= until &&
                (!cluster::isRoutine(event) || count > cluster::Timeline::defaultCapacity)) {
                events.push_back(event);
            }
        }
        events.erase(events.begin(), events.end() - static_cast<ptrdiff_t>(std::min(count, events.size())));
        return events;
    }

    void checkLedger() {
        for (const auto& [producer, tally] : ledger().producers) {
            if (tally.lost > 0 && plan_.durable.contains(producer)) {
                violations_.add("acknowledged_records_survive", "{} records of {} are lost.", tally.lost,
                                producer);
            }
            if (tally.duplicated + tally.reordered > 0 && plan_.exact.contains(producer)) {
                violations_.add("idempotence", "Of {}, {} records are duplicated and {} reordered.", producer,
                                tally.duplicated, tally.reordered);
            }
            if (tally.abortedButRead > 0) {
                violations_.add("aborted_records_stay_hidden", "{} aborted records of {} were read.",
                                tally.abortedButRead, producer);
            }
        }
        for (const std::string& group : plan_.exactlyOnce) {
            if (const int64_t count = tallyOf(ledger().groups, group).reprocessed; count > 0) {
                violations_.add("exactly_once", "Group {} has committed the output of {} records twice.",
                                group, count);
            }
        }
    }

    /// Runs until `lacking` returns nothing. Returns false after a violation. Taking too long is one.
    bool await(const std::function<std::string()>& lacking) {
        const Instant deadline = world().now() + patience;
        for (std::string lack; violations_.all.empty() && !(lack = lacking()).empty(); checkLedger()) {
            if (world().now() > deadline) {
                violations_.add("convergence", "{} s after the faults ended, {}.", patience / 1s, lack);
            }
            world().runFor(lookInterval);
        }
        return violations_.all.empty();
    }

    bool performAll(const std::vector<cluster::Action>& actions) {
        const auto unfinished = std::make_shared<size_t>(actions.size());
        for (const cluster::Action& action : actions) {
            cluster_.perform(action, [this, unfinished](const Result<cluster::Outcome>& outcome) {
                --*unfinished;
                if (!outcome) {
                    violations_.add("convergence", "Without a fault, an action failed: {}",
                                    outcome.error().message);
                }
            });
        }
        return await([&] { return *unfinished > 0 ? "an action is not done" : ""; });
    }

    bool setUp() {
        for (const NodeId node : cluster_.nodes()) {
            world().clock(node).drift = plan_.clocksWander ? random_.between(-20'000, 20'000) : 0;
        }
        std::vector<cluster::Action> apps;
        for (const workload::AppSpec& app : plan_.apps) {
            apps.emplace_back(AddApp{app});
        }
        std::vector<TopicPartition> partitions;
        for (const CreateTopic& topic : plan_.topics) {
            for (int32_t index = 0; index < topic.partitions; ++index) {
                partitions.push_back({topic.name, index});
            }
        }
        if (!performAll({Recover{}}) || !performAll({plan_.topics.begin(), plan_.topics.end()})) {
            return false;
        }
        if (const auto& queue = plan_.queue;
            queue && !performAll({Configure{GroupId{queue->group},
                                            {queue->settings.begin(), queue->settings.end()}}})) {
            return false;
        }
        if (!plan_.reckless) {
            offsets_.emplace(cluster_.newClient(), cluster_.spec().bootstrap(), partitions);
        }
        return performAll(apps);
    }

    bool weatherStorm(Run& run) {
        storm_.emplace(cluster_, plan_, random_.fork("storm"));
        storm_->onRot = [this](const Rot& rot) {
            logs_.onRot(rot);
            roles_.onRot(rot);
        };
        const Instant end = world().now() + stormLength;
        const bool survived = await([&] { return world().now() < end ? "it storms" : ""; });
        run.faults = storm_->strikes();
        storm_.reset();
        stallsEnd_ = world().now() + (plan_.weather.stall > 0 ? plan_.weather.longestStall : Duration());
        return survived;
    }

    /// As an operator's supervisor would, since a node or an application may still end from an earlier fault.
    void restartAll() {
        cluster_.recover();
        for (const workload::AppReport& app : cluster_.workload().apps) {
            if (app.state == workload::AppState::Stopped &&
                !(draining_ && app.spec.kind == AppKind::Producer)) {
                cluster_.perform(ControlApp{workload::AppVerb::Start, app.spec.name}, [](const auto&) {});
            }
        }
    }

    bool converge() {
        const workload::LedgerReport before = ledger();
        return await([&]() -> std::string {
            restartAll();
            for (const workload::AppSpec& app : plan_.apps) {
                const bool writes = app.kind == AppKind::Producer;
                const std::string& name = writes ? app.name : app.settings.at("group.id");
                const auto progressOf = [&](const workload::LedgerReport& report) {
                    return writes ? tallyOf(report.producers, name).acknowledged
                                  : tallyOf(report.groups, name).processed;
                };
                // A share group whose stored state is lost waits for somebody to set its offsets.
                const bool mayBeStuck = app.kind == AppKind::ShareConsumer && plan_.reckless;
                if (!mayBeStuck && progressOf(ledger()) <= progressOf(before) + 3) {
                    return name + " makes no progress";
                }
            }
            return isWhole(cluster_.view()) ? "" : "the cluster is not whole";
        });
    }

    /// The trace judges a commit only a moment later, and a slow group may still be committing.
    void awaitVerdicts() {
        int64_t moves = -1;
        Instant movedAt;
        await([&] {
            if (const int64_t now = traces_.moves(); std::exchange(moves, now) != now) {
                movedAt = world().now();
            }
            return world().now() < movedAt + 1s ? "the groups still commit" : "";
        });
    }

    std::string unprocessed() {
        if (shares_ && !shares_->isDrained()) {
            return fmt::format("share group {} still has a lag", plan_.queue->group);
        }
        for (const auto& [group, topic] : plan_.atLeastOnce) {
            int64_t stored = 0;
            for (const workload::AppSpec& app : plan_.apps) {
                const Tally tally = tallyOf(ledger().producers, app.name);
                stored += app.kind == AppKind::Producer && app.settings.at("topic") == topic
                              ? tally.stored + tally.duplicated
                              : 0;
            }
            if (const Tally tally = tallyOf(ledger().groups, group);
                tally.processed < stored || tally.skipped > 0) {
                return fmt::format("group {} has processed {} of {} records, and skipped {}", group,
                                   tally.processed, stored, tally.skipped);
            }
        }
        return {};
    }

    std::string unsettled() {
        for (const cluster::TopicView& topic : cluster_.view().topics) {
            for (const cluster::PartitionView& partition : topic.partitions) {
                for (const auto& [broker, report] : partition.replicas) {
                    // Offsets are committed for ever, so there only an old open transaction counts.
                    const Offset end = topic.internal ? internalEnds_
                                                            .try_emplace({topic.name, partition.index},
                                                                         partition.highWatermark)
                                                            .first->second
                                                      : partition.highWatermark;
                    if (!report || report->lastStableOffset < end ||
                        (!topic.internal && report->logEnd != end)) {
                        return fmt::format("{}-{} on broker {} lags or has an open transaction", topic.name,
                                           partition.index, broker);
                    }
                }
            }
        }
        return isWhole(cluster_.view()) ? "" : "the cluster is not whole";
    }

    bool drain() {
        draining_ = true;
        if (shares_) {
            shares_->judgeDeliveries();
        }
        int32_t quietLooks = 0;
        Tally last;
        return await([&]() -> std::string {
            bool writing = false;
            for (const workload::AppReport& app : cluster_.workload().apps) {
                if (app.spec.kind == AppKind::Producer && app.state != workload::AppState::Stopped) {
                    writing = true;
                    cluster_.perform(ControlApp{workload::AppVerb::Stop, app.spec.name}, [](const auto&) {});
                }
            }
            restartAll();
            quietLooks = std::exchange(last, ledger().total) == ledger().total ? quietLooks + 1 : 0;
            if (writing || quietLooks < 3) {
                return "the applications do not come to rest";
            }
            if (ledger().awaited > 0) {
                return "acknowledged records are neither stored nor lost";
            }
            const std::string lack = unsettled();
            return lack.empty() ? unprocessed() : lack;
        });
    }

    /// A broker learns that a stalled connection has closed only once it moves again.
    bool outlastStalls() {
        return await([&] { return world().now() < stallsEnd_ + 1s ? "a connection may be stalled" : ""; });
    }

    void verify() {
        if (offsets_) {
            offsets_->verify(violations_);
            await([&] { return offsets_->isVerified() ? "" : "committed offsets cannot be fetched"; });
        }
        // The files are read now, so reports from before the latest retention or compaction will not do.
        const auto view = cluster_.freshView();
        for (const cluster::TopicView& topic : view->topics) {
            for (const cluster::PartitionView& partition : topic.partitions) {
                for (const auto& [broker, report] : partition.replicas) {
                    if (report) {
                        logs_.recheck(broker, *report);
                        traces_.onReport(broker, {.replicas = {*report}});
                    }
                }
            }
        }
    }

    Random random_;
    Plan plan_;
    sim::SimCluster cluster_;
    Violations violations_;
    RoleChecks roles_;
    LogChecks logs_;
    TraceChecks traces_{cluster_, plan_};
    std::optional<OffsetChecks> offsets_;
    std::optional<ShareChecks> shares_;
    std::optional<Storm> storm_;
    Instant stallsEnd_;
    bool draining_ = false;
    std::map<TopicPartition, Offset> internalEnds_;
};

} // namespace

Run run(uint64_t seed, size_t eventsKept) {
    Run played = Trial(seed).play(eventsKept);
    played.seed = seed;
    return played;
}

} // namespace vitrine::campaign
