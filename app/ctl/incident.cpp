#include "app/ctl/incident.h"

#include "app/ctl/columns.h"
#include "app/ctl/course.h"
#include "app/ctl/incident_json.h"
#include "app/ctl/narration.h"
#include "core/control/incident/replay.h"
#include "core/worlds/live/provision.h"
#include "core/worlds/sim/staged_incident.h"

#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

incident::Incident incidentNamed(const std::string& name) {
    const incident::Catalog& catalog = incident::Catalog::builtIn();
    if (const incident::Incident* found = catalog.find(name)) {
        return *found;
    }
    if (std::error_code ignored; std::filesystem::is_regular_file(name, ignored)) {
        return incident::Incident::parse(std::filesystem::path(name).stem(),
                                         live::readFile(name, scenario::Tree::maxFileBytes));
    }
    scenario::Words names;
    for (const incident::Incident& each : catalog.incidents) {
        names.emplace_back(each.name);
    }
    throw Failure("failed", fmt::format("'{}' is neither an incident nor a file. {}", name,
                                        scenario::suggestionFor(name, names)));
}

uint64_t seedOfRun(const incident::Incident& puzzle, const commands::RunIncident& command) {
    if (!command.cause) {
        return command.seed;
    }
    scenario::Words ids;
    for (const incident::Suspect& suspect : puzzle.suspects) {
        if (suspect.id == *command.cause) {
            return puzzle.seedFor(ids.size(), command.seed);
        }
        ids.emplace_back(suspect.id);
    }
    throw Failure("failed", fmt::format("{} has no cause '{}'. {}", puzzle.name, *command.cause,
                                        scenario::suggestionFor(*command.cause, ids)));
}

Json describeSolution(const sim::StagedIncident& staged) {
    const incident::Case& played = staged.played();
    Json cure = Json::array();
    for (const sim::Player::TimedAction& each : staged.reference().deeds) {
        cure.push_back(incident::shortFormOf(each.action));
    }
    Json all{{"name", played.incident.name},
             {"seed", played.seed},
             {"cause", played.suspect().id},
             {"picks", Json::object()},
             {"cure", cure}};
    for (const auto& [name, value] : played.picks) {
        all["picks"][name] = value;
    }
    addToll(all, staged.reference().standing.toll);
    return all;
}

} // namespace

incident::Catalog incidentsOf(const std::optional<std::string>& folder) {
    if (!folder) {
        return incident::Catalog::builtIn();
    }
    const std::filesystem::path own = std::filesystem::path(*folder) / incident::Catalog::folderName;
    // It says so if the course folder itself is missing.
    entriesOf(*folder);
    return std::filesystem::is_directory(own) ? incident::Catalog::read(filesIn(own)) : incident::Catalog();
}

void listIncidents(const Context& context, const commands::ListIncidents& command) {
    const incident::Catalog catalog = incidentsOf(command.folder);
    std::ranges::for_each(catalog.mistakes, tell);
    std::vector<Row> rows{{"NAME", "LEVEL", "CAUSES", "TITLE"}};
    Json all = Json::array();
    for (const incident::Incident& each : catalog.incidents) {
        const std::string title = withoutEmphasis(each.title.in(command.language));
        rows.push_back({printable(each.name), fmt::to_string(each.level),
                        fmt::to_string(each.suspects.size()), printable(title)});
        all.push_back({{"name", each.name},
                       {"level", each.level},
                       {"causes", each.suspects.size()},
                       {"title", title},
                       {"summary", withoutEmphasis(each.summary.in(command.language))}});
    }
    output(context.json ? dump({{"incidents", all}}) : columns(rows));
}

bool runIncident(const Context& context, const commands::RunIncident& command) try {
    const incident::Incident puzzle = incidentNamed(command.name);
    const sim::StagedIncident staged(incident::Case::of(puzzle, seedOfRun(puzzle, command)));
    const incident::Case& played = staged.played();
    const scenario::Report report =
        sim::rehearse(scenario::Scenario::parse(staged.replayOf(staged.reference())), played.seed).report;
    Narration narration(command.language, played.seed, [&](const std::string& line) {
        print(printable(line) + "\n\n", context.json ? stderr : stdout);
    });
    std::ranges::for_each(report.cues, [&](const scenario::Cue& cue) { narration.tell(cue); });
    narration.finish(report);
    std::ranges::for_each(report.failures, tell);
    const bool passed = report.passed() && staged.reference().standing.toll.mendedAfterMs;
    output(context.json ? dump(describeSolution(staged))
                        : fmt::format("{}. Cause: {}. Seed: {}.\n", passed ? "Mended" : "FAILED",
                                      printable(played.suspect().id), played.seed));
    return passed;
} catch (const Failure&) {
    throw;
} catch (const std::runtime_error& error) {
    throw Failure("failed", command.name + ": " + error.what());
}

} // namespace vitrine::ctl
