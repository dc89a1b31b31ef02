#include "core/worlds/sim/rehearsal.h"

#include "core/control/scenario/action_format.h"
#include "core/control/scenario/built_in.h"
#include <fmt/format.h>

namespace vitrine::sim {

namespace {

using scenario::Tree;

std::string traceHashOf(Player& player) {
    return fmt::format("{:016x}", player.cluster().world.traceHash());
}

class SimStage final : public scenario::Stage {
public:
    SimStage(Player& player, std::stop_token stop) : player_(player), stop_(std::move(stop)) {}

    std::shared_ptr<const cluster::ClusterView> view() override {
        if (std::exchange(viewedAt_, player_.now()) != player_.now() || !view_) {
            view_ = player_.cluster().freshView();
        }
        return view_;
    }

    std::shared_ptr<const cluster::Applications> applications() override {
        view();
        return player_.cluster().examine();
    }

    const std::deque<Event>& events() override { return player_.cluster().timeline().events(); }

    void inspect(NodeId node, const std::function<void(inspect::Logs&)>& read) override {
        player_.cluster().inspect(node, read);
    }

    Result<cluster::Outcome> perform(const cluster::Action& action) override {
        const auto outcome = std::make_shared<std::optional<Result<cluster::Outcome>>>();
        player_.perform(action, [outcome](Result<cluster::Outcome> result) { *outcome = std::move(result); });
        player_.advance(player_.now().time + (2 * cluster::actionPatience),
                        [&] { return outcome->has_value(); });
        playUntil(elapsed(), UINT64_MAX);
        return outcome->value_or(cluster::outOfPatience());
    }

    void begin(const cluster::Action& action) override {
        player_.perform(action, [](const Result<cluster::Outcome>&) {});
    }

    Duration elapsed() override { return player_.now().time - player_.start(); }

    void playUntil(Duration time, uint64_t step) override {
        if (time >= Player::longestRun) {
            throw std::runtime_error("A simulated run ends after two hours.");
        }
        Instant until = std::max(player_.start() + time, player_.now().time);
        if (step == UINT64_MAX) {
            // The window can only go to the end of a millisecond, and must show there what a cue has
            // measured.
            until = std::chrono::floor<Milliseconds>(until) + 999us;
        }
        player_.advance(until, [&] {
            return stop_.stop_requested() || (player_.now().time == until && player_.now().steps >= step);
        });
        if (stop_.stop_requested()) {
            throw std::runtime_error("It was interrupted.");
        }
    }

private:
    Player& player_;
    std::stop_token stop_;
    Player::Moment viewedAt_;
    std::shared_ptr<const cluster::ClusterView> view_;
};

Tree clusterOf(const cluster::ClusterSpec& spec) {
    Tree tree;
    tree.add("brokers", Tree::of(std::to_string(spec.brokers)));
    tree.add("controllers", Tree::of(std::to_string(spec.controllers)));
    tree.add("combined", Tree::of(spec.combined ? "true" : "false"));
    tree.add("timing", Tree::of(spec.timing == Timing::Fast ? "fast" : "kafka"));
    Tree racks;
    for (const std::string& rack : spec.racks) {
        racks.add("", Tree::of(rack));
    }
    Tree settings;
    for (const auto& [name, value] : spec.settings) {
        settings.add(name, Tree::of(value));
    }
    tree.add("racks", racks);
    tree.add("settings", settings);
    std::erase_if(tree.items, [](const Tree& item) { return item.kind == Tree::Kind::Null; });
    return tree;
}

Tree stepAt(const Player& player, Player::Moment moment) {
    const int64_t microseconds = (moment.time - player.start()).count();
    Tree step;
    step.add("at", Tree::of(fmt::format("{}.{:06}s", microseconds / 1'000'000, microseconds % 1'000'000)));
    step.add("step", Tree::of(std::to_string(moment.steps)));
    return step;
}

} // namespace

Rehearsal rehearse(const scenario::Scenario& scenario, uint64_t seed, const std::stop_token& stop,
                   const scenario::Turns& turns) {
    if (scenario.isLive) {
        throw std::runtime_error("It measures real processes, so it plays only on the live cluster.");
    }
    Player::Scene scene{scenario.spec, seed, {cluster::actions::Recover{}}};
    scene.prologue.insert(scene.prologue.end(), scenario.setup.begin(), scenario.setup.end());
    Player player(std::move(scene));
    SimStage stage(player, stop);
    if (scenario.steps.empty() || !scenario.steps.front().at) {
        stage.playUntil({}, UINT64_MAX);
    }
    scenario::Report report = scenario::play(scenario, stage, {}, turns);
    return {std::move(report), player.sceneSoFar(), World::wallClockAt(player.start()),
            World::wallClockAt(player.now().time), traceHashOf(player)};
}

std::string toScenario(Player& player) {
    const Player::Scene scene = player.sceneSoFar();
    std::optional<Tree> level;
    Tree schemas;
    Tree topics;
    Tree apps;
    for (const cluster::Action& action : scene.prologue) {
        if (Tree written = scenario::writeAction(action); written.key == "create-topic") {
            topics.add("", written);
        } else if (written.key == "send-all") {
            Tree seed;
            if (const Tree* subject = written.items.front().find("subject")) {
                seed.add("subject", *subject);
            }
            for (Tree& record : written.items) {
                std::erase_if(record.items,
                              [](const Tree& item) { return item.key == "topic" || item.key == "subject"; });
            }
            seed.add("records", written);
            topics.items.back().add("seed", seed);
        } else if (written.key == "set-compatibility") {
            level = written.at("level");
        } else if (written.key == "register-schema") {
            if (const auto own = std::exchange(level, std::nullopt)) {
                written.add("compatibility", *own);
            }
            schemas.add("", written);
        } else if (cluster::actionAs<cluster::actions::AddApp>(action) != nullptr) {
            apps.add("", {}).add(written.key, written);
        }
    }
    Tree steps;
    for (const Player::TimedAction& each : scene.actions) {
        const Tree written = scenario::writeAction(each.action);
        steps.add("", stepAt(player, each.at)).add(written.key, written);
    }
    steps.add("", stepAt(player, player.now()));

    Tree file;
    file.add("seed", Tree::of(std::to_string(scene.seed)));
    Tree& cluster = file.add("cluster", clusterOf(scene.spec));
    if (!schemas.items.empty()) {
        cluster.add("schemas", schemas);
    }
    cluster.add("topics", topics);
    file.add("apps", apps);
    file.add("steps", steps);
    Tree& recorded = file.add("recorded", {});
    recorded.add("version", Tree::of(std::string(scenario::version())));
    recorded.add("trace-hash", Tree::of(traceHashOf(player)));
    return file.toYaml();
}

} // namespace vitrine::sim
