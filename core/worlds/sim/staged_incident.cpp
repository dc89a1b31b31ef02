#include "core/worlds/sim/staged_incident.h"

#include "core/control/incident/conduct.h"
#include "core/control/incident/replay.h"
#include "core/worlds/sim/sim_stage.h"

#include <fmt/format.h>

namespace vitrine::sim {

namespace {

/// Why a learner could not do that in the window. Empty if they could.
std::string obstacleTo(const cluster::Action& action, const StagedIncident& staged) {
    using namespace cluster::actions;
    const auto* node = cluster::actionAs<ControlNode>(action);
    const auto* app = cluster::actionAs<ControlApp>(action);
    if (incident::isBlunt(action) || (node != nullptr && node->verb == NodeVerb::Thaw) ||
        (app != nullptr && app->verb == workload::AppVerb::Resume)) {
        return fmt::format("The cure uses '{}', which a learner on call cannot.",
                           incident::shortFormOf(action));
    }
    const std::string kept =
        incident::keptSettingChangedBy(action, staged.played().incident, staged.workload());
    return kept.empty() ? "" : fmt::format("The cure changes {}, which is under 'keep'.", kept);
}

} // namespace

StagedIncident::StagedIncident(incident::Case played, const std::stop_token& stop)
    : case_(std::move(played)) {
    Rehearsal solved = rehearse(case_.solution, case_.seed, stop);
    if (!solved.report.passed()) {
        throw std::runtime_error(solved.report.failures.front());
    }
    const auto page = std::ranges::find(solved.report.cues, case_.pageStep(), &scenario::Cue::step);
    page_ = *page;
    // The evidence is told next, which takes a millisecond too.
    pagedAt_ = std::next(page)->time;
    opening_ = std::move(solved.scene);
    const auto first = std::ranges::find_if(opening_.actions, [this](const Player::TimedAction& each) {
        return World::wallClockAt(each.at.time) > pagedAt_;
    });
    const std::vector cure(first, opening_.actions.end());
    opening_.actions.erase(first, opening_.actions.end());
    reference_ = hear(cure, case_.incident.limit + case_.incident.holds, stop, &workload_);
}

Player::Scene StagedIncident::scene(std::function<void(const Hearing&)> onLook) const {
    Player::Scene scene = opening_;
    scene.onTick = [judge = std::make_shared<incident::Judge>(case_, pagedAt_),
                    hidden = std::ssize(scene.actions), onLook = std::move(onLook)](Player& player) {
        if (!judge->isDue(World::wallClockAt(player.now().time))) {
            return;
        }
        SimStage stage(player, {});
        judge->look(stage);
        std::vector<Player::TimedAction> deeds = player.sceneSoFar().actions;
        deeds.erase(deeds.begin(), deeds.begin() + std::min(hidden, std::ssize(deeds)));
        onLook({judge->standing(), std::move(deeds), player.start(), player.now()});
    };
    return scene;
}

Hearing StagedIncident::hear(const std::vector<Player::TimedAction>& deeds, Duration duration,
                             const std::stop_token& stop, workload::Report* atPage) const {
    Hearing latest;
    Player::Scene run = scene([&](const Hearing& hearing) { latest = hearing; });
    run.actions.insert(run.actions.end(), deeds.begin(), deeds.end());
    Player player(std::move(run));
    const Instant paged(Milliseconds(pagedAt_ - World::wallClockAt({})));
    const auto isOver = [&] { return latest.standing.isClosed || stop.stop_requested(); };
    player.advance(paged, isOver);
    if (atPage != nullptr) {
        *atPage = player.cluster().workload();
    }
    player.advance(paged + duration + 1s, isOver);
    return latest;
}

Hearing StagedIncident::neglect(Duration duration) const {
    return hear({}, duration, {}, nullptr);
}

std::string StagedIncident::replayOf(const Hearing& hearing) const {
    std::vector<incident::Deed> deeds;
    for (const Player::TimedAction& each : hearing.deeds) {
        deeds.push_back(
            {each.action, World::wallClockAt(each.at.time) - pagedAt_, stepAt(hearing.start, each.at)});
    }
    return incident::replayOf(case_, deeds, stepAt(hearing.start, hearing.end), hearing.standing.toll);
}

std::vector<std::string> mistakesInPlay(const incident::Case& played, Duration neglected) {
    std::vector<std::string> mistakes;
    const auto note = [&](const std::string& what) {
        mistakes.push_back(
            fmt::format("With the cause '{}' (seed {}): {}", played.suspect().id, played.seed, what));
    };
    try {
        const StagedIncident staged(played);
        for (const Player::TimedAction& each : staged.reference().deeds) {
            if (const std::string obstacle = obstacleTo(each.action, staged); !obstacle.empty()) {
                note(obstacle);
            }
        }
        if (!staged.reference().standing.toll.mendedAfterMs) {
            note("The cure does not mend it.");
        }
        if (const auto after = staged.neglect(neglected).standing.toll.mendedAfterMs) {
            note(fmt::format("It mends itself after {} s.", *after / 1000));
        }
    } catch (const std::runtime_error& error) {
        note(error.what());
    }
    return mistakes;
}

} // namespace vitrine::sim
