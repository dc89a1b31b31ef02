#include "core/worlds/sim/rehearsal.h"

#include "core/control/scenario/action_format.h"
#include "core/control/scenario/built_in.h"
#include "core/worlds/sim/sim_stage.h"
#include <fmt/format.h>

namespace vitrine::sim {

namespace {

using scenario::Tree;

std::string traceHashOf(Player& player) {
    return fmt::format("{:016x}", player.cluster().world.traceHash());
}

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

} // namespace

Tree stepAt(Instant start, Player::Moment moment) {
    const int64_t microseconds = (moment.time - start).count();
    Tree step;
    step.add("at", Tree::of(fmt::format("{}.{:06}s", microseconds / 1'000'000, microseconds % 1'000'000)));
    step.add("step", Tree::of(std::to_string(moment.steps)));
    return step;
}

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
        steps.add("", stepAt(player.start(), each.at)).add(written.key, written);
    }
    steps.add("", stepAt(player.start(), player.now()));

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
