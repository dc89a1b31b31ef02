#include "app/ctl/drill_plan.h"

#include "app/ctl/records.h"
#include "core/control/drill/drill.h"
#include "core/control/drill/ids.h"
#include "core/control/drill/report.h"
#include "core/worlds/live/provision.h"
#include "core/worlds/os/posix.h"

#include <filesystem>
#include <fstream>
#include <random>

#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

using FlagNames = std::initializer_list<std::string_view>;

void refuseIf(bool isWrong, const std::string& why) {
    if (isWrong) {
        throw std::runtime_error(why);
    }
}

/// `why` goes on after the flag's name.
void refuseFlags(const commands::Drill& command, FlagNames flags, std::string_view why) {
    for (const std::string_view flag : flags) {
        refuseIf(command.has(flag), fmt::format("{} {}", flag, why));
    }
}

drill::Lab readLab(const std::string& path) try {
    return drill::Lab::parse(live::readFile(path, scenario::Tree::maxFileBytes));
} catch (const std::runtime_error& error) {
    throw std::runtime_error(path + ": " + error.what());
}

/// Short enough to be typed again.
uint64_t randomSeed() {
    std::random_device device;
    return std::uniform_int_distribution<uint64_t>(1, 999'999)(device);
}

drill::Terms termsOfLab(const DrillPlan& plan) {
    const commands::Drill& command = plan.command;
    drill::Terms terms = plan.lab->terms;
    refuseFlags(command,
                {"--input", "--output", "--promise", "--ordered", "--records", "--key", "--format",
                 "--subject", "--id", "--output-id", "--seconds"},
                "does not go with --lab, since the lab sets the drill's terms.");
    refuseFlags(command, {"--brokers", "--controllers", "--combined", "--racks", "--timing", "--set"},
                "does not go with --lab, since all who take a lab get the same cluster.");
    refuseIf(!plan.clusterFile.empty(),
             "--file does not go with --lab, since all who take a lab get the same cluster.");
    refuseIf(plan.lab->hasSeed && command.has("--seed") && command.terms.seed != terms.seed,
             fmt::format("--seed does not go with this lab, whose seed is {}.", terms.seed));
    refuseIf(
        terms.outputs.empty() == command.outputCommand.empty(),
        terms.outputs.empty()
            ? "This lab needs --output-command COMMAND: a command that prints each output's id on a line."
            : "--output-command does not go with this lab, whose output is a topic.");
    if (command.has("--strike")) {
        refuseFlags(command, {"--result"}, "does not go with --strike, since only a whole lab gives marks.");
        terms.strikes = command.terms.strikes;
    }
    if (!plan.lab->hasSeed) {
        terms.seed = command.has("--seed") ? command.terms.seed : randomSeed();
    }
    if (command.has("--start-timeout")) {
        terms.startPatience = command.terms.startPatience;
    }
    return terms;
}

record_files::Records readPatterns(const commands::Drill& command) {
    record_files::Records patterns = readRecords(command.records);
    refuseIf(patterns.empty(), command.records.path + ": It holds no records.");
    const cluster::Phrase unfit = drill::whyUnfit(patterns, command.terms.id);
    refuseIf(!unfit.text.empty(), command.records.path + ": " + toText(unfit));
    // An empty id makes a value longer only if its field is new. A column `ID` is not the field `id`.
    const auto lacksField = [&](const record_files::Record& pattern) {
        return drill::withId(pattern, command.terms.id, "").value.value_or("").size() >
               pattern.value.value_or("").size();
    };
    if (std::ranges::all_of(patterns, lacksField)) {
        tell(fmt::format("Warning: {} has no field '{}', so the drill adds one. If the id belongs in another "
                         "field, name that with --id field:NAME.",
                         command.records.path, command.terms.id.name));
    }
    return patterns;
}

drill::Terms termsOfFlags(const commands::Drill& command) {
    drill::Terms terms = command.terms;
    refuseFlags(command, {"--result", "--lang"}, "goes only with --lab.");
    refuseIf(!command.has("--promise"), "Give --promise at-least-once, or --promise exactly-once.");
    if (terms.isProducer()) {
        refuseFlags(command, {"--records", "--subject", "--id", "--output-id", "--output-command"},
                    "needs --input TOPIC. Without it the program is a producer, and is fed nothing.");
    }
    refuseIf(terms.outputs.empty() == command.outputCommand.empty(),
             terms.outputs.empty()
                 ? "Say where the program writes, with --output TOPIC or --output-command COMMAND."
                 : "Give --output or --output-command, not both.");
    if (terms.outputs.empty()) {
        refuseFlags(command, {"--output-id"},
                    "does not go with --output-command, which prints only the ids.");
    }
    if (command.has("--records")) {
        terms.patterns = readPatterns(command);
    } else {
        refuseFlags(command, {"--key", "--format"}, "goes only with --records.");
    }
    terms.outputId = command.has("--output-id") ? terms.outputId : terms.id;
    terms.seed = command.has("--seed") ? terms.seed : randomSeed();
    return terms;
}

/// An earlier report stays as it is until there is a new one.
void requireWritable(const std::string& path, const std::vector<std::string>& otherFiles) {
    if (path.empty()) {
        return;
    }
    std::error_code ignored;
    const bool existed = std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
    if (const std::ofstream file(path, std::ios::app); !file) {
        const std::string why = live::errorText();
        throw std::runtime_error(fmt::format("Cannot write {}: {}.", path, why));
    }
    const bool isTaken = std::ranges::any_of(otherFiles, [&](const std::string& other) {
        return std::filesystem::equivalent(path, other, ignored);
    });
    if (!existed) {
        std::filesystem::remove(path, ignored);
    }
    refuseIf(isTaken,
             fmt::format("The drill uses {} for something else. Give the report another name.", path));
}

void requireWritableReports(const DrillPlan& plan) {
    std::vector<std::string> files = plan.command.program;
    files.insert(files.end(), {plan.command.lab, plan.command.records.path, plan.clusterFile});
    requireWritable(plan.resultFile, files);
    files.push_back(plan.resultFile);
    requireWritable(plan.command.junit, files);
}

} // namespace

std::vector<std::string> DrillPlan::again(const std::string& strike) const {
    std::vector<std::string> words{"vitrinectl", "drill"};
    if (strike != drill::calmRound) {
        words.insert(words.end(), {"--strike", strike});
    }
    words.insert(words.end(), {"--seed", std::to_string(terms.seed)});
    if (!clusterFile.empty()) {
        words.insert(words.end(), {"--file", clusterFile});
    }
    const FlagNames dropped{"--strike", "--seed", "--file", "--seconds", "--junit", "--result"};
    for (const auto& [name, value] : command.flags) {
        if (std::ranges::count(dropped, name) == 0) {
            words.push_back(name);
            if (value) {
                words.push_back(*value);
            }
        }
    }
    words.emplace_back("--");
    words.insert(words.end(), command.program.begin(), command.program.end());
    return words;
}

DrillPlan planDrill(const Context& context, const commands::Drill& command) try {
    refuseIf(context.isNamed,
             "A drill takes no --dir. It kills brokers and writes records, so it always starts a "
             "temporary cluster. --file gives that one your topics and schemas.");
    refuseFlags(command, {"--demo"}, "does not go with a drill, which takes every client for the program's.");
    DrillPlan plan{.command = command, .clusterFile = context.file};
    if (!command.lab.empty()) {
        plan.lab = readLab(command.lab);
    }
    if (command.program.empty()) {
        refuseIf(!plan.lab,
                 "Give the program after --, as in `vitrinectl drill --input orders --output payments "
                 "--promise at-least-once -- python3 billing.py`.");
        refuseIf(std::ranges::any_of(command.flags,
                                     [](const GivenFlag& flag) {
                                         return flag.name != "--lab" && flag.name != "--lang" &&
                                                flag.name != "--json";
                                     }),
                 "Give the program after --. To read the lab's task, give only --lab.");
        return plan;
    }
    plan.terms = plan.lab ? termsOfLab(plan) : termsOfFlags(command);
    refuseIf(!plan.terms.subject.empty() && plan.clusterFile.empty(),
             "--subject needs --file, with a cluster file that registers that subject. The drill's cluster "
             "starts empty.");
    const cluster::Phrase invalid = drill::whyInvalid(plan.terms);
    refuseIf(!invalid.text.empty(), toText(invalid));
    if (plan.lab && !command.has("--strike")) {
        plan.resultFile = command.has("--result") ? command.result : drill::labResultName(command.lab);
    }
    requireWritableReports(plan);
    return plan;
} catch (const std::runtime_error& error) {
    throw Failure("wrong_usage", error.what());
}

} // namespace vitrine::ctl
