#include "app/ctl/columns.h"
#include "app/ctl/flag_set.h"
#include "core/control/drill/drill.h"
#include "core/control/drill/ids.h"

#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

constexpr int64_t secondsInAWeek = int64_t{7} * 24 * 60 * 60;

/// An unset variable in a script must not stand for a flag that was left out.
FlagSet::Take filled(const std::string& flag, std::string_view wanted, std::string& target) {
    return [=, &target](const std::string& text) {
        if (text.empty()) {
            reject(flag, text, wanted);
        }
        target = text;
    };
}

FlagSet::Take appendingTo(std::vector<std::string>& target) {
    return [&target](const std::string& text) {
        if (std::ranges::count(target, text) == 0) {
            target.push_back(text);
        }
    };
}

FlagSet::Take placing(const std::string& flag, drill::IdPlace& target) {
    return [=, &target](const std::string& text) {
        const auto place = drill::parseIdPlace(text);
        if (!place) {
            const std::string& why = place.error().message;
            reject(fmt::format("{} cannot be '{}'. {}", flag, text,
                               why.substr(0, why.find_last_not_of('.') + 1)));
        }
        target = *place;
    };
}

FlagSet::Take inSeconds(const std::string& flag, Duration& target) {
    return [=, &target](const std::string& text) {
        target = std::chrono::seconds(numberOf(flag, text, 1, secondsInAWeek));
    };
}

void addPromise(FlagSet& flags, commands::Drill& command) {
    drill::Terms& terms = command.terms;
    flags
        .values("--input", "TOPIC", "A topic that the program reads. Without any, it is a producer",
                appendingTo(terms.inputs))
        .values("--output", "TOPIC", "A topic that the program writes", appendingTo(terms.outputs))
        .value("--output-command", "COMMAND", "Instead of --output: prints each output's id on a line",
               filled("--output-command", "a command", command.outputCommand))
        .value("--promise", "at-least-once|exactly-once", "How often each input must reach the output",
               [&terms](const std::string& text) {
                   if (text != "at-least-once" && text != "exactly-once") {
                       reject("--promise", text, "at-least-once or exactly-once");
                   }
                   terms.promise =
                       text == "exactly-once" ? drill::Promise::ExactlyOnce : drill::Promise::AtLeastOnce;
               })
        .flag("--ordered", "Each key's records must also keep their order",
              [&terms] { terms.ordered = true; });
}

void addPatterns(FlagSet& flags, commands::Drill& command) {
    flags
        .value("--records", "FILE", R"(Feed copies of these records, each with a new id [{"id": "..."}])",
               filled("--records", "a file", command.records.path))
        .value("--key", "FIELD", "The field or the column of --records that gives the key",
               into(command.records.keyField));
    addFormat(flags, "The format of --records [by the file's extension, else lines]", command.records.format);
    flags
        .value("--subject", "SUBJECT", "Feed Avro, by the latest schema of this subject of --file",
               filled("--subject", "a subject", command.terms.subject))
        .value("--id", "PLACE", "Where an input has its id: key, header:NAME or field:PATH [field:id]",
               placing("--id", command.terms.id))
        .value("--output-id", "PLACE", "Where an output has its input's id [as --id]",
               placing("--output-id", command.terms.outputId));
}

void addCourse(FlagSet& flags, commands::Drill& command) {
    drill::Terms& terms = command.terms;
    flags
        .values("--strike", "NAME", "Only this strike, or with A+B, a combination [all]",
                appendingTo(terms.strikes))
        .number("--seed", "N", "Fixes the drill's own choices [a random one]", terms.seed, 0, maxInt64)
        .value("--seconds", "N", "Go on with combinations of strikes until the drill has lasted this long",
               inSeconds("--seconds", terms.length))
        .value("--start-timeout", "SECONDS", "How long an idle program may take for its first output [30]",
               inSeconds("--start-timeout", terms.startPatience))
        .value("--junit", "FILE", "Write a JUnit report", filled("--junit", "a file", command.junit))
        .flag("--watch", "Open the window, and keep the cluster until it is closed",
              [&command] { command.watch = true; });
}

void addLab(FlagSet& flags, commands::Drill& command) {
    flags
        .value("--lab", "FILE", "Take the terms from a lab. Without a program, print its task",
               filled("--lab", "a file", command.lab))
        .value("--result", "FILE", "Where a lab's result goes [the lab's name, with .result.json]",
               filled("--result", "a file", command.result));
    addLanguage(flags, "The language of a lab's title and task [en]", command.language);
}

std::string drillFooter() {
    std::vector<Row> strikes;
    for (const drill::StrikeName& strike : drill::strikeNames()) {
        strikes.push_back({"  " + strike.name + (strike.isForProducers ? " *" : ""), toText(strike.title)});
    }
    return "Strikes (a producer gets those with *):\n" + columns(strikes) +
           "\n--input, --output and --strike may be repeated.\n"
           "The program gets the variables of exec, and VITRINE_INSTANCE.\n"
           "Exit status: 0 passed, 1 not passed, 2 wrong usage. For example:\n"
           "vitrinectl drill --input orders --output payments --promise at-least-once -- python3 billing.py";
}

} // namespace

void addDrillCommand(FlagSet& top) {
    const auto command = std::make_shared<commands::Drill>();
    FlagSet flags = top.command(
        "drill", "Find out whether a program, given after --, loses or repeats records", [command, top] {
            command->flags = top.givenTo("drill");
            return *command;
        });
    flags.reword("--dir", "Refused: a drill always has a temporary cluster")
        .reword("--file", "A cluster file, for the temporary cluster's topics, schemas and settings");
    addPromise(flags, *command);
    addPatterns(flags, *command);
    addCourse(flags, *command);
    addLab(flags, *command);
    addShape(flags, command->options, "0");
    flags.reword("--demo", "Refused: a drill needs its cluster for itself").footer(drillFooter());
}

} // namespace vitrine::ctl
