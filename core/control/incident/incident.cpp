#include "core/control/incident/incident.h"

#include "core/base/random.h"
#include "core/control/scenario/course.h"
#include "core/control/scenario/scenario_reader.h"
#include "core/control/workload/app_config.h"

#include <algorithm>
#include <fmt/format.h>
#include <ranges>

namespace vitrine::incident {

namespace {

constexpr size_t mostCauses = 6;

Duration spanIn(const Tree& tree) {
    const auto length = scenario::parseLength(tree.scalar());
    if (!length || *length < 1s || *length > 30min) {
        tree.reject(fmt::format("'{}' takes from 1s to 30min, not '{}'.", tree.key, tree.text));
    }
    return *length;
}

std::vector<Tree> causesIn(const Tree& file) {
    std::vector<Tree> causes = file.at("causes").list();
    if (causes.size() < 2 || causes.size() > mostCauses) {
        file.at("causes").reject(fmt::format("An incident has from 2 to {} causes.", mostCauses));
    }
    for (Tree& cause : causes) {
        cause.key = "a cause";
        cause.allow({"id", "is", "steps", "evidence", "cure", "remedy"});
        cause.at("evidence").allow({"say", "show", "point"});
        cause.at("cure");
    }
    return causes;
}

std::vector<Suspect> suspectsIn(const Tree& file) {
    std::vector<Suspect> suspects;
    for (const Tree& cause : causesIn(file)) {
        const Tree& id = cause.at("id");
        if (id.scalar().empty() || std::ranges::count(suspects, id.text, &Suspect::id) > 0) {
            id.reject("Each cause needs an 'id' of its own.");
        }
        suspects.push_back(
            {id.text, Text(cause.at("is")), Text(cause.at("evidence").at("say")), Text(cause.at("remedy"))});
    }
    return suspects;
}

std::vector<std::string> keptIn(const Tree& file) {
    scenario::Words known;
    for (const auto kind :
         {workload::AppKind::Producer, workload::AppKind::Processor, workload::AppKind::ShareConsumer}) {
        std::ranges::transform(workload::appSettings(kind), std::back_inserter(known),
                               &workload::AppSettingHelp::name);
    }
    std::vector<std::string> kept;
    for (const Tree& setting : file.listAt("keep")) {
        kept.emplace_back(known.at(setting.choice(known)));
    }
    return kept;
}

Settings picksOf(const Tree& file, uint64_t seed) {
    Settings picks;
    if (const Tree* given = file.find("pick")) {
        for (const Tree& pick : given->entries()) {
            const std::vector<Tree> values = pick.list();
            if (values.empty() || pick.key.empty()) {
                pick.reject("A pick has a name and a list of values, as in 'n: [1, 2, 3]'.");
            }
            // All are read, so that a mistake shows with any seed.
            std::vector<Settings> all;
            for (const Tree& value : values) {
                all.push_back(value.kind == Tree::Kind::Map ? value.settings()
                                                            : Settings{{pick.key, value.scalar()}});
            }
            picks.merge(all[Random(seed).fork("pick " + pick.key).index(all.size())]);
        }
    }
    return picks;
}

void fillIn(Tree& tree, const Settings& picks) {
    // Backwards, so that `$name` is filled in before `$n`.
    for (const auto& [name, value] : picks | std::views::reverse) {
        const std::string mark = '$' + name;
        for (size_t at = 0; (at = tree.text.find(mark, at)) != std::string::npos; at += value.size()) {
            tree.text.replace(at, mark.size(), value);
        }
    }
    for (Tree& item : tree.items) {
        fillIn(item, picks);
    }
}

void append(Tree& steps, const std::vector<Tree>& more) {
    for (const Tree& step : more) {
        steps.add("", step);
    }
}

Tree openingOf(const Tree& file, const Tree& cause, uint64_t seed) {
    Tree opening{.line = file.line};
    for (const char* key : {"title", "cluster", "apps"}) {
        if (const Tree* part = file.find(key)) {
            opening.add(key, *part);
        }
    }
    opening.add("seed", Tree::of(std::to_string(seed)));
    Tree steps;
    append(steps, file.listAt("steps"));
    append(steps, cause.at("steps").list());
    steps.add("", {.line = file.at("symptom").line}).add("wait", file.at("symptom"));
    const Tree& page = file.at("page");
    page.allow({"say", "show", "point"});
    page.at("say");
    append(steps, {page, cause.at("evidence")});
    opening.add("steps", std::move(steps));
    return opening;
}

/// The learner has no turns, and the replay gives their Actions their own times.
void checkSteps(const scenario::Scenario& solution) {
    for (const scenario::Step& step : solution.steps) {
        if (!step.prompt.empty() || !step.choices.empty() || step.at) {
            throw scenario::Mistake(step.line, "The steps of an incident have no 'prompt', 'ask' or 'at'.");
        }
    }
}

} // namespace

Incident Incident::parse(std::string name, std::string yaml) {
    Incident incident{std::move(name), std::move(yaml)};
    const Tree file = Tree::parse(incident.source);
    file.allow({"title", "summary", "level", "cluster", "apps", "keep", "pick", "steps", "symptom", "page",
                "mended", "holds", "limit", "hints", "causes"});
    incident.title = Text(file.at("title"));
    incident.summary = file.find("summary") != nullptr ? Text(file.at("summary")) : Text();
    incident.level = file.find("level") != nullptr ? static_cast<int32_t>(file.at("level").number(1, 3)) : 1;
    incident.holds = file.find("holds") != nullptr ? spanIn(file.at("holds")) : incident.holds;
    incident.limit = file.find("limit") != nullptr ? spanIn(file.at("limit")) : incident.limit;
    incident.suspects = suspectsIn(file);
    incident.kept = keptIn(file);
    for (const Tree& hint : file.listAt("hints")) {
        incident.hints.emplace_back(hint);
    }
    for (size_t suspect = 0; suspect < incident.suspects.size(); ++suspect) {
        Case::of(incident, incident.seedFor(suspect));
    }
    return incident;
}

size_t Incident::culpritOf(uint64_t seed) const {
    return Random(seed).fork(name).index(suspects.size());
}

uint64_t Incident::seedFor(size_t suspect, uint64_t from) const {
    while (culpritOf(from) != suspect) {
        ++from;
    }
    return from;
}

Case Case::of(const Incident& incident, uint64_t seed) {
    Tree file = Tree::parse(incident.source);
    Case made{incident, seed, incident.culpritOf(seed), picksOf(file, seed)};
    fillIn(file, made.picks);
    made.mended = scenario::parseFormula(file.at("mended").scalar(), file.at("mended"), {});
    made.cause = causesIn(file).at(made.culprit);
    made.opening = openingOf(file, made.cause, seed);
    Tree solution = made.opening;
    append(solution.items.back(), made.cause.at("cure").list());
    made.solution = scenario::readScenario(std::move(solution));
    checkSteps(made.solution);
    return made;
}

std::vector<size_t> Case::lineUp() const {
    return scenario::choiceOrder(incident.suspects.size(), seed, 0);
}

} // namespace vitrine::incident
