#include "app/ctl/course.h"

#include "app/ctl/incident.h"
#include "app/ctl/json.h"
#include "app/ctl/narration.h"
#include "app/ctl/prose.h"
#include "core/base/letter_case.h"
#include "core/control/scenario/course_rules.h"
#include "core/control/scenario/scenario_reader.h"
#include "core/worlds/live/provision.h"
#include "core/worlds/sim/staged_incident.h"

#include <filesystem>

#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

/// What is wrong apart from the lessons that could be read.
std::vector<std::string> mistakesOfFolder(const scenario::Course& course,
                                          std::map<std::string, std::vector<std::string>>& inTexts) {
    std::vector<std::string> mistakes = course.mistakes;
    for (const char* file : {"course", "glossary"}) {
        for (const std::string& mistake : inTexts[file]) {
            mistakes.push_back(fmt::format("{}.yaml: {}", file, mistake));
        }
    }
    return mistakes;
}

std::vector<const scenario::Lesson*> lessonsToCheck(const scenario::Course& course,
                                                    const incident::Catalog& catalog,
                                                    const commands::CheckCourse& command) {
    std::vector<const scenario::Lesson*> lessons = course.lessons();
    if (lessons.empty() && course.mistakes.empty() && catalog.incidents.empty() && catalog.mistakes.empty()) {
        throw Failure("failed", fmt::format("{} has no lessons. Their names end in .yaml.",
                                            command.folder.value_or("")));
    }
    if (!command.lesson) {
        return lessons;
    }
    if (course.find(*command.lesson) == nullptr && catalog.find(*command.lesson) != nullptr) {
        return {};
    }
    scenario::Words names;
    for (const scenario::Lesson* lesson : lessons) {
        if (lesson->name == *command.lesson || lesson->name + ".yaml" == *command.lesson) {
            return {lesson};
        }
        names.emplace_back(lesson->name);
    }
    const auto broken = std::ranges::find_if(course.mistakes, [&](const std::string& mistake) {
        return mistake.starts_with(*command.lesson + ".yaml: ") ||
               mistake.starts_with(*command.lesson + ": ");
    });
    throw Failure("failed", broken != course.mistakes.end()
                                ? *broken
                                : fmt::format("The course has no lesson '{}'. {}", *command.lesson,
                                              scenario::suggestionFor(*command.lesson, names)));
}

scenario::Report rehearseWithOwnSeed(const scenario::Scenario& run, const scenario::Turns& turns) {
    return sim::rehearse(run, run.seed, {}, turns).report;
}

/// Each cause is played with the first seed that picks it.
std::vector<std::string> mistakesInIncident(const incident::Incident& puzzle, bool isStrict, bool plays) {
    std::vector<std::string> mistakes =
        isStrict ? scenario::mistakesInWording(scenario::Tree::parse(puzzle.source))
                 : std::vector<std::string>();
    for (size_t suspect = 0; plays && suspect < puzzle.suspects.size(); ++suspect) {
        std::ranges::move(
            sim::mistakesInPlay(incident::Case::of(puzzle, puzzle.seedFor(suspect)), puzzle.limit),
            std::back_inserter(mistakes));
    }
    return mistakes;
}

/// By its id, or else by its name or one of its forms, in any language.
const scenario::Term& termNamed(const scenario::Glossary& glossary, const std::string& wanted) {
    const std::string lower = lowerCase(trim(wanted));
    if (const scenario::Term* term = glossary.find(lower)) {
        return *term;
    }
    std::vector<std::string> known;
    for (const scenario::Term& term : glossary.terms) {
        for (const auto& [language, forms] : term.forms) {
            known.push_back(lowerCase(term.name.in(language)));
            std::ranges::transform(forms, std::back_inserter(known), lowerCase);
        }
        if (std::ranges::count(known, lower) > 0) {
            return term;
        }
    }
    const std::string suggestion = scenario::suggestionFor(lower, {known.begin(), known.end()});
    throw Failure("failed",
                  fmt::format("The glossary has no term '{}'. {}", wanted,
                              suggestion.ends_with('?') ? suggestion : "`vitrinectl glossary` lists them."));
}

} // namespace

std::vector<std::filesystem::directory_entry> entriesOf(const std::filesystem::path& folder) try {
    std::vector<std::filesystem::directory_entry> entries(std::filesystem::directory_iterator(folder), {});
    std::ranges::sort(entries);
    return entries;
} catch (const std::filesystem::filesystem_error& error) {
    throw Failure("failed",
                  fmt::format("The folder {} cannot be read: {}.", folder.string(), error.code().message()));
}

scenario::CourseFolder filesIn(const std::filesystem::path& path) {
    scenario::CourseFolder folder{.read = [path](const std::string& file) -> Result<std::string> {
        if (!std::filesystem::is_regular_file(path / file)) {
            return fail("It is not a file.");
        }
        return live::readFile(path / file, scenario::Tree::maxFileBytes);
    }};
    for (const auto& entry : entriesOf(path)) {
        folder.files.push_back(entry.path().filename());
    }
    return folder;
}

bool checkCourse(const Context& context, const commands::CheckCourse& command) {
    const scenario::Course course =
        command.folder ? scenario::Course::read(filesIn(*command.folder)) : scenario::Course::builtIn();
    const incident::Catalog catalog = incidentsOf(command.folder);
    const std::vector<const scenario::Lesson*> lessons = lessonsToCheck(course, catalog, command);
    const bool isStrict = command.isStrict || !command.folder;
    auto inTexts =
        scenario::mistakesInTexts(course, isStrict ? scenario::Rules::Strict : scenario::Rules::Basic);
    const auto say = [&](const std::string& line) { output(context.json ? "" : printable(line) + '\n'); };
    std::vector<std::string> ofFolder = mistakesOfFolder(course, inTexts);
    ofFolder.insert(ofFolder.end(), catalog.mistakes.begin(), catalog.mistakes.end());
    std::ranges::for_each(ofFolder, say);
    size_t count = ofFolder.size();
    Json checked{
        {"passed", false}, {"mistakes", ofFolder}, {"lessons", Json::array()}, {"incidents", Json::array()}};
    const auto report = [&](const std::string& kind, const std::string& name,
                            const std::vector<std::string>& mistakes) {
        for (const std::string& line : mistakes.empty() ? std::vector<std::string>{"ok"} : mistakes) {
            say(fmt::format("{}{}.yaml: {}", kind == "lessons" ? "" : kind + '/', name, line));
        }
        count += mistakes.size();
        checked[kind].push_back({{"name", name}, {"mistakes", mistakes}});
    };
    for (const scenario::Lesson* lesson : lessons) {
        std::vector<std::string>& mistakes = inTexts[lesson->name];
        if (command.plays) {
            std::ranges::move(scenario::mistakesInPlay(lesson->scenario, rehearseWithOwnSeed),
                              std::back_inserter(mistakes));
        }
        report("lessons", lesson->name, mistakes);
    }
    for (const incident::Incident& puzzle : catalog.incidents) {
        if (command.lesson.value_or(puzzle.name) == puzzle.name) {
            report("incidents", puzzle.name, mistakesInIncident(puzzle, isStrict, command.plays));
        }
    }
    checked["passed"] = count == 0;
    const size_t incidents = checked["incidents"].size();
    output(context.json ? dump(checked)
                        : fmt::format("{}. Lessons: {}.{} Mistakes: {}.\n", count == 0 ? "Passed" : "FAILED",
                                      lessons.size(),
                                      incidents > 0 ? fmt::format(" Incidents: {}.", incidents) : "", count));
    return count == 0;
}

void showGlossary(const Context& context, const commands::Glossary& command) {
    const scenario::Glossary& glossary = scenario::Course::builtIn().glossary;
    const std::string& language = command.language;
    std::vector terms = command.term ? std::vector{termNamed(glossary, *command.term)} : glossary.terms;
    std::ranges::sort(terms, {},
                      [&](const scenario::Term& term) { return lowerCase(term.name.in(language)); });
    Json all = Json::array();
    std::string text;
    for (const scenario::Term& term : terms) {
        const std::string means = withoutEmphasis(term.means.in(language));
        all.push_back({{"term", term.id},
                       {"name", term.name.in(language)},
                       {"forms", term.formsIn(language)},
                       {"means", means}});
        text += fmt::format("{}{}\n{}", text.empty() ? "" : "\n", printable(term.name.in(language)),
                            paragraph("  ", printable(means), lineWidthOf(stdout)));
    }
    output(context.json ? dump({{"terms", all}}) : text);
}

} // namespace vitrine::ctl
