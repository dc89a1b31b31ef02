#include "app/ctl/flag_set.h"

#include "core/base/text.h"
#include "core/worlds/supervisor/build_id.h"

#include "app/ctl/manual.h"
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>
#include <span>

namespace vitrine::ctl {

namespace {

Usage usageOf(const CLI::App& app, const std::string& path) {
    Usage usage{path, app.get_description(), app.get_footer()};
    for (const CLI::Option* option : app.get_options()) {
        const std::string names = option->get_name(option->get_positional(), true);
        const auto parts = split(names, ",");
        usage.flags.push_back(
            {{parts.begin(), parts.end()}, option->get_type_name(), option->get_description()});
    }
    for (const CLI::App* command : app.get_subcommands({})) {
        usage.commands.push_back(usageOf(*command, path + ' ' + command->get_name()));
    }
    return usage;
}

/// The first word that is neither a flag nor a flag's value.
std::string_view commandIn(std::span<char*> words) {
    for (size_t at = 1; at < words.size(); ++at) {
        const std::string_view word = words[at];
        if (!word.starts_with('-')) {
            return word;
        }
        at += word == "--dir" || word == "--file" ? 1 : 0;
    }
    return {};
}

} // namespace

void reject(const std::string& message) {
    throw CLI::ValidationError(message);
}

void reject(std::string_view flag, std::string_view given, std::string_view wanted) {
    reject(fmt::format("{} takes {}, not '{}'", flag, wanted, given));
}

int64_t numberOf(std::string_view flag, std::string_view text, int64_t lowest, int64_t highest) {
    const auto number = parseInteger(text.starts_with('+') ? text.substr(1) : text);
    if (!number || *number < lowest || *number > highest) {
        reject(flag, text,
               highest < maxInt32 ? fmt::format("a number from {} to {}", lowest, highest)
               : lowest >= 0      ? fmt::format("a whole number, {} or more", lowest)
                                  : "a whole number");
    }
    return *number;
}

FlagSet::FlagSet(CLI::App& app, Invocation& invocation) : app_(app), invocation_(invocation) {
    value("--dir", "DIR", "The cluster's data directory [$VITRINE_DIR, or $XDG_DATA_HOME/vitrine/default]",
          [&invocation](const std::string& text) {
              // An unset variable in a script must not stand for the default cluster.
              if (text.empty()) {
                  reject("--dir", text, "a directory");
              }
              invocation.directory = text;
          });
    value("--file", "FILE", "A cluster file. Without --dir, the command acts on that file's own cluster",
          [&invocation](const std::string& text) {
              if (text.empty()) {
                  reject("--file", text, "a file");
              }
              invocation.file = text;
          });
    flag("--json", "Print JSON on standard output", [&invocation] { invocation.json = true; });
}

FlagSet FlagSet::command(const std::string& name, const std::string& help,
                         const std::function<Command()>& make) {
    CLI::App& command = *app_.add_subcommand(name, help)->footer("");
    if (make) {
        command.require_subcommand(0)->callback(
            [&invocation = invocation_, make] { invocation.command = make(); });
    } else {
        command.require_subcommand(1);
    }
    return {command, invocation_};
}

FlagSet& FlagSet::flag(const std::string& name, const std::string& help, const std::function<void()>& take) {
    app_.add_flag_callback(name, take, help);
    return *this;
}

FlagSet& FlagSet::value(const std::string& name, const std::string& kind, const std::string& help,
                        const Take& take) {
    app_.add_option_function<std::string>(name, take, help)
        ->type_name(kind)
        ->required(!name.starts_with('-'));
    return *this;
}

FlagSet& FlagSet::optional(const std::string& name, const std::string& kind, const std::string& help,
                           const Take& take) {
    app_.add_option_function<std::string>(name, take, help)->type_name(kind);
    return *this;
}

FlagSet& FlagSet::values(const std::string& name, const std::string& kind, const std::string& help,
                         const Take& take) {
    app_.add_option(name, help)->type_name(kind)->take_all()->each(take);
    return *this;
}

FlagSet& FlagSet::settings(const std::string& help, Settings& target) {
    return values("--set", "KEY=VALUE", help, [&target](const std::string& text) {
        const size_t sign = text.find('=');
        if (sign == 0 || sign == std::string::npos) {
            reject(fmt::format("'{}' is not KEY=VALUE", text));
        }
        target[text.substr(0, sign)] = text.substr(sign + 1);
    });
}

FlagSet& FlagSet::footer(const std::string& text) {
    app_.footer(text);
    return *this;
}

FlagSet& FlagSet::reword(const std::string& name, const std::string& help) {
    app_.get_option(name)->description(help);
    return *this;
}

std::vector<GivenFlag> FlagSet::givenTo(const std::string& command) const {
    std::vector<GivenFlag> given;
    for (const CLI::Option* option : app_.get_subcommand(command)->get_options()) {
        for (const std::string& value : option->results()) {
            given.push_back(
                {option->get_name(), option->get_expected_min() > 0 ? std::optional(value) : std::nullopt});
        }
    }
    return given;
}

Invocation parseArguments(int argc, char** argv) {
    Invocation invocation{commands::WrongUsage{"A command is required. `vitrinectl --help` lists them."}};
    CLI::App app("Runs a Kafka-compatible cluster on this machine, and breaks it on request.", "vitrinectl");
    app.require_subcommand(0, 1);
    app.set_version_flag("--version", fmt::format("vitrinectl {}", live::buildId()));
    FlagSet top(app, invocation);
    top.footer("Exit status: 0 done, 1 failed, 2 wrong usage. Each command has its own --help.");
    addClusterCommands(top);
    addDataCommands(top);
    addApplicationCommands(top);
    addDrillCommand(top);
    addFaultCommands(top);
    addRewindCommand(top);
    addAgeCommand(top);
    addWorkloadCommands(top);
    addScenarioCommands(top);
    addIncidentCommands(top);
    addCourseCommands(top);
    top.command("completion", "Print a script for bash's completion",
                [&app] { return commands::Help{bashCompletionOf(usageOf(app, app.get_name()))}; });
    top.command("man", "Print the manual page, for `man -l -`",
                [&app] { return commands::Help{manPageOf(usageOf(app, app.get_name()))}; });

    // The words after `--` belong to another program, and CLI11 would split some of them.
    char** const end = argv + argc;
    char** const dashes = std::find(argv, end, std::string_view("--"));
    const std::string_view name = commandIn({argv, dashes});
    const bool runsProgram = name == "exec" || name == "drill";
    try {
        app.parse(static_cast<int>((runsProgram ? dashes : end) - argv), argv);
        if (auto* exec = std::get_if<commands::Exec>(&invocation.command)) {
            end - dashes > 1 ? exec->words.assign(dashes + 1, end)
                             : reject("Give the command after --, as in `vitrinectl exec -- pytest`");
        } else if (auto* drill = std::get_if<commands::Drill>(&invocation.command); drill && dashes != end) {
            drill->program.assign(dashes + 1, end);
        }
    } catch (const CLI::CallForHelp&) {
        invocation.command = commands::Help{app.help()};
    } catch (const CLI::CallForVersion& version) {
        invocation.command = commands::Help{fmt::format("{}\n", version.what())};
    } catch (const CLI::ParseError& error) {
        const auto chosen = app.get_subcommands();
        const bool lacksDashes =
            runsProgram && dashes == end && error.get_exit_code() == raw(CLI::ExitCodes::ExtrasError);
        invocation.command =
            commands::WrongUsage{fmt::format("{}. {}See `vitrinectl {}--help`.", error.what(),
                                             lacksDashes ? "The program to run goes after --. " : "",
                                             chosen.empty() ? "" : chosen.front()->get_name() + " ")};
        invocation.json = std::find(argv, dashes, std::string_view("--json")) != dashes;
    }
    return invocation;
}

} // namespace vitrine::ctl
