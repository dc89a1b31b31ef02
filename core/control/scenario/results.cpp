#include "core/control/scenario/results.h"

#include "core/base/letter_case.h"
#include "core/base/random.h"
#include "core/control/scenario/action_format.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::scenario {

namespace {

constexpr const char* resultsMark = "vitrine-results";
constexpr int64_t resultsVersion = 1;

Tree leafOf(auto value) {
    return Tree::of(fmt::to_string(value));
}

Tree treeOf(const Progress& progress) {
    Tree tree;
    tree.add("digest", Tree::of(progress.digest));
    tree.add("finished", leafOf(progress.isFinished));
    tree.add("step", leafOf(progress.step));
    const auto addEntry = [&](const std::string& list, size_t step) -> Tree& {
        Tree& entry = (tree.items.back().key == list ? tree.items.back() : tree.add(list, {})).add("", {});
        entry.add("step", leafOf(step));
        return entry;
    };
    for (const auto& [step, answer] : progress.answers) {
        Tree& entry = addEntry("answers", step);
        entry.add("choice", leafOf(answer.choice));
        entry.add("right", leafOf(answer.isRight));
    }
    for (const auto& [step, actions] : progress.turns) {
        Tree& done = addEntry("turns", step).add("actions", {Tree::Kind::List});
        for (const cluster::Action& action : actions) {
            const Tree written = writeAction(action);
            done.add("", {}).add(written.key, written);
        }
    }
    for (const auto& [step, count] : progress.hints) {
        addEntry("hints", step).add("read", leafOf(count));
    }
    for (const size_t step : progress.shown) {
        addEntry("shown", step);
    }
    return tree;
}

size_t countAt(const Tree& tree, std::string_view key) {
    return static_cast<size_t>(tree.at(key).number(0, INT32_MAX));
}

std::vector<cluster::Action> actionsOfTurn(const Tree& turn) {
    std::vector<cluster::Action> actions;
    for (const Tree& entry : turn.at("actions").list()) {
        entry.allow(verbs());
        for (const Tree& action : entry.items) {
            actions.push_back(
                readAction(action, [](const Tree& number) { return number.number(INT64_MIN, INT64_MAX); }));
        }
    }
    return actions;
}

Progress progressIn(const Tree& tree) {
    tree.allow({"digest", "finished", "step", "answers", "turns", "hints", "shown"});
    Progress progress{tree.at("digest").scalar(), tree.at("finished").flag(), countAt(tree, "step")};
    for (const Tree& entry : tree.listAt("answers")) {
        progress.answers.emplace(countAt(entry, "step"),
                                 Progress::Answer{countAt(entry, "choice"), entry.at("right").flag()});
    }
    for (const Tree& entry : tree.listAt("turns")) {
        progress.turns.emplace(countAt(entry, "step"), actionsOfTurn(entry));
    }
    for (const Tree& entry : tree.listAt("hints")) {
        progress.hints.emplace(countAt(entry, "step"), countAt(entry, "read"));
    }
    for (const Tree& entry : tree.listAt("shown")) {
        progress.shown.insert(countAt(entry, "step"));
    }
    return progress;
}

Tree treeOf(const Shift& shift) {
    Tree tree;
    tree.add("seed", leafOf(shift.seed));
    tree.add("cause", Tree::of(shift.cause));
    tree.add("named", Tree::of(shift.named));
    tree.add("hints", leafOf(shift.hints));
    if (shift.toll.mendedAfterMs) {
        tree.add("mended-after-ms", leafOf(*shift.toll.mendedAfterMs));
    }
    tree.add("lost", leafOf(shift.toll.lost));
    tree.add("duplicated", leafOf(shift.toll.duplicated));
    tree.add("skipped", leafOf(shift.toll.skipped));
    return tree;
}

Shift shiftIn(const Tree& tree) {
    tree.allow({"seed", "cause", "named", "hints", "mended-after-ms", "lost", "duplicated", "skipped"});
    const auto count = [&](std::string_view key) { return tree.at(key).number(0, INT32_MAX); };
    return {static_cast<uint64_t>(tree.at("seed").number(0, INT64_MAX)),
            tree.at("cause").scalar(),
            tree.at("named").scalar(),
            count("hints"),
            {tree.find("mended-after-ms") != nullptr ? std::optional(count("mended-after-ms")) : std::nullopt,
             count("lost"), count("duplicated"), count("skipped")}};
}

/// The map of `results` that holds that run's progress, and its key there.
template <typename AnyResults>
auto placeOfRun(AnyResults& results, const std::string& lesson, const Scenario& run) {
    if (!run.comparison || run.value == run.comparison->cause) {
        return std::pair(&results.lessons, lesson);
    }
    return std::pair(&results.cures, run.value == run.comparison->cure ? lesson : lesson + '/' + run.value);
}

void addToScore(ResultsTable::Score& score, const Progress& progress) {
    for (const auto& [step, answer] : progress.answers) {
        ++score.answered;
        score.right += answer.isRight ? 1 : 0;
    }
    for (const auto& [step, count] : progress.hints) {
        score.hints += static_cast<int64_t>(count);
    }
    score.shown += std::ssize(progress.shown);
}

ResultsTable::Row rowOfStudent(const std::string& file, const Results& results) {
    ResultsTable::Row row{.student = results.student, .file = file, .incidents = results.incidents};
    const auto count = [&](const std::string& lesson, const Progress& progress, bool finishes) {
        for (ResultsTable::Score* score : {&row.total, &row.lessons[lesson]}) {
            addToScore(*score, progress);
            score->finished += finishes ? 1 : 0;
        }
    };
    for (const auto& [lesson, progress] : results.lessons) {
        count(lesson, progress, progress.isFinished);
    }
    for (const auto& [lesson, progress] : results.cures) {
        if (!lesson.contains('/')) {
            count(lesson, progress, false);
        }
    }
    return row;
}

} // namespace

std::string digestOf(const Scenario& scenario) {
    std::string source = scenario.source.substr(scenario.source.starts_with("\xef\xbb\xbf") ? 3 : 0);
    std::erase(source, '\r');
    return fmt::format("{:016x}", stableHash(source));
}

Results Results::parse(std::string_view text) {
    // Looked for first, so that a file of another kind gets no advice on how to write YAML.
    const bool isWide = text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff");
    const Tree file = isWide || text.contains(resultsMark) ? Tree::parse(text) : Tree{.line = 1};
    if (file.kind != Tree::Kind::Map || file.find(resultsMark) == nullptr) {
        file.reject("This is not a file of a student's results.");
    }
    if (file.at(resultsMark).number(1, INT32_MAX) > resultsVersion) {
        file.at(resultsMark).reject("A later version of Vitrine wrote this file. Update Vitrine to read it.");
    }
    if (file.find("complete") == nullptr || !file.at("complete").flag()) {
        file.items.back().reject("The file is cut short: it lacks its last line.");
    }
    file.allow({resultsMark, "student", "seed", "lessons", "cures", "incidents", "complete"});
    Results results{file.at("student").scalar(),
                    static_cast<uint64_t>(file.at("seed").number(INT64_MIN, INT64_MAX))};
    for (const auto& [key, runs] : {std::pair("lessons", &results.lessons), {"cures", &results.cures}}) {
        for (const Tree& run : file.at(key).entries()) {
            runs->emplace(run.key, progressIn(run));
        }
    }
    if (const Tree* incidents = file.find("incidents")) {
        for (const Tree& incident : incidents->entries()) {
            std::ranges::transform(incident.list(), std::back_inserter(results.incidents[incident.key]),
                                   shiftIn);
        }
    }
    return results;
}

std::string Results::toText() const {
    Tree file;
    file.add(resultsMark, leafOf(resultsVersion));
    file.add("student", Tree::of(student));
    file.add("seed", leafOf(static_cast<int64_t>(seed)));
    for (const auto& [key, runs] : {std::pair("lessons", &lessons), {"cures", &cures}}) {
        Tree& all = file.add(key, {});
        for (const auto& [lesson, progress] : *runs) {
            all.add(lesson, treeOf(progress));
        }
    }
    if (!incidents.empty()) {
        Tree& all = file.add("incidents", {});
        for (const auto& [name, shifts] : incidents) {
            Tree& list = all.add(name, {Tree::Kind::List});
            std::ranges::for_each(shifts, [&](const Shift& shift) { list.add("", treeOf(shift)); });
        }
    }
    file.add("complete", leafOf(true));
    return file.toYaml();
}

const Progress* Results::find(const std::string& lesson, const Scenario& scenario) const {
    const auto [runs, key] = placeOfRun(*this, lesson, scenario);
    const auto found = runs->find(key);
    return found != runs->end() && found->second.digest == digestOf(scenario) ? &found->second : nullptr;
}

Progress& Results::open(const std::string& lesson, const Scenario& scenario) {
    const std::string digest = digestOf(scenario);
    const auto [runs, key] = placeOfRun(*this, lesson, scenario);
    Progress& progress = (*runs)[key];
    if (progress.digest != digest) {
        progress = {digest};
    }
    return progress;
}

ResultsTable ResultsTable::of(const std::map<std::string, Results>& files) {
    ResultsTable table;
    Names begun;
    for (const auto& [file, results] : files) {
        for (const auto& [lesson, score] : table.rows.emplace_back(rowOfStudent(file, results)).lessons) {
            begun.insert(lesson);
        }
    }
    std::ranges::sort(table.rows, {},
                      [](const Row& row) { return std::pair(lowerCase(row.student), row.file); });
    for (const Lesson* lesson : Course::builtIn().lessons()) {
        if (begun.erase(lesson->name) > 0) {
            table.lessons.push_back(lesson->name);
        }
    }
    table.lessons.insert(table.lessons.end(), begun.begin(), begun.end());
    return table;
}

} // namespace vitrine::scenario
