#include "app/ctl/scenario.h"

#include "app/ctl/interruption.h"
#include "app/ctl/narration.h"
#include "core/base/random.h"
#include "core/control/scenario/course.h"
#include "core/worlds/live/live_stage.h"
#include "core/worlds/live/scratch_directory.h"
#include "core/worlds/os/posix.h"
#include "core/worlds/sim/rehearsal.h"
#include <fmt/format.h>
#include <fstream>
#include <thread>

namespace vitrine::ctl {

namespace {

std::string readScenario(const std::string& name) {
    if (const scenario::Lesson* lesson = scenario::findLesson(name)) {
        return lesson->scenario.source;
    }
    std::ifstream file(name, std::ios::binary);
    std::string text(scenario::Tree::maxFileBytes + 1, '\0');
    text.resize(static_cast<size_t>(file.read(text.data(), std::ssize(text)).gcount()));
    if (file.eof() || !text.empty()) {
        return text;
    }
    const std::string why = live::errorText();
    scenario::Words lessons;
    for (const scenario::Chapter& chapter : scenario::course()) {
        std::ranges::transform(chapter.lessons, std::back_inserter(lessons),
                               [](const auto& lesson) -> std::string_view { return lesson.name; });
    }
    const std::string suggestion = scenario::suggestionFor(name, lessons);
    throw std::runtime_error(fmt::format(
        "'{}' is no lesson, and cannot be read as a file: {}. {}", name, why,
        suggestion.ends_with('?') ? suggestion : "`vitrinectl scenario list` names the lessons."));
}

scenario::Report playLive(const scenario::Scenario& scenario, const std::string& directory,
                          const std::function<void(const scenario::Cue&)>& onCue) {
    std::optional<live::ScratchDirectory> scratch;
    const cluster::ClusterSpec& spec = scenario.spec;
    auto cluster = !directory.empty() ? live::LiveCluster::join(directory)
                                      : live::LiveCluster::start({.directory = scratch.emplace().path(),
                                                                  .brokers = spec.brokers,
                                                                  .controllers = spec.controllers,
                                                                  .combined = spec.combined,
                                                                  .port = 0,
                                                                  .timing = spec.timing,
                                                                  .settings = spec.settings,
                                                                  .racks = spec.racks,
                                                                  .allowedUsers = spec.allowedUsers});
    if (!cluster) {
        throw std::runtime_error(cluster.error().message);
    }
    live::LiveStage stage(std::move(*cluster));
    const std::jthread watching = onInterruption([&stage] { stage.interrupt("It was interrupted."); });
    stage.setUp(scenario);
    return scenario::play(scenario, stage, onCue);
}

Performance::Run playSimulated(const scenario::Scenario& scenario, uint64_t seed) {
    sim::Rehearsal rehearsal = sim::rehearse(scenario, seed);
    return {scenario.value, std::move(rehearsal.report), rehearsal.traceHash};
}

} // namespace

std::optional<bool> Performance::differs() const {
    if (!scenario.recorded || run.traceHash.empty() || seed != scenario.seed) {
        return std::nullopt;
    }
    return scenario.recorded->traceHash != run.traceHash;
}

Performance perform(const commands::RunScenario& command, const std::string& directory,
                    const std::function<void(const std::string&)>& narrate) try {
    Performance all{scenario::Scenario::parse(readScenario(command.name), command.value)};
    all.seed = command.seed.value_or(all.scenario.seed);
    // With the title, since most lessons have the same seed.
    Narration narration(command.language, all.seed ^ stableHash(all.scenario.title.in()), narrate);
    const auto onCue = [&](const scenario::Cue& cue) { narration.tell(cue); };
    if (command.live || all.scenario.isLive) {
        all.run = {all.scenario.value, playLive(all.scenario, directory, onCue)};
        narration.finish(all.run.report);
        return all;
    }
    all.run = playSimulated(all.scenario, all.seed);
    std::ranges::for_each(all.run.report.cues, onCue);
    narration.finish(all.run.report);
    if (all.scenario.comparison && !command.value) {
        all.cure = playSimulated(
            scenario::Scenario::parse(all.scenario.source, all.scenario.comparison->cure), all.seed);
    }
    return all;
} catch (const scenario::Mistake& mistake) {
    throw std::runtime_error(command.name + ": " + mistake.what());
}

} // namespace vitrine::ctl
