#pragma once

#include "app/ctl/invocation.h"

#include <functional>

// What the files that define commands share. Only flag_set.cpp includes CLI11, which is slow to compile.

namespace CLI {
class App;
}

namespace vitrine::ctl {

inline constexpr int64_t maxInt32 = INT32_MAX;
inline constexpr int64_t maxInt64 = INT64_MAX;

/// These end the parsing with a usage error.
[[noreturn]] void reject(const std::string& message);
[[noreturn]] void reject(std::string_view flag, std::string_view given, std::string_view wanted);
int64_t numberOf(std::string_view flag, std::string_view text, int64_t lowest, int64_t highest);

/// One command's flags. A name without dashes is an argument, and is required.
class FlagSet {
public:
    using Take = std::function<void(const std::string&)>;

    FlagSet(CLI::App& app, Invocation& invocation);

    /// `make` is called once all flags are taken. Without it, the command only groups others.
    FlagSet command(const std::string& name, const std::string& help,
                    const std::function<Command()>& make = {});
    FlagSet& flag(const std::string& name, const std::string& help, const std::function<void()>& take);
    FlagSet& value(const std::string& name, const std::string& kind, const std::string& help,
                   const Take& take);
    /// An argument that may be left out.
    FlagSet& optional(const std::string& name, const std::string& kind, const std::string& help,
                      const Take& take);

    /// A flag that may be repeated.
    FlagSet& values(const std::string& name, const std::string& kind, const std::string& help,
                    const Take& take);
    /// `--set KEY=VALUE`, any number of times.
    FlagSet& settings(const std::string& help, Settings& target);
    FlagSet& footer(const std::string& text);
    /// For a flag that all commands have, and that means something else to this one.
    FlagSet& reword(const std::string& name, const std::string& help);

    /// Once parsed: the flags that the command of that name was given.
    std::vector<GivenFlag> givenTo(const std::string& command) const;

    template <typename Target>
    FlagSet& number(const std::string& name, const std::string& kind, const std::string& help, Target& target,
                    int64_t lowest, int64_t highest) {
        return value(name, kind, help, [=, &target](const std::string& text) {
            const int64_t number = numberOf(name, text, lowest, highest);
            if constexpr (isA<Target, std::optional>) {
                target = static_cast<typename Target::value_type>(number);
            } else {
                target = static_cast<Target>(number);
            }
        });
    }
    FlagSet& node(const std::string& name, NodeId& target) {
        return number(name, "ID", "Brokers are 1, 2, 3...; controllers are 101, 102...", target, 0, maxInt32);
    }

private:
    CLI::App& app_;
    Invocation& invocation_;
};

/// Takes a flag's text as it is.
FlagSet::Take into(auto& target) {
    return [&target](const std::string& text) { target = text; };
}

/// The flags that several commands have.
void addShape(FlagSet& flags, live::OpenOptions& options, std::string_view defaultPort);
void addFormat(FlagSet& flags, const std::string& help, std::optional<record_files::Format>& format);
void addLanguage(FlagSet& flags, const std::string& help, std::string& language);

/// Each adds a family of commands. What they parse into lasts as long as their callbacks.
void addApplicationCommands(FlagSet& top);
void addClusterCommands(FlagSet& top);
void addCourseCommands(FlagSet& top);
void addDataCommands(FlagSet& top);
void addDrillCommand(FlagSet& top);
void addFaultCommands(FlagSet& top);
void addIncidentCommands(FlagSet& top);
void addRewindCommand(FlagSet& top);
void addAgeCommand(FlagSet& top);
void addScenarioCommands(FlagSet& top);
void addWorkloadCommands(FlagSet& top);

} // namespace vitrine::ctl
